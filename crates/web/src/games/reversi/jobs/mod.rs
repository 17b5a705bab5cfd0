//! The engine, the wipe-out search and the dealer.

use super::params::{Aim, DEFAULT_LEVEL, LEVEL, Plan, Seating, TOP_LEVEL, TURN};
use crate::model::{Move, Params, Position};
use crate::options::{ON_OFF, OptionSpec};
use crate::rules::Setup;
use crate::solver::{self, Engine, Job, Request, Task};
use crate::text::{Fields, Lang, Refusal};
use masume_core::reversi::{Dealer, Reversi, Solver, Wipeout};
use masume_core::{Cell, Game, Rng};

pub const ENGINE: Engine = Engine {
    read_setup: Position::from_setup::<Reversi>,
    tune,
    job,
    public_options: &[TURN, LEVEL, OptionSpec::new("exact", ON_OFF)],
    public_job,
};

/// How deep scores and reviews look, and from how many empty cells they are exact.
const PLIES: u32 = 10;
const EXACT_FROM_EMPTIES: u32 = 18;
pub const PERFECT_FROM_EMPTIES: u32 = 20;
/// An endgame this short is solved within the click.
const QUICK_EMPTIES: u32 = 12;

/// A slow device searches less deeply in this time.
const THINKING_MS: u32 = 1000;
/// The hardest endgames that the top level plays perfectly take a desktop a little over a second.
const ENDGAME_MS: u32 = 2000;
/// For work that is of no use unless it is finished.
const PROVING_MS: u32 = 60_000;
const WIPEOUT_MS: u32 = 2500;

fn tune(request: &mut Request, params: Params) {
    let (plan, empties) = (Plan::of(params), request.position.of::<Reversi>().empties());
    let is_endgame = empties <= PERFECT_FROM_EMPTIES;
    request.time_ms = match (request.task, plan.aim) {
        (Task::Deal | Task::Prove | Task::Survey, _) => PROVING_MS,
        (_, Aim::Wipeout) => WIPEOUT_MS,
        (_, Aim::Puzzle) if is_endgame => PROVING_MS,
        _ if is_endgame => ENDGAME_MS,
        _ => THINKING_MS,
    };
    let level = if request.task == Task::Deal || (request.task == Task::Reply && plan.aim == Aim::Game) {
        plan.level
    } else {
        TOP_LEVEL
    };
    request.params = Plan { level, aim: plan.aim, ..Plan::of(Params::default()) }.params();
    if empties <= QUICK_EMPTIES && plan.aim != Aim::Wipeout {
        request.quick_steps = 30_000;
    }
}

fn job(request: &Request) -> Box<dyn Job> {
    let (position, plan, rng) =
        (request.position.of::<Reversi>(), Plan::of(request.params), Rng::from_text(&request.seed));
    let solver = match request.task {
        Task::Deal => {
            return solver::of_search(Dealer::new(plan.level, rng), |_, puzzle, advice| {
                advice.setup = puzzle.map(|puzzle| puzzle.setup_text()).unwrap_or_default();
            });
        }
        Task::Solve if plan.aim == Aim::Wipeout => {
            return solver::of_search(Wipeout::new(position), |_, line, advice| {
                line.unwrap_or_default().into_iter().for_each(|cell| advice.line.push(Move::At(cell)));
            });
        }
        Task::Survey => Solver::every_move(position, PLIES, EXACT_FROM_EMPTIES),
        Task::Prove => Solver::exact(position),
        _ => Solver::at_level(position, plan.level, rng),
    };
    analyse(solver, position.follows_pass())
}

fn analyse(solver: Solver, must_pass: bool) -> Box<dyn Job> {
    solver::of_search(solver, move |_, analysis, advice| {
        let Some(analysis) = analysis else { return };
        advice.line.extend(analysis.best.map(Move::At));
        (advice.score, advice.is_exact) = (analysis.score, analysis.exact);
        for (cell, score) in analysis.scores {
            advice.set(Reversi::SIZE.index(cell).unwrap_or(0), score);
        }
        // Where the side that a program asked about must pass, the search was of its opponent's move.
        let report = &mut advice.report;
        report.set_text("move", &analysis.best.filter(|_| !must_pass).map_or("pass".into(), Cell::name));
        report.set_number("score", (if must_pass { -analysis.score } else { analysis.score }).into());
        report.set_bool("exact", analysis.exact);
        report.set_number("nodes", analysis.nodes as f64);
    })
}

fn public_job(request: &Fields, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    let board = request.require("board", lang)?;
    let position = Seating.read_board(board, TURN.number_in(request), true, lang);
    let position = *position.map_err(|refusal| refusal.about("board", board, lang))?.of::<Reversi>();
    let (level, rng) = (request.number("level").unwrap_or(DEFAULT_LEVEL) as u8, Rng::from_text(request.text("seed")));
    let solver =
        if request.is("exact", "on") { Solver::exact(&position) } else { Solver::at_level(&position, level, rng) };
    Ok(analyse(solver, position.follows_pass()))
}
