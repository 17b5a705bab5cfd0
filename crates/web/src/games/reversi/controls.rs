//! Draws the buttons, the radios and the help.

use super::messages::Message;
use super::table::{Mode, Table};
use super::{COLORS, FELTS, OPPONENTS};
use crate::context::Context;
use crate::messages::Common;
use crate::scene::{Scene, Slot};

const LEVELS: &[&str] = &["1", "2", "3", "4", "5", "6"];

impl Table {
    pub fn draw_controls(&self, scene: &mut Scene, context: &Context) {
        scene.enter(Slot::Controls);
        self.draw_buttons(scene, context);
        if let Some(review) = &self.review {
            review.draw(scene, &self.game, self.reader());
        }
        self.draw_seats(scene);
        scene.enter(Slot::More);
        self.draw_more(scene, context);

        let lang = scene.lang;
        scene.enter(Slot::Help);
        scene.text("p", "", Message::HowToPlay.text(lang));
        match self.mode {
            Mode::Play => {}
            Mode::Wipeout => return scene.text("p", "", Message::HowToWipeOut.text(lang)),
            Mode::Puzzle => scene.text("p", "", Message::HowToSolve.text(lang)),
        }
        if context.assist {
            scene.text("p", "", Message::AboutScores.text(lang));
        }
    }

    fn draw_buttons(&self, scene: &mut Scene, context: &Context) {
        let lang = scene.lang;
        scene.open("div", "row");
        if self.mode == Mode::Play || self.home.is_none() {
            scene.button("start", Common::Start.text(lang), true);
        }
        scene.button("reset", Common::Reset.text(lang), true);
        if self.review.is_some() {
            let label = if self.is_over() { Message::Close } else { Message::PlayOn };
            scene.changing_button("helper", "resume", label.text(lang), true);
        } else if self.is_over() && self.may_review(context) {
            scene.changing_button("helper", "review", Message::Review.text(lang), true);
        } else if context.assist {
            scene.hint_button(self.moment.wants_hint && self.moment.hint.is_none(), self.awaits_reader());
        }
        scene.undo_and_redo(self.undo_target().is_some(), self.redo_target().is_some());
        scene.close();
    }

    fn draw_seats(&self, scene: &mut Scene) {
        let lang = scene.lang;
        let mut radios = |name, legend: &str, values, labels: &[&str]| {
            let class = if name == "level" { "choices levels" } else { "choices bare" };
            draw_radios(scene, class, name, legend, values, labels, &self.chosen.get(name));
        };
        if self.mode == Mode::Play {
            let labels = [Message::TwoPlayers.text(lang), Message::Computer.text(lang)];
            radios("opponent", Message::Opponent.text(lang), OPPONENTS, &labels);
            if self.chosen.has_computer {
                let labels = [Message::PlayBlack.text(lang), Message::PlayWhite.text(lang)];
                radios("side", Message::Side.text(lang), COLORS, &labels);
                radios("level", Message::Strength.text(lang), LEVELS, LEVELS);
            }
        } else if self.home.is_none() {
            radios("level", Common::Level.text(lang), LEVELS, LEVELS);
        }
        if self.chosen != self.seats {
            scene.text("div", "muted", Common::AppliesOnStart.text(lang));
        }
    }

    fn draw_more(&self, scene: &mut Scene, context: &Context) {
        let lang = scene.lang;
        if context.assist && self.mode != Mode::Wipeout {
            scene.open("div", "row");
            scene.checkbox("scores", Message::ShowScores.text(lang), self.shows_scores);
            if self.review.is_none() && !self.is_over() {
                scene.button("review", Message::Review.text(lang), self.may_review(context));
            }
            scene.close();
        }
        let colors = [Message::Green, Message::Blue, Message::Orange, Message::Black].map(|color| color.text(lang));
        draw_radios(scene, "choices", "felt", Message::Felt.text(lang), FELTS, &colors, FELTS[self.felt]);
        let transcript = self.moment.draft.clone().unwrap_or_else(|| self.transcript());
        scene.text_field("transcript", Message::Transcript.text(lang), &transcript);
        scene.open("div", "row");
        scene.button("copy", Message::Copy.text(lang), !self.game.moves().is_empty());
        scene.button("paste", Message::Paste.text(lang), self.moment.draft.is_some());
        scene.close();
    }
}

fn draw_radios(
    scene: &mut Scene,
    class: &str,
    name: &str,
    legend: &str,
    values: &[&str],
    labels: &[&str],
    chosen: &str,
) {
    scene.open_choices(class, legend);
    for (value, label) in values.iter().zip(labels) {
        scene.radio(name, value, label, *value == chosen);
    }
    scene.close();
}
