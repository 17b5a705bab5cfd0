//! Positions, with what stands around them.

use super::super::board::Board;
use super::super::{Color, Fault, Reversi};
use crate::paste::{around, count, cut, holds, is_among, place, respell, span};
use crate::{Error, Grid, Size, TextError, text};

/// Eight symbols for black, eight for white, and then the empty ones.
const CELLS: &str = "x*●■b⚫黒#o○□w⚪白白白.-・+┼🟩_…–—";
const WRONG_SIZE: Error<Fault> = Error::Rule(Fault::WrongSize);

pub fn read(written: &str, turn: Color) -> Result<Reversi, Error<Fault>> {
    text::check_length(written)?;
    // Among round discs, one kind of square is the empty cell.
    let squares_are_empty = holds(written, "●○xobw⚫⚪黒白") && holds(written, "■") != holds(written, "□");
    let written = respell(written, if squares_are_empty && !holds(written, ".-・…") { "■□" } else { "" }, b"..");
    let value_of = |symbol| place(CELLS, symbol).map(|at| [1, 2, 0, 0][at / 8 % 4]);
    let plain = Grid::parse(&written, 64, value_of);
    let (cells, turn) = match plain {
        Ok(grid) if grid.size() == Reversi::SIZE || grid.size() == Size::new(64, 1) && !holds(&written, "–—") => {
            (grid.values().to_vec(), turn)
        }
        Err(TextError::Empty) => return Err(TextError::Empty.into()),
        _ => match (surrounded(&written, value_of), plain) {
            (Err(WRONG_SIZE), Err(error @ TextError::Ragged { expected: 8, .. })) => return Err(error.into()),
            (read, _) => read.map(|(cells, stated)| (cells, stated.unwrap_or(turn)))?,
        },
    };
    let mut board = Board::default();
    for (square, &value) in cells.iter().enumerate() {
        board.mover |= u64::from(value == 1) << square;
        board.other |= u64::from(value == 2) << square;
    }
    Ok(Reversi::new(if turn == Color::Black { board } else { board.pass() }, turn))
}

/// The 64 cells among coordinates, frames and comments, and the side to move if the text names one.
fn surrounded(written: &str, value_of: fn(char) -> Option<u8>) -> Result<(Vec<u8>, Option<Color>), Error<Fault>> {
    let written = match parameter(written, "start_board=") {
        Some(cells) => text::concat(&[cells, " ", parameter(written, "start_color=").unwrap_or_default()]),
        None => respell(written, "\n", b"\n"),
    };
    let (mut cells, mut notes, mut positions) = (Vec::new(), String::new(), 0);
    for line in text::split(&written, b'\n') {
        let line = cut(line, "%").0;
        let found = count(line, CELLS);
        positions += u32::from(found >= 64);
        let is_frame = holds(line, "-─") && holds(line, "+┌├└") && !holds(line, "xo*");
        let mut symbols = line.chars();
        let (before, mut run) = (cells.len(), 0);
        while cells.len() < 64 && !is_frame && (found >= 8 || before > 0 || holds(line, "…–—")) {
            let Some(symbol) = symbols.next() else { break };
            let (row, column) = (cells.len() as u8 / 8 + 1, cells.len() as u8 % 8 + 1);
            let ends_run = std::mem::take(&mut run);
            if let Some(value) = value_of(symbol) {
                run = ends_run + 1;
                // WordPress joins dots and dashes.
                let copies = place("–…—", symbol).map_or(1, |at| at.min(1) + 2);
                (0..copies).for_each(|_| cells.push(value));
            } else if column == 1 && is_among("/012345678", symbol) {
                if cells.len() > before && !is_among("/", symbol) {
                    break;
                }
                // Rows that are numbered from the bottom would be read upside down. GGS starts with the width.
                if place("012345678", symbol)
                    .is_some_and(|label| row > 1 && !matches!(row.checked_sub(label as u8), Some(0 | 1)))
                {
                    return Err(TextError::UnknownSymbol { row, column, found: symbol }.into());
                }
            } else if symbol == '/' || symbol == ' ' && ends_run > 1 && column > 1 {
                return Err(WRONG_SIZE);
            } else if !is_among(" \t\",;|│[]\u{fe0f}", symbol) {
                return Err(TextError::UnknownSymbol { row, column, found: symbol }.into());
            }
        }
        if cells.len() % 8 > 0 {
            return Err(WRONG_SIZE);
        }
        if !is_frame {
            notes.push_str(cut(symbols.as_str(), ";").0);
        }
    }
    if positions > 1 {
        return Err(TextError::SeveralGames { count: positions }.into());
    }
    let notes = text::normalize(&respell(&notes, " \t\",/|│()[]0123456789\u{fe0f}", b""));
    let mut notes = notes.as_str();
    for _ in 0..2 {
        notes = notes.strip_prefix("abcdefgh").or(notes.strip_suffix("abcdefgh")).unwrap_or(notes);
    }
    let side = side_named(notes);
    // What is left over may be a ninth row, or moves.
    if cells.len() == 64 && (notes.is_empty() || side.is_some()) { Ok((cells, side)) } else { Err(WRONG_SIZE) }
}

/// The side in `o`, `turn:white`, `*tomove` or `白番`.
fn side_named(notes: &str) -> Option<Color> {
    let phrase = text::split("tomove toplay sturn の番 番", b' ').find_map(|ending| around(notes, ending));
    let head = phrase.map_or(notes, |(head, _)| head);
    let head = if head.ends_with('手') { span(phrase?.1, ":").1 } else { head };
    text::split("black white x o * ○ ● w b ⚪ ⚫ 白 黒", b' ').zip(0..).find_map(|(name, at)| {
        let before = head.strip_suffix(name)?;
        let side = if at % 2 == 0 { Color::Black } else { Color::White };
        (phrase.is_some() || before.is_empty() || before.ends_with(':')).then_some(side)
    })
}

/// The value of a parameter in an address.
pub fn parameter<'a>(address: &'a str, name: &str) -> Option<&'a str> {
    Some(cut(cut(around(address, name)?.1, "&").0, "#").0)
}
