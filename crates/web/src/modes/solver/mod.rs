//! `mode=solver`: draw or paste a position, see the solver's answer, and play on from it.

mod drawing;
mod editor;
mod view;

pub use editor::{HEIGHT, Solver, WIDTH};
