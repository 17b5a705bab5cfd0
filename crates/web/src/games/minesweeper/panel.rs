//! Draws the counters, the status and the controls.

use super::messages::Message;
use super::plan::{LEVEL_NAMES, LEVELS, MOST_MINES};
use super::table::Table;
use crate::context::Context;
use crate::language::{Lang, fill_numbers, integer};
use crate::messages::Common;
use crate::scene::{Scene, Slot};
use masume_core::minesweeper::MOST_SIDE;
use masume_core::text::concat;
use masume_core::{Game, Status};

pub fn seconds(ms: u32, lang: Lang) -> String {
    Message::Seconds.count(lang, &[ms / 1000, ms / 100 % 10])
}

impl Table {
    pub fn draw_panel(&self, scene: &mut Scene, context: &Context) {
        let lang = scene.lang;
        self.draw_counters(scene);
        (scene.status, scene.tone) = self.status(lang);
        scene.announcement.clone_from(&self.round.announcement);
        scene.enter(Slot::Controls);
        self.draw_result(scene);
        self.draw_controls(scene, context);
        scene.enter(Slot::More);
        self.draw_more(scene, context);
        scene.enter(Slot::Help);
        for paragraph in [Message::HowToPlay, Message::HowToFlag, Message::Keys] {
            scene.text("p", "", paragraph.text(lang));
        }
    }

    fn draw_counters(&self, scene: &mut Scene) {
        let lang = scene.lang;
        scene.enter(Slot::Counters);
        let left = if self.field().status() == Status::Won { 0 } else { self.field().mines_left() };
        scene.text("span", "unseen", Message::MinesLeft.text(lang));
        scene.text("span", "count", &Message::Counter.fill(lang, &[&integer(left)]));
        let elapsed = self.round.clock.ms() / 1000;
        scene.open("span", "time");
        scene.attribute("role", "timer");
        scene.close_with(&fill_numbers("{0}:{1}{2}", &[elapsed / 60, elapsed % 60 / 10, elapsed % 10]));
        let (label, icon) =
            if self.round.is_paused { (Message::Resume, "M8 5v14l11-7z") } else { (Message::Pause, "M9 6v12m6-12v12") };
        scene.icon_button("pause", label.text(lang), icon, self.is_playing());
    }

    fn status(&self, lang: Lang) -> (String, &'static str) {
        let (field, round) = (self.field(), &self.round);
        let advice = &round.advice;
        let is_unanswered = |answer: &crate::value::Value| answer.get("result").text() == "unknown";
        let message = match field.status() {
            _ if round.dealing.is_some() => Common::Dealing.text(lang),
            Status::Won if round.is_new_best => return (Message::ClearedInBestTime.text(lang).into(), "good"),
            Status::Won => return (Message::ClearedStatus.text(lang).into(), "good"),
            Status::Lost => {
                let review = match self.missed_safe_cell() {
                    Some(cell) => Message::MissedSafeCell.fill(lang, &[&cell.name()]),
                    None if advice.risks().is_empty() => String::new(),
                    None => Message::NoSafeCell.text(lang).into(),
                };
                return (Message::GameOverStatus.fill(lang, &[&review]), "");
            }
            _ if round.is_paused => Message::PausedStatus.text(lang),
            _ if advice.hint_request.is_some() => Common::Thinking.text(lang),
            _ if !advice.hint.get("message").text().is_empty() => advice.hint.get("message").text(),
            _ if is_unanswered(&advice.hint) || is_unanswered(&advice.odds) => Message::TooHard.text(lang),
            _ if self.authors_board.is_none() && self.plan != round.plan => Common::AppliesOnStart.text(lang),
            _ if !field.is_laid() => Message::FirstClickIsSafe.text(lang),
            _ if self.awaits_first_click() => Message::SameField.text(lang),
            _ if field.is_logical() => Message::Logical.text(lang),
            _ if field.start().is_some() && !round.plan.allows_guessing => {
                return (Message::NotLogical.text(lang).into(), "bad");
            }
            _ => Message::Aim.text(lang),
        };
        (message.into(), "")
    }

    fn draw_result(&self, scene: &mut Scene) {
        let game = &self.round.game;
        if self.is_playing() || game.moves().is_empty() {
            return;
        }
        let whole = game.start().clicks_needed();
        let done = whole.saturating_sub(game.current().clicks_needed());
        let efficiency = (done * 200 / game.moves().len() as u32).div_ceil(2);
        let figures = Message::Figures.count(scene.lang, &[done, whole, efficiency]);
        scene.text("div", "result muted", &concat(&[&seconds(self.round.clock.ms(), scene.lang), &figures]));
    }

    fn draw_controls(&self, scene: &mut Scene, context: &Context) {
        let lang = scene.lang;
        scene.open_choices("choices bare tools", Message::Tool.text(lang));
        scene.radio("tool", "open", Message::OpenTool.text(lang), !self.is_flagging);
        scene.radio("tool", "flag", Message::FlagTool.text(lang), self.is_flagging);
        scene.close();

        scene.open("div", "row");
        scene.button("start", Common::Start.text(lang), true);
        scene.button("reset", Common::Reset.text(lang), true);
        let is_dealing = self.round.dealing.as_ref().is_some_and(|request| request.get("start").is_some());
        if is_dealing || context.assist {
            scene.hint_button(is_dealing || self.round.advice.hint_request.is_some(), self.is_playing());
        }
        scene.history_buttons(&self.round.game);
        scene.close();

        if self.authors_board.is_none() {
            scene.open_choices("choices bare levels", Common::Level.text(lang));
            for (level, (value, name)) in LEVELS.iter().zip(LEVEL_NAMES).enumerate() {
                scene.radio("level", value, name.text(lang), self.plan.level() == Some(level));
            }
            scene.close();
        }
    }

    fn draw_more(&self, scene: &mut Scene, context: &Context) {
        let (lang, plan) = (scene.lang, self.plan);
        if context.assist {
            scene.checkbox("odds", Message::ShowOdds.text(lang), self.shows_odds);
        }
        if self.authors_board.is_some() {
            return;
        }
        scene.checkbox("guessing", Message::AllowGuessing.text(lang), plan.allows_guessing);
        scene.open("div", "row");
        scene.number_field("width", Message::Width.text(lang), plan.size.width.into(), 1, MOST_SIDE.into());
        scene.number_field("height", Message::Height.text(lang), plan.size.height.into(), 1, MOST_SIDE.into());
        scene.number_field("mines", Message::Mines.text(lang), plan.mines, 1, MOST_MINES);
        scene.close();
        if let Some(key) = plan.best_time_key() {
            let best = context.recall(&key).map_or("—".into(), |ms| seconds(ms, lang));
            scene.text("div", "best muted", &Message::BestTime.fill(lang, &[&plan.name(lang), &best]));
        }
    }
}
