//! Hints, the verdict, the judging of a jump, and the ladder.

use super::messages::Message;
use super::params::Presets;
use crate::model::{Move, Note, Params, Position};
use crate::rules::{Adviser, Ruling, Stage, Table, read_pack};
use crate::scene::{Line, Tone};
use crate::solver::{Advice, Solver, Step, Task, Verdict};
use crate::text::{Common, Lang, Refusal};
use masume_core::peg_solitaire;

fn verdict_of(advice: &Advice, lang: Lang) -> Line {
    match advice.verdict {
        Verdict::Found => Line::new(Message::Winnable.text(lang), Tone::Good),
        Verdict::Impossible => Line::new(Message::Lost.text(lang), Tone::Bad),
        Verdict::Unknown => Line::new(Common::OutOfTime.text(lang), Tone::Plain),
    }
}

pub struct Advising;

impl Adviser for Advising {
    fn hint(&self, table: &Table, advice: &Advice) -> Vec<Step> {
        let text = match advice.best() {
            Some(jump) => Message::Hint.fill(table.lang, &[&jump.source().name(), &jump.cell().name()]),
            None => verdict_of(advice, table.lang).text,
        };
        vec![Step { note: Note::saying(text), ..Step::default() }]
    }

    fn verdict(&self, table: &Table) -> Option<Line> {
        let advice = table.solver.ask(Task::Solve, table.position)?;
        Some(match advice.verdict {
            Verdict::Found if table.is_editing => Line::new(Message::Solvable.text(table.lang), Tone::Good),
            Verdict::Impossible if table.is_editing => Line::new(Common::Unsolvable.text(table.lang), Tone::Bad),
            _ => verdict_of(&advice, table.lang),
        })
    }

    fn question(&self, table: &Table) -> String {
        Message::Question.text(table.lang).into()
    }

    fn judge(&self, solver: &Solver, position: &Position, made: Move) -> Option<Ruling> {
        let message = match solver.ask(Task::Prove, &position.after(made)?)?.verdict {
            Verdict::Found => return Some(Ok(())),
            Verdict::Impossible => Message::Loses,
            Verdict::Unknown => Message::NoWinFound,
        };
        Some(Err(Note::saying(message.fill(solver.lang, &[&made.text()]))))
    }

    fn ladder(&self, _: Params, lang: Lang) -> Result<Vec<Stage>, Refusal> {
        read_pack(&Presets, &peg_solitaire::ladder(lang == Lang::Ja), None, lang)
    }
}
