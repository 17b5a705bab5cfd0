//! The games. Each folder has the same files: a `GAME` entry, its parameters, input, jobs, messages, view and style.

use crate::rules::GameEntry;

pub mod lights_out;
pub mod minesweeper;
pub mod peg_solitaire;
pub mod reversi;

pub const ALL: &[&GameEntry] = &[&lights_out::GAME, &minesweeper::GAME, &peg_solitaire::GAME, &reversi::GAME];
