//! Taking a command, and working out what follows from it: events, jobs and saving.

use crate::controller::{Command, Context, Controller, Origin, Share, Surroundings};
use crate::model::Move;
use crate::modes::Mode;
use crate::options::ModeName;
use crate::rules::{Intent, Touch};
use crate::scene::Action;
use crate::text::{Common, Fields, Refusal, Value};
use masume_core::text::concat;

/// A reader who has been away this long is not in the middle of yesterday's puzzle.
const AWAY_MS: f64 = 300_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Ready,
    Move(Move),
    End,
    Change,
}

impl Event {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Move(_) => "move",
            Self::End => "end",
            Self::Change => "change",
        }
    }
}

/// What the widget asks of the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Emit(Event),
    /// The options turned out to be impossible.
    Fail(Refusal),
    /// Have these jobs running, and no others.
    Run(Vec<Fields>),
    /// Keep this text, to carry on from after a crash.
    Checkpoint(String),
    Share(Share),
}

pub struct Widget {
    pub(super) controller: Box<Controller>,
    pub(super) mode: Box<dyn Mode>,
    pub(super) options: Fields,
    pub(super) around: Surroundings,
    /// The mode that has the day's puzzle, where the author's has none.
    pub(super) daily_mode: Option<&'static str>,
    pub(super) misspelt: String,
    pub(super) alert: Option<Refusal>,
    pub(super) is_sheet_open: bool,
    /// Set once a job has taken a while: the share that is done, or a negative number if that is unknown.
    pub(super) progress: Option<f64>,
    /// Text for the reader to copy by hand.
    pub(super) uncopied: String,
    state: Value,
    is_ready: bool,
    has_failed: bool,
    last_input: f64,
    wake_at: f64,
    effects: Vec<Effect>,
}

impl Widget {
    pub(super) fn new(
        controller: Box<Controller>,
        mode: Box<dyn Mode>,
        options: Fields,
        around: Surroundings,
        misspelt: String,
    ) -> Self {
        let brief = &controller.brief;
        let may_have_daily = brief.day.is_some() && brief.mode == ModeName::Play && brief.history.is_none();
        Self {
            daily_mode: controller.game.setup.daily_mode(brief.params).filter(|_| may_have_daily),
            last_input: around.context.now,
            controller,
            mode,
            options,
            around,
            misspelt,
            alert: None,
            is_sheet_open: false,
            progress: None,
            uncopied: String::new(),
            state: Value::Null,
            is_ready: false,
            has_failed: false,
            wake_at: f64::INFINITY,
            effects: Vec::new(),
        }
    }

    pub fn context(&mut self) -> &mut Context {
        &mut self.controller.context
    }

    pub fn title(&self) -> &str {
        self.options.get("title").unwrap_or((self.controller.game.title)(self.controller.lang))
    }

