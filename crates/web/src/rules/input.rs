//! How input on the board becomes a move, and what play means in a game.

use super::table::Table;
use crate::model::{Move, Params, Position};
use crate::scene::Action;
use masume_core::{Cell, Status};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    /// A click, a tap, Enter or Space.
    Activate,
    /// A right-click, a long press or a click with Shift, on a board that `has_secondary`.
    Secondary,
    /// The middle button or both are down, on such a board.
    Aim,
    /// They are let go.
    Chord,
    /// One of the board's `keys`, in lower case. Escape is `\x1b`.
    Key(char),
    /// A draggable cell is picked up.
    DragStart,
    /// What was picked up or aimed at here is let go, over this cell if any.
    Drop(Option<Cell>),
}

pub enum Intent {
    Nothing,
    Play(Move),
    Select(Option<Cell>),
    Act(Action),
}

pub trait Play: Sync {
    fn intent(&self, _table: &Table, touch: Touch, cell: Cell) -> Intent {
        if touch == Touch::Activate { Intent::Play(Move::At(cell)) } else { Intent::Nothing }
    }

    /// Whether `!` begins a move, and so cannot judge one.
    fn has_flags(&self) -> bool {
        false
    }

    /// Whether a move must wait for a position that is dealt around it.
    fn needs_deal(&self, _position: &Position, _made: Move) -> bool {
        false
    }

    fn has_computer(&self, _params: Params) -> bool {
        false
    }

    /// It is asked only where the game [has one](Self::has_computer).
    fn is_computers_turn(&self, _params: Params, _start: &Position, _position: &Position) -> bool {
        false
    }

    /// Whether the game has ended in something to celebrate.
    fn is_won(&self, _params: Params, _start: &Position, position: &Position) -> bool {
        position.status() == Status::Won
    }

    /// Whether the game is against the clock.
    fn is_timed(&self) -> bool {
        false
    }

    /// Whether the reader has anything to think about yet.
    fn has_begun(&self, _position: &Position) -> bool {
        true
    }

    /// Whether the game's not being over tells the reader something that is hidden.
    fn gives_away(&self, _position: &Position) -> bool {
        false
    }

    /// Where the best time for these parameters is kept.
    fn best_time_name(&self, _params: Params) -> Option<String> {
        None
    }

    /// Whether a link carries the moves. Otherwise they would spoil it.
    fn shares_moves(&self, _params: Params, position: &Position) -> bool {
        position.status() == Status::Playing
    }
}
