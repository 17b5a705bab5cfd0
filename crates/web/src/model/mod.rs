//! Positions, moves and their history, in a form that is the same for every game.

pub mod annotated;
mod history;
mod marks;
mod moves;
mod params;
mod position;
pub mod record;

pub use history::{History, Node, ROOT, Trait};
pub use marks::{Mark, Note, Shape, Tint};
pub use moves::Move;
pub use params::Params;
pub use position::{Playable, Position, Stretch, read_stretch};
