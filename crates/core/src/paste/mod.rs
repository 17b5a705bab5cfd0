//! What the games share in reading text from other programs. `docs/pasting.md` lists the forms.
//!
//! A board is first read as plain board text. Only if that fails is it rewritten and read again, so a new form never
//! changes what an accepted text means.

mod likelier;
mod moves;
mod rows;

pub use likelier::{Likelier, Reading};
pub use moves::{BadMove, ReadMoves};
pub(crate) use moves::{Stretch, first_word};
pub(crate) use rows::Rows;

use crate::text::fold;

/// The place of `symbol` in `symbols`, in either case or width.
#[inline(never)]
pub(crate) fn place(symbols: &str, symbol: char) -> Option<usize> {
    let symbol = fold(symbol);
    symbols.chars().position(|known| known == symbol)
}

pub(crate) fn is_among(symbols: &str, symbol: char) -> bool {
    place(symbols, symbol).is_some()
}

/// How many characters of `text` are among `symbols`.
#[inline(never)]
pub(crate) fn count(text: &str, symbols: &str) -> usize {
    text.chars().filter(|&symbol| is_among(symbols, symbol)).count()
}

pub(crate) fn holds(text: &str, symbols: &str) -> bool {
    count(text, symbols) > 0
}

/// Replaces each of `symbols` with the one at its place in `with`, or drops it if `with` is shorter.
#[inline(never)]
pub(crate) fn respell(text: &str, symbols: &str, with: &[u8]) -> String {
    let mut respelt = String::new();
    for symbol in text.chars() {
        match place(symbols, symbol).map(|at| with.get(at)) {
            None => respelt.push(symbol),
            Some(Some(&other)) => respelt.push(char::from(other)),
            Some(None) => {}
        }
    }
    respelt
}

/// Splits `text` after the run of `symbols` that it starts with.
#[inline(never)]
pub(crate) fn span<'a>(text: &'a str, symbols: &str) -> (&'a str, &'a str) {
    let mut rest = text.chars();
    loop {
        let unread = rest.as_str();
        if !rest.next().is_some_and(|symbol| is_among(symbols, symbol)) {
            return (text.get(..text.len() - unread.len()).unwrap_or_default(), unread);
        }
    }
}

/// What stands before and after the first `mark`, in either ASCII case.
#[inline(never)]
pub(crate) fn around<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let at = text.as_bytes().windows(mark.len()).position(|window| window.eq_ignore_ascii_case(mark.as_bytes()))?;
    Some((text.get(..at)?, text.get(at + mark.len()..)?))
}

/// Splits at the first `mark`. Without one, the second part is empty.
#[inline(never)]
pub(crate) fn cut<'a>(text: &'a str, mark: &str) -> (&'a str, &'a str) {
    around(text, mark).unwrap_or((text, ""))
}

pub(crate) const DIGITS: &str = "0123456789";
pub(crate) const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
/// White space and quotation marks.
pub(crate) const PADDING: &str = " \t\n\"";
