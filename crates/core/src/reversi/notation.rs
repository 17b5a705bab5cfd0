//! Boards and transcripts as text.

use super::board::Board;
use super::rules::cell_at;
use super::{Color, Fault, Reversi};
use crate::{Cell, Error, Game, Grid, Playthrough, Size, Status, TextError, text};

const STANDARD_SETUP: &str = "start";
const PASSES: [&str; 6] = ["pass", "pa", "ps", "--", "パス", "ﾊﾟｽ"];

impl Reversi {
    /// Reads board text, or 64 cells on one line. If `turn` has no move, it passes.
    ///
    /// ```
    /// use masume_core::reversi::{Color, Reversi};
    /// let line = "---------------------------O*------*O---------------------------";
    /// assert_eq!(Reversi::parse(line, Color::Black), Ok(Reversi::default()));
    /// ```
    pub fn parse(written: &str, turn: Color) -> Result<Self, Error<Fault>> {
        let value_of = |symbol| match symbol {
            '.' | '-' | '・' => Some(0),
            'x' | '*' | '●' | '■' => Some(1),
            'o' | '○' | '□' => Some(2),
            _ => None,
        };
        let grid = match Grid::parse(written, 64, value_of) {
            Ok(grid) if grid.size() == Self::SIZE || grid.size() == Size::new(64, 1) => grid,
            Ok(_) | Err(TextError::TooLarge { .. }) => return Err(Error::Rule(Fault::WrongSize)),
            Err(error) => return Err(error.into()),
        };
        let mut board = Board::default();
        for (square, &value) in grid.values().iter().enumerate() {
            board.mover |= u64::from(value == 1) << square;
            board.other |= u64::from(value == 2) << square;
        }
        Ok(Self::new(if turn == Color::Black { board } else { board.pass() }, turn))
    }

    /// Writes board text: `X` for black, `O` for white and `.` for an empty cell.
    pub fn text(&self) -> String {
        self.cells(true, '.')
    }

    fn cells(&self, has_rows: bool, empty: char) -> String {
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

    /// Plays a transcript from this position. It may have spaces, move numbers and passes, in either case or width.
    ///
    /// An error gives the number of the move, not counting passes.
    ///
    /// ```
    /// use masume_core::reversi::Reversi;
    /// assert_eq!(Reversi::default().follow("1. F5 2. ｄ６"), Reversi::default().follow("f5d6"));
    /// ```
    pub fn follow(self, transcript: &str) -> Result<Playthrough<Self>, Error<Fault>> {
        text::check_length(transcript)?;
        let plain = text::normalize(transcript);
        let mut game = Playthrough::new(self);
        let (mut rest, mut may_pass) = (plain.as_str(), self.follows_pass());
        // A number must be followed by a move, or a game in some other notation would read as an empty one.
        let mut open_number = None;
        loop {
            let number = game.moves().len() as u32 + 1;
            let refuse = |fault| Error::Move { number, fault };
            let Some(first) = rest.chars().next() else {
                return open_number.map_or(Ok(game), |digit| Err(refuse(Fault::Unreadable(digit))));
            };
            let length = if let Some(pass) = PASSES.iter().find(|pass| rest.as_bytes().starts_with(pass.as_bytes())) {
                if !may_pass && game.current().status() == Status::Playing {
                    return Err(refuse(Fault::NeedlessPass));
                }
                (may_pass, open_number) = (false, None);
                pass.len()
            } else if let Some((cell, length)) = leading_cell(rest.as_bytes()) {
                game.play(cell).map_err(refuse)?;
                (may_pass, open_number) = (game.current().follows_pass(), None);
                length
            } else if first.is_ascii_digit() && open_number.is_none() {
                open_number = Some(first);
                rest.bytes().take_while(u8::is_ascii_digit).count()
            } else if " \t\n,.;:/-()[]\"→●○黒白手目".chars().any(|filler| filler == first) {
                first.len_utf8()
            } else {
                return Err(refuse(Fault::Unreadable(first)));
            };
            rest = rest.get(length..).unwrap_or_default();
        }
    }
}

/// The cell that a text starts with, and the length of its name.
fn leading_cell(bytes: &[u8]) -> Option<(Cell, usize)> {
    let [letter @ b'a'..=b'z', digit @ b'1'..=b'9', rest @ ..] = bytes else { return None };
    // `f52.d6` is f5 and a move number, but `f52` is no move.
    let more_digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    (more_digits == 0 || matches!(rest.get(more_digits), Some(b'.' | b':' | b')')))
        .then_some((Cell::new(letter - b'a', digit - b'1'), 2))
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
