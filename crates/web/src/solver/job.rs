//! Solvers as they are run: a request in, slices of work, advice out.

use super::advice::{Advice, Verdict};
use super::request::Request;
use crate::model::Params;
use crate::model::record::SetupReader;
use crate::options::OptionSpec;
use crate::text::{Fields, Lang, Refusal};
use masume_core::{Budget, Outcome, Search};

/// A [`Search`] whose type is hidden.
pub trait Job {
    /// Works within `budget`. If that is not enough and this `is_last` slice, it gives up; otherwise it pauses.
    fn work(&mut self, budget: &mut Budget, is_last: bool) -> Option<Advice>;

    fn progress(&self) -> Option<f32> {
        None
    }
}

type Started = Result<Box<dyn Job>, Refusal>;

/// A game's solvers.
pub struct Engine {
    pub read_setup: SetupReader,
    /// Sets a request's effort, and copies those of the game's parameters that its answer depends on.
    pub tune: fn(&mut Request, Params),
    pub job: fn(&Request) -> Box<dyn Job>,
    /// The fields of a request to `Masume.solve` that are checked first.
    pub public_options: &'static [OptionSpec],
    /// The job for `Masume.solve`, whose advice has a `report`.
    pub public_job: fn(&Fields, Lang) -> Started,
}

struct SearchJob<S, D> {
    search: S,
    describe: D,
}

impl<S: Search, D: Fn(&mut S, Option<S::Answer>, &mut Advice)> Job for SearchJob<S, D> {
    fn work(&mut self, budget: &mut Budget, is_last: bool) -> Option<Advice> {
        let outcome = self.search.resume(budget).or_else(|| is_last.then(|| self.search.give_up()))?;
        let mut advice = Advice::default();
        advice.verdict = match outcome {
            Outcome::Found(_) => Verdict::Found,
            Outcome::Impossible => Verdict::Impossible,
            Outcome::GaveUp => Verdict::Unknown,
        };
        (self.describe)(&mut self.search, outcome.found(), &mut advice);
        Some(advice)
    }

    fn progress(&self) -> Option<f32> {
        self.search.progress()
    }
}

/// Makes a job of a search. The advice has its verdict already; `describe` adds the rest, given what was found.
pub fn of_search<S: Search + 'static>(
    search: S,
    describe: impl Fn(&mut S, Option<S::Answer>, &mut Advice) + 'static,
) -> Box<dyn Job> {
    Box::new(SearchJob { search, describe })
}

impl Job for Advice {
    fn work(&mut self, _: &mut Budget, _: bool) -> Option<Advice> {
        Some(std::mem::take(self))
    }
}

/// Makes a job of work that needs no search.
pub fn ready(fill: impl FnOnce(&mut Advice)) -> Box<dyn Job> {
    let mut advice = Advice::default();
    advice.verdict = Verdict::Found;
    fill(&mut advice);
    Box::new(advice)
}
