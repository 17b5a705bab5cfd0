//! Taking a command, and working out what follows from it: events, jobs and saving.

use super::any_game::AnyGame;
use super::command::{Command, Effect, Event, Sound};
use super::sound::{SOUND, SoundSwitch};
use crate::config::FrameConfig;
use crate::controller::Context;
use crate::model::Pan;
use crate::options::{ModeName, Rotation};
use crate::scene::Action;
use crate::storage::Trouble;
use crate::text::{Lang, Refusal, Words, common};
use serde_json::Value;

/// The name of the slider over a review's graph.
const SLIDER: &str = "step";

pub struct Widget {
    pub(super) game: Box<dyn AnyGame>,
    pub(super) frame: FrameConfig,
    pub(super) alert: Option<Alert>,
    /// A passing message, such as that a text was copied.
    pub(super) notice: Option<Words>,
    pub(super) is_sheet_open: bool,
    pub(super) is_fullscreen: bool,
    pub(super) sound: SoundSwitch,
    /// Set once a job has taken a while.
    pub(super) job_progress: Option<JobProgress>,
    /// Text for the reader to copy by hand, where the clipboard refused it.
    pub(super) uncopied: Option<String>,
    /// `widget.state()`, as the page was last told it.
    state: Value,
    life: Life,
    wake_at: Option<f64>,
    effects: Vec<Effect>,
}

/// An error on show.
pub(super) struct Alert {
    pub refusal: Refusal,
    /// The field that it stands beside while the sheet is open.
    pub field: Option<String>,
}

impl From<Refusal> for Alert {
    fn from(refusal: Refusal) -> Self {
        Self { field: refusal.option().map(String::from), refusal }
    }
}

