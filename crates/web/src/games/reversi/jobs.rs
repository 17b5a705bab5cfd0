//! Requests to the engine, and their answers.

use super::{DEFAULT_LEVEL, color_name, color_named};
use crate::fields::Fields;
use crate::job;
use crate::language::Lang;
use crate::refusal::Refusal;
use crate::value::Value;
use crate::view::Started;
use masume_core::reversi::{Dealer, Reversi, Solver, Wipeout};
use masume_core::{Cell, Game, Rng};

/// How deep the scores on the board look, and from how many empty cells they are exact.
const SCORES_EFFORT: (u32, u32) = (8, 16);
/// A review scores some sixty positions, so it looks less far.
const REVIEW_EFFORT: (u32, u32) = (6, 14);

pub fn read_board(fields: &Fields, lang: Lang) -> Result<Reversi, Refusal> {
    let board = fields.require("board", lang)?;
    Reversi::parse(board, color_named(fields.text("turn")))
        .map_err(|error| Refusal::of(error, lang).about("board", board, lang))
}

/// Asks to `solve` a position, for its `scores`, for the same in a `review`, for a `wipeout`, or to `deal`.
pub fn request(task: &str, position: &Reversi, level: u8, time_ms: u32) -> Fields {
    let mut request = Fields::of(&[("task", task), ("board", &position.text()), ("turn", color_name(position.turn()))]);
    request.set_number("level", level.into());
    request.set_number("timeMs", time_ms);
    request
}

pub fn start(request: &Fields, lang: Lang) -> Started {
    let position = read_board(request, lang)?;
    let level = request.number("level").map_or(DEFAULT_LEVEL, |level| level as u8);
    let rng = Rng::from_text(request.text("seed"));
    let solver = match request.text("task") {
        "deal" => {
            return Ok(job::of_search(Dealer::new(level, rng), |_, puzzle, answer| {
                answer.set_text("setup", &puzzle.map(|puzzle| puzzle.setup_text()).unwrap_or_default());
            }));
        }
        "wipeout" => {
            return Ok(job::of_search(Wipeout::new(&position), |_, line, answer| {
                if let Some(line @ [first, ..]) = line.as_deref() {
                    answer.set_text("move", &first.name());
                    answer.set_number("score", line.len() as f64);
                }
            }));
        }
        "scores" => Solver::every_move(&position, SCORES_EFFORT.0, SCORES_EFFORT.1),
        "review" => Solver::every_move(&position, REVIEW_EFFORT.0, REVIEW_EFFORT.1),
        _ if request.is("exact", "on") => Solver::exact(&position),
        _ => Solver::at_level(&position, level, rng),
    };
    Ok(job::of_search(solver, move |_, analysis, answer| {
        let Some(analysis) = analysis else { return };
        // Where the side that was asked about must pass, the search was of its opponent's move.
        let must_pass = position.follows_pass();
        answer.set_text("move", &analysis.best.filter(|_| !must_pass).map_or("pass".into(), Cell::name));
        answer.set_number("score", (if must_pass { -analysis.score } else { analysis.score }).into());
        answer.set_bool("exact", analysis.exact);
        answer.set_number("nodes", analysis.nodes as f64);
        if !analysis.scores.is_empty() {
            let mut scores = Value::Null;
            for (cell, score) in analysis.scores {
                scores.set_number(&cell.name(), score.into());
            }
            answer.set("scores", scores);
        }
    }))
}

/// An answer about a position.
#[derive(Clone, Debug)]
pub struct Advice(pub Value);

impl Advice {
    pub fn best(&self) -> Option<Cell> {
        Cell::parse(self.0.get("move").text()).ok()
    }

    /// For the side to move. Of a wipe-out, it is the number of moves.
    pub fn score(&self) -> i32 {
        self.0.get("score").number().unwrap_or_default() as i32
    }

    pub fn score_of(&self, cell: Cell) -> Option<i32> {
        self.0.get("scores").get(&cell.name()).number().map(|score| score as i32)
    }

    pub fn is_exact(&self) -> bool {
        self.0.get("exact").is_true()
    }

    pub fn is_impossible(&self) -> bool {
        self.0.get("result").text() == "impossible"
    }
}
