//! A move of any game.

use crate::text::lists::join;
use masume_core::Cell;
use masume_core::text::{self, concat};

/// Aligned, so that it is copied in one go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub enum Move {
    At(Cell),
    Flag(Cell),
    Jump(Cell, Cell),
}

impl Move {
    /// Where it ends.
    pub fn cell(self) -> Cell {
        let (Self::At(cell) | Self::Flag(cell) | Self::Jump(_, cell)) = self;
        cell
    }

    /// Where it begins.
    pub fn source(self) -> Cell {
        let (Self::At(cell) | Self::Flag(cell) | Self::Jump(cell, _)) = self;
        cell
    }

    pub fn text(self) -> String {
        match self {
            Self::At(cell) => cell.name(),
            Self::Flag(cell) => concat(&["!", &cell.name()]),
            Self::Jump(from, to) => concat(&[&from.name(), "-", &to.name()]),
        }
    }

    /// For readers, who need not know that `!` is a flag.
    pub fn name(self) -> String {
        if let Self::Flag(cell) = self { concat(&["⚑", &cell.name()]) } else { self.text() }
    }

    /// Reads what [`text`](Self::text) wrote. What people type is for the game to read.
    pub fn parse(written: &str) -> Option<Self> {
        let cell = |name| Cell::parse(name).ok();
        Some(match (text::split_once(written, b'!'), text::split_once(written, b'-')) {
            (Some((_, flagged)), _) => Self::Flag(cell(flagged)?),
            (_, Some((from, to))) => Self::Jump(cell(from)?, cell(to)?),
            _ => Self::At(cell(written)?),
        })
    }

    pub fn write_all(moves: &[Self]) -> String {
        let mut written = String::new();
        for made in moves {
            join(&mut written, " ", &made.text());
        }
        written
    }

    pub fn parse_all(written: &str) -> Vec<Self> {
        let mut moves = Vec::new();
        for word in text::split(written, b' ') {
            if let Some(made) = Self::parse(word) {
                moves.push(made);
            }
        }
        moves
    }
}
