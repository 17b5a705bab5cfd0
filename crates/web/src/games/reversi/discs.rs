//! Draws the board and the counts.

use super::jobs::Advice;
use super::messages::{Message, signed};
use super::table::{Mode, Table};
use super::{FELTS, color_name};
use crate::scene::{Board, Scene, Slot};
use masume_core::Cell;
use masume_core::reversi::{Color, Reversi};
use masume_core::text::{concat, number};

/// The fewest moves that erase a colour from the standard start.
pub const WIPEOUT_PAR: u32 = 9;

impl Table {
    pub fn draw_counters(&self, scene: &mut Scene) {
        let (lang, position) = (scene.lang, self.position());
        scene.enter(Slot::Counters);
        if self.dealing.is_some() {
            return;
        }
        if self.mode == Mode::Wipeout {
            let has_par = *self.game.start() == Reversi::default();
            let counter = if has_par { Message::MovesAndPar } else { Message::Moves };
            scene.text("span", "muted", &counter.count(lang, &[self.game.moves().len() as u32, WIPEOUT_PAR]));
        }
        for color in [Color::Black, Color::White] {
            scene.open("span", &concat(&["tally ", color_name(color)]));
            if position.turn() == color && !self.is_over() {
                scene.attribute("data-turn", "");
            }
            scene.text("span", "unseen", Message::side(color, lang));
            scene.text("b", "", &number(position.count(color)));
            scene.close();
        }
    }

    /// The scores to show on the legal moves.
    fn scores(&self) -> Option<&Advice> {
        match &self.review {
            Some(review) => review.advice(self.game.moves().len()),
            None => self.moment.scores.as_ref().filter(|_| self.shows_scores),
        }
    }

    /// A move's score, and whether it is exact. A hint looks deeper, so its own move shows the hint's score.
    fn score_of(&self, cell: Cell) -> Option<(i32, bool)> {
        let scores = self.scores()?;
        match &self.moment.hint {
            Some(hint) if hint.best() == Some(cell) => Some((hint.score(), hint.is_exact())),
            _ => Some((scores.score_of(cell)?, scores.is_exact())),
        }
    }

    fn recommended(&self) -> Option<Cell> {
        if self.review.is_some() { self.scores() } else { self.moment.hint.as_ref() }?.best()
    }

    /// The position before the last move.
    pub fn previous(&self) -> Reversi {
        self.positions()[self.game.moves().len().saturating_sub(1)]
    }

    pub fn draw_board(&self, scene: &mut Scene) {
        scene.enter(Slot::Root);
        scene.attribute("data-felt", FELTS[self.felt]);
        scene.enter(Slot::Stage);
        for (class, names) in [("ruler across", b"abcdefgh"), ("ruler down", b"12345678")] {
            scene.open("div", class);
            scene.attribute("aria-hidden", "true");
            for &name in names {
                scene.text("span", "", &String::from(char::from(name)));
            }
            scene.close();
        }
        scene.board(self.board(scene));
        if self.moment.fireworks_end.is_some() {
            scene.open("div", "fireworks");
            for _ in 0..6 {
                scene.text("i", "", "");
            }
            scene.close();
        }
    }

    fn board(&self, scene: &Scene) -> Board {
        let (lang, position, previous) = (scene.lang, self.position(), self.previous());
        let (recommended, awaits_reader) = (self.recommended(), self.awaits_reader());
        let played = self.review.as_ref().and(self.game.line().get(self.game.moves().len()));
        let mut board = Board::new(Reversi::SIZE, Message::Title.text(lang), color_name(position.turn()));
        board.spotlight = recommended;
        for index in 0..64 {
            let cell = Reversi::SIZE.cell(index);
            let (mut class, mut text, mut label) = (String::new(), String::new(), String::new());
            let mut mark = |name: &str, meaning: &str| {
                class.push_str(if class.is_empty() { "" } else { " " });
                class.push_str(name);
                label.push_str(if label.is_empty() || meaning.is_empty() { "" } else { ", " });
                label.push_str(meaning);
            };
            if let Some(color) = position.disc(cell).filter(|_| self.dealing.is_none()) {
                mark(
                    color_name(color),
                    if color == Color::Black { Message::BlackDisc } else { Message::WhiteDisc }.text(lang),
                );
                if self.game.moves().last() == Some(&cell) {
                    mark("last", Message::LastMove.text(lang));
                } else if self.moment.is_fresh && previous.disc(cell) != Some(color) {
                    mark("flipped", "");
                }
            } else if awaits_reader && position.is_legal(cell) {
                mark("legal", Message::Legal.text(lang));
                if let Some((score, is_exact)) = self.score_of(cell) {
                    text = signed(score);
                    mark(if is_exact { "scored exact" } else { "scored" }, &Message::score(score, is_exact, lang));
                }
                if recommended == Some(cell) {
                    mark("hinted", Message::Recommended.text(lang));
                }
                if played == Some(&cell) {
                    mark("played", Message::Played.text(lang));
                }
            } else {
                mark("empty", Message::Empty.text(lang));
            }
            board.cell(&class, &text, &label);
        }
        board
    }
}
