//! One attempt at one field.

use super::advice::Advice;
use super::clock::Clock;
use super::plan::Plan;
use crate::fields::Fields;
use masume_core::Playthrough;
use masume_core::minesweeper::Minesweeper;

pub struct Round {
    pub game: Playthrough<Minesweeper>,
    /// What it was dealt as.
    pub plan: Plan,
    pub clock: Clock,
    /// Whether it may set a best time: a first attempt, with no hint and no undo.
    pub is_ranked: bool,
    pub is_new_best: bool,
    pub is_paused: bool,
    pub advice: Advice,
    pub announcement: String,
    /// The request for the deal under way.
    pub dealing: Option<Fields>,
    /// Set for a moment after the last move.
    pub guarded_until: Option<f64>,
    /// The clock waits for a move, after a reload too.
    pub has_begun: bool,
    /// Whether this widget dealt the field, so that winning it counts for the day.
    pub is_own: bool,
}

impl Round {
    pub fn new(game: Playthrough<Minesweeper>, allows_guessing: bool) -> Self {
        Self {
            plan: Plan { size: game.start().size(), mines: game.start().mines(), allows_guessing },
            game,
            clock: Clock::default(),
            is_ranked: false,
            is_new_best: false,
            is_paused: false,
            advice: Advice::default(),
            announcement: String::new(),
            dealing: None,
            guarded_until: None,
            has_begun: false,
            is_own: false,
        }
    }
}
