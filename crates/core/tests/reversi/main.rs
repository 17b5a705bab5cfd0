//! Reversi's rules and engine, against known answers and a plain implementation.

mod engine;
mod notation;
mod openings;
mod plain;
mod puzzles;
mod rules;
#[path = "../support/mod.rs"]
mod support;
mod teams;

use masume_core::reversi::Reversi;
use masume_core::{Cell, Game};
use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::sample::Index;
use std::ops::Range;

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

/// Positions from random play with a number of empty cells in `empties`, unless the game ended sooner.
fn from_play(empties: Range<usize>) -> impl Strategy<Value = Reversi> {
    vec(any::<Index>(), 61 - empties.end..=60 - empties.start).prop_map(|picks| {
        picks.iter().fold(Reversi::default(), |position, pick| {
            let legal: Vec<Cell> = position.legal_moves().collect();
            if legal.is_empty() { position } else { played(position, *pick.get(&legal)) }
        })
    })
}
