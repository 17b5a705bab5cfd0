//! Solvers as the worker runs them: a request in, slices of work, an answer out.

use crate::fields::Fields;
use crate::language::Lang;
use crate::options::{Kind, OptionSpec, check_all};
use crate::refusal::Refusal;
use crate::value::Value;
use crate::view::GameEntry;
use masume_core::{Budget, Outcome, Search};

const DEFAULT_TIME_MS: u32 = 10_000;
const TIME: OptionSpec = OptionSpec::new("timeMs", Kind::Number(0, u32::MAX));

/// A [`Search`] whose answer is ready to cross to another thread.
pub trait Job {
    /// Works within `budget`. If that is not enough and this `is_last` slice, it gives up; otherwise it pauses.
    fn work(&mut self, budget: &mut Budget, is_last: bool) -> Option<Value>;

    fn progress(&self) -> Option<f32>;
}

struct SearchJob<S, D> {
    search: S,
    describe: D,
}

impl<S: Search, D: Fn(&S, Option<S::Answer>, &mut Value)> Job for SearchJob<S, D> {
    fn work(&mut self, budget: &mut Budget, is_last: bool) -> Option<Value> {
        let outcome = self.search.resume(budget).or_else(|| is_last.then(|| self.search.give_up()))?;
        let mut answer = answer_with_result(match outcome {
            Outcome::Found(_) => "solved",
            Outcome::Impossible => "impossible",
            Outcome::GaveUp => "unknown",
        });
        (self.describe)(&self.search, outcome.found(), &mut answer);
        Some(answer)
    }

    fn progress(&self) -> Option<f32> {
        self.search.progress()
    }
}

/// Makes a job of a search. The answer has its `result` already; `describe` adds the rest, given what was found.
pub fn of_search<S: Search + 'static>(
    search: S,
    describe: impl Fn(&S, Option<S::Answer>, &mut Value) + 'static,
) -> Box<dyn Job> {
    Box::new(SearchJob { search, describe })
}

pub fn answer_with_result(result: &str) -> Value {
    let mut answer = Value::Null;
    answer.set_text("result", result);
    answer
}

/// Checks a request and makes its job, with the milliseconds that it may take.
pub fn start(game: &GameEntry, mut request: Fields) -> Result<(Box<dyn Job>, u32), Refusal> {
    let lang = Lang::from_tag(request.text("lang"));
    check_all(&mut request, &[TIME], lang)?;
    check_all(&mut request, game.request_options, lang)?;
    Ok(((game.job)(&request, lang)?, request.number(TIME.name).unwrap_or(DEFAULT_TIME_MS)))
}

/// The answer to a request, if it has `quickSteps` and that many steps are enough.
pub fn try_quickly(game: &GameEntry, request: &Fields) -> Option<Value> {
    let steps = request.number("quickSteps")?;
    start(game, request.clone()).ok()?.0.work(&mut Budget::steps(steps.into()), false)
}
