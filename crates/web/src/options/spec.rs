//! The one definition of what an option accepts. The builder, the block and the reference are generated from it.

use crate::text::fields::Fields;
use crate::text::language::Lang;
use crate::text::lists::join;
use crate::text::messages::Common;
use crate::text::refusal::{Code, Refusal};
use masume_core::{Size, TextError, text};

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// One of these words. The first is the default.
    Choice(&'static [&'static str]),
    /// A whole number in this range. One above it is bad input.
    Number(u32, u32),
    /// A whole number in this range, whose top is a documented limit. One above it is too large.
    Limited(u32, u32),
    /// Width x height, with neither above this.
    Size(u8),
    /// Board text, which the game reads.
    Board,
    /// Any text, less the quotation marks around it.
    Text,
    /// Words to show as they are.
    Prose,
}

/// When an option came, which decides what its bad values do and where version 1 kept its saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    /// From version 1, where it was part of a save's key.
    Keyed,
    /// From version 1.
    Unkeyed,
    /// A page may already use its name for something else.
    Later,
}

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: Kind,
    pub age: Age,
}

pub const ON_OFF: Kind = Kind::Choice(&["on", "off"]);
pub const OFF_ON: Kind = Kind::Choice(&["off", "on"]);

impl OptionSpec {
    pub const fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, age: Age::Later }
    }

    pub const fn keyed(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, age: Age::Keyed }
    }

    pub const fn unkeyed(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, age: Age::Unkeyed }
    }

    /// A checked value as a number, which for a choice is its place in the list.
    pub fn number(&self, plain: &str) -> Option<u32> {
        match self.kind {
            Kind::Choice(choices) => choices.iter().position(|&choice| choice == plain).map(|place| place as u32),
            _ => text::parse_number(plain),
        }
    }

    pub fn number_in(&self, fields: &Fields) -> Option<u32> {
        self.number(fields.text(self.name))
    }

    /// Checks what a reader put in a field.
    pub fn read_number(&self, typed: &str, lang: Lang) -> Result<u32, Refusal> {
        Ok(self.number(&self.check(typed, lang)?).unwrap_or(0))
    }

    /// The plain form of a value as people type it, or an error that names the option, the value and what is allowed.
    pub fn check(&self, typed: &str, lang: Lang) -> Result<String, Refusal> {
        self.kind.check(typed, lang).map_err(|refusal| refusal.about(self.name, typed, lang))
    }
}

impl Kind {
    fn check(self, typed: &str, lang: Lang) -> Result<String, Refusal> {
        text::check_length(typed).map_err(|error| Refusal::of_text(error, lang))?;
        let (is_past_limit, message) = match self {
            // An indent can be part of a board.
            Self::Board | Self::Prose if !text::trim(typed).is_empty() => return Ok(typed.into()),
            Self::Board | Self::Prose | Self::Text => return Ok(text::trim(typed).into()),
            Self::Choice(choices) => {
                let plain = text::normalize(typed);
                let word = match plain.as_str() {
                    "true" => "on",
                    "false" => "off",
                    word => word,
                };
                let mut listed = String::new();
                for &choice in choices {
                    if choice == word {
                        return Ok(choice.into());
                    }
                    join(&mut listed, ", ", choice);
                }
                (false, Common::AllowedChoices.fill(lang, &[&listed]))
            }
            Self::Number(least, most) | Self::Limited(least, most) => match text::parse_number(&text::normalize(typed))
            {
                Some(number) if (least..=most).contains(&number) => return Ok(text::number(number)),
                number => (
                    matches!(self, Self::Limited(..)) && number > Some(most),
                    Common::AllowedNumbers.count(lang, &[least, most]),
                ),
            },
            Self::Size(most) => match Size::parse(typed, most) {
                Ok(size) => return Ok(size.text()),
                Err(error) => (error != TextError::NotASize, Common::AllowedSizes.count(lang, &[most.into()])),
            },
        };
        Err(Refusal::new(if is_past_limit { Code::TooLarge } else { Code::BadInput }, message))
    }
}

/// Checks the fields that `specs` name, and rewrites them in plain form. Others are left alone: pages put their own
/// `data-*` attributes on divs.
pub fn check_all(fields: &mut Fields, specs: &[OptionSpec], lang: Lang) -> Result<(), Refusal> {
    for spec in specs {
        if let Some(typed) = fields.get(spec.name) {
            let plain = spec.check(typed, lang)?;
            fields.set(spec.name, &plain);
        }
    }
    Ok(())
}
