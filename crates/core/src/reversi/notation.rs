//! Boards and setups as text.

use super::rules::cell_at;
use super::{Color, Fault, Reversi};
use crate::{Error, TextError, text};

const STANDARD_SETUP: &str = "start";

impl Reversi {
    /// Reads board text, or 64 cells on one line. A side to move in the text overrules `turn`. If that side has
    /// no move, it passes.
    ///
    /// ```
    /// use masume_core::reversi::{Color, Reversi};
    /// let line = "---------------------------O*------*O---------------------------";
    /// assert_eq!(Reversi::parse(line, Color::Black), Ok(Reversi::default()));
    /// ```
    pub fn parse(written: &str, turn: Color) -> Result<Self, Error<Fault>> {
        super::paste::position(written, turn)
    }

    /// Writes board text: `X` for black, `O` for white and `.` for an empty cell.
    pub fn text(&self) -> String {
        self.cells(true, '.')
    }

    pub(super) fn cells(&self, has_rows: bool, empty: char) -> String {
        let mut written = String::new();
        for square in 0..64 {
            if has_rows && square > 0 && square % 8 == 0 {
                written.push('/');
            }
            let disc = self.disc(cell_at(square));
            written.push(disc.map_or(empty, |color| if color == Color::Black { 'X' } else { 'O' }));
        }
        written
    }
}

/// A side that has just passed is written as the side to move, so that the pass happens again on reading.
pub(super) fn setup_text(position: &Reversi) -> String {
    if *position == Reversi::default() {
        return STANDARD_SETUP.into();
    }
    let is_black = (position.turn() == Color::Black) != position.follows_pass();
    text::concat(&[if is_black { "X_" } else { "O_" }, &position.cells(false, '-')])
}

pub(super) fn parse_setup(written: &str) -> Result<Reversi, Error<Fault>> {
    match text::split_once(written, b'_') {
        None if written == STANDARD_SETUP => Ok(Reversi::default()),
        Some(("X", cells)) => Reversi::parse(cells, Color::Black),
        Some(("O", cells)) => Reversi::parse(cells, Color::White),
        _ => Err(TextError::DamagedRecord.into()),
    }
}
