//! The page, its storage, its clock and its worker.

use crate::controller::{Context, Share, Surroundings};
use crate::game::Touch;
use crate::jobs::JobRequest;
use crate::model::LocalTime;
use crate::options::Options;
use crate::scene::{Action, Board, Node};
use crate::storage::Storage;
use crate::text::Refusal;
use crate::widget::{Command, Effect, GameEntry, Sound, Widget};
use masume_core::Budget;
use serde_json::Value;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Clones share their contents, as the tabs of a browser do.
#[derive(Clone, Default)]
pub struct MemoryStorage(pub Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), value.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

/// Steps stand in for time, so that tests give the same result on every machine.
const STEPS_PER_MS: u64 = 10_000;

/// Answers a request as a worker would. Without a `task`, it is one to `Masume.solve`.
pub fn solve(game: &GameEntry, request: &[(&str, &str)]) -> Result<Value, Refusal> {
    let mut job = (game.start_job)(&Options::from_pairs(&[&[("task", "solve")], request].concat()))?;
    Ok(job.work(&mut Budget::steps(u64::from(job.time_ms) * STEPS_PER_MS)).unwrap_or_else(|| job.give_up()))
}

/// The first moment of 2027, in English, with this storage.
pub fn surroundings(storage: &MemoryStorage) -> Surroundings {
    Surroundings {
        context: Context { local_time: LocalTime(20_819 * 86_400), ..Context::default() },
        storage: Some(Rc::new(storage.clone())),
        ..Surroundings::default()
    }
}

pub struct Page {
    pub widget: Widget,
    /// The names of the events dispatched so far.
    pub events: Vec<&'static str>,
    /// The jobs that are waiting for [`finish_jobs`](Self::finish_jobs).
    pub jobs: Vec<JobRequest>,
    /// What was last shared or copied.
    pub shared: Share,
    pub sounds: Vec<Sound>,
    pub failure: Option<Refusal>,
    pub checkpoint: String,
    pub game: &'static GameEntry,
    opened: Context,
}

impl Page {
    pub fn open(game: &'static GameEntry, options: &[(&str, &str)]) -> Result<Self, Refusal> {
        Self::open_in(game, options, surroundings(&MemoryStorage::default()))
    }

    pub fn open_in(game: &'static GameEntry, options: &[(&str, &str)], around: Surroundings) -> Result<Self, Refusal> {
        let mut page = Self {
            opened: around.context,
            widget: (game.open)(Options::from_pairs(options), around)?,
            events: Vec::new(),
            jobs: Vec::new(),
            shared: Share::default(),
            sounds: Vec::new(),
            failure: None,
            checkpoint: String::new(),
            game,
        };
        page.input(Command::Refresh);
        Ok(page)
    }

    pub fn input(&mut self, command: Command) {
        let context = self.widget.context_mut();
        context.pressed_at = context.now;
        self.widget.input(command);
        self.take_effects();
    }

    pub fn call(&mut self, command: Command) -> Result<(), Refusal> {
        let result = self.widget.call(command);
        self.take_effects();
        result
    }

    pub fn touch(&mut self, touch: Touch, cell: &str) {
        self.input(Command::Touch(touch, cell.parse().expect("a cell's name")));
    }

    pub fn click(&mut self, cell: &str) {
        self.touch(Touch::Activate, cell);
    }

    pub fn press(&mut self, action: &str) {
        self.press_for(action, "");
    }

    /// Presses the button with this `data-action` and `data-value`.
    pub fn press_for(&mut self, action: &str, value: &str) {
        self.input(Command::Act(Action::read(action, value).expect("an action's name")));
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.widget.set_field(name, value);
        self.take_effects();
    }

    /// Runs the first waiting job, and says whether there was one.
    pub fn finish_job(&mut self) -> bool {
        let Some(job) = self.jobs.first().filter(|_| self.failure.is_none()) else { return false };
        let answer = solve(self.game, &[("task", &job.question), ("timeMs", &job.time_ms.to_string())]);
        self.answer(answer.expect("a widget asks only its own questions").as_str().unwrap_or_default());
        true
    }

    pub fn finish_jobs(&mut self) {
        while self.finish_job() {}
    }

    /// Has the first waiting job run out of time.
    pub fn time_out(&mut self) {
        self.answer("");
    }

    fn answer(&mut self, answer: &str) {
        self.widget.receive_answer(&self.jobs.remove(0).question, answer);
        self.take_effects();
    }

    /// Lets time pass, and wakes the widget whenever it asked.
    pub fn wait(&mut self, ms: f64) {
        let end = self.widget.context_mut().now + ms;
        while let Some(due) = self.widget.wake_at().filter(|&due| due <= end) {
            self.set_time(due);
            self.input(Command::Refresh);
        }
        self.set_time(end);
    }

    /// Moves the clock, as when the device has slept.
    pub fn set_time(&mut self, now: f64) {
        let context = self.widget.context_mut();
        context.now = now;
        context.local_time = LocalTime(self.opened.local_time.0 + ((now - self.opened.now) / 1000.0) as u32);
    }

    /// A field of `widget.state()`.
    pub fn state(&self, field: &str) -> Value {
        self.widget.state()[field].clone()
    }

    /// A field of `widget.state()` that is a text.
    pub fn state_text(&self, field: &str) -> String {
        self.state(field).as_str().unwrap_or_default().into()
    }

    pub fn moves(&self) -> u64 {
        self.state("moves").as_u64().unwrap_or_default()
    }

    pub fn is_busy(&self) -> bool {
        self.state("busy") == true
    }

    /// The link in what was last shared.
    pub fn shared_link(&self) -> String {
        self.shared.link.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    pub fn board(&self) -> Board {
        self.widget.scene().boards.remove(0).board
    }

    /// The elements with this value of an attribute, or with this among their classes.
    pub fn find(&self, attribute: &str, value: &str) -> Vec<Node> {
        let has =
            |known: &str| known == value || (attribute == "class" && known.split(' ').any(|class| class == value));
        self.widget.scene().nodes.into_iter().filter(|node| node.attribute(attribute).is_some_and(has)).collect()
    }

    /// The text of the first element with this class, such as `status` or `alert`, or an empty text.
    pub fn text_of(&self, class: &str) -> String {
        self.find("class", class).first().map(|node| node.text.clone()).unwrap_or_default()
    }

    /// Every text that is shown, a line for each.
    pub fn all_text(&self) -> String {
        self.widget
            .scene()
            .nodes
            .into_iter()
            .filter(|node| !node.text.is_empty())
            .map(|node| node.text + "\n")
            .collect()
    }

    fn take_effects(&mut self) {
        // Drawing is what asks some of the questions.
        self.widget.scene();
        for effect in self.widget.take_effects() {
            match effect {
                Effect::Emit(event) => self.events.push(event.into()),
                Effect::Fail(refusal) => self.failure = Some(refusal),
                Effect::Run(jobs) => self.jobs = jobs,
                Effect::Sound(sound) => self.sounds.push(sound),
                Effect::Fullscreen(_) => {}
                Effect::Share(share) => self.shared = share,
                Effect::Checkpoint(save) => self.checkpoint = save,
            }
        }
    }
}
