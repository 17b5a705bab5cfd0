//! Boards and presses as other programs write them.

use super::rules::DIGITS;
use super::{Fault, LightsOut};
use crate::paste::{Rows, Stretch, holds, respell};
use crate::{BadMove, Cell, Grid, Likelier, ReadMoves, TextError};

pub(super) fn lamps(written: &str) -> Result<Grid, TextError> {
    plain(written).or_else(|_| {
        let rows = Rows::find(written, LightsOut::MOST_SIDE)?.text;
        // Two symbols that could each be the lit one may be two colours, so only the first is read.
        let lit = ["#", "x", "*", "o"].into_iter().find(|lit| holds(&rows, lit)).unwrap_or("1");
        let is_in_doubt = holds(&rows, "12345") && lit != "1" || lit == "o" && !holds(&rows, ".-_・0");
        let rows = if is_in_doubt { rows } else { respell(&respell(&rows, lit, b"1"), ".-_・o", b"00000") };
        plain(&rows)
    })
}

fn plain(written: &str) -> Result<Grid, TextError> {
    Grid::parse(written, LightsOut::MOST_SIDE, |symbol| match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '●' | '■' => Some(1),
        '○' | '□' => Some(0),
        _ => None,
    })
}

impl LightsOut {
    /// What a text that [`parse`](Self::parse) accepts more likely means, such as a square for 25 digits in a row.
    pub fn likelier(written: &str) -> Option<Likelier> {
        Likelier::of_shape(written, &lamps(written).ok()?, DIGITS)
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
