//! One widget, without a browser: a view, and all that is the same for every game.

mod frame;
mod opening;

pub use opening::Surroundings;

use crate::context::{Context, Today};
use crate::fields::Fields;
use crate::job;
use crate::messages::Common;
use crate::refusal::{Code, Refusal};
use crate::store::Save;
use crate::value::Value;
use crate::view::{Busy, GameEntry, Input, State, View};
use masume_core::{Status, text};

/// What the widget asks of the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Dispatch `masume:<name>` with the state.
    Emit(&'static str),
    /// The options turned out to be impossible.
    Fail(Refusal),
    /// Cancel the running job, and start this one if any.
    Run(Option<Fields>),
    /// Keep this text, to carry on from after a crash.
    Checkpoint(String),
    /// Share a text with a link to a record, or without one just copy it.
    Share(String, Option<String>),
}

pub struct Widget {
    game: &'static GameEntry,
    view: Box<dyn View>,
    context: Context,
    /// The `theme` option, unless it is `auto`.
    is_dark: Option<bool>,
    pub page_is_dark: bool,
    save_key: Option<String>,
    saved: Save,
    state: State,
    is_ready: bool,
    job: Option<Fields>,
    /// Set once the job has taken a while: the share that is done, or a negative number if that is unknown.
    progress: Option<f64>,
    alert: String,
    note: Option<Common>,
    /// Text for the reader to copy by hand.
    uncopied: String,
    effects: Vec<Effect>,
}

impl Widget {
    pub fn set_time(&mut self, now: f64, seconds_since_1970: u32) {
        self.context.now = now;
        self.context.store.seconds = seconds_since_1970;
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn wake_at(&self) -> Option<f64> {
        self.view.wake_at()
    }

    pub fn record(&self) -> String {
        self.view.record()
    }

    pub fn state(&self) -> Value {
        let mut state = self.state.extra.clone();
        let status = match self.state.status {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Over => "over",
        };
        state.set_text("game", self.game.id);
        state.set_text("board", &self.state.board);
        state.set_text("status", status);
        state.set_number("moves", self.state.moves.into());
        state.set_bool("busy", self.state.busy != Busy::No);
        state
    }

    /// Takes input from a program, which gets any error.
    pub fn call(&mut self, input: Input) -> Result<(), Refusal> {
        if matches!(input, Input::Play(_)) && self.state.busy != Busy::No {
            return Err(Refusal { code: Code::Busy, message: Common::Busy.text(self.context.lang).into() });
        }
        self.view.handle(input, &mut self.context)?;
        if !matches!(input, Input::Answer(_) | Input::Tick | Input::Hidden(_)) {
            self.clear_messages();
        }
        self.settle(!matches!(input, Input::Load(_)));
        Ok(())
    }

    /// Takes input from the reader or the page. An error is shown.
    pub fn input(&mut self, input: Input) {
        if matches!(input, Input::Action("share", _)) {
            return self.share();
        }
        if let Err(refusal) = self.call(input) {
            self.complain(refusal);
            self.settle(false);
        }
    }

    fn complain(&mut self, refusal: Refusal) {
        if self.is_ready {
            self.alert = refusal.message;
        } else {
            self.effects.push(Effect::Fail(refusal));
        }
    }

    /// The running job has finished.
    pub fn answer(&mut self, answer: &Value) {
        self.job = None;
        self.progress = None;
        self.input(Input::Answer(answer));
    }

    pub fn set_progress(&mut self, share: f64) {
        self.progress = Some(share);
    }

    /// Reports that a text is on the clipboard, or with the text, that it could not be put there.
    pub fn copied(&mut self, uncopied: &str) {
        self.note = uncopied.is_empty().then_some(Common::Copied);
        self.uncopied = uncopied.into();
    }

    /// Today, if its puzzle is on the board or on its way.
    fn daily(&self) -> Option<&Today> {
        self.context.daily.as_ref().filter(|_| self.view.is_dealt() || self.state.busy == Busy::Dealing)
    }

    fn clear_messages(&mut self) {
        self.alert.clear();
        self.uncopied.clear();
        self.note = None;
    }

    fn share(&mut self) {
        let lang = self.context.lang;
        let share = self.view.share(lang);
        let date = self.daily().map_or("", |today| &today.date);
        let gap = if date.is_empty() { "" } else { " " };
        let message = text::concat(&[(self.game.title)(lang), gap, date, "\n", &share.summary]);
        self.clear_messages();
        self.effects.push(Effect::Share(message, Some(share.record)));
    }

    /// Works out what follows from the view's new state: events, jobs and saving.
    fn settle(&mut self, may_be_a_move: bool) {
        let wanted = self.answer_quick_jobs();
        let before = std::mem::replace(&mut self.state, self.view.state());
        if !self.is_ready {
            if matches!(self.effects.last(), Some(Effect::Fail(_))) {
                return;
            }
            self.is_ready = self.state.busy != Busy::Dealing;
            self.emit_if(self.is_ready, "ready");
        } else {
            let has_moved = may_be_a_move && self.state.moves > before.moves;
            self.emit_if(has_moved, "move");
            self.emit_if(has_moved && self.state.status != Status::Playing, "end");
            self.emit_if(self.state != before, "change");
        }

        if wanted != self.job {
            self.job = wanted.clone();
            self.progress = None;
            self.effects.push(Effect::Run(wanted));
        }
        if let Some(copied) = self.context.text_to_copy.take() {
            self.effects.push(Effect::Share(copied, None));
        }
        if self.state.busy != Busy::Dealing {
            self.save();
        }
    }

    /// Tries jobs that have `quickSteps` here and now, and returns the job that is wanted after that.
    fn answer_quick_jobs(&mut self) -> Option<Fields> {
        loop {
            let wanted = self.view.wanted_job();
            let fresh = wanted.as_ref().filter(|_| wanted != self.job);
            let Some(answer) = fresh.and_then(|request| job::try_quickly(self.game, request)) else { return wanted };
            if let Err(refusal) = self.view.handle(Input::Answer(&answer), &mut self.context) {
                self.complain(refusal);
            }
        }
    }

    fn emit_if(&mut self, has_happened: bool, event: &'static str) {
        if has_happened {
            self.effects.push(Effect::Emit(event));
        }
    }

    fn save(&mut self) {
        let save = Save { record: self.view.record(), settings: self.view.settings() };
        if save == self.saved {
            return;
        }
        // Games that were only looked at make way for those that were played.
        let written = save.write(if self.state.moves == 0 { 0 } else { self.context.store.seconds });
        if let Some(key) = &self.save_key {
            self.context.store.write_save(key, &written);
        }
        self.effects.push(Effect::Checkpoint(written));
        self.saved = save;
    }
}
