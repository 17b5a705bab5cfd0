//! The games. Each is a folder with a `GAME` entry and a `style.css`.

use crate::view::GameEntry;

pub mod lights_out;
pub mod minesweeper;
pub mod peg_solitaire;
pub mod reversi;

pub const ALL: &[&GameEntry] = &[&lights_out::GAME, &minesweeper::GAME, &peg_solitaire::GAME, &reversi::GAME];
