//! A game's controller and its mode, which take commands together, and are opened anew for another day.

use super::any_game::{AnyGame, Outline};
use super::command::{Command, Effect, Event, Sound};
use super::opening::{self, Opened};
use super::tutor::Tutor;
use super::visit::{AWAY_SECONDS, Visit};
use crate::controller::{Context, Controller, News, Share, Surroundings};
use crate::game::WebGame;
use crate::jobs::Solvers;
use crate::model::{Day, LocalTime, Origin, Pan, Position};
use crate::modes::Mode;
use crate::options::common::MODE;
use crate::options::{ModeName, Options};
use crate::scene::controls::keyed_button;
use crate::scene::{Action, Slots, part};
use crate::storage::Trouble;
use crate::text::{Refusal, Words, common};
use masume_core::{Game, Status};
use serde_json::Value;

pub struct TypedGame<G: WebGame> {
    controller: Controller<G>,
    mode: Box<dyn Mode<G>>,
    tutor: Tutor<G>,
    /// What it was opened with.
    options: Options,
    around: Surroundings,
    /// With `seed=daily`, a match has no daily puzzle of its own. It offers the one of this mode instead.
    daily_mode: Option<&'static str>,
    /// Whether it moves on to today once the reader is done with the day that it opened on.
    follows_date: bool,
    is_yesterday_unfinished: bool,
    last_input_at: LocalTime,
}

impl<G: WebGame> TypedGame<G> {
    pub fn new(opened: Opened<G>, options: Options, around: Surroundings) -> Self {
        let Opened { controller, mode, frame, visit, is_yesterday_unfinished, .. } = opened;
        let tutor = Tutor::new(frame.has_intro, &controller);
        let authored = &controller.authored;
        let wants_daily = authored.day.is_some() && authored.game.is_none() && mode.name() == ModeName::Play;
        let sides = G::TWO_SIDES.filter(|sides| wants_daily && sides.is_match(authored.settings));
        let is_unusual_link = !around.page.link.is_empty()
            && G::first_position(authored.settings).is_ok_and(|usual| usual != *controller.history().start());
        let daily_mode = sides.map(|sides| sides.daily_mode());
        let (follows_date, last_input_at) = (follows_date(visit, controller.today()), around.context.local_time);
        let mut game = Self {
            controller,
            mode,
            tutor,
            options,
            around,
            daily_mode,
            follows_date,
            is_yesterday_unfinished,
            last_input_at,
        };
        // A link to such a widget that is not to a match is to its daily puzzle.
        if daily_mode.is_some() && is_unusual_link {
            game.toggle_daily_mode();
        }
        game
    }

    /// Opens the same options again, on the day that is wanted or else the one that a reload would give.
    fn reopen(&mut self, wanted: Option<Visit>) {
        self.controller.save();
        self.around.context = self.controller.context;
        self.around.page.checkpoint.clear();
        if let Ok(opened) = opening::open(&self.options, &self.around, wanted) {
            Opened { controller: self.controller, mode: self.mode, .. } = opened;
            self.follows_date = follows_date(opened.visit, self.controller.today());
            self.is_yesterday_unfinished = opened.is_yesterday_unfinished;
            self.controller.mark_as_visited();
        }
    }

    fn is_in_daily_mode(&self) -> bool {
        self.daily_mode.is_some() && self.options.typed(MODE.name()) == self.daily_mode
    }

    fn toggle_daily_mode(&mut self) {
        if let Some(daily_mode) = self.daily_mode {
            self.options.set(MODE.name(), if self.is_in_daily_mode() { "" } else { daily_mode });
        }
        self.reopen(None);
    }

    fn go_to(&mut self, visit: Visit) {
        self.around.page.link.clear();
        self.reopen(Some(visit));
    }

    /// A reader who is playing, or who finished after midnight, keeps the board until they leave it.
    fn is_done_with_yesterday(&self) -> bool {
        let (controller, now) = (&self.controller, self.controller.context.local_time);
        let finished_in_time = controller.has_result() && self.last_input_at.day() < now.day();
        self.follows_date
            && controller.is_on_other_day()
            && controller.attempt().origin != Origin::Linked
            && (now.seconds_since(self.last_input_at) > AWAY_SECONDS
                || !controller.attempt().is_played()
                || finished_in_time)
    }

