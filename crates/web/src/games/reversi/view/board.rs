//! The discs, the legal moves and their scores.

use super::review;
use crate::games::reversi::messages::{Message, signed};
use crate::games::reversi::params::{COLORS, FELTS, Plan};
use crate::model::Move;
use crate::options::ModeName;
use crate::rules::Table;
use crate::scene::{Board, Look};
use crate::solver::Task;
use masume_core::reversi::{Color, Reversi};
use masume_core::text::concat;

pub fn discs(table: &Table) -> Board {
    let (lang, position) = (table.lang, table.now::<Reversi>());
    let felt = FELTS.get(Plan::of(table.chosen).felt as usize).unwrap_or(&"");
    let class = concat(&[COLORS[position.turn() as usize], " felt-", felt]);
    let mut board = Board::new(Reversi::SIZE, Message::Title.text(lang), &class);
    let is_current = std::ptr::eq(table.position, table.history.current());
    let last = table.history.last_move().filter(|_| is_current).map(Move::cell);
    let has_scores = table.awaits_reader && (table.shows_insight || table.is_reviewing);
    let scores = has_scores.then(|| table.solver.ask(Task::Survey, table.position)).flatten();
    let is_looking_back = table.is_reviewing || (table.mode == ModeName::Replay && table.shows_insight);
    let recommended =
        table.hint.or(scores.as_ref().filter(|_| is_looking_back).and_then(|scores| scores.best())).map(Move::cell);
    let played = review::played(table).filter(|_| table.is_reviewing || table.mode == ModeName::Replay).map(Move::cell);
    board.spotlight = recommended;
    for index in 0..64 {
        let (cell, mut look) = (Reversi::SIZE.cell(index), Look::default());
        if let Some(color) = position.disc(cell) {
            look.add(
                COLORS[color as usize],
                if color == Color::Black { Message::BlackDisc } else { Message::WhiteDisc }.text(lang),
            );
            if last == Some(cell) {
                look.add("last", Message::LastMove.text(lang));
            } else if table.before.is_some_and(|before| before.of::<Reversi>().disc(cell) != Some(color)) {
                look.add("flipped", "");
            }
        } else if table.awaits_reader && position.is_legal(cell) {
            look.add("legal", Message::Legal.text(lang));
            if let Some((score, is_exact)) =
                scores.as_ref().and_then(|scores| Some((scores.at(index)?, scores.is_exact)))
            {
                look.text = signed(score);
                look.add(if is_exact { "scored exact" } else { "scored" }, &Message::score(score, is_exact, lang));
            }
            if recommended == Some(cell) {
                look.add("hinted", Message::Recommended.text(lang));
            }
            if played == Some(cell) {
                look.add("played", Message::Played.text(lang));
            }
        } else {
            look.add("empty", Message::Empty.text(lang));
        }
        board.cell(&look.class, &look.text, &look.label);
    }
    board
}
