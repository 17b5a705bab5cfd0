//! A click presses a lamp.

use crate::model::{Move, Playable, Stretch, read_stretch};
use crate::rules::Play;
use crate::text::{Lang, Value};
use masume_core::lights_out::{Fault, LightsOut};
use masume_core::{Cell, Size};

pub struct Pressing;

impl Play for Pressing {}

impl Playable for LightsOut {
    fn own_move(made: Move) -> Option<Cell> {
        if let Move::At(cell) = made { Some(cell) } else { None }
    }

    fn common_move(cell: Cell) -> Move {
        Move::At(cell)
    }

    fn size(&self) -> Size {
        self.lamps().size()
    }

    fn board_text(&self) -> String {
        self.text()
    }

    fn detail(&self) -> Option<u32> {
        Some(self.colors().into())
    }

    fn describe(&self, state: &mut Value) {
        state.set_count("colors", self.detail());
    }

    /// An article's moves, or the way to a target, may begin on a dark board or cross one.
    fn make(&mut self, cell: Cell) -> Result<(), Fault> {
        self.lamps().get(cell).map(|_| self.press_anyway(cell)).ok_or(Fault::OffBoard)
    }

    fn can_go_on(&self) -> bool {
        true
    }

    fn read_line(&self, stretch: &str, lang: Lang) -> Stretch {
        read_stretch(self, stretch, lang)
    }
}