    fn is_busy(&self) -> bool {
        self.controller.is_busy() || self.mode.is_busy()
    }

    fn act(&mut self, action: Action, title: &str, effects: &mut Vec<Effect>) -> Result<(), Refusal> {
        match action {
            Action::More | Action::Dismiss | Action::Rotate => {}
            Action::Share => effects.push(Effect::Share(self.mode.share(&self.controller, title))),
            Action::Copy(format) => {
                let text = G::FILES.and_then(|files| files.export(&self.controller.view(self.mode.name()), format));
                effects.extend(text.map(|text| Effect::Share(Share { text, ..Share::default() })));
            }
            Action::Today | Action::Start if self.controller.is_on_other_day() => self.go_to(Visit::Today),
            Action::Today if self.controller.is_away_from_today() && !self.around.page.link.is_empty() => {
                self.go_to(Visit::Today);
            }
            Action::Today if self.daily_mode.is_some() && !self.controller.is_away_from_today() => {
                self.around.page.link.clear();
                self.toggle_daily_mode();
            }
            Action::Day(day) => self.go_to(Visit::Picked(Day(day as u32).min(self.controller.today()))),
            _ => self.mode.act(&mut self.controller, action)?,
        }
        Ok(())
    }

    /// The line under the players' names. It stays, empty, over a game that the reader has pasted.
    fn draw_event(&self, slots: &mut Slots) {
        if let Some(event) = self.controller.authored.event.as_deref().filter(|_| self.mode.name() != ModeName::Diagram)
        {
            let event = if matches!(self.controller.attempt().origin, Origin::Pasted(_)) { "" } else { event };
            slots.stage.insert(0, part("event").attribute("title", event).text(event));
        }
    }

    fn play(&mut self, written: &str) -> Result<(), Refusal> {
        self.mode.play(&mut self.controller, G::Position::parse_move(written)?)?;
        self.controller.attempt_mut().count_click();
        Ok(())
    }

    fn seek(&mut self, written: &str) -> Result<(), Refusal> {
        let line = self.controller.history().main_line();
        let Some(&node) = written.parse().ok().and_then(|count: usize| line.get(count)) else {
            return Err(Refusal::bad_input(|lang| common::allowed_numbers(lang, 0, line.len() as u32 - 1)));
        };
        if !self.controller.is_dealing() {
            self.mode.seek(&mut self.controller, node);
        }
        Ok(())
    }

    fn load(&mut self, record: &str) -> Result<(), Refusal> {
        let mut attempt = self.controller.read_record(record)?;
        self.mode.prepare(&mut attempt);
        self.mode.load(&mut self.controller, attempt);
        Ok(())
    }
}

impl<G: WebGame> AnyGame for TypedGame<G> {
    fn context_mut(&mut self) -> &mut Context {
        &mut self.controller.context
    }

    fn solvers_mut(&mut self) -> &mut Solvers {
        &mut self.controller.solvers
    }

    fn catch_up(&mut self) -> bool {
        self.controller.solvers.begin_command();
        self.controller.run_clock();
        let has_changed = self.controller.follow_storage();
        if self.is_done_with_yesterday() {
            self.go_to(Visit::Today);
            return true;
        }
        has_changed
    }

    fn follow_storage(&mut self) -> bool {
        self.controller.follow_storage()
    }

    fn obey(&mut self, command: Command, title: &str, effects: &mut Vec<Effect>) -> Result<(), Refusal> {
        self.last_input_at = self.controller.context.local_time;
        if self.tutor.obey(&mut self.controller, command, effects)? {
            return Ok(());
        }
        match command {
            Command::Act(action) => self.act(action, title, effects),
            Command::Set { field, value } => self.mode.set_field(&mut self.controller, field, value),
            Command::Touch(..) if self.is_busy() => Ok(()),
            Command::Touch(touch, cell) => self.mode.touch(&mut self.controller, touch, cell),
            Command::Play(_) if self.is_busy() => Err(Refusal::busy()),
            Command::Play(written) => self.play(written).map_err(|refusal| refusal.about("move", written)),
            Command::Seek(written) => self.seek(written).map_err(|refusal| refusal.about("seek", written)),
            Command::Load(record) => self.load(record),
            Command::Refresh => Ok(()),
        }
    }

