//! Lights Out: dealt puzzles, stages, and the solver that is also the editor.

mod dealt;
mod editor;
mod jobs;
mod lamps;
mod messages;
mod stages;
mod table;

use crate::context::Context;
use crate::fields::Fields;
use crate::options::{Kind, OptionSpec};
use crate::refusal::Refusal;
use crate::view::{GameEntry, Opened};
use masume_core::lights_out::LightsOut;
use masume_core::{Game, Size};
use messages::Message;

const COLORS: OptionSpec = OptionSpec::new("colors", Kind::Limited(2, LightsOut::MOST_COLORS as u32));
const SIZE: OptionSpec = OptionSpec::new("size", Kind::Size(LightsOut::MOST_SIDE));
/// No puzzle needs more than every cell pressed five times.
const LEVEL: OptionSpec = OptionSpec::new("level", Kind::Number(1, 32 * 32 * 5));

pub static GAME: GameEntry = GameEntry {
    id: LightsOut::ID,
    title: |lang| Message::Title.text(lang),
    options: &[OptionSpec::new("mode", Kind::Choice(&["play", "stages", "solver"])), SIZE, COLORS, LEVEL],
    open,
    request_options: &[COLORS],
    job: jobs::start,
};

fn open(options: &Fields, context: &mut Context) -> Opened {
    let lang = context.lang;
    let mode = options.get("mode").unwrap_or("play");
    let has_own_board = options.get("board").is_some();
    let board = if has_own_board {
        jobs::read_board(options, lang)?
    } else {
        let (side, colors) = if mode == "play" { (4, 3) } else { (5, 2) };
        let size = options.size("size").unwrap_or(Size::new(side, side));
        LightsOut::dark(size, options.number("colors").unwrap_or(colors) as u8)
            .map_err(|error| Refusal::of(error, lang))?
    };
    Ok(match mode {
        "solver" => Box::new(editor::Editor::new(board)),
        _ if has_own_board => Box::new(table::Table::new(board, None)),
        "stages" => Box::new(stages::Stages::open(&board, context)?),
        _ => Box::new(dealt::Dealt::open(board, options.number("level"), context)),
    })
}
