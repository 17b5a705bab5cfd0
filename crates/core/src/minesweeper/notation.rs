//! Moves and setups as text.

use super::rules::{FLAG, MINE, OPEN, Origin, lay};
use super::solver::Bits;
use super::{Fault, MOST_SIDE, Minesweeper, Move};
use crate::{Cell, Error, Grid, Size, TextError, text};

/// Each digit of a setup holds one bit of five cells.
const DIGITS: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";
/// Board text's, but for the dot, which separates the fields of a record.
const SEEN_SYMBOLS: &[u8] = b"012345678_fxs";
const PLANES: [u8; 3] = [MINE, OPEN, FLAG];

pub fn parse_move(written: &str) -> Result<Move, TextError> {
    text::check_length(written)?;
    let written = text::normalize(written);
    match text::split_once(&written, b'!') {
        Some(("", cell)) => Cell::parse(cell).map(Move::Flag),
        _ => Cell::parse(&written).map(Move::Open),
    }
}

pub fn move_text(chosen: Move) -> String {
    let (prefix, cell) = match chosen {
        Move::Open(cell) => ("", cell),
        Move::Flag(cell) => ("!", cell),
    };
    text::concat(&[prefix, &cell.name()])
}

/// `size-origin-mines-open-flags`, or `size-origin-rows` for a field as seen, as `docs/formats.md` describes.
pub fn setup_text(field: &Minesweeper) -> String {
    let (kind, detail) = match field.origin {
        Origin::NotLaid => ("-n", text::number(field.mines())),
        Origin::Author => ("-a", String::new()),
        Origin::Random(start) => ("-r", start.name()),
        Origin::Logical(start) => ("-l", start.name()),
        Origin::AsSeen { .. } => ("-s", field.total().map(text::number).unwrap_or_default()),
    };
    let mut written = text::concat(&[&field.size().text(), kind, &detail]);
    if field.is_as_seen() {
        return text::concat(&[&written, "-", &field.seen().cells.text(SEEN_SYMBOLS, '-')]);
    }
    for plane in PLANES {
        written.push('-');
        let cells = field.cells.values();
        let used = cells.iter().rposition(|cell| cell & plane != 0).map_or(0, |last| last + 1);
        for five in cells[..used].chunks(5) {
            let bits = five.iter().rev().fold(0, |bits, cell| bits * 2 + usize::from(cell & plane != 0));
            written.push(char::from(DIGITS[bits % 32]));
        }
    }
    written
}

pub fn parse_setup(written: &str) -> Result<Minesweeper, Error<Fault>> {
    const DAMAGED: TextError = TextError::DamagedRecord;
    let mut parts = text::split(written, b'-');
    let mut part = || parts.next().ok_or(DAMAGED);
    let mut marks = Grid::filled(Size::parse(part()?, MOST_SIDE)?, 0);
    let (kind, detail) = part()?.split_at_checked(1).ok_or(DAMAGED)?;
    let unless_altered = |field| if setup_text(&field) == written { Ok(field) } else { Err(DAMAGED.into()) };
    if kind == "s" {
        let mut board = String::new();
        while let Ok(row) = part() {
            row.chars().for_each(|symbol| board.push(if symbol == '_' { '.' } else { symbol }));
            board.push('/');
        }
        return unless_altered(Minesweeper::as_seen(&board, text::parse_number(detail)).map_err(|_| DAMAGED)?);
    }
    for plane in PLANES {
        for (place, digit) in part()?.bytes().enumerate() {
            let bits = DIGITS.iter().position(|&known| known == digit).ok_or(DAMAGED)?;
            for bit in Bits(bits as u64) {
                *marks.values_mut().get_mut(place * 5 + bit).ok_or(DAMAGED)? |= plane;
            }
        }
    }
    let start = Cell::parse(detail).ok().filter(|&cell| marks.get(cell).is_some_and(|mark| mark & MINE == 0));
    let origin = match (kind.as_bytes(), start) {
        (b"n", _) if marks.values().iter().all(|mark| mark & !FLAG == 0) => Origin::NotLaid,
        (b"a", _) => Origin::Author,
        (b"r", Some(start)) => Origin::Random(start),
        (b"l", Some(start)) => Origin::Logical(start),
        _ => return Err(DAMAGED.into()),
    };
    unless_altered(lay(&marks, origin, text::parse_number(detail))?)
}
