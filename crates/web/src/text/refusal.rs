//! Errors as a reader, an author or a program meets them.

use crate::text::language::Lang;
use crate::text::messages::Common;
use masume_core::text::number;
use masume_core::{Error, Form, TextError};
use std::ops::Deref;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    BadInput,
    TooLarge,
    Busy,
}

impl Code {
    pub fn name(self) -> &'static str {
        match self {
            Self::BadInput => "bad-input",
            Self::TooLarge => "too-large",
            Self::Busy => "busy",
        }
    }
}

/// Boxed, so that the many results which pass one on stay small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Box<Reason>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub code: Code,
    pub message: String,
    /// The option or field at fault, or an empty text.
    pub option: &'static str,
}

impl Deref for Refusal {
    type Target = Reason;

    fn deref(&self) -> &Reason {
        &self.0
    }
}

/// A game's faults, as sentences.
pub trait Explain: Copy {
    fn explain(self, lang: Lang) -> String;

    /// A fault in a text that only this game can have.
    fn explain_text(_error: TextError, _lang: Lang) -> Option<String> {
        None
    }
}

/// How much of a wrong value an error repeats.
const QUOTED_CHARACTERS: usize = 40;

impl Refusal {
    pub fn new(code: Code, message: String) -> Self {
        Self(Box::new(Reason { code, message, option: "" }))
    }

    pub fn bad_input(message: String) -> Self {
        Self::new(Code::BadInput, message)
    }

    pub fn saying(message: Common, lang: Lang) -> Self {
        let code = match message {
            Common::TooManyMoves | Common::TooDeep | Common::TooManyStages => Code::TooLarge,
            Common::Busy => Code::Busy,
            _ => Code::BadInput,
        };
        Self::new(code, message.text(lang).into())
    }

    /// Puts a core error into words.
    pub fn of<F: Explain>(error: Error<F>, lang: Lang) -> Self {
        match error {
            Error::Text(error) => match F::explain_text(error, lang) {
                Some(message) => Self::bad_input(message),
                None => Self::of_text(error, lang),
            },
            Error::Rule(fault) | Error::Move { fault, .. } => Self::bad_input(fault.explain(lang)),
            _ => Self::saying(Common::Unreadable, lang),
        }
    }

    pub fn of_text(error: TextError, lang: Lang) -> Self {
        let (message, numbers) = match error {
            TextError::UnknownSymbol { row, column, found } => {
                let arguments = [&number(row.into()), &number(column.into()), &String::from(found)];
                return Self::bad_input(Common::UnknownSymbol.fill(lang, &arguments.map(String::as_str)));
            }
            TextError::TooLong => (Common::TooLong, [0; 3]),
            TextError::TooLarge { most } => (Common::TooLarge, [most, 0, 0]),
            TextError::Empty => (Common::Empty, [0; 3]),
            TextError::Ambiguous { row, column } => (Common::Ambiguous, [row, column, 0]),
            TextError::Ragged { row, expected, found } => (Common::Ragged, [row, expected, found]),
            TextError::BlankCell { row } => (Common::BlankCell, [row, 0, 0]),
            TextError::SizeLine { found } => (Common::SizeLine, [found.width, found.height, 0]),
            TextError::Form(Form::TathamId) => (Common::GameId, [0; 3]),
            TextError::NotAMove => (Common::NotAMove, [0; 3]),
            TextError::DamagedRecord => (Common::DamagedRecord, [0; 3]),
            TextError::NewerRecord => (Common::NewerRecord, [0; 3]),
            TextError::OtherGame => (Common::OtherGame, [0; 3]),
            _ => (Common::Unreadable, [0; 3]),
        };
        let code = if matches!(message, Common::TooLong | Common::TooLarge) { Code::TooLarge } else { Code::BadInput };
        Self::new(code, message.count(lang, &numbers.map(u32::from)))
    }

    /// Names the option, and the value, that this is about.
    pub fn about(self, option: &'static str, value: &str, lang: Lang) -> Self {
        self.within(Common::BadOption, option, value, lang).at(option)
    }

    /// Says which part of a longer text this is about: a message takes the part's name, its text and the reason.
    pub fn within(mut self, whole: Common, part: &str, value: &str, lang: Lang) -> Self {
        let mut quoted = String::new();
        for (index, symbol) in value.chars().take(QUOTED_CHARACTERS + 1).enumerate() {
            quoted.push(if index < QUOTED_CHARACTERS { symbol } else { '…' });
        }
        self.0.message = whole.fill(lang, &[part, &quoted, &self.message]);
        self
    }

    /// Blames a field without naming it, as the error will stand beside it.
    pub fn at(mut self, option: &'static str) -> Self {
        self.0.option = option;
        self
    }
}
