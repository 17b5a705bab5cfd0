//! Games and positions as other programs write them.

mod files;
mod numbered;
mod position;
mod transcript;
mod writing;

pub use files::{Imported, import};
pub(super) use position::read as position;
pub use writing::{pgn, transcript};
