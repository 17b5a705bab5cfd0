//! Named texts: options, settings and requests to a solver.

use crate::text::language::Lang;
use crate::text::messages::Common;
use crate::text::refusal::Refusal;
use masume_core::{Size, text};

/// An empty text counts as absent, as an empty attribute does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn of(pairs: &[(&str, &str)]) -> Self {
        let mut fields = Self::default();
        for (name, value) in pairs {
            fields.set(name, value);
        }
        fields
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((name.into(), value.into())),
        }
    }

    pub fn set_number(&mut self, name: &str, value: u32) {
        self.set(name, &text::number(value));
    }

    /// The value, or an empty text.
    #[inline(always)]
    pub fn text(&self, name: &str) -> &str {
        self.find_or_empty(name)
    }

    #[inline(always)]
    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(String::as_str)
    }

    /// A `&String` comes back from a call in a register, where a `&str` goes through the caller's frame.
    #[inline(never)]
    fn find_or_empty(&self, name: &str) -> &String {
        self.find(name).unwrap_or(const { &String::new() })
    }

    #[inline(never)]
    fn find(&self, name: &str) -> Option<&String> {
        self.0.iter().find(|(known, value)| known == name && !value.is_empty()).map(|(_, value)| value)
    }

    pub fn require(&self, name: &'static str, lang: Lang) -> Result<&str, Refusal> {
        self.get(name).ok_or_else(|| Refusal::bad_input(Common::MissingOption.fill(lang, &[name])).at(name))
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.text(name) == value
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        text::parse_number(self.text(name))
    }

    pub fn size(&self, name: &str) -> Option<Size> {
        Size::parse(self.text(name), u8::MAX).ok()
    }

    /// Where the value comes among `choices`; 0, the default, if it is absent.
    pub fn choice(&self, name: &str, choices: &[&str]) -> usize {
        choices.iter().position(|choice| self.is(name, choice)).unwrap_or(0)
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }
}
