//! Who plays, and at what.

use crate::model::{Params, Position};
use crate::options::{Kind, OptionSpec};
use crate::rules::{Import, Setup};
use crate::solver::Solver;
use crate::text::{Fields, Lang, Refusal};
use masume_core::reversi::{self, Color, Reversi};

const MODES: &[&str] = &["play", "wipeout", "puzzle", "stages", "solver", "diagram", "replay", "quiz"];
pub const COLORS: &[&str] = &["black", "white"];
pub const FELTS: &[&str] = &["green", "blue", "orange", "black"];
pub const DEFAULT_LEVEL: u32 = 3;
pub const TOP_LEVEL: u8 = 6;

pub const MODE: OptionSpec = OptionSpec::keyed("mode", Kind::Choice(MODES));
pub const OPPONENT: OptionSpec = OptionSpec::keyed("opponent", Kind::Choice(&["human", "computer"]));
pub const LEVEL: OptionSpec = OptionSpec::keyed("level", Kind::Number(1, TOP_LEVEL as u32));
pub const SIDE: OptionSpec = OptionSpec::keyed("side", Kind::Choice(COLORS));
pub const TURN: OptionSpec = OptionSpec::keyed("turn", Kind::Choice(COLORS));
pub const FELT: OptionSpec = OptionSpec::unkeyed("felt", Kind::Choice(FELTS));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Game,
    Wipeout,
    Puzzle,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub has_computer: bool,
    /// The computer's, or the puzzle's.
    pub level: u8,
    /// The reader's, against the computer.
    pub side: Color,
    pub felt: u32,
    pub aim: Aim,
}

pub fn color_at(place: u32) -> Color {
    if place == 1 { Color::White } else { Color::Black }
}

impl Plan {
    pub fn of(Params([opponent, level, side, felt, aim, _]): Params) -> Self {
        let aim = [Aim::Game, Aim::Wipeout, Aim::Puzzle][aim as usize % 3];
        Self { has_computer: opponent == 1, level: level as u8, side: color_at(side), felt, aim }
    }

    pub fn params(self) -> Params {
        Params([self.has_computer.into(), self.level.into(), self.side as u32, self.felt, self.aim as u32, 0])
    }

    /// The reader's side, if the computer has the other.
    pub fn reader(self, start: &Reversi) -> Option<Color> {
        match self.aim {
            Aim::Game => self.has_computer.then_some(self.side),
            Aim::Wipeout => None,
            Aim::Puzzle => Some(start.turn()),
        }
    }
}

pub struct Seating;

impl Setup for Seating {
    fn read_board(&self, board: &str, turn: Option<u32>, _: bool, lang: Lang) -> Result<Position, Refusal> {
        Position::read(Reversi::parse(board, color_at(turn.unwrap_or(0))), lang)
    }

    fn read_params(&self, options: &Fields, _: Lang) -> Result<Params, Refusal> {
        let (aim, is_play) = match options.text("mode") {
            "wipeout" => (Aim::Wipeout, false),
            "puzzle" | "stages" => (Aim::Puzzle, false),
            mode => (Aim::Game, matches!(mode, "" | "play")),
        };
        let plan = Plan {
            has_computer: is_play && options.is("opponent", "computer"),
            level: options.number("level").unwrap_or(DEFAULT_LEVEL) as u8,
            side: color_at(SIDE.number_in(options).filter(|_| is_play).unwrap_or(0)),
            felt: FELT.number_in(options).unwrap_or(0),
            aim,
        };
        Ok(plan.params())
    }

    fn first_position(&self, _: Params, _: Lang) -> Result<Position, Refusal> {
        Ok(Position::new(Reversi::default()))
    }

    fn is_dealt(&self, params: Params, _: bool) -> bool {
        Plan::of(params).aim == Aim::Puzzle
    }

    /// A puzzle of level 1 has 4 empty cells, and each level adds two.
    fn params_of(&self, start: &Position, params: Params, _: &Solver) -> Option<Params> {
        let (plan, level) = (Plan::of(params), (start.of::<Reversi>().empties() / 2).clamp(2, 7) as u8 - 1);
        Some(if plan.aim == Aim::Puzzle { Plan { level, ..plan }.params() } else { params })
    }

    fn are_seats(&self, params: Params) -> bool {
        Plan::of(params).aim == Aim::Game
    }

    fn daily_mode(&self, params: Params) -> Option<&'static str> {
        self.are_seats(params).then_some("puzzle")
    }

    fn import(&self, written: &str, nth: Option<u32>, lang: Lang) -> Result<Option<Import>, Refusal> {
        Ok(reversi::import(written, nth).map_err(|error| Refusal::of(error, lang))?.map(|game| Import {
            start: game.start.map(Position::new),
            moves: game.moves,
            players: [game.black, game.white],
            games: game.games,
        }))
    }
}
