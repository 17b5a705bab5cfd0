//! The kind of field to deal, and what a click does.

use super::MinesGame;
use super::questions::DealField;
use crate::game::capabilities::Clock;
use crate::game::{Deal, Preferences, Seed, Setup};
use crate::jobs::Solvers;
use crate::options::common::MODE;
use crate::options::{Choice, Field, Kind, ModeName, OptionSpec, Options, Settings};
use crate::text::Refusal;
use masume_core::minesweeper::{Level, MOST_SIDE, Minesweeper, Seen};
use masume_core::{Grid, Size};
use serde::{Deserialize, Serialize};

pub const MOST_MINES: u32 = MOST_SIDE as u32 * MOST_SIDE as u32 - 1;

pub const LEVEL: Field<Level> = Field::choice("level");
const SIZE: Field<Size> = Field::new("size", Kind::Size(MOST_SIDE));
pub const WIDTH: Field<u8> = Field::new("width", Kind::Number(1, MOST_SIDE as u32));
pub const HEIGHT: Field<u8> = Field::new("height", Kind::Number(1, MOST_SIDE as u32));
pub const MINES: Field<u32> = Field::new("mines", Kind::Number(1, MOST_MINES));
pub const GUESSING: Field<bool> = Field::choice("guessing");
pub const TOOL: Field<Tool> = Field::choice("tool");

impl Choice for Level {
    const ALL: &'static [(&'static str, Self)] = &[
        ("classic", Self::Classic),
        ("beginner", Self::Beginner),
        ("intermediate", Self::Intermediate),
        ("expert", Self::Expert),
    ];
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct MinesSettings {
    pub size: Size,
    /// None on a solver page, whose reader has not said how many there are.
    pub mines: Option<u32>,
    pub allows_guessing: bool,
}

impl MinesSettings {
    /// None for a custom field.
    pub fn level(self) -> Option<Level> {
        Level::values().find(|level| level.size() == self.size && Some(level.mines()) == self.mines)
    }

    /// The settings that would have dealt this field.
    pub fn for_field(self, field: &Minesweeper) -> Self {
        let allows_guessing = if field.start().is_some() { !field.is_logical() } else { self.allows_guessing };
        Self { size: field.size(), mines: Some(field.mines()), allows_guessing }
    }
}

/// As many mines as give a field of this size the level's share of them.
pub fn same_share(level: Level, size: Size) -> u32 {
    (level.mines() * size.area() as u32 / level.size().area() as u32).max(1)
}

impl Settings for MinesSettings {
    fn from_options(options: &Options) -> Result<Self, Refusal> {
        let given_level = options.get(&LEVEL)?;
        let level = given_level.unwrap_or(Level::Classic);
        let size = options.get(&SIZE)?.unwrap_or(level.size());
        let is_total_known = given_level.is_some() || ModeName::of(options) != ModeName::Solver;
        Ok(Self {
            size,
            mines: options.get(&MINES)?.or(is_total_known.then(|| same_share(level, size))),
            allows_guessing: options.get(&GUESSING)?.unwrap_or(false),
        })
    }

    fn with_field(mut self, name: &str, typed: &str) -> Result<Option<Self>, Refusal> {
        match name {
            _ if name == LEVEL.name() => {
                let level = LEVEL.read(typed)?;
                self.size = level.size();
                self.mines = Some(level.mines());
            }
            _ if name == WIDTH.name() => self.size.width = WIDTH.read(typed)?,
            _ if name == HEIGHT.name() => self.size.height = HEIGHT.read(typed)?,
            _ if name == MINES.name() => self.mines = Some(MINES.read(typed)?),
            _ if name == GUESSING.name() => self.allows_guessing = GUESSING.read(typed)?,
            _ => return Ok(None),
        }
        Ok(Some(self))
    }
}

/// What a click on a closed cell does.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    Open,
    Flag,
}

impl Choice for Tool {
    const ALL: &'static [(&'static str, Self)] = &[("open", Self::Open), ("flag", Self::Flag)];
}

impl Settings for Tool {
    fn from_options(_: &Options) -> Result<Self, Refusal> {
        Ok(Self::Open)
    }

    fn with_field(self, name: &str, typed: &str) -> Result<Option<Self>, Refusal> {
        (name == TOOL.name()).then(|| TOOL.read(typed)).transpose()
    }
}

impl Preferences for Tool {
    const LAST_ONE_GAME: bool = true;
}

impl Setup for MinesGame {
    type Position = Minesweeper;
    type Settings = MinesSettings;
    type Preferences = Tool;
    /// The total of mines, for a field as a player sees it.
    type Detail = u32;

    const OPTIONS: &'static [OptionSpec] = &[MODE.spec, LEVEL.spec, SIZE.spec, MINES.spec, GUESSING.spec];
    const DETAIL: Option<Field<u32>> = Some(MINES);

    fn read_board(board: &str, _: Option<u32>) -> Result<Minesweeper, Refusal> {
        Ok(Minesweeper::parse(board)?)
    }

    fn detail(field: &Minesweeper) -> Option<u32> {
        field.total()
    }

    fn likelier(board: &str) -> Option<String> {
        Seen::likelier(board).map(|likelier| likelier.board)
    }

    fn first_position(MinesSettings { size, mines, .. }: MinesSettings) -> Result<Minesweeper, Refusal> {
        match mines {
            Some(mines) => Minesweeper::blank(size, mines)
                .map_err(|error| Refusal::from(error).about(MINES.name(), &mines.to_string())),
            None => Ok(Minesweeper::parse_as_drawn(&Grid::filled(size, 0).text(b".", '/'), None)?),
        }
    }

    /// Without a seed, the mines are laid at the first click.
    fn is_dealt(_: MinesSettings, is_seeded: bool) -> bool {
        is_seeded
    }

    fn deal(solvers: &Solvers, settings: MinesSettings, seed: &Seed) -> Option<Deal<Self>> {
        solvers.ask(DealField { settings, seed: seed.clone(), first_click: None }).map(Deal::from)
    }

    fn settings_of(start: &Minesweeper, likely: MinesSettings, _: &Solvers) -> Option<MinesSettings> {
        Some(if start.is_as_seen() { likely } else { likely.for_field(start) })
    }
}

impl Clock<Self> for MinesGame {
    /// A custom field has none.
    fn best_time_name(&self, settings: MinesSettings) -> Option<String> {
        Some(format!("best-{}{}", settings.level()?.name(), if settings.allows_guessing { "-guessing" } else { "" }))
    }
}
