//! Minesweeper.

mod adviser;
mod input;
mod jobs;
mod messages;
mod params;
mod view;

use crate::options::{Kind, MODE, MOVES, OptionSpec};
use crate::rules::{Editor, GameEntry, Setting, Solving, Timing};
use masume_core::Game;
use masume_core::minesweeper::{MOST_SIDE, Minesweeper};
use messages::Message;
use params::{GUESSING, HEIGHT, LEVEL, MINES, TOOL, WIDTH};

pub static GAME: GameEntry = GameEntry {
    id: Minesweeper::ID,
    title: |lang| Message::Title.text(lang),
    options: &[MODE, LEVEL, OptionSpec::keyed("size", Kind::Size(MOST_SIDE)), MINES, GUESSING, MOVES],
    first_modes: &[],
    settings: &[
        Setting { spec: LEVEL, timing: Timing::Start },
        Setting { spec: WIDTH, timing: Timing::Start },
        Setting { spec: HEIGHT, timing: Timing::Start },
        Setting { spec: MINES, timing: Timing::Start },
        Setting { spec: GUESSING, timing: Timing::Start },
        Setting { spec: TOOL, timing: Timing::ThisGame },
    ],
    detail: MINES,
    insight: ("odds", |lang| Message::Odds.text(lang)),
    editor: Editor {
        symbols: ".s012345678f",
        brush_name: Some(messages::brush_name),
        detail_labels: |lang| [Message::Total.text(lang), "", ""],
        most_side: MOST_SIDE,
        solving: Solving::Steps,
        solve_label: |lang| Message::Explain.text(lang),
    },
    engine: jobs::ENGINE,
    setup: &params::Laying,
    play: &input::Sweeping,
    adviser: &adviser::Advising,
    view: &view::Field,
};