#[derive(Clone, Copy)]
pub(super) enum JobProgress {
    Unknown,
    /// From 0 to 1.
    Share(f64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Life {
    /// It is dealing its first game, or checking the author's puzzles.
    Starting,
    Ready,
    Failed,
}

impl Widget {
    pub(super) fn new(
        game: Box<dyn AnyGame>,
        frame: FrameConfig,
        sound: SoundSwitch,
        bad_link: Option<Refusal>,
    ) -> Self {
        let mut widget = Self {
            game,
            frame,
            alert: bad_link.map(Alert::from),
            notice: None,
            is_sheet_open: false,
            is_fullscreen: false,
            sound,
            job_progress: None,
            uncopied: None,
            state: Value::Null,
            life: Life::Starting,
            wake_at: None,
            effects: Vec::new(),
        };
        // The first command saves it, so that saving does not hold up the first board.
        widget.advance();
        widget
    }

    pub fn lang(&self) -> Lang {
        self.frame.lang
    }

    pub fn mode(&self) -> ModeName {
        self.frame.mode
    }

    pub fn context_mut(&mut self) -> &mut Context {
        self.game.context_mut()
    }

    pub fn state(&self) -> &Value {
        &self.state
    }

    pub fn record(&self) -> String {
        self.game.record()
    }

    /// When it next needs a [`Refresh`](Command::Refresh).
    pub fn wake_at(&self) -> Option<f64> {
        self.wake_at
    }

    pub fn is_sheet_open(&self) -> bool {
        self.is_sheet_open
    }

    /// Whether Escape has anything to close or stop.
    pub fn can_dismiss(&self) -> bool {
        self.is_sheet_open || self.game.outline().has_fireworks
    }

    /// Says whether there was a celebration to stop.
    pub fn stop_celebrating(&mut self) -> bool {
        self.game.stop_celebrating()
    }

    /// It follows [`scene`](Self::scene), since what is drawn may need the solvers.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.extend(self.game.solvers_mut().changed_jobs().map(Effect::Run));
        self.effects.retain(|effect| !matches!(effect, Effect::Sound(_)) || self.sound.is_on());
        std::mem::take(&mut self.effects)
    }

    /// Takes a command from a program, which gets any error.
    pub fn call(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.catch_up();
        let result = self.obey(command);
        self.follow_up();
        result
    }

    /// Takes a command from the reader or the page. An error is shown.
    pub fn input(&mut self, command: Command) {
        // What was aimed at a board that another tab has moved on from would land on the wrong one.
        let is_stale = self.game.catch_up() && matches!(command, Command::Touch(..) | Command::Act(_));
        if !is_stale && let Err(refusal) = self.obey(command) {
            self.alert = Some(match command {
                Command::Set { field, .. } => Alert { refusal, field: Some(field.into()) },
                _ => refusal.into(),
            });
        }
        self.follow_up();
    }

    /// Takes a field's new value, unchecked. A checkbox is `on` or `off`.
    pub fn set_field(&mut self, field: &str, value: &str) {
        self.input(match field {
            SLIDER => Command::Act(Action::Seek(value.parse().unwrap_or(0))),
            _ => Command::Set { field, value },
        });
    }

    /// Takes a worker's answer to one of the questions in [`Effect::Run`].
    pub fn receive_answer(&mut self, question: &str, answer: &str) {
        self.game.solvers_mut().receive(question, answer);
        self.job_progress = None;
        self.input(Command::Refresh);
    }

    /// Takes the share of a job that is done, which is negative if that is unknown.
    pub fn receive_progress(&mut self, share: f64) {
        self.job_progress = Some(if share < 0.0 { JobProgress::Unknown } else { JobProgress::Share(share) });
    }

    /// Hears that a text is on the clipboard, or with that text, that it could not be put there.
    pub fn receive_copy_result(&mut self, uncopied: Option<String>) {
        self.notice = uncopied.is_none().then_some(common::copied);
        self.is_sheet_open |= uncopied.is_some();
        self.uncopied = uncopied;
    }

    /// Keeps the place on a board that pans, and says whether there is news from another tab to draw.
    pub fn set_pan(&mut self, pan: Pan) -> bool {
        let has_changed = self.game.follow_storage();
        self.game.set_pan(pan);
        if has_changed {
            self.follow_up();
        } else {
            self.save();
        }
        has_changed
    }

    fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        if command == Command::Refresh {
            return Ok(());
        }
        self.alert = None;
        self.notice = None;
        self.uncopied = None;
        self.game.stop_celebrating();
        match command {
            Command::Set { field: SOUND, value } => {
                self.sound.set(value == "on", self.game.context_mut().local_time);
                self.effects.push(Effect::Sound(Sound::Move));
            }
            Command::Act(Action::Fullscreen) => {
                self.is_fullscreen = !self.is_fullscreen;
                self.effects.push(Effect::Fullscreen(self.is_fullscreen));
            }
            _ => self.game.obey(command, self.frame.title(), &mut self.effects)?,
        }
        match command {
            Command::Act(Action::More) => self.is_sheet_open = !self.is_sheet_open,
            Command::Act(Action::Copy(_)) => {}
            Command::Act(Action::Rotate) => {
                self.frame.rotation = self.frame.rotation.map(Rotation::next);
                self.is_sheet_open = false;
            }
            Command::Act(_) | Command::Touch(..) | Command::Seek(_) => self.is_sheet_open = false,
            _ => {}
        }
        Ok(())
    }

    fn follow_up(&mut self) {
        self.advance();
        if self.life != Life::Failed {
            self.save();
        }
    }

    /// Lets the game do what it was waiting to, and tells the page what has changed.
    fn advance(&mut self) {
        if self.life == Life::Failed {
            return;
        }
        match self.game.advance(&mut self.effects) {
            Err(refusal) if self.life == Life::Starting => {
                self.life = Life::Failed;
                return self.effects.push(Effect::Fail(refusal));
            }
            Err(refusal) => self.alert = Some(refusal.into()),
            Ok(()) => {}
        }
        self.notice = self.game.take_notice().or(self.notice);
        let state = self.game.state();
        if self.life == Life::Starting && self.game.outline().is_ready {
            self.life = Life::Ready;
            self.effects.push(Effect::Emit(Event::Ready));
        } else if self.life == Life::Ready && state != self.state {
            self.effects.push(Effect::Emit(Event::Change));
        }
        self.state = state;
        self.wake_at = self.game.wake_at();
    }

    fn save(&mut self) {
        if let Some(trouble) = self.game.save(&mut self.effects) {
            self.notice = Some(match trouble {
                Trouble::SetAside => common::save_set_aside,
                Trouble::NotSaved => common::storage_full,
                Trouble::OldestRemoved => common::oldest_save_removed,
            });
        }
    }
}
