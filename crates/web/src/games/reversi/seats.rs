//! Who plays.

use super::{DEFAULT_LEVEL, color_name, color_named};
use crate::fields::Fields;
use masume_core::reversi::Color;
use masume_core::text::{self, concat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seats {
    pub has_computer: bool,
    /// The computer's, or the puzzle's.
    pub level: u8,
    /// The reader's, against the computer.
    pub side: Color,
}

impl Seats {
    pub const NAMES: [&str; 3] = ["opponent", "level", "side"];

    /// Reads options, or what [`write`](Self::write) wrote with the same prefix.
    pub fn read(fields: &Fields, prefix: &str) -> Self {
        let mut seats = Self { has_computer: false, level: DEFAULT_LEVEL, side: Color::Black };
        for name in Self::NAMES {
            seats.set(name, fields.text(&concat(&[prefix, name])));
        }
        seats
    }

    pub fn write(self, fields: &mut Fields, prefix: &str) {
        for name in Self::NAMES {
            fields.set(&concat(&[prefix, name]), &self.get(name));
        }
    }

    pub fn get(self, name: &str) -> String {
        match name {
            "opponent" => super::OPPONENTS[usize::from(self.has_computer)].into(),
            "side" => color_name(self.side).into(),
            _ => text::number(self.level.into()),
        }
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match (name, text::parse_number(value)) {
            ("opponent", _) => self.has_computer = value == "computer",
            ("side", _) => self.side = color_named(value),
            (_, Some(level @ 1..=6)) => self.level = level as u8,
            _ => {}
        }
    }
}
