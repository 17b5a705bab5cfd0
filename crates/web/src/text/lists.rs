//! Lists as text, for saves and for what crosses to a worker.

use masume_core::text::{self, parse_number};

/// Appends a piece, after a separator unless it is the first.
pub fn join(list: &mut String, separator: &str, piece: &str) {
    if !list.is_empty() && !piece.is_empty() {
        list.push_str(separator);
    }
    list.push_str(piece);
}

pub fn write_numbers(numbers: &[u32]) -> String {
    let mut written = String::new();
    for &number in numbers {
        join(&mut written, " ", &text::number(number));
    }
    written
}

/// Stops at the first word that is no number.
pub fn read_numbers(written: &str) -> Vec<u32> {
    let mut numbers = Vec::new();
    for word in text::split(written, b' ') {
        let Some(number) = parse_number(word) else { break };
        numbers.push(number);
    }
    numbers
}

/// Splits at a character however it was typed, as [`text::fold`] knows it.
pub fn split_typed(typed: &str, separator: char) -> (&str, Option<&str>) {
    for (at, symbol) in typed.char_indices() {
        let plain = text::fold(symbol);
        if plain == separator || (separator == ' ' && matches!(plain, '\n' | '\t')) {
            return (typed.get(..at).unwrap_or_default(), typed.get(at + symbol.len_utf8()..));
        }
    }
    (typed, None)
}

/// The pieces between separators, less the blank ones. A space stands for any white space.
pub fn pieces(typed: &str, separator: char) -> Vec<&str> {
    let (mut pieces, mut unread) = (Vec::new(), Some(typed));
    while let Some(rest) = unread {
        let piece;
        (piece, unread) = split_typed(rest, separator);
        if !text::trim(piece).is_empty() {
            pieces.push(piece);
        }
    }
    pieces
}

/// A short, frozen name for a text.
pub fn fingerprint(identity: &str) -> u32 {
    let hash = text::hash(identity.as_bytes());
    (hash >> 32) as u32 ^ hash as u32
}

pub fn repeat(piece: &str, count: u32) -> String {
    let mut repeated = String::new();
    for _ in 0..count {
        repeated.push_str(piece);
    }
    repeated
}
