//! Peg solitaire.

mod adviser;
mod input;
mod jobs;
mod messages;
mod params;
mod view;

use crate::options::{MODE, MOVES, OFF_ON, OptionSpec, TARGET};
use crate::rules::{Editor, GameEntry, Setting, Timing};
use masume_core::Game;
use masume_core::peg_solitaire::PegSolitaire;
use messages::Message;
use params::{FIGURE, LATTICE, LAYOUT, PRESET};

pub static GAME: GameEntry = GameEntry {
    id: PegSolitaire::ID,
    title: |lang| Message::Title.text(lang),
    options: &[MODE, LAYOUT, LATTICE, FIGURE, OptionSpec::keyed("verdict", OFF_ON), MOVES, TARGET],
    first_modes: &[],
    settings: &[Setting { spec: PRESET, timing: Timing::Start }],
    detail: LATTICE,
    insight: ("verdict", |lang| Message::LiveVerdict.text(lang)),
    editor: Editor {
        symbols: ".o_",
        brush_name: Some(|symbol, lang| if symbol == b'o' { Message::PegBrush } else { Message::NoHole }.text(lang)),
        detail_labels: |lang| [Message::Lattice, Message::Square, Message::Triangular].map(|label| label.text(lang)),
        solve_label: |lang| Message::Solve.text(lang),
        most_side: PegSolitaire::MOST_SIDE,
        ..Editor::PLAIN
    },
    engine: jobs::ENGINE,
    setup: &params::Presets,
    play: &input::Jumping,
    adviser: &adviser::Advising,
    view: &view::Holes,
};
