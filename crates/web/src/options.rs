//! The one definition of what an option accepts. The builder, the block and the reference are generated from it.

use crate::fields::Fields;
use crate::language::Lang;
use crate::messages::Common;
use crate::refusal::{Code, Refusal};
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
    /// Any text.
    Text,
}

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: Kind,
    /// Changing it leaves saved games valid.
    pub is_cosmetic: bool,
}

pub const ON_OFF: Kind = Kind::Choice(&["on", "off"]);

/// The options of every game.
pub const COMMON: &[OptionSpec] = &[
    OptionSpec::cosmetic("lang", Kind::Choice(&["auto", "ja", "en"])),
    OptionSpec::cosmetic("theme", Kind::Choice(&["auto", "light", "dark"])),
    OptionSpec::new("seed", Kind::Text),
    OptionSpec::new("board", Kind::Board),
    OptionSpec::new("record", Kind::Text),
    OptionSpec::cosmetic("save", ON_OFF),
    OptionSpec::cosmetic("assist", ON_OFF),
];

impl OptionSpec {
    pub const fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, is_cosmetic: false }
    }

    pub const fn cosmetic(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, is_cosmetic: true }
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
            Self::Board | Self::Text => return Ok(text::trim(typed).into()),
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
                    listed.push_str(if listed.is_empty() { "" } else { ", " });
                    listed.push_str(choice);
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
        Err(Refusal { code: if is_past_limit { Code::TooLarge } else { Code::BadInput }, message })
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
