//! The options that games share.

use super::spec::{Kind, ON_OFF, OptionSpec};
use crate::text::Fields;

/// In the order of [`MODES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeName {
    Play,
    Stages,
    Solver,
    Diagram,
    Replay,
    Quiz,
}

pub const MODES: &[&str] = &["play", "stages", "solver", "diagram", "replay", "quiz"];

impl ModeName {
    /// A game's own modes are kinds of play.
    pub fn of(options: &Fields) -> Self {
        [Self::Play, Self::Stages, Self::Solver, Self::Diagram, Self::Replay, Self::Quiz][options.choice("mode", MODES)]
    }

    /// Whether it shows the author's position and no other.
    pub fn is_figure(self) -> bool {
        matches!(self, Self::Diagram | Self::Replay | Self::Quiz)
    }
}

// A game lists these three among its own, since their age or their presence differs from game to game.
pub const MODE: OptionSpec = OptionSpec::new("mode", Kind::Choice(MODES));
pub const MOVES: OptionSpec = OptionSpec::new("moves", Kind::Text);
pub const TARGET: OptionSpec = OptionSpec::new("target", Kind::Board);

/// The options of every game. The order of those that are keyed is frozen.
pub const COMMON: &[OptionSpec] = &[
    OptionSpec::unkeyed("lang", Kind::Choice(&["auto", "ja", "en"])),
    OptionSpec::unkeyed("theme", Kind::Choice(&["auto", "light", "dark"])),
    OptionSpec::keyed("seed", Kind::Text),
    OptionSpec::keyed("board", Kind::Board),
    OptionSpec::keyed("record", Kind::Text),
    OptionSpec::unkeyed("save", ON_OFF),
    OptionSpec::unkeyed("assist", ON_OFF),
    OptionSpec::new("save-id", Kind::Text),
    OptionSpec::new("title", Kind::Prose),
    OptionSpec::new("caption", Kind::Prose),
    OptionSpec::new("controls", Kind::Choice(&["full", "minimal"])),
    OptionSpec::new("coordinates", Kind::Choice(&["auto", "on", "off"])),
    OptionSpec::new("accent", Kind::Text),
    OptionSpec::new("share-url", Kind::Text),
    OptionSpec::new("step", Kind::Number(0, 10_000)),
    OptionSpec::new("marks", Kind::Text),
    OptionSpec::new("shade", Kind::Text),
    OptionSpec::new("numbers", Kind::Choice(&["off", "on"])),
    OptionSpec::new("cell", Kind::Number(12, 96)),
    OptionSpec::new("question", Kind::Prose),
    OptionSpec::new("answer", Kind::Text),
    OptionSpec::new("explain", Kind::Prose),
    OptionSpec::new("stages", Kind::Text),
];
