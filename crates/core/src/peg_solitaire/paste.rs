//! Boards and jumps as other programs write them.

use super::{Fault, Jump, Lattice, PegSolitaire, drawing};
use crate::paste::{Rows, Stretch, count, cut, holds, respell, span};
use crate::{BadMove, Cell, Error, Likelier, ReadMoves, Reading, text};

const LINKS: &str = "-–—―→⇒>~〜";

pub(super) fn board(written: &str, lattice: Lattice) -> Result<PegSolitaire, Error<Fault>> {
    text::check_length(written)?;
    let drawn = drawing::read(written)?;
    let (written, lattice) =
        drawn.as_ref().map_or((written, lattice), |(rows, shown)| (rows, shown.unwrap_or(lattice)));
    PegSolitaire::parse_plain(written, lattice).or_else(|_| {
        let mut rows = respell(&Rows::find(written, PegSolitaire::MOST_SIDE)?.text, "⚫⚪", b"10");
        // Of three symbols, one that only pads the ends of rows is no hole.
        let kinds = ["o", "●■", "○□", "1", "0", ".・", "-", "x", "*", "#"];
        if kinds.iter().filter(|kind| holds(&rows, kind)).count() == 3 && !holds(&rows, "_") {
            rows = kinds[5..].iter().find_map(|kind| without_corners(&rows, kind)).unwrap_or(rows);
        }
        if holds(&rows, "1") && !holds(&rows, "o.") {
            rows = respell(&rows, "10", b"o.");
        } else if holds(&rows, "x") != holds(&rows, "*") && holds(&rows, "o") != holds(&rows, ".-") {
            rows = respell(&rows, "x*o-", b"oo..");
        }
        PegSolitaire::parse_plain(&rows, lattice)
    })
}

/// `rows` with `_` for each of `symbols`, if they stand only at the ends of rows, the top right among them.
fn without_corners(rows: &str, symbols: &str) -> Option<String> {
    let marked = respell(rows, symbols, b"__");
    let bare = respell(&marked, " \t,\"", b"");
    let is_top_right = cut(text::trim(&bare), "\n").0.ends_with('_');
    let at_ends = |row| span(cut(span(row, "_").1, "_").1, "_").1.is_empty();
    (is_top_right && text::split(&bare, b'\n').all(at_ends)).then_some(marked)
}

pub(super) fn jump(written: &str) -> Result<Jump, Error<Fault>> {
    text::check_length(written)?;
    let written = respell(written, LINKS, b"---------");
    let (from, to) = text::split_once(&written, b'-').ok_or(Error::Rule(Fault::NoLanding))?;
    Ok(Jump { from: Cell::parse(from)?, to: Cell::parse(span(to, "-").1)? })
}

impl PegSolitaire {
    /// What a text that [`parse`](Self::parse) accepts more likely means: no holes for the dots in its four corners.
    pub fn likelier(written: &str) -> Option<Likelier> {
        let read = board(written, Lattice::Square).ok()?.text();
        let mut meant = String::new();
        for row in text::split(&read, b'/') {
            let (left, rest) = span(row, ".");
            let pegs = rest.trim_end_matches('.');
            if left.len() * 2 + pegs.len() != row.len() || pegs.is_empty() {
                return None;
            }
            let corner = respell(left, ".", b"_");
            meant = text::concat(&[&meant, if meant.is_empty() { "" } else { "/" }, &corner, pegs, &corner]);
        }
        let has_corners = meant.starts_with('_') && meant.ends_with('_') && !holds(&read, "_");
        (has_corners && count(&meant, ".") == 1).then_some(Likelier { reading: Reading::MissingCorners, board: meant })
    }
}

impl ReadMoves for PegSolitaire {
    fn read_moves(&mut self, stretch: &str, moves: &mut Vec<Jump>) -> Result<(), BadMove<Fault>> {
        let mut stretch = Stretch(stretch);
        let (mut last, mut has_landed) = (None, true);
        while let Some((gap, to)) = stretch.next()? {
            let is_chained = holds(gap, LINKS) && !holds(gap, "\n,;.");
            let from = last.replace(to).filter(|_| is_chained || !has_landed);
            has_landed = from.is_some();
            if let Some(from) = from {
                BadMove::play(self, Jump { from, to }, moves)?;
            }
        }
        match last.filter(|_| !has_landed) {
            Some(from) => Err(BadMove { written: from.name(), error: Error::Rule(Fault::NoLanding) }),
            None => Ok(()),
        }
    }
}
