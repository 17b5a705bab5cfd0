//! Requests to the solver, and its answers.

use super::LATTICE_NAMES;
use super::messages::Message;
use crate::fields::Fields;
use crate::job;
use crate::language::Lang;
use crate::refusal::Refusal;
use crate::value::Value;
use crate::view::Started;
use masume_core::peg_solitaire::{Lattice, PegSolitaire, Solver};
use masume_core::{Cell, Game, text};

/// About 1 ms, which finds most wins.
const QUICK_STEPS: u32 = 6000;
/// A reader who is waiting would rather hear "not known" soon.
const PATIENCE_MS: &str = "3000";

pub fn read_board(fields: &Fields, lang: Lang) -> Result<PegSolitaire, Refusal> {
    let board = fields.require("board", lang)?;
    let lattice = if fields.is("lattice", "triangle") { Lattice::Triangle } else { Lattice::Square };
    PegSolitaire::parse(board, lattice).map_err(|error| Refusal::of(error, lang).about("board", board, lang))
}

pub fn lattice_name(position: &PegSolitaire) -> &'static str {
    LATTICE_NAMES[position.lattice() as usize]
}

/// Asks for a finish anywhere, which is what the widget counts as a win.
pub fn request(position: &PegSolitaire, tries_quickly: bool) -> Fields {
    let (board, lattice) = (position.text(), lattice_name(position));
    let mut request =
        Fields::of(&[("task", "solve"), ("board", &board), ("lattice", lattice), ("timeMs", PATIENCE_MS)]);
    if tries_quickly {
        request.set_number("quickSteps", QUICK_STEPS);
    }
    request
}

pub fn start(request: &Fields, lang: Lang) -> Started {
    let (position, typed) = (read_board(request, lang)?, request.text("finish"));
    let finish = Cell::parse(typed).ok().filter(|&cell| position.peg(cell).is_some());
    if finish.is_none() && !matches!(text::normalize(typed).as_str(), "" | "anywhere") {
        return Err(Refusal::bad_input(Message::AllowedFinishes.text(lang).into()).about("finish", typed, lang));
    }
    Ok(job::of_search(Solver::new(&position, finish), |_, jumps, answer| {
        let Some(jumps) = jumps else { return };
        let mut moves = Vec::new();
        for jump in jumps {
            moves.push(Value::Text(PegSolitaire::move_text(jump)));
        }
        answer.set("moves", Value::List(moves));
    }))
}
