//! What a pasted board may mean, and pasted presses.

use super::rules::DIGITS;
use super::{Fault, LightsOut, lamps};
use crate::paste::Stretch;
use crate::{BadMove, Cell, Likelier, ReadMoves};

impl LightsOut {
    /// What a text that [`parse`](Self::parse) accepts more likely means, such as a square for 25 digits in a row.
    pub fn likelier(written: &str) -> Option<Likelier> {
        Likelier::of_shape(written, &lamps::read(written).ok()?, DIGITS)
    }
}

impl ReadMoves for LightsOut {
    fn read_moves(&mut self, stretch: &str, moves: &mut Vec<Cell>) -> Result<(), BadMove<Fault>> {
        let mut stretch = Stretch(stretch);
        while let Some((_, cell)) = stretch.next()? {
            BadMove::play(self, cell, moves)?;
        }
        Ok(())
    }
}
