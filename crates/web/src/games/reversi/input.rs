//! A click places a disc.

use super::params::{Aim, COLORS, Plan};
use crate::model::{Move, Params, Playable, Position, Stretch, read_stretch};
use crate::rules::Play;
use crate::text::{Lang, Value};
use masume_core::reversi::Reversi;
use masume_core::{Cell, Game, Size, Status};

pub struct Placing;

impl Play for Placing {
    fn has_computer(&self, params: Params) -> bool {
        Plan::of(params).reader(&Reversi::default()).is_some()
    }

    fn is_computers_turn(&self, params: Params, start: &Position, position: &Position) -> bool {
        let position = position.of::<Reversi>();
        Plan::of(params).reader(start.of()) == Some(position.turn().other()) && position.status() == Status::Playing
    }

    fn is_won(&self, params: Params, start: &Position, position: &Position) -> bool {
        let (plan, position) = (Plan::of(params), position.of::<Reversi>());
        position.winner().is_some_and(|winner| match plan.aim {
            Aim::Wipeout => position.count(winner.other()) == 0,
            _ => plan.reader(start.of()) != Some(winner.other()),
        })
    }

    fn shares_moves(&self, params: Params, _: &Position) -> bool {
        Plan::of(params).aim == Aim::Game
    }
}

impl Playable for Reversi {
    fn own_move(made: Move) -> Option<Cell> {
        if let Move::At(cell) = made { Some(cell) } else { None }
    }

    fn common_move(cell: Cell) -> Move {
        Move::At(cell)
    }

    fn size(&self) -> Size {
        Self::SIZE
    }

    fn board_text(&self) -> String {
        self.text()
    }

    /// The side whose turn it was before any pass.
    fn detail(&self) -> Option<u32> {
        Some(self.turn() as u32 ^ u32::from(self.follows_pass()))
    }

    fn describe(&self, state: &mut Value) {
        state.set_text("turn", COLORS[self.turn() as usize]);
        state.set("winner", self.winner().map_or(Value::Null, |winner| Value::Text(COLORS[winner as usize].into())));
    }

    fn follows_pass(&self) -> bool {
        self.follows_pass()
    }

    fn read_line(&self, stretch: &str, lang: Lang) -> Stretch {
        read_stretch(self, stretch, lang)
    }
}
