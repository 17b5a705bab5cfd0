//! Reversi's rules and engine, against known answers and a plain implementation.

mod engine;
mod notation;
mod openings;
mod plain;
mod puzzles;
mod rules;
#[path = "../support/mod.rs"]
mod support;

use masume_core::reversi::Reversi;
use masume_core::{Cell, Game, Rng};

fn after(transcript: &str) -> Reversi {
    *Reversi::default().follow(transcript).unwrap().current()
}

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

fn played(mut position: Reversi, cell: Cell) -> Reversi {
    position.play(cell).unwrap();
    position
}

fn random_move(position: &Reversi, rng: &mut Rng) -> Option<Cell> {
    position.legal_moves().nth(rng.below(position.legal_moves().count() as u32) as usize)
}

/// A position from random play, which may have ended sooner.
fn random_position(empties: u32, rng: &mut Rng) -> Reversi {
    let mut position = Reversi::default();
    while let Some(cell) = random_move(&position, rng).filter(|_| position.empties() > empties) {
        position = played(position, cell);
    }
    position
}
