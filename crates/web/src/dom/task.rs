//! A job against the real clock, as the loader's runner sees it.

use super::bindings::now;
use super::convert::{fields_from_js, to_error, to_js};
use crate::job::{self, Job};
use masume_core::Budget;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Task {
    job: Box<dyn Job>,
    deadline: f64,
}

#[wasm_bindgen]
impl Task {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, request: &JsValue) -> Result<Task, JsValue> {
        let started = now();
        let (job, time_ms) = job::start(super::find_game(game)?, fields_from_js(request)).map_err(to_error)?;
        Ok(Self { job, deadline: started + f64::from(time_ms) })
    }

    /// Works for about `slice_ms`. Returns the answer, or a number: the share that is done, negative if unknown.
    pub fn work(&mut self, slice_ms: f64) -> JsValue {
        let slice_end = now() + slice_ms;
        let is_last = slice_end >= self.deadline;
        let end = if is_last { self.deadline } else { slice_end };
        match self.job.work(&mut Budget::until(&mut || now() >= end), is_last) {
            Some(answer) => to_js(&answer),
            None => JsValue::from_f64(self.job.progress().unwrap_or(-1.0).into()),
        }
    }
}
