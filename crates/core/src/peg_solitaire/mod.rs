//! Peg solitaire: a peg jumps over a neighbour into a hole and removes it, and the aim is to leave one peg.
//!
//! ```
//! use masume_core::peg_solitaire::{Figure, PegSolitaire, Solver};
//! use masume_core::{Budget, Game, Search, Status};
//!
//! let mut board = PegSolitaire::figure(Figure::Pyramid);
//! for jump in Solver::new(&board, board.center()).run(Budget::unlimited()).found().unwrap() {
//!     board.play(jump).unwrap();
//! }
//! assert_eq!(board.status(), Status::Won);
//! ```

mod beam;
mod blocks;
mod board;
mod depth_first;
mod descent;
mod drawing;
mod invariants;
mod network;
mod paste;
mod presets;
mod ranking;
mod route;
mod rules;
mod simplex;
mod solver;

pub use board::Lattice;
pub use presets::{Figure, Layout};
pub use route::Route;
pub use rules::{Fault, Jump, PegSolitaire};
pub use solver::Solver;

/// Puzzles on the English board, from three pegs through the purges to the full game, as `name=board:target; …` with
/// Japanese or English names. One without a target is won with the last peg anywhere.
pub fn ladder(japanese: bool) -> String {
    crate::ladder::stage_text(include_str!("ladder.txt"), japanese)
}

#[cfg(feature = "internals")]
pub mod internals;
