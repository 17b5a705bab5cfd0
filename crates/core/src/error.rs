//! Why input was refused. These hold facts; a front end turns them into sentences.

use crate::Size;
/// A fault in a text that any game can have. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum TextError {
    /// The text is longer than 1 MB.
    TooLong,
    /// The board has more than `most` rows or columns.
    TooLarge { most: u8 },
    /// The board has no cells.
    Empty,
    /// `found` is not a cell of this game.
    UnknownSymbol { row: u8, column: u8, found: char },
    /// Separators leave it unclear where a cell or a row ends.
    Ambiguous { row: u8, column: u8 },
    /// A row has `found` cells where the first has `expected`.
    Ragged { row: u8, expected: u8, found: u8 },
    /// The text is not a size such as `5x5`.
    NotASize,
    /// The text is not a cell such as `b2`, or not a move made of cells.
    NotAMove,
    /// The record is cut short or altered, or is not a record.
    DamagedRecord,
    /// The record was written by a later release.
    NewerRecord,
    /// The record is of another game.
    OtherGame,
    /// A row starts with a blank that the others lack, which may be a cell.
    BlankCell { row: u8 },
    /// The first line is a size, but the board under it has the size `found`.
    SizeLine { found: Size },
    /// The text holds `count` games or positions, and none of them was chosen.
    SeveralGames { count: u32 },
    /// The text is in a known form that is not read, or that has two fair readings.
    Form(Form),
}

/// A form of text that is recognised, but not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A game ID from Simon Tatham's puzzles.
    TathamId,
    /// A minefield in MBF, written in hex.
    Mbf,
    /// A minefield in Discord's spoilers.
    Spoilers,
    /// A minefield between `|`, where a blank may be closed or open.
    Framed,
    /// A minefield with two symbols that could each be the closed cell.
    TwoClosed,
    /// A peg board whose indent may be missing holes or only layout.
    UnevenIndent,
    /// A Reversi game whose first position is not 64 cells: SGF's, a chess FEN, or discs in a numbered grid.
    OwnStart,
}

/// Why input to a game was refused. `F` is that game's [`Fault`](crate::Game::Fault).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error<F> {
    /// The text cannot be read.
    Text(TextError),
    /// It can be read, but breaks a rule.
    Rule(F),
    /// One move in a list breaks a rule.
    Move {
        /// Which move, counting from 1.
        number: u32,
        /// The rule that it breaks.
        fault: F,
    },
}

impl<F> From<TextError> for Error<F> {
    fn from(error: TextError) -> Self {
        Self::Text(error)
    }
}
