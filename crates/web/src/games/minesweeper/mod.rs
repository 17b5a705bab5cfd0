//! Minesweeper.

mod advice;
mod clock;
mod field;
mod hints;
mod jobs;
mod messages;
mod panel;
mod plan;
mod round;
mod table;
mod view;

use crate::context::Context;
use crate::fields::Fields;
use crate::options::{Kind, OptionSpec};
use crate::refusal::Refusal;
use crate::view::{GameEntry, Opened};
use masume_core::Game;
use masume_core::minesweeper::{MOST_SIDE, Minesweeper};
use messages::Message;
use plan::Plan;

pub static GAME: GameEntry = GameEntry {
    id: Minesweeper::ID,
    title: |lang| Message::Title.text(lang),
    options: &[
        OptionSpec::new("level", Kind::Choice(&plan::LEVELS)),
        OptionSpec::new("size", Kind::Size(MOST_SIDE)),
        OptionSpec::new("mines", Kind::Number(1, plan::MOST_MINES)),
        OptionSpec::new("guessing", Kind::Choice(&["off", "on"])),
    ],
    open,
    request_options: &[OptionSpec::new("mines", Kind::Number(0, plan::MOST_MINES + 1))],
    job: jobs::start,
};

fn open(options: &Fields, context: &mut Context) -> Opened {
    let lang = context.lang;
    let plan = Plan::read(options);
    let field = match options.get("board") {
        Some(board) => {
            Minesweeper::parse(board).map_err(|error| Refusal::of(error, lang).about("board", board, lang))?
        }
        None => plan.blank(lang)?,
    };
    Ok(Box::new(table::Table::open(field, plan, context)))
}
