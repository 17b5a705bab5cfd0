//! The solver, the teacher and the dealer.

mod lesson;

use super::input::awaits_first_click;
use super::messages::{Message, percent};
use super::params::{MOST_MINES, Plan};
use crate::model::{Move, Note, Params, Position};
use crate::options::{Kind, OptionSpec};
use crate::solver::{self, Advice, Engine, Job, Request, Step, Task, Verdict};
use crate::text::{Fields, Lang, Refusal, Value};
use masume_core::minesweeper::{Dealer, Fault, Minesweeper, OddsSearch, Seen, Solver, Teacher};
use masume_core::{Cell, Game, Rng};

pub const ENGINE: Engine = Engine {
    read_setup: Position::from_setup::<Minesweeper>,
    tune,
    job,
    public_options: &[OptionSpec::new("mines", Kind::Number(0, MOST_MINES + 1))],
    public_job,
};

fn tune(request: &mut Request, params: Params) {
    request.quick_steps = 15_000;
    if request.task == Task::Deal {
        // Enough for every standard level to be dealt within the click.
        (request.params, request.quick_steps, request.time_ms) = (params, 200_000, 10_000);
    }
}

fn job(request: &Request) -> Box<dyn Job> {
    let (field, lang) = (request.position.of::<Minesweeper>(), request.lang);
    let (mut seen, size) = (field.seen(), field.size());
    let teacher = match (request.task, request.moves.first()) {
        (Task::Deal, first) => return deal(request, first.map(|first| first.cell())),
        (Task::Survey, _) => {
            return solver::of_search(OddsSearch::new(&seen), move |_, odds, advice| {
                for index in 0..size.area() {
                    if let Some(chance) = odds.as_ref().and_then(|odds| odds.at(index)) {
                        advice.set(index, percent(chance) as i32);
                    }
                }
            });
        }
        _ if awaits_first_click(field) => return first_click(field, lang),
        (Task::Explain, Some(about)) => Teacher::about(&seen, about.cell()),
        _ => {
            for named in &request.moves {
                seen.flag(named.cell());
            }
            Teacher::new(&seen)
        }
    };
    solver::of_search(teacher, move |_, lesson, advice| {
        if let Some(lesson) = lesson {
            lesson::describe(&lesson, &seen, lang, advice);
        }
    })
}

/// No solver is needed, as the mines make way for any first click.
fn first_click(field: &Minesweeper, lang: Lang) -> Box<dyn Job> {
    let cell = field.start().unwrap_or(Cell::new(field.size().width / 2, field.size().height / 2));
    solver::ready(|advice| {
        (advice.line, advice.is_exact) = (vec![Move::At(cell)], true);
        advice
            .steps
            .push(Step { note: Note::saying(Message::FirstClickHint.fill(lang, &[&cell.name()])), ..Step::default() });
    })
}

/// Always ends with a field, which itself says whether logic wins it. Without a first click, one is drawn and opened.
fn deal(request: &Request, first_click: Option<Cell>) -> Box<dyn Job> {
    let (blank, mut rng) = (request.position.of::<Minesweeper>(), Rng::from_text(&request.seed));
    let start = first_click.unwrap_or_else(|| blank.size().cell(rng.below(blank.size().area() as u32) as usize));
    let mut dealer = Dealer::new(blank, start, rng.clone());
    let finish = move |field: Minesweeper, advice: &mut Advice| {
        advice.setup = if first_click.is_some() { field } else { field.with_start_open() }.setup_text();
        advice.verdict = Verdict::Found;
    };
    if Plan::of(request.params).allows_guessing {
        let field = if first_click.is_some() { Dealer::random(blank, start, rng) } else { dealer.fallback() };
        return solver::ready(|advice| finish(field, advice));
    }
    if !request.is_seeded {
        dealer = dealer.scattered();
    }
    solver::of_search(dealer, move |dealer, field, advice| finish(field.unwrap_or_else(|| dealer.fallback()), advice))
}

fn public_job(request: &Fields, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    let board = request.require("board", lang)?;
    let seen = match request.number("mines") {
        Some(mines) => Seen::parse(board, mines),
        None => Seen::parse_without_total(board),
    };
    let seen = seen.map_err(|error| Refusal::of::<Fault>(error.into(), lang).about("board", board, lang))?;
    // A widget's state says `null` where the total is not known. Leaving it out is a slip.
    if seen.total().is_none() && request.pairs().iter().all(|(name, _)| name != "mines") {
        request.require("mines", lang)?;
    }
    let area = seen.size().area();
    Ok(solver::of_search(Solver::new(&seen), move |_, solution, advice| {
        let Some(solution) = solution else { return };
        let mut risks = Vec::new();
        for index in 0..area {
            risks.push(solution.odds.at(index).map_or(Value::Null, Value::Number));
        }
        advice.report.set("probability", Value::List(risks));
        advice.report.set("best", solution.best.map_or(Value::Null, |best| Value::Text(best.cell.name())));
    }))
}
