//! A widget on a pretend page, for native tests and fuzz targets.

pub mod fuzz;

use crate::context::Today;
use crate::fields::Fields;
use crate::job;
use crate::refusal::Refusal;
use crate::store::Storage;
use crate::value::Value;
use crate::view::{GameEntry, Input};
use crate::widget::{Effect, Surroundings, Widget};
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

/// Answers a request as the worker would.
pub fn solve(game: &GameEntry, request: Fields) -> Result<Value, Refusal> {
    let (mut job, time_ms) = job::start(game, request)?;
    Ok(job.work(&mut Budget::steps(u64::from(time_ms) * STEPS_PER_MS), true).expect("a last slice always answers"))
}

/// The first day of 2027, in English, with this storage.
pub fn surroundings(storage: &MemoryStorage) -> Surroundings {
    Surroundings {
        today: Today { date: "2027-01-01".into(), number: 20_819 },
        seconds_since_1970: 20_819 * 86_400,
        storage: Some(Box::new(storage.clone())),
        ..Surroundings::default()
    }
}

pub struct Page {
    pub widget: Widget,
    /// The names of the events dispatched so far.
    pub events: Vec<&'static str>,
    /// The job that is waiting for [`finish_jobs`](Self::finish_jobs).
    pub job: Option<Fields>,
    /// The last text shared or copied, and its record.
    pub shared: Option<(String, Option<String>)>,
    pub failure: Option<Refusal>,
    game: &'static GameEntry,
    now: f64,
    seconds: u32,
}

impl Page {
    pub fn open(game: &'static GameEntry, options: &[(&str, &str)]) -> Result<Self, Refusal> {
        Self::open_in(game, options, surroundings(&MemoryStorage::default()))
    }

    pub fn open_in(game: &'static GameEntry, options: &[(&str, &str)], around: Surroundings) -> Result<Self, Refusal> {
        let (now, seconds) = (around.now, around.seconds_since_1970);
        let widget = Widget::open(game, Fields::of(options), around)?;
        let mut page = Self { widget, events: Vec::new(), job: None, shared: None, failure: None, game, now, seconds };
        page.collect();
        Ok(page)
    }

    pub fn input(&mut self, input: Input) {
        self.widget.input(input);
        self.collect();
    }

    pub fn call(&mut self, input: Input) -> Result<(), Refusal> {
        let result = self.widget.call(input);
        self.collect();
        result
    }

    pub fn click(&mut self, cell: &str) {
        self.input(Input::Activate(Cell::parse(cell).expect("a cell's name")));
    }

    pub fn press(&mut self, action: &str) {
        self.input(Input::Action(action, ""));
    }

    /// Runs the waiting job, and says whether there was one.
    pub fn finish_job(&mut self) -> bool {
        let Some(request) = self.job.take() else { return false };
        self.widget.answer(&solve(self.game, request).expect("a view asks only for what its jobs take"));
        self.collect();
        true
    }

    pub fn finish_jobs(&mut self) {
        while self.finish_job() {}
    }

    /// Lets time pass, with a tick whenever the view asked for one.
    pub fn wait(&mut self, ms: f64) {
        let end = self.now + ms;
        while let Some(due) = self.widget.wake_at().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.widget.set_time(self.now, self.seconds);
            self.input(Input::Tick);
        }
        self.now = end;
        self.widget.set_time(self.now, self.seconds);
    }

    /// A field of `widget.state()`.
    pub fn state(&self, field: &str) -> Value {
        self.widget.state().get(field).clone()
    }

    /// The text of the first element with this class, such as `status` or `alert`, or an empty text.
    pub fn text_of(&self, class: &str) -> String {
        let node = self.widget.scene().nodes.into_iter().find(|node| node.attribute("class") == Some(class));
        node.map(|node| node.text).unwrap_or_default()
    }

    fn collect(&mut self) {
        for effect in self.widget.take_effects() {
            match effect {
                Effect::Emit(name) => self.events.push(name),
                Effect::Fail(refusal) => self.failure = Some(refusal),
                Effect::Run(request) => self.job = request,
                Effect::Share(text, record) => self.shared = Some((text, record)),
                Effect::Checkpoint(_) => {}
            }
        }
    }
}
