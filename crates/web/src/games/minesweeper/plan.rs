//! The kind of field to deal.

use super::messages::Message;
use crate::fields::Fields;
use crate::language::Lang;
use crate::options::{Kind, OptionSpec};
use crate::refusal::Refusal;
use masume_core::minesweeper::{Level, MOST_SIDE, Minesweeper};
use masume_core::{Size, text};

/// In the order of [`Level::ALL`].
pub const LEVELS: [&str; 4] = ["classic", "beginner", "intermediate", "expert"];
pub const LEVEL_NAMES: [Message; 4] = [Message::Classic, Message::Beginner, Message::Intermediate, Message::Expert];
pub const MOST_MINES: u32 = MOST_SIDE as u32 * MOST_SIDE as u32 - 1;

/// While the reader is typing a custom field, its mines may not fit.
#[derive(Clone, Copy, PartialEq)]
pub struct Plan {
    pub size: Size,
    pub mines: u32,
    pub allows_guessing: bool,
}

impl Plan {
    /// Reads checked options, or what [`write`](Self::write) wrote. A size alone keeps the level's share of mines.
    pub fn read(fields: &Fields) -> Self {
        let level = Level::ALL[fields.choice("level", &LEVELS) % LEVELS.len()];
        let size = fields.size("size").unwrap_or(level.size());
        let same_share = (level.mines() * size.area() as u32 / level.size().area() as u32).max(1);
        Self { size, mines: fields.number("mines").unwrap_or(same_share), allows_guessing: fields.is("guessing", "on") }
    }

    pub fn write(self) -> Fields {
        let mut fields = Fields::of(&[("size", &self.size.text())]);
        fields.set_number("mines", self.mines);
        fields.set_switch("guessing", self.allows_guessing);
        fields
    }

    pub fn blank(self, lang: Lang) -> Result<Minesweeper, Refusal> {
        Minesweeper::blank(self.size, self.mines)
            .map_err(|error| Refusal::of(error, lang).about("mines", &text::number(self.mines), lang))
    }

    /// Its place in [`LEVELS`], unless it is a custom field.
    pub fn level(self) -> Option<usize> {
        Level::ALL.iter().position(|level| level.size() == self.size && level.mines() == self.mines)
    }

    pub fn name(self, lang: Lang) -> String {
        match self.level() {
            Some(level) => LEVEL_NAMES[level].text(lang).into(),
            None => Message::CustomField.count(lang, &[self.size.width.into(), self.size.height.into(), self.mines]),
        }
    }

    /// Where its best time is kept. Custom fields have none.
    pub fn best_time_key(self) -> Option<String> {
        Some(text::concat(&["best-", LEVELS[self.level()?], if self.allows_guessing { "-guessing" } else { "" }]))
    }

    /// Takes a setting, and says whether it was one of the plan's.
    pub fn change(&mut self, name: &str, typed: &str, lang: Lang) -> Result<bool, Refusal> {
        let number = |name, most| {
            let plain = OptionSpec::new(name, Kind::Number(1, most)).check(typed, lang)?;
            Ok(text::parse_number(&plain).unwrap_or(1))
        };
        match name {
            "level" => {
                let Some(level) = LEVELS.iter().position(|&level| level == typed) else { return Ok(false) };
                (self.size, self.mines) = (Level::ALL[level].size(), Level::ALL[level].mines());
            }
            "width" => self.size.width = number("width", MOST_SIDE.into())? as u8,
            "height" => self.size.height = number("height", MOST_SIDE.into())? as u8,
            "mines" => self.mines = number("mines", MOST_MINES)?,
            "guessing" => self.allows_guessing = typed == "on",
            _ => return Ok(false),
        }
        Ok(true)
    }
}
