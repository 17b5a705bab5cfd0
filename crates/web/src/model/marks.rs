//! Rings, labels, arrows and shading, as data and as authors write them.

use crate::text::lists::{join, pieces, split_typed};
use crate::text::{Common, Lang, Refusal};
use masume_core::text::{self, concat};
use masume_core::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Plain,
    Red,
    Green,
    Blue,
    Yellow,
}

impl Tint {
    const ALL: [Self; 5] = [Self::Plain, Self::Red, Self::Green, Self::Blue, Self::Yellow];

    pub fn word(self, lang: Lang) -> &'static str {
        let words = [Common::Red, Common::Green, Common::Blue, Common::Yellow];
        words.get((self as usize).wrapping_sub(1)).map_or("", |word| word.text(lang))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Ring,
    Label(String),
    Arrow(Cell),
    Shade,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub cell: Cell,
    pub shape: Shape,
    pub tint: Tint,
}

const LONGEST_LABEL: usize = 3;

impl Mark {
    fn parse(word: &str) -> Option<Self> {
        let (name, label) = split_typed(word, ':');
        let (mut rest, mut tint) = (label.unwrap_or(name), Tint::Plain);
        if let (before, Some(color)) = split_typed(rest, '/') {
            for &known in &Tint::ALL[1..] {
                if text::normalize(color) == known.word(Lang::En) {
                    (rest, tint) = (before, known);
                }
            }
        }
        let (name, shape) = match (label, split_typed(rest, '-')) {
            // Only our own answers write shading among other marks.
            (Some(_), _) if rest == "*shade" => (name, Shape::Shade),
            (Some(_), _) if (1..=LONGEST_LABEL).contains(&rest.chars().count()) => (name, Shape::Label(rest.into())),
            (Some(_), _) => return None,
            (None, (from, Some(to))) => (from, Shape::Arrow(Cell::parse(to).ok()?)),
            (None, _) => (rest, Shape::Ring),
        };
        Some(Self { cell: Cell::parse(name).ok()?, shape, tint })
    }

    /// Reads marks that lie on a board of this size.
    pub fn parse_all(written: &str, size: Size, lang: Lang) -> Result<Vec<Self>, Refusal> {
        let mut marks = Vec::new();
        for word in pieces(written, ' ') {
            let fits = |mark: &Self| {
                size.index(mark.cell).is_some()
                    && !matches!(mark.shape, Shape::Arrow(to) if to == mark.cell || size.index(to).is_none())
            };
            let refusal = || Refusal::bad_input(Common::BadMark.fill(lang, &[word.get(..40).unwrap_or(word)]));
            marks.push(Self::parse(word).filter(fits).ok_or_else(refusal)?);
        }
        Ok(marks)
    }

    pub fn write_all(marks: &[Self]) -> String {
        let mut written = String::new();
        for mark in marks {
            let shape = match &mark.shape {
                Shape::Ring => String::new(),
                Shape::Label(label) => concat(&[":", label]),
                Shape::Arrow(to) => concat(&["-", &to.name()]),
                Shape::Shade => ":*shade".into(),
            };
            join(&mut written, " ", &concat(&[&mark.cell.name(), &shape]));
            join(&mut written, "/", mark.tint.word(Lang::En));
        }
        written
    }
}

/// Words about a position, and what they point at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub text: String,
    pub marks: Vec<Mark>,
}

impl Note {
    pub fn saying(text: String) -> Self {
        Self { text, marks: Vec::new() }
    }

    pub fn mark(&mut self, cell: Cell, shape: Shape, tint: Tint) {
        self.marks.push(Mark { cell, shape, tint });
    }
}
