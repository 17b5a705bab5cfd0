//! The solver and the dealer.

use super::messages::Message;
use super::params::{LATTICE, Plan, Presets};
use crate::model::{Move, Params, Position};
use crate::options::{Kind, OptionSpec};
use crate::rules::Setup;
use crate::solver::{self, Advice, Engine, Job, Request, Task};
use crate::text::{Fields, Lang, Refusal, Value};
use masume_core::peg_solitaire::{Jump, PegSolitaire, Route, Solver};
use masume_core::{Cell, Game, Rng, text};

pub const ENGINE: Engine = Engine {
    read_setup: Position::from_setup::<PegSolitaire>,
    tune,
    job,
    public_options: &[LATTICE, OptionSpec::new("finish", Kind::Text)],
    public_job,
};

/// About 1 ms, which finds most wins.
const QUICK_STEPS: u32 = 6000;
/// A quiz must not call a jump right for want of time.
const PROVING_MS: u32 = 20_000;

fn tune(request: &mut Request, params: Params) {
    request.quick_steps = QUICK_STEPS;
    match request.task {
        Task::Deal => request.params = params,
        Task::Prove => request.time_ms = PROVING_MS,
        _ => {}
    }
}

/// A finish anywhere is what the widget counts as a win.
fn job(request: &Request) -> Box<dyn Job> {
    let position = request.position.of::<PegSolitaire>();
    match (request.task, &request.target) {
        (Task::Deal, _) => solver::ready(|advice| {
            advice.setup =
                PegSolitaire::deal(Plan::of(request.params).layout(), Rng::from_text(&request.seed)).setup_text();
        }),
        (_, Some(target)) => {
            solver::of_search(Route::new(position, target.of()), |_, jumps, advice| describe(jumps, advice))
        }
        (_, None) => solve(position, None),
    }
}

fn solve(position: &PegSolitaire, finish: Option<Cell>) -> Box<dyn Job> {
    solver::of_search(Solver::new(position, finish), |_, jumps, advice| describe(jumps, advice))
}

fn describe(jumps: Option<Vec<Jump>>, advice: &mut Advice) {
    let (Some(jumps), mut moves) = (jumps, Vec::new()) else { return };
    for Jump { from, to } in jumps {
        advice.line.push(Move::Jump(from, to));
        moves.push(Value::Text(Move::Jump(from, to).text()));
    }
    advice.is_exact = true;
    advice.report.set("moves", Value::List(moves));
}

fn public_job(request: &Fields, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    let (board, typed) = (request.require("board", lang)?, request.text("finish"));
    let position = Presets.read_board(board, LATTICE.number_in(request), true, lang);
    let position = position.map_err(|refusal| refusal.about("board", board, lang))?;
    let finish = Cell::parse(typed).ok().filter(|&cell| position.of::<PegSolitaire>().peg(cell).is_some());
    if finish.is_none() && !matches!(text::normalize(typed).as_str(), "" | "anywhere") {
        return Err(Refusal::bad_input(Message::AllowedFinishes.text(lang).into()).about("finish", typed, lang));
    }
    Ok(solve(position.of(), finish))
}