    /// It follows [`scene`](Self::scene), since what is drawn may need the solver.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        if let Some(jobs) = self.controller.solver.changed_jobs() {
            self.effects.push(Effect::Run(jobs));
        }
        std::mem::take(&mut self.effects)
    }

    /// When it next needs a [`Refresh`](Command::Refresh), which may be never.
    pub fn wake_at(&self) -> f64 {
        self.wake_at
    }

    /// A page that comes back into view has been away.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        if std::mem::replace(&mut self.controller.context.is_hidden, is_hidden) && !is_hidden {
            self.last_input = f64::NEG_INFINITY;
        }
        self.input(Command::Refresh);
    }

    pub fn record(&self) -> String {
        self.controller.record()
    }

    pub fn state(&self) -> &Value {
        &self.state
    }

    /// Whether it takes no input at all.
    pub fn is_diagram(&self) -> bool {
        self.controller.brief.mode == ModeName::Diagram
    }

    /// Whether the arrow keys step through moves.
    pub fn is_replay(&self) -> bool {
        self.controller.brief.mode == ModeName::Replay
    }

    /// Whether Escape has anything to close or stop.
    pub fn can_dismiss(&self) -> bool {
        self.is_sheet_open || self.controller.fireworks_until() > self.controller.context.now
    }

    pub fn is_sheet_open(&self) -> bool {
        self.is_sheet_open
    }

    /// Says whether there was a celebration to stop.
    pub fn stop_fireworks(&mut self) -> bool {
        std::mem::take(&mut self.controller.moment.celebrates)
    }

    fn is_busy(&self) -> bool {
        self.controller.is_busy() || self.mode.is_busy()
    }

    fn describe(&self) -> Value {
        let (controller, mut state) = (&self.controller, Value::Null);
        controller.position().describe(&mut state);
        state.set_text("game", controller.game.id);
        state.set_text("board", &controller.position().board_text());
        state.set_text("status", ["playing", "won", "lost", "over"][self.mode.status(controller) as usize]);
        state.set_number("moves", controller.history().depth() as f64);
        state.set_bool("busy", self.is_busy());
        state
    }

    /// Takes a command from a program, which gets any error.
    pub fn call(&mut self, command: Command) -> Result<(), Refusal> {
        self.prepare();
        let result = self.obey(command);
        self.settle();
        result
    }

    /// Takes a command from the reader or the page. An error is shown.
    pub fn input(&mut self, command: Command) {
        // What was aimed at a board that another tab has moved on from would land on the wrong one.
        let is_stale = self.prepare() && matches!(command, Command::Touch(..) | Command::Act(..));
        if let (false, Err(refusal)) = (is_stale, self.obey(if is_stale { Command::Refresh } else { command })) {
            self.alert = Some(refusal);
        }
        self.settle();
    }

    /// Takes a worker's answer to one of the questions in [`Effect::Run`].
    pub fn hear(&mut self, question: &str, answer: &str) {
        self.controller.solver.hear(question, answer);
        self.progress = None;
        self.input(Command::Refresh);
    }

    pub fn set_progress(&mut self, share: f64) {
        self.progress = Some(share);
    }

    /// Reports that a text is on the clipboard, or with the text, that it could not be put there.
    pub fn copied(&mut self, uncopied: &str) {
        self.controller.note = uncopied.is_empty().then_some(Common::Copied);
        self.is_sheet_open |= !uncopied.is_empty();
        self.uncopied = uncopied.into();
    }

    /// Keeps the place on a board that pans, and says whether that brought news from another tab to draw.
    pub fn panned(&mut self, pan: [u32; 2]) -> bool {
        let has_changed = self.controller.follow_storage();
        self.controller.round.pan = pan;
        if has_changed {
            self.settle()
        } else {
            self.save()
        }
        has_changed
    }

    /// Catches up with other tabs and the clock, and says whether the game changed.
    fn prepare(&mut self) -> bool {
        let controller = &mut self.controller;
        controller.solver.begin_round();
        controller.run_clock();
        let has_changed = controller.follow_storage();
        if self.is_done_with_yesterday() {
            self.turn_day();
            return true;
        }
        has_changed
    }

    /// A reader who is playing, or who finished after midnight, keeps the board until they leave it.
    fn is_done_with_yesterday(&self) -> bool {
        let (controller, idle_ms) = (&self.controller, self.controller.context.now - self.last_input);
        let finished_in_time = controller.is_over() && idle_ms > f64::from(controller.context.seconds_today()) * 1000.0;
        controller.is_yesterdays()
            && controller.round.origin != Origin::Link
            && (idle_ms > AWAY_MS || !controller.round.has_moved || finished_in_time)
    }

    fn turn_day(&mut self) {
        self.save();
        self.around.page.set("link", "");
        self.reopen();
    }

    fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        if matches!(command, Command::Refresh) {
            return Ok(());
        }
        let (is_busy, was_open) = (self.is_busy(), self.is_sheet_open);
        let controller = &mut self.controller;
        (self.alert, controller.note, controller.moment.celebrates) = (None, None, false);
        self.last_input = controller.context.now;
        self.uncopied.clear();
        self.is_sheet_open &= !matches!(command, Command::Act(..) | Command::Touch(..));
        let lang = controller.lang;
        match command {
            Command::Act(Action::More, _) => self.is_sheet_open = !was_open,
            Command::Act(Action::Dismiss, _) => {}
            Command::Act(Action::Share, _) => {
                let share = self.controller.share(self.title(), &self.mode.share_lead(&self.controller));
                self.effects.push(Effect::Share(share));
            }
            Command::Act(Action::Copy, form) => {
                let text = controller.game.view.export(&controller.table(), form as u32).unwrap_or_default();
                self.effects.push(Effect::Share(Share { text, ..Share::default() }));
                self.is_sheet_open = was_open;
            }
            Command::Act(Action::Today | Action::Start, _) if controller.is_yesterdays() => self.turn_day(),
            Command::Act(Action::Today, _) => {
                self.around.page.set("link", "");
                self.switch_daily();
            }
            Command::Play(_) if is_busy => return Err(Refusal::saying(Common::Busy, lang)),
            Command::Play(written) => {
                let made = controller.position().parse_move(written, lang);
                made.and_then(|made| self.mode.play(controller, made))
                    .map_err(|refusal| refusal.about("move", written, lang))?;
                controller.round.clicks = controller.round.clicks.saturating_add(1);
            }
            Command::Touch(..) if is_busy => {}
            Command::Touch(touch, cell) if !controller.round.is_editing => match controller.intent(touch, cell) {
                // A click that does nothing is no error.
                Intent::Play(made) if self.mode.play(controller, made).is_err() => {
                    (controller.moment.refused, controller.moment.selected) = (Some(cell), None);
                }
                Intent::Play(_) => controller.moment.was_dragged = matches!(touch, Touch::Drop(_)),
                Intent::Act(action) => self.mode.handle(controller, Command::Act(action, 0))?,
                _ => {}
            },
            _ => self.mode.handle(controller, command).inspect_err(|_| self.is_sheet_open = was_open)?,
        }
        Ok(())
    }

    pub(super) fn settle(&mut self) {
        if self.has_failed {
            return;
        }
        let controller = &mut self.controller;
        let advanced = self.mode.advance(controller).and_then(|()| controller.advance());
        match advanced.and_then(|()| self.mode.advance(controller)) {
            Err(refusal) if !self.is_ready => {
                self.has_failed = true;
                return self.effects.push(Effect::Fail(refusal));
            }
            Err(refusal) => self.alert = Some(refusal),
            Ok(()) => {}
        }
        controller.run_clock();
        for made in std::mem::take(&mut controller.new_moves) {
            self.effects.push(Effect::Emit(Event::Move(made)));
        }
        if std::mem::take(&mut controller.has_ended) {
            self.effects.push(Effect::Emit(Event::End));
        }
        let state = self.describe();
        if !self.is_ready && self.controller.has_game() && !self.mode.is_busy() {
            self.is_ready = true;
            self.effects.push(Effect::Emit(Event::Ready));
        } else if self.is_ready && state != self.state {
            self.effects.push(Effect::Emit(Event::Change));
        }
        (self.state, self.wake_at) = (state, self.controller.wake_at().min(self.mode.wake_at()));
        self.save();
    }

    fn save(&mut self) {
        if let Some(save) = self.controller.save() {
            self.effects.push(Effect::Checkpoint(concat(&[self.controller.checkpoint_name(), "\n", &save])));
        }
    }
}
