//! The names of openings.

use super::Reversi;
use crate::{Cell, Game, text};

/// On each line: moves from f5, the Japanese name and the English one. `docs/games/reversi.md` gives the sources.
const OPENINGS: &str = include_str!("openings.txt");

/// A named position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// Its Japanese name, without 定石.
    pub japanese: &'static str,
    /// Its English name.
    pub english: &'static str,
    /// How many moves lead to it.
    pub length: usize,
}

/// The last named position that `moves` go through from the standard start, in any orientation and by any order.
///
/// ```
/// use masume_core::reversi::{Reversi, opening};
/// let tiger = opening(Reversi::default().follow("c4 e3 f6 e6 f5 c5")?.moves()).unwrap();
/// assert_eq!((tiger.japanese, tiger.english, tiger.length), ("虎", "Tiger", 5));
/// # Ok::<(), masume_core::Error<masume_core::reversi::Fault>>(())
/// ```
pub fn opening(moves: &[Cell]) -> Option<Opening> {
    let mut last: Option<Opening> = None;
    for entry in text::split(OPENINGS, b'\n') {
        let mut fields = text::split(entry, b',');
        let (Some(line), Some(japanese), Some(english)) = (fields.next(), fields.next(), fields.next()) else { break };
        let (line, length) = (line.as_bytes(), line.len() / 2);
        let Some(played) = moves.get(..length).filter(|_| last.is_none_or(|last| last.length < length)) else {
            continue;
        };
        let reached = after(length, &|number| played[number]);
        for symmetry in 0..4 {
            let named = |number: usize| turned(line[2 * number] - b'a', line[2 * number + 1] - b'1', symmetry);
            if after(length, &named) == reached {
                last = Some(Opening { japanese, english, length });
            }
        }
    }
    last
}

fn after(length: usize, move_at: &dyn Fn(usize) -> Cell) -> Option<Reversi> {
    let mut position = Reversi::default();
    for number in 0..length {
        position.play(move_at(number)).ok()?;
    }
    Some(position)
}

/// The start looks the same after a half turn, after a reflection in its diagonal, and after both.
fn turned(column: u8, row: u8, symmetry: u8) -> Cell {
    let (column, row) = if symmetry & 1 == 0 { (column, row) } else { (7 - column, 7 - row) };
    if symmetry & 2 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }
}
