//! `mode=play`: a game, or the day's puzzle.

use super::mode::{Mode, own_summary};
use super::{calendar, card, parts, prompt};
use crate::config::Prompt;
use crate::controller::{Controller, Share, SharedMoves};
use crate::game::WebGame;
use crate::model::Activity;
use crate::options::ModeName;
use crate::scene::controls::keyed_button;
use crate::scene::{Action, Line, Slots, Tone, icons};
use crate::text::{Refusal, common};

/// The name of the paste box for moves.
const TRANSCRIPT: &str = "transcript";

pub struct Play {
    prompt: Prompt,
}

impl Play {
    pub fn open<G: WebGame>(
        shows_insight: bool,
        prompt: Prompt,
        controller: &mut Controller<G>,
    ) -> Result<Self, Refusal> {
        if shows_insight {
            controller.give_insight();
        }
        controller.remember_help();
        controller.keep_time();
        controller.keep_daily();
        controller.start_first_game().map(|()| Self { prompt })
    }
}

impl<G: WebGame> Mode<G> for Play {
    fn name(&self) -> ModeName {
        ModeName::Play
    }

    fn act(&mut self, controller: &mut Controller<G>, action: Action) -> Result<(), Refusal> {
        let may_restart = controller.is_over() && controller.context.pressed_at >= controller.restart_allowed_at();
        match action {
            Action::Start | Action::Again if controller.daily().is_some() => {}
            Action::Today if controller.is_away_from_today() => controller.return_to_daily()?,
            Action::Start => controller.start()?,
            Action::Again if may_restart => controller.start()?,
            Action::Review => controller.review(),
            Action::Paste if !controller.is_dealing() => {
                controller.paste().map_err(|refusal| refusal.at(TRANSCRIPT))?
            }
            _ => controller.act(action),
        }
        Ok(())
    }

    fn set_field(&mut self, controller: &mut Controller<G>, name: &str, typed: &str) -> Result<(), Refusal> {
        if name == TRANSCRIPT {
            controller.draft = Some(typed.into());
        }
        controller.set_field(name, typed)?;
        controller.choose(name, typed)
    }

    fn share(&self, controller: &Controller<G>, title: &str) -> Share {
        let share = controller.share(title, &own_summary(controller, ModeName::Play), SharedMoves::UnlessSpoiling);
        controller.as_challenge(share, ModeName::Play)
    }

    fn draw_stage(&self, controller: &Controller<G>, slots: &mut Slots) {
        slots.stage.push(parts::marked_board(&controller.view(ModeName::Play), &[]).in_frame());
        prompt::make_room(&self.prompt, slots);
    }

    fn draw(&self, controller: &Controller<G>, slots: &mut Slots) {
        let (lang, view) = (controller.lang, controller.view(ModeName::Play));
        parts::draw_game(controller, ModeName::Play, &[], slots);
        prompt::draw(&self.prompt, controller, slots);
        match (controller.waits_for_start(), slots.status.tone) {
            (true, Tone::Idle) => slots.status = Line::plain(common::applies_on_start(lang)),
            (true, _) => slots.detail("muted", common::applies_on_start(lang)),
            (false, _) => {}
        }
        let is_idle = slots.status.tone == Tone::Idle;
        let earlier_win = controller
            .is_past_daily_result()
            .then(|| common::result_stands(lang, &own_summary(controller, ModeName::Play)));
        if card::is_due(controller) {
            card::draw(controller, ModeName::Play, earlier_win.or_else(|| controller.lost_credit()), slots);
        } else {
            card::draw_score_to_beat(controller, slots);
            slots.detail("muted", &earlier_win.unwrap_or_default());
            slots.buttons.extend(parts::tools(&view));
        }
        if controller.daily().is_some() {
            draw_daily(controller, is_idle, slots);
        } else {
            let is_start_next = controller.is_over() || controller.waits_for_start();
            slots.buttons.push(parts::lead_button(Action::Start, common::start(lang), icons::START, is_start_next));
        }
        if controller.is_computer_held() && !controller.is(Activity::Reviewing) {
            slots.offer(Action::Resume, common::play_on(lang));
        }
        G::draw_controls(&view, &controller.choices(), slots);
        parts::draw_game_buttons(controller, slots);
    }
}

/// `is_idle` says that the status only repeats the aim, which leaves room for a line under it.
fn draw_daily<G: WebGame>(controller: &Controller<G>, is_idle: bool, slots: &mut Slots) {
    let lang = controller.lang;
    if slots.is_result {
        slots.hides_options = true;
        slots.details.push(calendar::streak_line(controller));
        slots.buttons.push(keyed_button("calendar", Action::More).labelled(
            "",
            common::calendar(lang),
            icons::CALENDAR,
        ));
    } else if is_idle && controller.is_away_from_today() {
        slots.detail("muted", common::not_todays_puzzle(lang));
    } else if is_idle {
        slots.detail("streak", &controller.streak_text().unwrap_or_default());
    }
    if controller.is_away_from_today() {
        slots.offer(Action::Today, common::today(lang));
    }
    if slots.is_sheet_open {
        slots.overview = vec![calendar::statistics(controller), calendar::days(controller)];
    }
    slots.help(common::about_dailies(lang));
}
