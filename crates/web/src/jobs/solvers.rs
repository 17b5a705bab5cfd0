//! A widget's way to its solvers. Code asks for what it needs now; whatever nobody asks for again is cancelled.

use super::question::{self, Effort, Question, QuestionKind};
use masume_core::{Budget, Outcome, text};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

/// Enough for the positions of two whole games.
const MOST_ANSWERS: usize = 128;
/// More would add up to a click that stutters.
const QUICK_TRIES_A_COMMAND: u32 = 6;
const MOST_JOBS: usize = 4;
/// Enough to deal any standard puzzle.
const STEPS_WITHOUT_WORKERS: u32 = 20_000_000;

/// A question that a worker is to answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JobRequest {
    pub question: String,
    pub time_ms: u32,
}

/// The hash of a question's text, which may be long.
type Key = u64;

fn key_of(question: &str) -> Key {
    text::hash(question.as_bytes())
}

/// Asking takes `&self`, so that drawing can ask too.
pub struct Solvers {
    kinds: &'static [QuestionKind],
    has_workers: bool,
    /// The oldest first.
    answers: RefCell<VecDeque<(Key, Rc<str>)>>,
    /// What has been asked since the last command, and has no answer.
    wanted: RefCell<Vec<JobRequest>>,
    running: Vec<JobRequest>,
    quick_tries: Cell<u32>,
}

impl Solvers {
    pub fn new(kinds: &'static [QuestionKind]) -> Self {
        Self {
            kinds,
            has_workers: true,
            answers: RefCell::default(),
            wanted: RefCell::default(),
            running: Vec::new(),
            quick_tries: Cell::new(0),
        }
    }

    /// Solvers that work on the spot, for a figure that must be dealt before it can open.
    pub fn without_workers(kinds: &'static [QuestionKind]) -> Self {
        Self { has_workers: false, ..Self::new(kinds) }
    }

    /// The answer, or nothing yet.
    pub fn ask<Q: Question>(&self, question: Q) -> Option<Outcome<Q::Answer>> {
        let (written, effort) = (question::write(&question), question.effort());
        if let Some(answer) = self.recall(&written) {
            return Some(question::read_answer::<Q>(&answer));
        }
        if let Some(mut budget) = self.quick_try(&written, effort)
            && let Some(outcome) = question.search().resume(&mut budget)
        {
            self.keep(&written, &question::write_answer::<Q>(&outcome));
            return Some(outcome);
        }
        self.want(JobRequest { question: written, time_ms: effort.time_ms });
        None
    }

    /// The answer if there is one, without asking for it.
    pub fn known<Q: Question>(&self, question: &Q) -> Option<Outcome<Q::Answer>> {
        self.recall(&question::write(question)).map(|answer| question::read_answer::<Q>(&answer))
    }

    /// Keeps an answer that follows from another.
    pub fn infer<Q: Question>(&self, question: &Q, answer: Q::Answer) {
        self.keep(&question::write(question), &question::write_answer::<Q>(&Outcome::Found(answer)));
    }

    /// The budget for trying a question on this thread, unless it is to be left to a worker.
    fn quick_try(&self, question: &str, effort: Effort) -> Option<Budget<'static>> {
        let steps = if self.has_workers { effort.quick_steps } else { STEPS_WITHOUT_WORKERS };
        let is_with_worker = self.running.iter().chain(self.wanted.borrow().iter()).any(|job| job.question == question);
        if steps == 0 || is_with_worker || self.quick_tries.get() == QUICK_TRIES_A_COMMAND {
            return None;
        }
        debug_assert!(question::search_for(self.kinds, question).is_some(), "a worker could not read {question}");
        self.quick_tries.set(self.quick_tries.get() + 1);
        Some(Budget::steps(steps.into()))
    }

    fn want(&self, request: JobRequest) {
        let mut wanted = self.wanted.borrow_mut();
        if wanted.len() < MOST_JOBS && wanted.iter().all(|job| job.question != request.question) {
            wanted.push(request);
        }
    }

    fn recall(&self, question: &str) -> Option<Rc<str>> {
        let key = key_of(question);
        self.answers.borrow().iter().rfind(|(known, _)| *known == key).map(|(_, answer)| answer.clone())
    }

    fn keep(&self, question: &str, answer: &str) {
        let mut answers = self.answers.borrow_mut();
        if answers.len() == MOST_ANSWERS {
            answers.pop_front();
        }
        answers.push_back((key_of(question), answer.into()));
    }

    /// Takes a worker's answer.
    pub fn receive(&mut self, question: &str, answer: &str) {
        self.running.retain(|job| job.question != question);
        self.keep(question, answer);
    }

    /// Forgets what was wanted, since a command may change that.
    pub fn begin_command(&mut self) {
        self.wanted.get_mut().clear();
        self.quick_tries.set(0);
    }

    /// The jobs that should be running, if they are not those that are.
    pub fn changed_jobs(&mut self) -> Option<Vec<JobRequest>> {
        let wanted = self.wanted.get_mut();
        (*wanted != self.running).then(|| {
            self.running.clone_from(wanted);
            wanted.clone()
        })
    }

    pub fn is_idle(&self) -> bool {
        self.wanted.borrow().is_empty()
    }
}
