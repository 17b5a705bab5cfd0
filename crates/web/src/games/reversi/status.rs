//! The status line, and what screen readers hear of each move.

use super::jobs::Advice;
use super::messages::Message;
use super::table::{Mode, Table};
use crate::context::Context;
use crate::language::Lang;
use crate::messages::Common;
use crate::scene::Scene;
use masume_core::reversi::Color;
use masume_core::text::{concat, number};

impl Table {
    pub fn draw_status(&self, scene: &mut Scene, context: &Context) {
        let (lang, position) = (scene.lang, self.position());
        let (turn, other) = (Message::side(position.turn(), lang), Message::side(position.turn().other(), lang));
        let (is_puzzle, is_at_start) = (self.mode == Mode::Puzzle, self.game.moves().is_empty());
        if self.dealing.is_some() {
            scene.status = Common::Dealing.text(lang).into();
            return;
        }
        scene.announcement = self.announcement(lang).unwrap_or_default();
        scene.status = if self.is_over() {
            let has_failed = !self.is_won() && (self.mode != Mode::Play || position.winner().is_some());
            scene.tone = if self.is_won() {
                "good"
            } else if has_failed {
                "bad"
            } else {
                ""
            };
            self.result(lang)
        } else if let Some(review) = &self.review {
            review.comment(&self.game, lang)
        } else if self.moment.wants_hint {
            self.moment.hint.as_ref().map_or(Common::Thinking.text(lang).into(), |hint| self.hint_text(hint, lang))
        } else if position.follows_pass() && !(is_puzzle && is_at_start) {
            Message::Pass.fill(lang, &[turn, other])
        } else if self.is_thinking() {
            Message::ComputerThinking.text(lang).into()
        } else if is_puzzle && self.moment.is_spoiled && context.assist && !self.has_no_win() {
            scene.tone = "bad";
            Message::Spoiled.text(lang).into()
        } else if is_puzzle && is_at_start {
            if self.has_no_win() { Message::NoWin } else { Message::PuzzleAim }.fill(lang, &[turn])
        } else if self.mode == Mode::Wipeout && is_at_start {
            Message::WipeoutAim.text(lang).into()
        } else {
            Message::Turn.fill(lang, &[turn])
        };
    }

    fn has_no_win(&self) -> bool {
        self.outlook.as_ref().is_some_and(|outlook| outlook.is_exact() && outlook.score() <= 0)
    }

    fn result(&self, lang: Lang) -> String {
        let result = match self.position().winner() {
            Some(winner) => Message::Wins.fill(lang, &[Message::side(winner, lang)]),
            None => Message::Draw.text(lang).into(),
        };
        let verdict = match (self.mode, self.is_won()) {
            (Mode::Play, _) => return result,
            (Mode::Wipeout, true) => Message::WipedOut,
            (Mode::Wipeout, false) => Message::NotWipedOut,
            (Mode::Puzzle, true) => Message::Solved,
            (Mode::Puzzle, false) => Message::Unsolved,
        };
        concat(&[&result, lang.pick("", " "), &verdict.count(lang, &[self.game.moves().len() as u32])])
    }

    fn hint_text(&self, hint: &Advice, lang: Lang) -> String {
        match hint.best() {
            None if hint.is_impossible() => Message::WipeoutImpossible.text(lang).into(),
            None => Message::WipeoutNotNear.text(lang).into(),
            Some(cell) if self.mode == Mode::Wipeout => {
                Message::WipeoutHint.fill(lang, &[&cell.name(), &number(hint.score() as u32)])
            }
            Some(cell) => {
                Message::Hint.fill(lang, &[&cell.name(), &Message::score(hint.score(), hint.is_exact(), lang)])
            }
        }
    }

    fn announcement(&self, lang: Lang) -> Option<String> {
        let (cell, before, after) = (self.game.moves().last()?, self.previous(), self.position());
        let mover = before.turn();
        let flips = after.count(mover) - before.count(mover) - 1;
        let tally = Message::Tally.count(lang, &[after.count(Color::Black), after.count(Color::White)]);
        Some(Message::Moved.fill(lang, &[Message::side(mover, lang), &cell.name(), &number(flips), &tally]))
    }
}
