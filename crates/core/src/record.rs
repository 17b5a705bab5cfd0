//! The text of a record: `1.game.setup.move_move.made.check`. `docs/formats.md` describes it.
//!
//! It is shared with the web crate, and is not a stable interface.

use crate::TextError;
use crate::text::{self, hash, parse_number, push_number};

const VERSION: u32 = 1;

pub struct Record<'a> {
    pub game: &'a str,
    pub setup: &'a str,
    pub moves: &'a str,
    pub made: usize,
}

impl<'a> Record<'a> {
    /// `!` would end a link in most chat programs, so it is written `~`.
    pub fn append_move(moves: &mut String, written: &str) {
        if !moves.is_empty() {
            moves.push('_');
        }
        for symbol in written.chars() {
            moves.push(if symbol == '!' { '~' } else { symbol });
        }
    }

    pub fn move_texts(&self) -> impl Iterator<Item = String> {
        let restore = |written: &str| written.chars().map(|symbol| if symbol == '~' { '!' } else { symbol }).collect();
        text::split(self.moves, b'_').filter(|written| !written.is_empty()).map(restore)
    }

    pub fn write(&self) -> String {
        let mut body = text::number(VERSION);
        for field in [self.game, self.setup, self.moves, &text::number(self.made as u32)] {
            body.push('.');
            body.push_str(field);
        }
        let check = check_number(body.as_bytes());
        body.push('.');
        push_number(&mut body, check);
        body
    }

    pub fn read(pasted: &'a str) -> Result<Self, TextError> {
        text::check_length(pasted)?;
        let whole = text::trim(pasted);
        let mut fields = text::split(whole, b'.');
        let mut field = || fields.next().ok_or(TextError::DamagedRecord);
        let number = |field| parse_number(field).ok_or(TextError::DamagedRecord);
        match (number(field()?)?, field()?) {
            (VERSION, game) => {
                let record = Self { game, setup: field()?, moves: field()?, made: number(field()?)? as usize };
                if record.write() == whole { Ok(record) } else { Err(TextError::DamagedRecord) }
            }
            (0, _) => Err(TextError::DamagedRecord),
            _ => Err(TextError::NewerRecord),
        }
    }
}

/// Catches a link that was cut short or retyped. It is no defence against forgery.
fn check_number(body: &[u8]) -> u32 {
    (hash(body) % 100_000) as u32
}
