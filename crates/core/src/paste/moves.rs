//! Lists of moves, with what people write between them.

use super::{DIGITS, LETTERS, cut, holds, respell, span};
use crate::{Cell, Error, Game, TextError, text};

/// A game whose moves can be read from running text.
///
/// ```
/// use masume_core::ReadMoves;
/// use masume_core::peg_solitaire::{Lattice, PegSolitaire};
///
/// let (mut board, mut jumps) = (PegSolitaire::parse("oo.o.", Lattice::Square)?, Vec::new());
/// board.read_moves("1. a1→c1→e1", &mut jumps).unwrap();
/// assert_eq!((board.text().as_str(), jumps.len()), ("....o", 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait ReadMoves: Game {
    /// Plays each move in `stretch` and adds it to `moves`. Move numbers and punctuation are skipped.
    ///
    /// After an error the moves before the bad one stay made.
    fn read_moves(&mut self, stretch: &str, moves: &mut Vec<Self::Move>) -> Result<(), BadMove<Self::Fault>>;
}

/// The move at which [`ReadMoves::read_moves`] stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove<F> {
    /// The move, or the word that is none, for a message to quote.
    pub written: String,
    /// What is wrong with it.
    pub error: Error<F>,
}

impl<F> BadMove<F> {
    pub(crate) fn unreadable(rest: &str) -> Self {
        Self { written: first_word(rest), error: TextError::NotAMove.into() }
    }

    /// Plays a move and adds it to `moves`.
    pub(crate) fn play<G: Game<Fault = F>>(
        game: &mut G,
        chosen: G::Move,
        moves: &mut Vec<G::Move>,
    ) -> Result<(), Self> {
        game.play(chosen).map_err(|fault| Self { written: G::move_text(chosen), error: Error::Rule(fault) })?;
        moves.push(chosen);
        Ok(())
    }
}

pub(crate) fn first_word(text: &str) -> String {
    cut(&respell(text, "\n\t,", b"   "), " ").0.into()
}

/// The cells that a text names, in order.
pub(crate) struct Stretch<'a>(pub &'a str);

impl<'a> Stretch<'a> {
    /// The next cell, and what stands between it and the one before.
    pub fn next<F>(&mut self) -> Result<Option<(&'a str, Cell)>, BadMove<F>> {
        const FILLER: &str = "0123456789 \t\n,.;:/-–—―→⇒>~〜…・()[]\"!?手目";
        text::check_length(self.0).map_err(|error| BadMove { written: String::new(), error: error.into() })?;
        let (gap, named) = span(self.0, FILLER);
        if named.is_empty() {
            // A number must be followed by a move, or a game in some other notation would read as an empty one.
            return if holds(gap, DIGITS) { Err(BadMove::unreadable(span(gap, &FILLER[10..]).1)) } else { Ok(None) };
        }
        self.0 = span(span(named, LETTERS).1, DIGITS).1;
        let name = named.get(..named.len() - self.0.len()).unwrap_or_default();
        Ok(Some((gap, Cell::parse(name).map_err(|_| BadMove::unreadable(named))?)))
    }
}
