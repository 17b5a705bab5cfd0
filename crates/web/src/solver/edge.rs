//! Jobs as the loader's runner sees them: texts in, and a value out.

use super::job::{Engine, Job};
use super::request::Request;
use crate::options::{Kind, OptionSpec, check_all};
use crate::text::{Fields, Lang, Refusal, Value};
use masume_core::Budget;

const DEFAULT_TIME_MS: u32 = 10_000;
const TIME: OptionSpec = OptionSpec::new("timeMs", Kind::Number(0, u32::MAX));

pub struct Running {
    job: Box<dyn Job>,
    is_public: bool,
}

impl Running {
    /// As [`Job::work`]. A program gets a map, and a widget its advice as text.
    pub fn work(&mut self, budget: &mut Budget, is_last: bool) -> Option<Value> {
        let mut advice = self.job.work(budget, is_last)?;
        if !self.is_public {
            return Some(Value::Text(advice.write()));
        }
        advice.report.set_text("result", ["solved", "impossible", "unknown"][advice.verdict as usize]);
        Some(advice.report)
    }

    pub fn progress(&self) -> Option<f32> {
        self.job.progress()
    }
}

/// Checks a request and makes its job, with the milliseconds that it may take. Its `task` is `solve` for
/// `Masume.solve`, and otherwise a widget's [`Request`].
pub fn start(engine: &Engine, mut request: Fields) -> Result<(Running, u32), Refusal> {
    let (lang, is_public) = (Lang::from_tag(request.text("lang")), request.is("task", "solve"));
    check_all(&mut request, &[TIME], lang)?;
    check_all(&mut request, engine.public_options, lang)?;
    let job = if is_public {
        (engine.public_job)(&request, lang)?
    } else {
        (engine.job)(&*Request::read(request.text("task"), engine.read_setup, lang)?)
    };
    Ok((Running { job, is_public }, request.number(TIME.name).unwrap_or(DEFAULT_TIME_MS)))
}
