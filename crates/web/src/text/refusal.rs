//! Errors as a reader, an author or a program meets them.

use super::common;
use super::language::Lang;
use masume_core::{Error, Form, TextError};

/// The `code` that a program finds on an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    BadInput,
    TooLarge,
    Busy,
}

/// Why some input was refused. It holds both languages, so the code that reads input need not know the reader's.
/// It is boxed, because hundreds of results carry one and almost all of them succeed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.english)]
pub struct Refusal(Box<Reason>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Reason {
    code: Code,
    option: Option<&'static str>,
    japanese: String,
    english: String,
}

/// A game's faults, as sentences.
pub trait Explain: Copy {
    fn explain(self, lang: Lang) -> String;

    /// A fault in a text that only this game can have.
    fn explain_text(_error: TextError) -> Option<Refusal> {
        None
    }
}

impl Refusal {
    pub fn bad_input<T: Into<String>>(message: impl Fn(Lang) -> T) -> Self {
        Self::new(Code::BadInput, &|lang| message(lang).into())
    }

    pub fn too_large<T: Into<String>>(message: impl Fn(Lang) -> T) -> Self {
        Self::new(Code::TooLarge, &|lang| message(lang).into())
    }

    pub fn busy() -> Self {
        Self::new(Code::Busy, &|lang| common::busy(lang).into())
    }

    fn new(code: Code, message: &dyn Fn(Lang) -> String) -> Self {
        Self(Box::new(Reason { code, option: None, japanese: message(Lang::Ja), english: message(Lang::En) }))
    }

    pub fn code(&self) -> Code {
        self.0.code
    }

    /// The option or field at fault.
    pub fn option(&self) -> Option<&'static str> {
        self.0.option
    }

    pub fn message(&self, lang: Lang) -> &str {
        lang.pick(&self.0.japanese, &self.0.english)
    }

    /// Names the option, and the value, that this is about.
    pub fn about(self, option: &'static str, value: &str) -> Self {
        self.reworded(|lang, reason| common::bad_option(lang, option, &excerpt(value), reason)).at(option)
    }

    /// Names the move of a list that this is about, counting from 1.
    pub fn in_move(self, number: usize, written: &str) -> Self {
        self.reworded(|lang, reason| common::bad_move(lang, number, &excerpt(written), reason))
    }

    /// Names the stage of a pack that this is about, counting from 1.
    pub fn in_stage(self, number: usize, written: &str) -> Self {
        self.reworded(|lang, reason| common::bad_stage(lang, number, &excerpt(written), reason)).at("stages")
    }

    /// Blames a field without naming it, as the error will stand beside it.
    pub fn at(mut self, option: &'static str) -> Self {
        self.0.option = Some(option);
        self
    }

    /// Puts the message inside a longer one.
    pub fn reworded(mut self, wrap: impl Fn(Lang, &str) -> String) -> Self {
        self.0.japanese = wrap(Lang::Ja, &self.0.japanese);
        self.0.english = wrap(Lang::En, &self.0.english);
        self
    }
}

/// As much of a wrong value as an error repeats.
fn excerpt(value: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    match value.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.into(),
    }
}

impl<F: Explain> From<Error<F>> for Refusal {
    fn from(error: Error<F>) -> Self {
        match error {
            Error::Text(error) => F::explain_text(error).unwrap_or_else(|| error.into()),
            Error::Rule(fault) | Error::Move { fault, .. } => Self::bad_input(|lang| fault.explain(lang)),
            _ => Self::bad_input(common::unreadable),
        }
    }
}

impl From<TextError> for Refusal {
    fn from(error: TextError) -> Self {
        match error {
            TextError::TooLong => Self::too_large(common::too_long),
            TextError::TooLarge { most } => Self::too_large(|lang| common::too_large(lang, most)),
            TextError::Empty => Self::bad_input(common::empty_board),
            TextError::UnknownSymbol { row, column, found } => {
                Self::bad_input(|lang| common::unknown_symbol(lang, row, column, found))
            }
            TextError::Ambiguous { row, column } => Self::bad_input(|lang| common::ambiguous(lang, row, column)),
            TextError::Ragged { row, expected, found } => {
                Self::bad_input(|lang| common::ragged(lang, row, expected, found))
            }
            TextError::BlankCell { row } => Self::bad_input(|lang| common::blank_cell(lang, row)),
            TextError::SizeLine { found } => Self::bad_input(|lang| common::wrong_size_line(lang, found)),
            TextError::Form(Form::TathamId) => Self::bad_input(common::tatham_id),
            TextError::Form(Form::NumberedCells) => Self::bad_input(common::numbered_cells),
            TextError::NotAMove => Self::bad_input(common::not_a_move),
            TextError::DamagedRecord => Self::bad_input(common::damaged_record),
            TextError::NewerRecord => Self::bad_input(common::newer_record),
            TextError::OtherGame => Self::bad_input(common::other_game),
            _ => Self::bad_input(common::unreadable),
        }
    }
}
