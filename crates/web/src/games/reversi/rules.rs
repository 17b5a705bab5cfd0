//! The board as a widget shows it, and who plays which side.

use super::ReversiGame;
use super::questions::{Analyse, TOP_LEVEL};
use super::settings::{Aim, Opponent, ReversiSettings, SIDE};
use crate::game::capabilities::TwoSides;
use crate::game::{AttemptOf, Problem};
use crate::model::{Link, Position};
use crate::options::Choice;
use masume_core::reversi::{Color, Reversi};
use masume_core::{Cell, Game, Size, Status};
use serde_json::{Value, json};

impl Choice for Color {
    const ALL: &'static [(&'static str, Self)] = &[("black", Self::Black), ("white", Self::White)];
}

impl Position for Reversi {
    fn size(&self) -> Size {
        Self::SIZE
    }

    fn board_text(&self) -> String {
        self.text()
    }

    fn state_fields(&self) -> Value {
        json!({ "turn": self.turn().name(), "winner": self.winner().map(Color::name) })
    }
}

/// The reader's side, if the computer has the other.
pub fn readers_side(attempt: &AttemptOf<ReversiGame>) -> Option<Color> {
    let settings = attempt.settings;
    match settings.aim {
        Aim::Match => ReversiGame.has_computer(settings).then_some(settings.side),
        Aim::Wipeout => None,
        Aim::Puzzle => Some(attempt.history.start().turn()),
    }
}

impl TwoSides<Self> for ReversiGame {
    fn follows_pass(&self, position: &Reversi) -> bool {
        position.follows_pass()
    }

    fn is_same_turn(&self, one: &Reversi, other: &Reversi) -> bool {
        one.turn() == other.turn()
    }

    fn is_match(&self, settings: ReversiSettings) -> bool {
        settings.aim == Aim::Match
    }

    fn daily_mode(&self) -> &'static str {
        "puzzle"
    }

    fn has_computer(&self, settings: ReversiSettings) -> bool {
        settings.is_match_with_computer() || settings.aim == Aim::Puzzle
    }

    fn name_players(&self, settings: ReversiSettings, link: &mut Link) {
        if settings.is_match_with_computer() {
            link.level = Some(settings.level);
            link.side = Some(settings.side.name().into());
        }
    }

    fn with_players(&self, settings: ReversiSettings, link: &Link) -> ReversiSettings {
        let level = link.level.filter(|level| (1..=TOP_LEVEL).contains(level));
        let side = link.side.as_deref().and_then(|side| SIDE.read(side).ok());
        if settings.aim != Aim::Match || (level.is_none() && side.is_none()) {
            return settings;
        }
        let (level, side) = (level.unwrap_or(settings.level), side.unwrap_or(settings.side));
        ReversiSettings { opponent: Opponent::Computer, level, side, ..settings }
    }

    fn is_computers_turn(&self, attempt: &AttemptOf<Self>, position: &Reversi) -> bool {
        readers_side(attempt) == Some(position.turn().other()) && position.status() == Status::Playing
    }

    /// The defence in a puzzle is as strong as it can be, whatever the puzzle's level.
    fn computers_move(&self, problem: &Problem<Self>, seed: u32) -> Option<Cell> {
        let level = if problem.settings.aim == Aim::Match { problem.settings.level } else { TOP_LEVEL };
        let seed = format!("{seed}{}", problem.position.text());
        problem.solvers.ask(Analyse::at_level(problem, level, seed))?.found()?.best
    }

    fn is_won(&self, attempt: &AttemptOf<Self>) -> bool {
        let position = attempt.history.current();
        position.winner().is_some_and(|winner| match attempt.settings.aim {
            Aim::Wipeout => position.count(winner.other()) == 0,
            Aim::Match | Aim::Puzzle => readers_side(attempt) != Some(winner.other()),
        })
    }
}
