//! What authors may write, and how it is checked.

mod common;
mod spec;
mod spelling;

pub use common::{COMMON, MODE, MODES, MOVES, ModeName, TARGET};
pub use spec::{Age, Kind, OFF_ON, ON_OFF, OptionSpec, check_all};
pub use spelling::near_miss;
