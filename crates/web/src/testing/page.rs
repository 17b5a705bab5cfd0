//! The page, its storage, its clock and its worker.

use crate::controller::{Command, Context, Share, Storage, Surroundings};
use crate::rules::{GameEntry, Touch};
use crate::scene::Node;
use crate::solver;
use crate::text::{Fields, Refusal, Value};
use crate::widget::{Effect, Widget};
use masume_core::{Budget, Cell};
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

    fn key(&self, index: u32) -> Option<String> {
        self.0.borrow().keys().nth(index as usize).cloned()
    }
}

/// Steps stand in for time, so that tests give the same result on every machine.
const STEPS_PER_MS: u64 = 10_000;

/// Answers a request as a worker would. Without a `task`, it is one to `Masume.solve`.
pub fn solve(game: &GameEntry, mut request: Fields) -> Result<Value, Refusal> {
    if request.get("task").is_none() {
        request.set("task", "solve");
    }
    let (mut job, time_ms) = solver::start(&game.engine, request)?;
    Ok(job.work(&mut Budget::steps(u64::from(time_ms) * STEPS_PER_MS), true).expect("a last slice always answers"))
}

/// The first moment of 2027, in English, with this storage.
pub fn surroundings(storage: &MemoryStorage) -> Surroundings {
    Surroundings {
        context: Context { seconds: 20_819 * 86_400, ..Context::default() },
        storage: Some(Rc::new(storage.clone())),
        ..Surroundings::default()
    }
}

pub struct Page {
    pub widget: Box<Widget>,
    /// The names of the events dispatched so far.
    pub events: Vec<&'static str>,
    /// The jobs that are waiting for [`finish_jobs`](Self::finish_jobs).
    pub jobs: Vec<Fields>,
    /// What was last shared or copied.
    pub shared: Share,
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
        let (opened, widget) = (around.context, Widget::open(game, &Fields::of(options), around)?);
        let (events, jobs, shared, checkpoint) = Default::default();
        let mut page = Self { widget, events, jobs, shared, failure: None, checkpoint, game, opened };
        page.collect();
        Ok(page)
    }

    pub fn input(&mut self, command: Command) {
        let context = self.widget.context();
        context.pressed_at = context.now;
        self.widget.input(command);
        self.collect();
    }

    pub fn call(&mut self, command: Command) -> Result<(), Refusal> {
        let result = self.widget.call(command);
        self.collect();
        result
    }

    pub fn touch(&mut self, touch: Touch, cell: &str) {
        self.input(Command::Touch(touch, Cell::parse(cell).expect("a cell's name")));
    }

    pub fn click(&mut self, cell: &str) {
        self.touch(Touch::Activate, cell);
    }

    pub fn press(&mut self, action: &str) {
        self.press_for(action, "");
    }

    pub fn press_for(&mut self, action: &str, value: &str) {
        self.widget.press(action, value);
        self.collect();
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.widget.set(name, value);
        self.collect();
    }

    /// Runs the first waiting job, and says whether there was one.
    pub fn finish_job(&mut self) -> bool {
        let Some(request) = self.jobs.first().cloned().filter(|_| self.failure.is_none()) else { return false };
        let answer = solve(self.game, request.clone()).expect("a widget asks only for what its jobs take");
        self.answer(answer.text());
        true
    }

    /// Gives the first waiting job this answer. An empty one is that time ran out.
    pub fn answer(&mut self, answer: &str) {
        self.widget.hear(self.jobs.remove(0).text("task"), answer);
        self.collect();
    }

    pub fn finish_jobs(&mut self) {
        while self.finish_job() {}
    }

    /// Lets time pass, and wakes the widget whenever it asked.
    pub fn wait(&mut self, ms: f64) {
        let end = self.widget.context().now + ms;
        while self.widget.wake_at() <= end {
            self.set_time(self.widget.wake_at());
            self.input(Command::Refresh);
        }
        self.set_time(end);
    }

    /// Moves the clock, as when the device has slept.
    pub fn set_time(&mut self, now: f64) {
        let context = self.widget.context();
        (context.now, context.seconds) = (now, self.opened.seconds + ((now - self.opened.now) / 1000.0) as u32);
    }

    /// A field of `widget.state()`.
    pub fn state(&self, field: &str) -> Value {
        self.widget.state().get(field).clone()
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
            .iter()
            .filter(|node| !node.text.is_empty())
            .map(|node| node.text.clone() + "\n")
            .collect()
    }

    fn collect(&mut self) {
        self.widget.scene();
        for effect in self.widget.take_effects() {
            match effect {
                Effect::Emit(event) => self.events.push(event.name()),
                Effect::Fail(refusal) => self.failure = Some(refusal),
                Effect::Run(requests) => self.jobs = requests,
                Effect::Share(share) => self.shared = share,
                Effect::Checkpoint(save) => self.checkpoint = save,
            }
        }
    }
}
