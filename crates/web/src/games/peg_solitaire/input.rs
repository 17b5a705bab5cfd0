//! Picking a peg up and putting it down.

use super::params::LATTICE_NAMES;
use crate::model::{Move, Playable, Stretch, read_stretch};
use crate::rules::{Intent, Play, Table, Touch};
use crate::text::{Lang, Value};
use masume_core::peg_solitaire::{Jump, PegSolitaire};
use masume_core::{Cell, Size};

pub struct Jumping;

impl Play for Jumping {
    fn intent(&self, table: &Table, touch: Touch, cell: Cell) -> Intent {
        let jumps = table.now::<PegSolitaire>().jumps();
        let can_jump = table.awaits_reader && jumps.iter().any(|jump| jump.from == cell);
        match (touch, table.selected) {
            (Touch::Activate, Some(from)) if jumps.contains(&Jump { from, to: cell }) => {
                Intent::Play(Move::Jump(from, cell))
            }
            (Touch::Activate, Some(from)) if from == cell => Intent::Select(None),
            (Touch::Activate | Touch::DragStart, _) if can_jump => Intent::Select(Some(cell)),
            // A tap with a shaky finger is a drag that ends where it began, and leaves the peg selected.
            (Touch::Drop(Some(to)), _) if to != cell => Intent::Play(Move::Jump(cell, to)),
            (Touch::Drop(None) | Touch::Key(_), _) => Intent::Select(None),
            _ => Intent::Nothing,
        }
    }
}

impl Playable for PegSolitaire {
    fn own_move(made: Move) -> Option<Jump> {
        if let Move::Jump(from, to) = made { Some(Jump { from, to }) } else { None }
    }

    fn common_move(Jump { from, to }: Jump) -> Move {
        Move::Jump(from, to)
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn board_text(&self) -> String {
        self.text()
    }

    fn detail(&self) -> Option<u32> {
        Some(self.lattice() as u32)
    }

    fn describe(&self, state: &mut Value) {
        state.set_text("lattice", LATTICE_NAMES[self.lattice() as usize]);
    }

    fn read_line(&self, stretch: &str, lang: Lang) -> Stretch {
        read_stretch(self, stretch, lang)
    }
}
