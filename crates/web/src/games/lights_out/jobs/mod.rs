//! The solver, the dealer and the repairer.

mod working;

use super::params::{COLORS, Dealing, Plan};
use crate::model::{Move, Params, Position};
use crate::rules::Setup;
use crate::solver::{self, Engine, Job, Request, Task, Verdict};
use crate::text::{Fields, Lang, Refusal};
use masume_core::lights_out::{Dealer, LightsOut, Repair, Solver};
use masume_core::{Game, Rng};

pub const ENGINE: Engine =
    Engine { read_setup: Position::from_setup::<LightsOut>, tune, job, public_options: &[COLORS], public_job };

/// About 2 ms, which is enough for the usual boards.
const QUICK_STEPS: u32 = 20_000;
/// The working counts no steps, so that of a larger board is left to a worker.
const MOST_CELLS_WORKED_AT_ONCE: usize = 64;

fn tune(request: &mut Request, params: Params) {
    request.quick_steps = QUICK_STEPS;
    match request.task {
        Task::Deal => (request.params, request.time_ms) = (params, 10_000),
        Task::Prove => request.task = Task::Solve,
        Task::Explain if request.position.size().area() > MOST_CELLS_WORKED_AT_ONCE => request.quick_steps = 0,
        _ => {}
    }
}

fn job(request: &Request) -> Box<dyn Job> {
    let board = request.position.of::<LightsOut>().clone();
    match (request.task, &request.target) {
        (Task::Deal, _) => {
            let plan = Plan::of(request.params);
            let dealer = Dealer::new(plan.size, plan.colors, plan.level, Rng::from_text(&request.seed));
            solver::of_search(dealer, |dealer, puzzle, advice| {
                advice.score = dealer.highest_level().unwrap_or(dealer.level_bound()) as i32;
                advice.setup = puzzle.map(|puzzle| puzzle.setup_text()).unwrap_or_default();
            })
        }
        (Task::Repair, _) => solver::of_search(Repair::new(&board), move |_, changes, advice| {
            let mut repaired = board.clone();
            for (cell, lamp) in changes.unwrap_or_default() {
                while repaired.lamps().get(cell).is_some_and(|shown| shown != lamp) {
                    repaired.cycle_lamp(cell);
                }
                advice.line.push(Move::At(cell));
            }
            advice.setup = repaired.setup_text();
        }),
        (Task::Explain, _) => solver::ready(|advice| advice.steps = working::steps(&board, request.lang)),
        (_, None) => solve(&board),
        (_, Some(target)) => match board.toward(target.of()) {
            Some(difference) => solve(&difference),
            None => solver::ready(|advice| advice.verdict = Verdict::Impossible),
        },
    }
}

fn solve(board: &LightsOut) -> Box<dyn Job> {
    solver::of_search(Solver::new(board), |_, solution, advice| {
        let Some(solution) = solution else { return };
        for (index, &times) in solution.presses.values().iter().enumerate() {
            for _ in 0..times {
                advice.line.push(Move::At(solution.presses.size().cell(index)));
            }
        }
        (advice.score, advice.is_exact) = (solution.count as i32, solution.optimal);
        advice.report.set_text("presses", &solution.presses.text(b"012345", '/'));
        advice.report.set_number("count", solution.count.into());
        advice.report.set_bool("optimal", solution.optimal);
    })
}

fn public_job(request: &Fields, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    let board = request.require("board", lang)?;
    let position = Dealing.read_board(board, request.number("colors"), true, lang);
    Ok(solve(position.map_err(|refusal| refusal.about("board", board, lang))?.of()))
}
