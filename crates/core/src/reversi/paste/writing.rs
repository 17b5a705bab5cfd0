//! Games and positions for other programs.

use super::super::{Color, Reversi};
use crate::{Cell, Game, Status, text};

impl Reversi {
    /// Writes a line of an Edax `.obf` file: 64 cells and the side to move.
    pub fn obf(&self) -> String {
        // A side that has just passed is written as the side to move, so that the pass happens again on reading.
        let is_black = (self.turn() == Color::Black) != self.follows_pass();
        text::concat(&[&self.cells(false, '-'), if is_black { " X;" } else { " O;" }])
    }
}

/// Writes moves as `f5d6c3`.
pub fn transcript(moves: &[Cell]) -> String {
    let mut written = String::new();
    for cell in moves {
        written.push_str(&cell.name());
    }
    written
}

/// Writes a game as PGN, as far as its moves are legal. A start of its own goes in the `FEN` tag, as 64 cells and a side.
pub fn pgn(start: &Reversi, moves: &[Cell], black: &str, white: &str) -> String {
    let (mut position, mut played, mut plies) = (*start, String::new(), 0);
    let mut write = |name: &str| {
        if plies % 2 == 0 {
            text::push_number(&mut played, plies / 2 + 1);
            played.push_str(". ");
        }
        plies += 1;
        played.push_str(name);
        played.push(if plies % 12 == 0 { '\n' } else { ' ' });
    };
    for &cell in moves {
        let follows_pass = position.follows_pass();
        if position.play(cell).is_err() {
            break;
        }
        if follows_pass {
            write("--");
        }
        write(&cell.name());
    }
    let score = |color| text::number((32 + position.lead(color) / 2) as u32);
    let is_over = position.status() == Status::Over;
    let result = if is_over { text::concat(&[&score(Color::Black), "-", &score(Color::White)]) } else { "*".into() };
    let obf = start.obf();
    let own_start = if *start == Reversi::default() { "" } else { obf.get(..66).unwrap_or_default() };
    let mut written = String::new();
    for (tag, value) in [("Event", ""), ("Black", black), ("White", white), ("Result", &result), ("FEN", own_start)] {
        if tag == "FEN" && value.is_empty() {
            break;
        }
        written.push_str(&text::concat(&["[", tag, " \"", if value.is_empty() { "?" } else { "" }]));
        for symbol in value.chars() {
            if matches!(symbol, '"' | '\\') {
                written.push('\\');
            }
            written.push(if symbol == '\n' { ' ' } else { symbol });
        }
        written.push_str("\"]\n");
    }
    text::concat(&[&written, "\n", &played, &result, "\n"])
}
