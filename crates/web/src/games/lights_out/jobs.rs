//! Requests to the solver, the dealer and the repairer, and their answers.

use crate::fields::Fields;
use crate::job;
use crate::language::Lang;
use crate::refusal::Refusal;
use crate::value::Value;
use crate::view::Started;
use masume_core::lights_out::{Dealer, LightsOut, Repair, Solver};
use masume_core::{Game, Rng};

/// About 2 ms, which is enough for the usual boards.
const QUICK_STEPS: &str = "20000";
/// A reader who is waiting would rather have a good answer soon.
const PATIENCE_MS: &str = "3000";

pub fn read_board(fields: &Fields, lang: Lang) -> Result<LightsOut, Refusal> {
    let board = fields.require("board", lang)?;
    LightsOut::parse(board, fields.number("colors").map(|colors| colors as u8))
        .map_err(|error| Refusal::of(error, lang).about("board", board, lang))
}

/// Asks to `solve` or `repair` a board.
pub fn request(task: &str, board: &LightsOut) -> Fields {
    let mut request =
        Fields::of(&[("task", task), ("board", &board.text()), ("quickSteps", QUICK_STEPS), ("timeMs", PATIENCE_MS)]);
    request.set_number("colors", board.colors().into());
    request
}

/// Asks for a puzzle of the same size and colours as `blank`.
pub fn deal_request(blank: &LightsOut, level: u32, seed: &str) -> Fields {
    let mut request = request("deal", blank);
    request.set_number("level", level);
    request.set("seed", seed);
    request.set("timeMs", "");
    request
}

pub fn start(request: &Fields, lang: Lang) -> Started {
    let board = read_board(request, lang)?;
    Ok(match request.text("task") {
        "deal" => {
            let (level, rng) = (request.number("level").unwrap_or(0), Rng::from_text(request.text("seed")));
            job::of_search(Dealer::new(board.lamps().size(), board.colors(), level, rng), |dealer, puzzle, answer| {
                answer.set_number("most", dealer.highest_level().unwrap_or(dealer.level_bound()).into());
                if let Some(puzzle) = puzzle {
                    answer.set_text("setup", &puzzle.setup_text());
                }
            })
        }
        "repair" => job::of_search(Repair::new(&board), move |_, changes, answer| {
            let Some(changes) = changes else { return };
            let mut repaired = board.clone();
            for (cell, lamp) in changes {
                set_lamp(&mut repaired, cell, lamp);
            }
            answer.set_text("setup", &repaired.setup_text());
        }),
        _ => job::of_search(Solver::new(&board), |_, solution, answer| {
            let Some(solution) = solution else { return };
            answer.set_text("presses", &solution.presses.text(b"012345", '/'));
            answer.set_number("count", solution.count.into());
            answer.set_bool("optimal", solution.optimal);
        }),
    })
}

/// Gives a lamp a colour, or the last colour if the board has too few.
pub fn set_lamp(board: &mut LightsOut, cell: masume_core::Cell, lamp: u8) {
    while board.lamps().get(cell).is_some_and(|shown| shown != lamp.min(board.colors() - 1)) {
        board.cycle_lamp(cell);
    }
}

/// The board in the answer to a deal or a repair.
pub fn answered_board(answer: &Value) -> Option<LightsOut> {
    LightsOut::parse_setup(answer.get("setup").text()).ok()
}

/// The answer to `solve`.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// How often to press each cell in reading order, and the sum of that.
    Solved {
        presses: Vec<u8>,
        count: u32,
        is_optimal: bool,
    },
    Impossible,
    Unknown,
}

impl Verdict {
    pub fn read(answer: &Value) -> Self {
        let Some(count) = answer.get("count").number() else {
            return if answer.get("result").text() == "impossible" { Self::Impossible } else { Self::Unknown };
        };
        let mut presses = Vec::new();
        for digit in answer.get("presses").text().bytes().filter(u8::is_ascii_digit) {
            presses.push(digit - b'0');
        }
        Self::Solved { presses, count: count as u32, is_optimal: answer.get("optimal").is_true() }
    }
}
