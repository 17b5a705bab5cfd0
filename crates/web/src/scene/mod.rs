//! A description of everything that a widget shows.

mod actions;
mod board;
mod controls;
pub mod icons;
mod plate;
mod tree;

pub use actions::Action;
pub use board::{Board, Look, Skew};
pub use tree::{Line, Node, Scene, Slot, Tone};
