//! A solver's answer.

use crate::model::{Mark, Move, Note};
use crate::text::lists::{read_numbers, write_numbers};
use crate::text::{Lang, Value};
use masume_core::Size;
use masume_core::text::{self, concat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    Found,
    Impossible,
    /// Time ran out.
    #[default]
    Unknown,
}

/// One of the things that a reader taps through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    pub note: Note,
    /// The position to show, unless it is the one on the board.
    pub setup: String,
    /// Its entry in a list of the steps, if it has one.
    pub title: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub verdict: Verdict,
    /// The move to make, then any that follow it.
    pub line: Vec<Move>,
    /// What the line comes to, in the game's own measure.
    pub score: i32,
    pub is_exact: bool,
    /// A position that was dealt or repaired.
    pub setup: String,
    pub steps: Vec<Step>,
    /// What `Masume.solve` adds to its result. It does not reach a widget.
    pub report: Value,
    /// In reading order, each raised by [`BIAS`], with 0 for none.
    cells: Vec<u32>,
}

/// Makes every score positive.
const BIAS: i32 = 100;

impl Advice {
    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }

    pub fn is_found(&self) -> bool {
        self.verdict == Verdict::Found
    }

    pub fn at(&self, index: usize) -> Option<i32> {
        self.cells.get(index).filter(|&&value| value > 0).map(|&value| value as i32 - BIAS)
    }

    pub fn set(&mut self, index: usize, value: i32) {
        while self.cells.len() <= index {
            self.cells.push(0);
        }
        self.cells[index] = (value + BIAS) as u32;
    }

    /// What a whole solution says of the position after its first move.
    pub fn rest(&self) -> Self {
        let line = self.line.get(1..).unwrap_or_default().to_vec();
        Self { verdict: self.verdict, score: line.len() as i32, line, is_exact: self.is_exact, ..Self::default() }
    }

    pub fn write(&self) -> String {
        let head = write_numbers(&[self.verdict as u32, (self.score + BIAS) as u32, self.is_exact.into()]);
        let (line, cells) = (Move::write_all(&self.line), write_numbers(&self.cells));
        let mut written = concat(&[&head, "\n", &line, "\n", &cells, "\n", &self.setup]);
        for Step { note, setup, title } in &self.steps {
            written.push_str(&concat(&[
                "\n",
                &note.text,
                "\n",
                &Mark::write_all(&note.marks),
                "\n",
                setup,
                "\n",
                title,
            ]));
        }
        written
    }

    pub fn read(written: &str) -> Option<Self> {
        let mut lines = text::split(written, b'\n');
        let &[verdict, score, is_exact] = read_numbers(lines.next()?).as_slice() else { return None };
        let mut advice = Self {
            verdict: *[Verdict::Found, Verdict::Impossible, Verdict::Unknown].get(verdict as usize)?,
            score: score as i32 - BIAS,
            is_exact: is_exact == 1,
            line: Move::parse_all(lines.next()?),
            cells: read_numbers(lines.next()?),
            setup: lines.next()?.into(),
            ..Self::default()
        };
        while let Some(words) = lines.next() {
            let marks = Mark::parse_all(lines.next()?, Size::new(u8::MAX, u8::MAX), Lang::En).ok()?;
            let note = Note { text: words.into(), marks };
            advice.steps.push(Step { note, setup: lines.next()?.into(), title: lines.next()?.into() });
        }
        Some(advice)
    }
}
