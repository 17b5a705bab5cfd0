//! All that a game sees of a widget when it draws or takes input.

use crate::model::{History, Move, Params, Playable, Position};
use crate::options::ModeName;
use crate::solver::Solver;
use crate::text::Lang;
use masume_core::Cell;

/// The most that a reader has learnt of a puzzle other than by playing it once. Saves hold these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    Retry,
    /// The rules gave something away.
    Probe,
    Hint,
    Solution,
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub lang: Lang,
    pub mode: ModeName,
    /// What is on the board.
    pub position: &'a Position,
    pub history: &'a History,
    /// The position that a move has just left, for animation and announcements.
    pub before: Option<&'a Position>,
    /// That move was dragged, and has been seen to travel.
    pub was_dragged: bool,
    pub solver: &'a Solver,
    /// The parameters of the game on the board, those that the reader has chosen, and the author's.
    pub params: Params,
    pub chosen: Params,
    pub authors: Params,
    pub players: &'a [String; 2],
    /// The start was dealt for `params`.
    pub is_dealt: bool,
    /// The author drew the board, so there is nothing to choose.
    pub is_fixed: bool,
    pub selected: Option<Cell>,
    /// A move here has just been refused.
    pub refused: Option<Cell>,
    /// The move that a hint shows, and those that earlier hints named.
    pub hint: Option<Move>,
    pub named: &'a [Move],
    /// What the reader has typed into the paste box.
    pub draft: Option<&'a str>,
    pub assist: bool,
    pub shows_insight: bool,
    pub awaits_reader: bool,
    pub is_thinking: bool,
    pub is_won: bool,
    /// The game ended long enough ago for a tap to mean a new one.
    pub is_settled: bool,
    pub is_paused: bool,
    pub is_editing: bool,
    pub is_browsing: bool,
    pub is_reviewing: bool,
    pub is_touch: bool,
    pub ms: u32,
    pub clicks: u32,
    pub best_time: Option<u32>,
    pub is_new_best: bool,
}

impl<'a> Table<'a> {
    pub fn now<G: Playable>(&self) -> &'a G {
        self.position.of()
    }

    pub fn start<G: Playable>(&self) -> &'a G {
        self.history.start().of()
    }

    pub fn moves_made(&self) -> u32 {
        self.history.depth() as u32
    }

    /// Whether this is a game of the reader's own, with moves to count.
    pub fn is_in_play(&self) -> bool {
        !self.mode.is_figure() && !self.is_editing
    }

    /// The word for pressing the board, for the start of an English sentence.
    pub fn tap(&self) -> &'static str {
        if self.is_touch { "Tap" } else { "Click" }
    }
}