    fn advance(&mut self, effects: &mut Vec<Effect>) -> Result<(), Refusal> {
        let Self { controller, mode, tutor, .. } = self;
        // The mode goes twice: what it does can wake the controller, and the computer's move can end a stage.
        let result =
            mode.advance(controller).and_then(|()| controller.advance()).and_then(|()| mode.advance(controller));
        controller.run_clock();
        tutor.advance(controller);
        effects.extend(controller.news.last().map(|news| match news {
            News::Move(_) => Effect::Sound(Sound::Move),
            News::End => Effect::Sound(if controller.is_won() { Sound::Win } else { Sound::Loss }),
        }));
        effects.extend(controller.news.drain(..).map(|news| match news {
            News::Move(made) => Effect::Emit(Event::Move(made)),
            News::End => Effect::Emit(Event::End),
        }));
        result
    }

    fn save(&mut self, effects: &mut Vec<Effect>) -> Option<Trouble> {
        effects.extend(self.controller.save().map(Effect::Checkpoint));
        self.controller.take_save_trouble()
    }

    fn take_notice(&mut self) -> Option<Words> {
        self.controller.notice.take()
    }

    fn set_pan(&mut self, pan: Pan) {
        self.controller.attempt_mut().pan = pan;
    }

    fn stop_celebrating(&mut self) -> bool {
        std::mem::take(&mut self.controller.moment.celebrates)
    }

    fn draw(&self, slots: &mut Slots) {
        self.mode.draw(&self.controller, slots);
        self.draw_event(slots);
        let (lang, toggle) = (self.controller.lang, keyed_button("daily", Action::Today));
        let is_on_today = !self.controller.is_on_other_day() && !self.controller.is_away_from_today();
        let is_between_games = !self.controller.attempt().is_played() || self.controller.is_over();
        if self.is_yesterday_unfinished && is_on_today && is_between_games {
            slots.offer(Action::Day(self.controller.today().before().0 as usize), common::yesterday(lang));
        }
        if self.is_in_daily_mode() {
            slots.more.extend(is_on_today.then(|| toggle.text(common::to_game(lang))));
        } else if self.daily_mode.is_some() {
            let class = if self.controller.attempt().is_played() { "" } else { "primary" };
            slots.aside.push(toggle.class(class).text(common::today(lang)));
        }
        self.tutor.draw(&self.controller, slots);
    }

    fn draw_stage(&self, slots: &mut Slots) {
        self.mode.draw_stage(&self.controller, slots);
        self.draw_event(slots);
    }

    fn outline(&self) -> Outline {
        let controller = &self.controller;
        Outline {
            context: controller.context,
            size: controller.position().size(),
            day: controller.day_on_board(),
            is_ready: controller.has_game() && !self.mode.is_busy(),
            awaits_solvers: !controller.solvers.is_idle(),
            has_fireworks: controller.fireworks_end().is_some(),
        }
    }

    fn state(&self) -> Value {
        let position = self.controller.position();
        let mut state = position.state_fields();
        state["game"] = G::Position::ID.into();
        state["board"] = position.board_text().into();
        state["status"] = status_name(self.mode.status(&self.controller)).into();
        state["moves"] = self.controller.history().depth().into();
        state["busy"] = self.is_busy().into();
        state
    }

    fn record(&self) -> String {
        self.controller.record()
    }

    fn wake_at(&self) -> Option<f64> {
        self.controller.wake_at().into_iter().chain(self.mode.wake_at()).reduce(f64::min)
    }
}

/// A figure with `seed=daily` has no visit, and is always today's.
fn follows_date(visit: Option<Visit>, today: Day) -> bool {
    visit.is_none_or(|visit| visit.follows_date(today))
}

fn status_name(status: Status) -> &'static str {
    match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Over => "over",
    }
}
