//! Reversi: two players or the computer, the wipe-out challenge, endgame puzzles, and a review of any game.

mod controls;
mod discs;
mod jobs;
mod messages;
mod review;
mod seats;
mod status;
mod table;
mod view;

use crate::context::Context;
use crate::fields::Fields;
use crate::options::{Kind, ON_OFF, OptionSpec};
use crate::refusal::Refusal;
use crate::view::{GameEntry, Opened};
use masume_core::reversi::{Color, Reversi};
use masume_core::{Game, Playthrough};
use messages::Message;
use table::{Mode, Table};

const MODES: &[&str] = &["play", "wipeout", "puzzle"];
const OPPONENTS: &[&str] = &["human", "computer"];
const COLORS: &[&str] = &["black", "white"];
const FELTS: &[&str] = &["green", "blue", "orange", "black"];

const LEVEL: OptionSpec = OptionSpec::new("level", Kind::Number(1, 6));
const TURN: OptionSpec = OptionSpec::new("turn", Kind::Choice(COLORS));
const DEFAULT_LEVEL: u8 = 3;

pub static GAME: GameEntry = GameEntry {
    id: Reversi::ID,
    title: |lang| Message::Title.text(lang),
    options: &[
        OptionSpec::new("mode", Kind::Choice(MODES)),
        OptionSpec::new("opponent", Kind::Choice(OPPONENTS)),
        LEVEL,
        OptionSpec::new("side", Kind::Choice(COLORS)),
        TURN,
        OptionSpec::new("moves", Kind::Text),
        OptionSpec::cosmetic("felt", Kind::Choice(FELTS)),
    ],
    open,
    request_options: &[TURN, LEVEL, OptionSpec::new("exact", ON_OFF)],
    job: jobs::start,
};

fn open(options: &Fields, context: &mut Context) -> Opened {
    let lang = context.lang;
    let mode = [Mode::Play, Mode::Wipeout, Mode::Puzzle][options.choice("mode", MODES)];
    let start = if options.get("board").is_some() { jobs::read_board(options, lang)? } else { Reversi::default() };
    let moves = options.text("moves");
    let mut home = start.follow(moves).map_err(|error| Refusal::of(error, lang).about("moves", moves, lang))?;
    if mode == Mode::Puzzle {
        home = Playthrough::new(*home.current());
    }
    let deals = mode == Mode::Puzzle && options.get("board").is_none() && moves.is_empty();
    Ok(Box::new(Table::open(mode, (!deals).then_some(home), options, context)))
}

fn color_named(name: &str) -> Color {
    if name == "white" { Color::White } else { Color::Black }
}

fn color_name(color: Color) -> &'static str {
    COLORS[color as usize]
}
