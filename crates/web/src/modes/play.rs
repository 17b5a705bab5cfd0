//! `mode=play`: a game, or the day's puzzle.

use super::mode::Mode;
use super::panel::{self, Lead};
use crate::controller::Controller;
use crate::scene::{Action, Scene, Slot, Tone, icons};
use crate::text::{Common, Refusal};

pub struct Play;

impl Play {
    pub fn open(controller: &mut Controller) -> Result<Self, Refusal> {
        controller.start().map(|()| Self)
    }
}

impl Mode for Play {
    fn draw(&self, controller: &Controller, scene: &mut Scene) {
        let (lang, table) = (scene.lang, controller.table());
        let has_daily_result = controller.day().is_some() && controller.is_over();
        scene.hides_options |= has_daily_result;
        scene.has_share = has_daily_result;
        panel::draw_game(controller, &[], scene);

        let is_idle = scene.status.tone == Tone::Idle;
        if controller.waits_for_start() && is_idle {
            scene.say(Common::AppliesOnStart.text(lang), Tone::Plain);
        } else if controller.waits_for_start() {
            scene.detail("muted", Common::AppliesOnStart.text(lang));
        }
        if has_daily_result {
            draw_calendar(controller, scene);
        } else if controller.day().is_some() && is_idle {
            scene.detail("streak", &controller.streak_text());
        }
        if controller.is_yesterdays() && controller.has_daily() {
            scene.offer(Action::Today, Common::Today.text(lang));
        }
        if controller.holds_computer() && !table.is_reviewing {
            scene.offer(Action::Resume, Common::PlayOn.text(lang));
        }

        controller.game.view.draw_controls(&table, scene);
        let is_primary = !has_daily_result && (controller.is_over() || controller.waits_for_start());
        panel::draw_buttons(
            controller,
            Lead { action: Action::Start, label: Common::Start, icon: icons::START, is_primary },
            scene,
        );
    }
}

fn draw_calendar(controller: &Controller, scene: &mut Scene) {
    let (lang, calendar) = (scene.lang, controller.calendar());
    scene.enter(Slot::Details);
    scene.open("div", "calendar");
    scene.open("span", "week");
    scene.attribute("role", "img");
    scene.attribute("aria-label", &Common::Recent.count(lang, &[(calendar.won & 0x7f).count_ones()]));
    for ago in (0..7).rev() {
        scene.open("i", "");
        scene.switch("data-won", calendar.won >> ago & 1 == 1);
        scene.close();
    }
    scene.close();
    scene.text("b", "streak", &controller.streak_text());
    scene.text("span", "days", &Common::Days.count(lang, &[calendar.played.max(1), calendar.best]));
    if !controller.is_yesterdays() {
        let minutes = controller.context.seconds_to_midnight().div_ceil(60);
        scene.text(
            "span",
            "countdown",
            &Common::NextPuzzle.count(lang, &[minutes / 60, minutes % 60 / 10, minutes % 10]),
        );
    }
    scene.close();
}
