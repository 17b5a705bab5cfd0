//! Errors and faults in plain English.

use crate::{Error, Form, TextError, lights_out, minesweeper, peg_solitaire, reversi};
use std::fmt::{Debug, Display, Formatter, Result};

impl Display for TextError {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::TooLong => write!(out, "the text is longer than 1 MB"),
            Self::TooLarge { most } => write!(out, "the board has more than {most} rows or columns"),
            Self::Empty => write!(out, "the board has no cells"),
            Self::UnknownSymbol { row, column, found } => {
                write!(out, "{found:?} in row {row}, column {column} is not a cell of this game")
            }
            Self::Ambiguous { row, column } => write!(out, "row {row} can be read in two ways at column {column}"),
            Self::Ragged { row, expected, found } => write!(out, "row {row} has a length of {found}, not {expected}"),
            Self::NotASize => write!(out, "the text is not a size such as 5x5"),
            Self::NotAMove => write!(out, "the text is not a move, or a cell such as b2"),
            Self::DamagedRecord => write!(out, "the record is cut short or altered"),
            Self::NewerRecord => write!(out, "the record was written by a later release"),
            Self::OtherGame => write!(out, "the record is of another game"),
            Self::BlankCell { row } => {
                write!(out, "row {row} starts with a blank: write every cell, or indent all rows alike")
            }
            Self::SizeLine { found } => {
                write!(out, "the size line does not match the board, which is {}", found.text())
            }
            Self::SeveralGames { count } => write!(out, "the text holds {count} games"),
            Self::Form(form) => out.write_str(match form {
                Form::TathamId => "a Simon Tatham game ID is not read",
                Form::Mbf => "MBF is not read",
                Form::Spoilers => "Discord spoilers are not read",
                Form::Framed => "a field in a frame is not read",
                Form::TwoClosed => "two symbols could each be a closed cell",
                Form::UnevenIndent => "the indent may be missing holes or only layout",
                Form::OwnStart => "the game's first position is not written as 64 cells",
            }),
        }
    }
}

/// A [`Game`](crate::Game) promises only `Debug` of its faults, so that is how they are written here.
impl<F: Debug> Display for Error<F> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::Text(error) => Display::fmt(error, out),
            Self::Rule(fault) => write!(out, "a rule is broken: {fault:?}"),
            Self::Move { number, fault } => write!(out, "move {number} breaks a rule: {fault:?}"),
        }
    }
}

impl Display for lights_out::Fault {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::OffBoard => write!(out, "the cell is not on the board"),
            Self::Finished => write!(out, "every lamp is off already"),
            Self::Colors => write!(out, "the number of colours is not from 2 to 6"),
            Self::LampBeyondColors { cell, colors } => write!(out, "{cell} shows none of the board's {colors} colours"),
        }
    }
}

impl Display for minesweeper::Fault {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::OffBoard => write!(out, "the cell is not on the field"),
            Self::Finished => write!(out, "the game has ended"),
            Self::Flagged => write!(out, "a flagged cell cannot be opened"),
            Self::AlreadyOpen => write!(out, "an open cell cannot be flagged"),
            Self::NoChord => write!(out, "the number's flags do not match it, or it has nothing left to open"),
            Self::NotLaid => write!(out, "the mines are not laid yet"),
            Self::MineCount { most } => write!(out, "the number of mines is not from 1 to {most}"),
            Self::WrongNumber { cell, actual } => write!(out, "the number at {cell} should be {actual}"),
            Self::AsSeen => write!(out, "the board has no mine, so it is a field as a player sees it"),
        }
    }
}

impl Display for peg_solitaire::Fault {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::NotAHole(cell) => write!(out, "{cell} is not a hole"),
            Self::NoPeg(cell) => write!(out, "{cell} has no peg"),
            Self::Occupied(cell) => write!(out, "{cell} holds a peg"),
            Self::NotInLine => write!(out, "the holes are not the ends of a line of three"),
            Self::NothingToJump => write!(out, "there is no peg to jump over"),
            Self::NoLanding => write!(out, "the move names no hole to land in"),
            Self::Finished => write!(out, "no peg can jump any more"),
            Self::NoPegs => write!(out, "the board has no pegs"),
        }
    }
}

impl Display for reversi::Fault {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::OffBoard(cell) => write!(out, "{cell} is not on the board"),
            Self::Occupied(cell) => write!(out, "{cell} holds a disc"),
            Self::NoFlips(cell) => write!(out, "a disc on {cell} would turn nothing over"),
            Self::GameOver => write!(out, "neither side can move"),
            Self::NeedlessPass => write!(out, "a side that has a move cannot pass"),
            Self::Unreadable(found) => write!(out, "{found:?} does not start a move"),
            Self::WrongSize => write!(out, "the board is not 8 by 8"),
            Self::MissingNumber(number) => write!(out, "the numbered grid lacks move {number}"),
        }
    }
}

impl std::error::Error for TextError {}
impl<F: Debug> std::error::Error for Error<F> {}
impl std::error::Error for lights_out::Fault {}
impl std::error::Error for minesweeper::Fault {}
impl std::error::Error for peg_solitaire::Fault {}
impl std::error::Error for reversi::Fault {}
