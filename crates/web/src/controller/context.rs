//! What a widget knows of the world around it.

use super::store::Storage;
use crate::text::Fields;
use std::rc::Rc;

/// What changes while a widget runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    /// Milliseconds on a clock that never goes back.
    pub now: f64,
    /// When the press that is being handled began.
    pub pressed_at: f64,
    /// Since 1970, on the reader's own clock.
    pub seconds: u32,
    pub is_hidden: bool,
    pub is_dark: bool,
    pub is_touch: bool,
}

pub const SECONDS_A_DAY: u32 = 86_400;

impl Context {
    /// Days since 1970.
    pub fn today(&self) -> u32 {
        self.seconds / SECONDS_A_DAY
    }

    pub fn seconds_today(&self) -> u32 {
        self.seconds % SECONDS_A_DAY
    }

    pub fn seconds_to_midnight(&self) -> u32 {
        SECONDS_A_DAY - self.seconds_today()
    }
}

/// What a widget is told when it opens.
#[derive(Clone, Default)]
pub struct Surroundings {
    /// `lang`: the page's language. `place`: the post, and which of its widgets with the same options this is.
    /// `former`: a line for each place that version 1 may have known it by. `link`: the record in a link to it.
    /// `checkpoint`: what it showed before a crash or its removal.
    pub page: Fields,
    pub context: Context,
    pub entropy: u64,
    pub storage: Option<Rc<dyn Storage>>,
}
