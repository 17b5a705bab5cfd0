//! One attempt at one puzzle, or one game.

use crate::model::{History, Params};
use crate::rules::Help;

/// Where a round's start came from. Saves hold these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Authors,
    Dealt,
    /// The puzzle of [`Round::day`], as the author set it.
    Daily,
    Link,
    /// From a record or a paste.
    Loaded,
}

pub const ORIGINS: [Origin; 5] = [Origin::Authors, Origin::Dealt, Origin::Daily, Origin::Link, Origin::Loaded];
pub const HELPS: [Help; 5] = [Help::None, Help::Retry, Help::Probe, Help::Hint, Help::Solution];

#[derive(Clone)]
pub struct Round {
    pub history: History,
    pub params: Params,
    pub origin: Origin,
    pub help: Help,
    pub day: u32,
    /// How many moves it began with. Undo from there brings back the game that it replaced.
    pub base: u32,
    pub ms: f64,
    pub clicks: u32,
    /// It decides the computer's random choices, or says which stage this is.
    pub variety: u32,
    pub pan: [u32; 2],
    /// It holds moves that would be missed.
    pub is_precious: bool,
    /// Some of them are the reader's.
    pub has_moved: bool,
    pub is_paused: bool,
    /// The computer holds back, and undo goes a move at a time.
    pub is_browsing: bool,
    pub is_reviewing: bool,
    /// A judge has found it solved.
    pub is_cleared: bool,
    pub is_editing: bool,
    /// The parameters have yet to be worked out from the start.
    pub is_foreign: bool,
}

impl Round {
    pub fn new(history: History, params: Params, origin: Origin) -> Self {
        Self {
            base: history.depth() as u32,
            history,
            params,
            origin,
            help: Help::None,
            day: 0,
            ms: 0.0,
            clicks: 0,
            variety: 0,
            pan: [0; 2],
            is_precious: false,
            has_moved: false,
            is_paused: false,
            is_browsing: false,
            is_reviewing: false,
            is_cleared: false,
            is_editing: false,
            is_foreign: false,
        }
    }

    /// In the order of their bits in a save.
    pub(super) fn switches(&mut self) -> [&mut bool; 8] {
        [
            &mut self.is_precious,
            &mut self.has_moved,
            &mut self.is_paused,
            &mut self.is_browsing,
            &mut self.is_reviewing,
            &mut self.is_cleared,
            &mut self.is_editing,
            &mut self.is_foreign,
        ]
    }
}
