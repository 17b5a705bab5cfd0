//! Boards and moves as text. What `Display` writes, `FromStr` reads back as an equal value.

use crate::lights_out::LightsOut;
use crate::minesweeper::{Minesweeper, Move, Seen};
use crate::peg_solitaire::{Jump, Lattice, PegSolitaire};
use crate::reversi::{Color, Reversi};
use crate::{Cell, Error, Game, Size, TextError, text};
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

type Refusal<G> = Error<<G as Game>::Fault>;

macro_rules! as_text {
    ($(#[$doc:meta])* $type:ty, $error:ty, $write:expr, $read:expr) => {
        $(#[$doc])*
        impl Display for $type {
            fn fmt(&self, out: &mut Formatter) -> fmt::Result {
                let write: fn(&Self) -> String = $write;
                out.pad(&write(self))
            }
        }

        $(#[$doc])*
        impl FromStr for $type {
            type Err = $error;

            fn from_str(written: &str) -> Result<Self, $error> {
                $read(written)
            }
        }
    };
}

as_text!(Cell, TextError, |cell| cell.name(), Cell::parse);
as_text!(Size, TextError, |size| size.text(), |written| Size::parse(written, u8::MAX));
as_text!(Move, Refusal<Minesweeper>, |&chosen| Minesweeper::move_text(chosen), Minesweeper::parse_move);
as_text!(Jump, Refusal<PegSolitaire>, |&jump| PegSolitaire::move_text(jump), PegSolitaire::parse_move);

as_text!(
    /// Board text, followed by ` (3)` for three colours where the lamps alone would imply fewer.
    LightsOut,
    Refusal<LightsOut>,
    |board| {
        let is_implied = LightsOut::parse(&board.text(), None).as_ref() == Ok(board);
        with_number(board.text(), (!is_implied).then_some(board.colors().into()))
    },
    |written| {
        let (board, colors) = split_number(written);
        LightsOut::parse(board, colors.map(|colors| u8::try_from(colors).unwrap_or(u8::MAX)))
    }
);

as_text!(
    /// Board text, followed by ` (10)` for a total of ten mines.
    Seen,
    TextError,
    |seen| with_number(seen.text(), seen.total()),
    |written| match split_number(written) {
        (board, Some(total)) => Seen::parse(board, total),
        (board, None) => Seen::parse_without_total(board),
    }
);

as_text!(
    /// The [setup](Game::setup_text), since board text cannot hold flags or an unlaid field. An author's board is read too.
    Minesweeper,
    Refusal<Minesweeper>,
    Minesweeper::setup_text,
    |written: &str| if written.contains('-') { Minesweeper::parse_setup(written) } else { Minesweeper::parse(written) }
);

as_text!(
    /// Board text, followed by ` (triangle)` on that lattice.
    PegSolitaire,
    Refusal<PegSolitaire>,
    |board| board.text() + if board.lattice() == Lattice::Triangle { " (triangle)" } else { "" },
    |written| match text::trim(written).strip_suffix(" (triangle)") {
        Some(board) => PegSolitaire::parse(board, Lattice::Triangle),
        None => PegSolitaire::parse(written, Lattice::Square),
    }
);

as_text!(
    /// Board text, followed by ` X` or ` O` for the side to move or the side that has just passed. Without either,
    /// black moves.
    Reversi,
    Refusal<Reversi>,
    |position| position.text() + if (position.turn() == Color::Black) != position.follows_pass() { " X" } else { " O" },
    |written| {
        let with_turn = |(board, side)| match side {
            "X" | "x" => Reversi::parse(board, Color::Black).ok(),
            "O" | "o" => Reversi::parse(board, Color::White).ok(),
            _ => None,
        };
        text::trim(written).rsplit_once(' ').and_then(with_turn).map_or_else(|| Reversi::parse(written, Color::Black), Ok)
    }
);

fn with_number(board: String, number: Option<u32>) -> String {
    match number {
        Some(number) => format!("{board} ({number})"),
        None => board,
    }
}

fn split_number(written: &str) -> (&str, Option<u32>) {
    let split = || {
        let (board, digits) = text::trim(written).strip_suffix(')')?.rsplit_once('(')?;
        Some((board, Some(text::parse_number(digits)?)))
    };
    split().unwrap_or((written, None))
}
