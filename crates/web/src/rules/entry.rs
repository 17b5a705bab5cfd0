//! A game's registration.

use super::adviser::Adviser;
use super::input::Play;
use super::setup::Setup;
use super::view::View;
use crate::model::Params;
use crate::options::{Kind, ModeName, OptionSpec};
use crate::solver::Engine;
use crate::text::Lang;

pub type Words = fn(Lang) -> &'static str;

pub struct GameEntry {
    pub id: &'static str,
    pub title: Words,
    /// Its options, besides the common ones. The order of those that are keyed is frozen.
    pub options: &'static [OptionSpec],
    /// The modes that it had in version 1, besides play.
    pub first_modes: &'static [ModeName],
    /// The fields with which a reader changes the parameters, each for the slot of its place.
    pub settings: &'static [Setting],
    /// The option that gives a board's [`detail`](crate::model::Playable::detail).
    pub detail: OptionSpec,
    /// The name and label of the switch for the solver's view.
    pub insight: (&'static str, Words),
    pub editor: Editor,
    pub engine: Engine,
    pub setup: &'static dyn Setup,
    pub play: &'static dyn Play,
    pub adviser: &'static dyn Adviser,
    pub view: &'static dyn View,
}

pub struct Setting {
    pub spec: OptionSpec,
    pub timing: Timing,
}

/// When a setting takes effect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// With the next game, as it decides what is dealt or who plays.
    Start,
    Now,
    /// Now, and until the next game.
    ThisGame,
}

/// How `mode=solver` draws a position.
pub struct Editor {
    /// The symbols of board text. The first is a blank cell.
    pub symbols: &'static str,
    /// Whether a click paints a chosen symbol, rather than moving on to the next.
    pub brush_name: Option<fn(u8, Lang) -> &'static str>,
    /// What the field or radios for the board's detail say.
    pub detail_labels: fn(Lang) -> [&'static str; 3],
    /// The longest side, or 0 if the size is fixed.
    pub most_side: u8,
    pub solving: Solving,
    pub solve_label: Words,
}

/// What the solver's main button does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solving {
    /// Shows the answer on a second board.
    Reveal,
    /// Plays the solution.
    Play,
    /// Goes through the steps.
    Steps,
}

impl Editor {
    /// For a game with two kinds of cell.
    pub const PLAIN: Self = Self {
        symbols: "01",
        brush_name: None,
        detail_labels: |_| [""; 3],
        most_side: 0,
        solving: Solving::Play,
        solve_label: |lang| crate::text::Common::Solution.text(lang),
    };
}

impl GameEntry {
    /// For a game whose board text says everything.
    pub const NO_DETAIL: OptionSpec = OptionSpec::new("", Kind::Text);

    /// `params`, with those of one timing taken from `other`.
    pub fn overlay(&self, mut params: Params, other: Params, timing: Timing) -> Params {
        for (slot, setting) in self.settings.iter().enumerate() {
            if setting.timing == timing {
                params[slot] = other[slot];
            }
        }
        params
    }

    /// Those of the parameters that decide a game.
    pub fn deciding(&self, params: Params) -> Params {
        self.overlay(self.overlay(params, Params::default(), Timing::Now), Params::default(), Timing::ThisGame)
    }
}
