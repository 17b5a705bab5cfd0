//! Reversi: two players or the computer, the wipe-out challenge, and endgame puzzles.

mod adviser;
mod input;
mod jobs;
mod messages;
mod params;
mod view;

use crate::options::{Kind, OptionSpec};
use crate::rules::{Editor, GameEntry, Setting, Solving, Timing};
use masume_core::Game;
use masume_core::reversi::Reversi;
use messages::Message;
use params::{FELT, LEVEL, MODE, OPPONENT, SIDE, TURN};

pub static GAME: GameEntry = GameEntry {
    id: Reversi::ID,
    title: |lang| Message::Title.text(lang),
    options: &[
        MODE,
        OPPONENT,
        LEVEL,
        SIDE,
        TURN,
        OptionSpec::keyed("moves", Kind::Text),
        FELT,
        OptionSpec::new("black", Kind::Prose),
        OptionSpec::new("white", Kind::Prose),
    ],
    first_modes: &[],
    settings: &[
        Setting { spec: OPPONENT, timing: Timing::Start },
        Setting { spec: LEVEL, timing: Timing::Start },
        Setting { spec: SIDE, timing: Timing::Start },
        Setting { spec: FELT, timing: Timing::Now },
    ],
    detail: TURN,
    insight: ("scores", |lang| Message::Scores.text(lang)),
    editor: Editor {
        symbols: ".xo",
        brush_name: Some(|symbol, lang| if symbol == b'x' { Message::Black } else { Message::White }.text(lang)),
        detail_labels: |lang| [Message::ToMove, Message::BlackFirst, Message::WhiteFirst].map(|label| label.text(lang)),
        most_side: 0,
        solving: Solving::Steps,
        solve_label: |lang| Message::Line.text(lang),
    },
    engine: jobs::ENGINE,
    setup: &params::Seating,
    play: &input::Placing,
    adviser: &adviser::Advising,
    view: &view::Discs,
};
