//! Lights Out.

mod adviser;
mod input;
mod jobs;
mod messages;
mod params;
mod view;

use crate::options::{Kind, MODES, MOVES, ModeName, OptionSpec, TARGET};
use crate::rules::{Editor, GameEntry, Setting, Solving, Timing};
use masume_core::Game;
use masume_core::lights_out::LightsOut;
use messages::Message;
use params::{COLORS, LEVEL, SIZE};

pub static GAME: GameEntry = GameEntry {
    id: LightsOut::ID,
    title: |lang| Message::Title.text(lang),
    options: &[OptionSpec::keyed("mode", Kind::Choice(MODES)), SIZE, COLORS, LEVEL, MOVES, TARGET],
    first_modes: &[ModeName::Stages, ModeName::Solver],
    settings: &[Setting { spec: LEVEL, timing: Timing::Start }],
    detail: COLORS,
    insight: ("left", |lang| Message::PressesLeft.text(lang)),
    editor: Editor {
        symbols: "012345",
        brush_name: None,
        detail_labels: |lang| [Message::Colors.text(lang), "", ""],
        most_side: LightsOut::MOST_SIDE,
        solving: Solving::Reveal,
        solve_label: |_| "START",
    },
    engine: jobs::ENGINE,
    setup: &params::Dealing,
    play: &input::Pressing,
    adviser: &adviser::Advising,
    view: &view::Lamps,
};
