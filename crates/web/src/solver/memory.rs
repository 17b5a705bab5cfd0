//! A widget's access to its solver. Code asks for what it needs now; whatever nobody asks for again is cancelled.
//!
//! Answers are kept by their question, which names its position, so none can be stale.

use super::advice::Advice;
use super::job::Engine;
use super::request::{Request, Task};
use crate::model::{Params, Position};
use crate::text::{Fields, Lang};
use masume_core::{Budget, text};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Enough for the positions of two whole games.
const MOST_ANSWERS: usize = 128;
/// More would add up to a click that stutters.
const QUICK_TRIES_A_CLICK: u32 = 6;
const MOST_JOBS: usize = 4;

pub struct Solver {
    engine: &'static Engine,
    pub lang: Lang,
    /// Those of the game on the board.
    pub params: Params,
    pub target: Option<Position>,
    answers: RefCell<Vec<(u64, Rc<Advice>)>>,
    /// The questions of this round that have no answer, with what a worker needs.
    wanted: RefCell<Vec<(u64, Fields)>>,
    running: Vec<u64>,
    quick_tries: Cell<u32>,
}

fn key_of(question: &str) -> u64 {
    text::hash(question.as_bytes())
}

impl Solver {
    pub fn new(engine: &'static Engine, lang: Lang) -> Self {
        let (params, answers, wanted, running, quick_tries) = Default::default();
        Self { engine, lang, params, target: None, answers, wanted, running, quick_tries }
    }

    pub fn request(&self, task: Task, position: &Position) -> Box<Request> {
        self.request_with(task, position, self.params)
    }

    pub fn request_with(&self, task: Task, position: &Position, params: Params) -> Box<Request> {
        let mut request = Request::new(task, position.clone(), self.lang);
        request.target = self.target.clone().filter(|_| task != Task::Deal);
        (self.engine.tune)(&mut request, params);
        request
    }

    /// The answer, or nothing yet.
    pub fn ask(&self, task: Task, position: &Position) -> Option<Rc<Advice>> {
        self.answer(&self.request(task, position))
    }

    pub fn answer(&self, request: &Request) -> Option<Rc<Advice>> {
        let question = request.write();
        let key = key_of(&question);
        if let Some(advice) = self.recall(key) {
            return Some(advice);
        }
        let mut wanted = self.wanted.borrow_mut();
        if wanted.iter().any(|(known, _)| *known == key) {
            return None;
        }
        if request.quick_steps > 0 && !self.running.contains(&key) && self.quick_tries.get() < QUICK_TRIES_A_CLICK {
            self.quick_tries.set(self.quick_tries.get() + 1);
            if let Some(advice) = self.run_here(request, request.quick_steps) {
                return Some(self.keep(key, advice));
            }
        }
        if wanted.len() < MOST_JOBS {
            let time = text::number(request.time_ms);
            wanted.push((key, Fields::of(&[("task", &question), ("lang", self.lang.tag()), ("timeMs", &time)])));
        }
        None
    }

    pub fn run_here(&self, request: &Request, steps: u32) -> Option<Advice> {
        (self.engine.job)(request).work(&mut Budget::steps(steps.into()), false)
    }

    /// The answer if there is one, without asking.
    pub fn known(&self, request: &Request) -> Option<Rc<Advice>> {
        self.recall(key_of(&request.write()))
    }

    /// Keeps what follows from an earlier answer.
    pub fn infer(&self, request: &Request, advice: Advice) {
        self.keep(key_of(&request.write()), advice);
    }

    fn recall(&self, key: u64) -> Option<Rc<Advice>> {
        self.answers.borrow().iter().rfind(|(known, _)| *known == key).map(|(_, advice)| advice.clone())
    }

    fn keep(&self, key: u64, advice: Advice) -> Rc<Advice> {
        let (mut answers, advice) = (self.answers.borrow_mut(), Rc::new(advice));
        if answers.len() == MOST_ANSWERS {
            answers.remove(0);
        }
        answers.push((key, advice.clone()));
        advice
    }

    /// Takes a worker's answer to a question.
    pub fn hear(&mut self, question: &str, answer: &str) {
        self.running.retain(|&key| key != key_of(question));
        self.keep(key_of(question), Advice::read(answer).unwrap_or_default());
    }

    /// Forgets what was wanted, as something has changed.
    pub fn begin_round(&mut self) {
        self.wanted.get_mut().clear();
        self.quick_tries.set(0);
    }

    /// The jobs that should be running, if they are not those that are.
    pub fn changed_jobs(&mut self) -> Option<Vec<Fields>> {
        let (mut keys, mut jobs) = (Vec::new(), Vec::new());
        for (key, job) in self.wanted.get_mut().iter() {
            keys.push(*key);
            jobs.push(job.clone());
        }
        (std::mem::replace(&mut self.running, keys) != self.running).then_some(jobs)
    }

    pub fn is_idle(&self) -> bool {
        self.wanted.borrow().is_empty()
    }
}
