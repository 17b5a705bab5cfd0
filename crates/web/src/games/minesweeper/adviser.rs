//! Hints, the judging of a quiz, and the course.

use super::input::face_at;
use super::messages::Message;
use super::params::Laying;
use crate::model::{Move, Note, Params, Position, Shape, Tint};
use crate::rules::{Adviser, Ruling, Stage, Table, read_pack};
use crate::scene::{Line, Tone};
use crate::solver::{Advice, Solver, Step, Task, Verdict};
use crate::text::{Common, Lang, Refusal};
use masume_core::minesweeper::{self, Face};
use masume_core::text::concat;

pub struct Advising;

impl Adviser for Advising {
    fn has_solutions(&self) -> bool {
        false
    }

    fn hint(&self, table: &Table, advice: &Advice) -> Vec<Step> {
        if !advice.steps.is_empty() {
            return advice.steps.clone();
        }
        let message = if advice.verdict == Verdict::Unknown { Message::TooHard } else { Message::NothingLeft };
        vec![Step { note: Note::saying(message.text(table.lang).into()), ..Step::default() }]
    }

    fn verdict(&self, table: &Table) -> Option<Line> {
        let odds = table.solver.ask(Task::Survey, table.position)?;
        let count =
            |risk| (0..table.position.size().area()).filter(|&index| odds.at(index) == Some(risk)).count() as u32;
        let (message, tone) = match odds.verdict {
            Verdict::Found => (Message::Certain, Tone::Plain),
            Verdict::Impossible => (Message::Contradiction, Tone::Bad),
            Verdict::Unknown => (Message::TooHard, Tone::Plain),
        };
        Some(Line::new(&message.count(table.lang, &[count(0), count(100)]), tone))
    }

    fn question(&self, table: &Table) -> String {
        Message::Question.text(table.lang).into()
    }

    fn answers(&self, solver: &Solver, position: &Position) -> Option<Result<Vec<Move>, Common>> {
        let (odds, size, mut answers) = (solver.ask(Task::Survey, position)?, position.size(), Vec::new());
        for index in 0..size.area() {
            match odds.at(index) {
                Some(0) => answers.push(Move::At(size.cell(index))),
                Some(100) => answers.push(Move::Flag(size.cell(index))),
                _ => {}
            }
        }
        Some(match odds.verdict {
            Verdict::Unknown => Err(Common::Unproved),
            _ if answers.iter().all(|&answer| self.is_done(position, answer) == Some(true)) => Err(Common::NoAnswer),
            _ => Ok(answers),
        })
    }

    fn judge(&self, solver: &Solver, position: &Position, made: Move) -> Option<Ruling> {
        let (lang, cell) = (solver.lang, made.cell());
        let risk = solver.ask(Task::Survey, position)?.at(position.size().index(cell)?);
        let mut note = match (risk, made) {
            (Some(0), Move::At(_)) | (Some(100), Move::Flag(_)) => return Some(Ok(())),
            (Some(0 | 100), _) => {
                let mut request = solver.request(Task::Explain, position);
                request.moves.push(made);
                let mut note = solver.answer(&request)?.steps.last().map(|step| step.note.clone()).unwrap_or_default();
                note.text = concat(&[Message::No.text(lang), &note.text]);
                note
            }
            _ => Note::saying(Message::NotCertain.fill(lang, &[&cell.name()])),
        };
        note.mark(cell, Shape::Label("✕".into()), Tint::Red);
        Some(Err(note))
    }

    fn is_done(&self, position: &Position, answer: Move) -> Option<bool> {
        let face = face_at(position.of(), answer.cell());
        Some(matches!((answer, face), (Move::At(_), Some(Face::Number(_))) | (Move::Flag(_), Some(Face::Flag))))
    }

    /// Any field with its mines in it can be cleared, with luck.
    fn check_stage(&self, _: &Solver, _: &Position) -> Option<Result<(), Common>> {
        Some(Ok(()))
    }

    fn ladder(&self, _: Params, lang: Lang) -> Result<Vec<Stage>, Refusal> {
        read_pack(&Laying, &minesweeper::course(lang == Lang::Ja), None, lang)
    }
}
