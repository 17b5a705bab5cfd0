//! Who plays, at what, and on which colour of board.

use super::ReversiGame;
use super::questions::{DealEndgame, TOP_LEVEL};
use crate::game::{Deal, Preferences, Seed, Setup};
use crate::jobs::Solvers;
use crate::options::common::{EVENT, NUMBERS_OR_SHEET, ROTATE};
use crate::options::{Choice, Field, Kind, OptionSpec, Options, Settings};
use crate::text::Refusal;
use masume_core::reversi::{Color, Reversi};
use serde::{Deserialize, Serialize};

pub const DEFAULT_LEVEL: u8 = 3;

const MODE: Field<String> = Field::new(
    "mode",
    Kind::Choice(|| vec!["play", "wipeout", "puzzle", "stages", "solver", "diagram", "replay", "quiz"]),
);
pub const OPPONENT: Field<Opponent> = Field::choice("opponent");
pub const LEVEL: Field<u8> = Field::new("level", Kind::Number(1, TOP_LEVEL as u32));
pub const SIDE: Field<Color> = Field::choice("side");
pub const TURN: Field<Color> = Field::choice("turn");
pub const FELT: Field<Felt> = Field::choice("felt");
const BLACK: Field<String> = Field::new("black", Kind::Prose);
const WHITE: Field<String> = Field::new("white", Kind::Prose);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    /// An ordinary game.
    Match,
    /// The reader plays both sides, and erases one.
    Wipeout,
    /// The reader wins an endgame against perfect defence.
    Puzzle,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Human,
    Computer,
}

impl Choice for Opponent {
    const ALL: &'static [(&'static str, Self)] = &[("human", Self::Human), ("computer", Self::Computer)];
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "kebab-case")]
enum SavedColor {
    Black,
    White,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ReversiSettings {
    pub aim: Aim,
    pub opponent: Opponent,
    /// The computer's, or the puzzle's.
    pub level: u8,
    /// The reader's, against the computer.
    #[serde(with = "SavedColor")]
    pub side: Color,
}

impl ReversiSettings {
    pub fn is_match_with_computer(self) -> bool {
        self.aim == Aim::Match && self.opponent == Opponent::Computer
    }
}

impl Settings for ReversiSettings {
    fn from_options(options: &Options) -> Result<Self, Refusal> {
        let mode = options.get(&MODE)?;
        let (aim, is_play) = match mode.as_deref() {
            None | Some("play") => (Aim::Match, true),
            Some("wipeout") => (Aim::Wipeout, false),
            Some("puzzle" | "stages") => (Aim::Puzzle, false),
            Some(_) => (Aim::Match, false),
        };
        Ok(Self {
            aim,
            opponent: options.get(&OPPONENT)?.filter(|_| is_play).unwrap_or(Opponent::Human),
            level: options.get(&LEVEL)?.unwrap_or(DEFAULT_LEVEL),
            side: options.get(&SIDE)?.filter(|_| is_play).unwrap_or(Color::Black),
        })
    }

    fn with_field(mut self, name: &str, typed: &str) -> Result<Option<Self>, Refusal> {
        match name {
            _ if name == OPPONENT.name() => self.opponent = OPPONENT.read(typed)?,
            _ if name == LEVEL.name() => self.level = LEVEL.read(typed)?,
            _ if name == SIDE.name() => self.side = SIDE.read(typed)?,
            _ => return Ok(None),
        }
        Ok(Some(self))
    }
}

/// The colour of the board.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Felt {
    Green,
    Blue,
    Orange,
    Black,
}

impl Choice for Felt {
    const ALL: &'static [(&'static str, Self)] =
        &[("green", Self::Green), ("blue", Self::Blue), ("orange", Self::Orange), ("black", Self::Black)];
}

impl Settings for Felt {
    fn from_options(options: &Options) -> Result<Self, Refusal> {
        Ok(options.get(&FELT)?.unwrap_or(Self::Green))
    }

    fn with_field(self, name: &str, typed: &str) -> Result<Option<Self>, Refusal> {
        (name == FELT.name()).then(|| FELT.read(typed)).transpose()
    }
}

impl Preferences for Felt {
    const LAST_ONE_GAME: bool = false;
}

impl Setup for ReversiGame {
    type Position = Reversi;
    type Settings = ReversiSettings;
    type Preferences = Felt;
    /// The side whose turn it is, before any pass.
    type Detail = Color;

    const OPTIONS: &'static [OptionSpec] = &[
        MODE.spec,
        OPPONENT.spec,
        LEVEL.spec,
        SIDE.spec,
        TURN.spec,
        FELT.spec,
        BLACK.spec,
        WHITE.spec,
        EVENT.spec,
        ROTATE.spec,
        NUMBERS_OR_SHEET.spec,
    ];
    const DETAIL: Option<Field<Color>> = Some(TURN);

    fn read_board(board: &str, turn: Option<Color>) -> Result<Reversi, Refusal> {
        Ok(Reversi::parse(board, turn.unwrap_or(Color::Black))?)
    }

    fn detail(position: &Reversi) -> Option<Color> {
        Some(if position.follows_pass() { position.turn().other() } else { position.turn() })
    }

    fn first_position(_: ReversiSettings) -> Result<Reversi, Refusal> {
        Ok(Reversi::default())
    }

    fn is_dealt(settings: ReversiSettings, _: bool) -> bool {
        settings.aim == Aim::Puzzle
    }

    fn deal(solvers: &Solvers, settings: ReversiSettings, seed: &Seed) -> Option<Deal<Self>> {
        solvers.ask(DealEndgame { level: settings.level, seed: seed.clone() }).map(Deal::from)
    }

    /// A puzzle of level 1 has 4 empty cells, and each level adds two.
    fn settings_of(start: &Reversi, likely: ReversiSettings, _: &Solvers) -> Option<ReversiSettings> {
        let level = (start.empties() as u8 / 2).saturating_sub(1).clamp(1, TOP_LEVEL);
        Some(if likely.aim == Aim::Puzzle { ReversiSettings { level, ..likely } } else { likely })
    }
}
