//! Reading a grid of lamps, as we and other programs write it.

use crate::paste::{Rows, holds, respell};
use crate::{Grid, TextError};

pub(super) const MOST_SIDE: u8 = 32;

pub(super) fn read(written: &str) -> Result<Grid, TextError> {
    plain(written).or_else(|_| {
        let rows = Rows::find(written, MOST_SIDE)?.text;
        // Two symbols that could each be the lit one may be two colours, so only the first is read.
        let lit = ["#", "x", "*", "o"].into_iter().find(|lit| holds(&rows, lit)).unwrap_or("1");
        let is_in_doubt = holds(&rows, "12345") && lit != "1" || lit == "o" && !holds(&rows, ".-_・0");
        let rows = if is_in_doubt { rows } else { respell(&respell(&rows, lit, b"1"), ".-_・o", b"00000") };
        plain(&rows)
    })
}

fn plain(written: &str) -> Result<Grid, TextError> {
    Grid::parse(written, MOST_SIDE, |symbol| match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '●' | '■' => Some(1),
        '○' | '□' => Some(0),
        _ => None,
    })
}
