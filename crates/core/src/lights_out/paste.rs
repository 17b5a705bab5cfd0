//! What a pasted board may mean, and pasted presses.

use super::rules::DIGITS;
use super::{Fault, LightsOut, lamps};
use crate::paste::Stretch;
use crate::{BadMove, Cell, Error, Likelier, ReadMoves};

impl LightsOut {
    /// What a text that [`parse`](Self::parse) accepts more likely means, such as a square for 25 digits in a row.
    pub fn likelier(written: &str) -> Option<Likelier> {
        Likelier::of_shape(written, &lamps::read(written).ok()?, DIGITS)
    }
}

/// Presses may start on a dark board or cross one, as those of a demonstration do.
impl ReadMoves for LightsOut {
    fn read_moves(&mut self, stretch: &str, moves: &mut Vec<Cell>) -> Result<(), BadMove<Fault>> {
        let mut stretch = Stretch(stretch);
        while let Some((_, cell)) = stretch.next()? {
            self.lamps()
                .get(cell)
                .ok_or_else(|| BadMove { written: cell.name(), error: Error::Rule(Fault::OffBoard) })?;
            self.press_anyway(cell);
            moves.push(cell);
        }
        Ok(())
    }
}
