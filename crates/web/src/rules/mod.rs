//! What a game supplies. Everything else, from history to the modes for articles, is written once above this.

mod adviser;
mod entry;
mod input;
mod setup;
mod table;
mod view;

pub use adviser::{Adviser, Ruling, Stage, read_pack};
pub use entry::{Editor, GameEntry, Setting, Solving, Timing};
pub use input::{Intent, Play, Touch};
pub use setup::{Import, Setup};
pub use table::{Help, Table};
pub use view::View;
