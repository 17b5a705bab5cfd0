//! A job against the real clock, as the loader's runner sees it.

use super::bindings::now;
use super::convert::{from_js, to_error, to_js};
use super::registry::find_game;
use crate::jobs::Job;
use crate::options::Options;
use crate::text::Lang;
use masume_core::Budget;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Task {
    job: Job,
    deadline: f64,
}

#[wasm_bindgen]
impl Task {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, request: JsValue, helper_number: Option<u8>) -> Result<Task, JsValue> {
        let started = now();
        let request: Options = from_js(request)?;
        let lang = Lang::from_tag(request.typed("lang").unwrap_or_default());
        let mut job = (find_game(game)?.start_job)(&request).map_err(|refusal| to_error(&refusal, lang))?;
        if let Some(number) = helper_number {
            job.search.become_helper(number);
        }
        Ok(Self { deadline: started + f64::from(job.time_ms), job })
    }

    /// Works for about `slice_ms`, or until the memory passes `most_bytes`. Returns the answer, or a number: the share
    /// that is done, negative if unknown.
    pub fn work(&mut self, slice_ms: f64, most_bytes: f64) -> JsValue {
        let end = self.deadline.min(now() + slice_ms);
        match self.job.work(&mut Budget::until(&mut || now() >= end || Self::bytes() > most_bytes)) {
            Some(answer) => to_js(&answer),
            None if now() >= self.deadline => self.give_up(),
            None => self.job.search.progress().unwrap_or(-1.0).into(),
        }
    }

    /// The best answer so far.
    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self) -> JsValue {
        to_js(&self.job.give_up())
    }

    /// What to tell the other lanes that work on this job, or nothing if its search works alone.
    #[wasm_bindgen(js_name = takeFindings)]
    pub fn take_findings(&mut self) -> Option<Vec<u8>> {
        self.job.search.take_findings()
    }

    #[wasm_bindgen(js_name = addFindings)]
    pub fn add_findings(&mut self, findings: &[u8]) {
        self.job.search.add_findings(findings);
    }

    /// The size of this instance's memory, which never shrinks.
    pub fn bytes() -> f64 {
        #[cfg(target_arch = "wasm32")]
        let pages = std::arch::wasm32::memory_size::<0>();
        #[cfg(not(target_arch = "wasm32"))]
        let pages = 0;
        pages as f64 * 65_536.0
    }
}
