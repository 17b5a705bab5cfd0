//! Searches as a worker runs them: a request in, slices of work, and a value for JavaScript out.

use super::question::{self, QuestionKind};
use crate::options::{Field, Kind, Options};
use crate::text::{Refusal, common};
use masume_core::{Budget, Outcome, Search};
use serde_json::{Value, json};

pub type BoxedSearch<T> = Box<dyn Search<Answer = T>>;

/// A search that has its answer already.
pub fn found<T: 'static>(answer: T) -> BoxedSearch<T> {
    Box::new(Ready(Some(Outcome::Found(answer))))
}

/// A search that is known to have no answer.
pub fn impossible<T: 'static>() -> BoxedSearch<T> {
    Box::new(Ready(Some(Outcome::Impossible)))
}

struct Ready<T>(Option<Outcome<T>>);

impl<T> Search for Ready<T> {
    type Answer = T;

    fn resume(&mut self, _: &mut Budget) -> Option<Outcome<T>> {
        self.0.take()
    }
}

/// Turns a search into one with another kind of answer.
pub trait SearchExt<S: Search + ?Sized + 'static>: Sized {
    /// `convert` also gets the search, to ask how far it came.
    fn map_outcome<T: 'static>(
        self,
        convert: impl Fn(&mut S, Outcome<S::Answer>) -> Outcome<T> + 'static,
    ) -> BoxedSearch<T>;

    fn map_answer<T: 'static>(self, convert: impl Fn(S::Answer) -> T + 'static) -> BoxedSearch<T> {
        self.map_outcome(move |_, outcome| match outcome {
            Outcome::Found(answer) => Outcome::Found(convert(answer)),
            Outcome::Impossible => Outcome::Impossible,
            Outcome::GaveUp => Outcome::GaveUp,
        })
    }
}

impl<S: Search + ?Sized + 'static> SearchExt<S> for Box<S> {
    fn map_outcome<T: 'static>(
        self,
        convert: impl Fn(&mut S, Outcome<S::Answer>) -> Outcome<T> + 'static,
    ) -> BoxedSearch<T> {
        Box::new(Mapped { search: self, convert })
    }
}

struct Mapped<S: ?Sized, F> {
    search: Box<S>,
    convert: F,
}

impl<S: Search + ?Sized, T, F: Fn(&mut S, Outcome<S::Answer>) -> Outcome<T>> Search for Mapped<S, F> {
    type Answer = T;

    fn resume(&mut self, budget: &mut Budget) -> Option<Outcome<T>> {
        let outcome = self.search.resume(budget)?;
        Some((self.convert)(&mut self.search, outcome))
    }

    fn give_up(&mut self) -> Outcome<T> {
        let outcome = self.search.give_up();
        (self.convert)(&mut self.search, outcome)
    }

    fn progress(&self) -> Option<f32> {
        self.search.progress()
    }

    fn take_findings(&mut self) -> Option<Vec<u8>> {
        self.search.take_findings()
    }

    fn add_findings(&mut self, findings: &[u8]) {
        self.search.add_findings(findings);
    }

    fn become_helper(&mut self, number: u8) {
        self.search.become_helper(number);
    }
}

/// Starts a game's search for `Masume.solve`. It finds the object whose fields a solved answer adds.
pub type Start = fn(&Options) -> Result<BoxedSearch<Value>, Refusal>;

const TIME_MS: Field<u32> = Field::new("timeMs", Kind::Number(0, u32::MAX));
const DEFAULT_TIME_MS: u32 = 10_000;

/// Work for a program or for a widget. A program gets an object, and a widget its answer as text.
pub struct Job {
    pub search: BoxedSearch<Value>,
    pub time_ms: u32,
}

impl Job {
    /// Checks a request. Its `task` is `solve` for `Masume.solve`, and otherwise one of a widget's questions.
    pub fn start(request: &Options, questions: &[QuestionKind], solve: Start) -> Result<Self, Refusal> {
        let time_ms = request.get(&TIME_MS)?.unwrap_or(DEFAULT_TIME_MS);
        let search = match request.typed("task").unwrap_or_default() {
            "solve" => solve(request)?.map_outcome(|_, outcome| Outcome::Found(report(outcome))),
            task => question::search_for(questions, task).ok_or_else(|| Refusal::bad_input(common::unreadable))?,
        };
        Ok(Self { search, time_ms })
    }

    /// Works within `budget`, and pauses if that is not enough.
    pub fn work(&mut self, budget: &mut Budget) -> Option<Value> {
        self.search.resume(budget)?.found()
    }

    /// The best that can be said without more work.
    pub fn give_up(&mut self) -> Value {
        self.work(&mut Budget::steps(0)).or_else(|| self.search.give_up().found()).unwrap_or_default()
    }
}

fn report(outcome: Outcome<Value>) -> Value {
    match outcome {
        Outcome::Found(mut solution) => {
            solution["result"] = "solved".into();
            solution
        }
        Outcome::Impossible => json!({ "result": "impossible" }),
        Outcome::GaveUp => json!({ "result": "unknown" }),
    }
}
