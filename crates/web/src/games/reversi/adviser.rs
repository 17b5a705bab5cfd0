//! Hints, the best line, the judging of a move, and the ladder.

use super::jobs::PERFECT_FROM_EMPTIES;
use super::messages::Message;
use super::params::{Aim, Plan, Seating};
use super::view::review;
use crate::model::{Move, Note, Params, Position, Shape, Tint};
use crate::rules::{Adviser, Ruling, Stage, Table, read_pack};
use crate::scene::{Line, Tone};
use crate::solver::{Advice, Solver, Step, Task, Verdict};
use crate::text::{Common, Lang, Refusal};
use masume_core::reversi::{self, Reversi};
use masume_core::text::number;
use masume_core::{Game, Status};
use std::rc::Rc;

/// An estimate means less with every move, while a proved line goes to the end.
const LONGEST_ESTIMATED_LINE: usize = 8;

/// The proved result, unless the position is too far from the end.
fn proof(solver: &Solver, position: &Position) -> Option<Result<Rc<Advice>, Common>> {
    if position.of::<Reversi>().empties() > PERFECT_FROM_EMPTIES {
        return Some(Err(Common::Unproved));
    }
    Some(Some(solver.ask(Task::Prove, position)?).filter(|advice| advice.is_exact).ok_or(Common::Unproved))
}

pub struct Advising;

impl Adviser for Advising {
    fn has_solutions(&self) -> bool {
        false
    }

    fn hint(&self, table: &Table, advice: &Advice) -> Vec<Step> {
        let lang = table.lang;
        let text = match advice.best() {
            None if advice.verdict == Verdict::Impossible => Message::WipeoutImpossible.text(lang).into(),
            None => Message::WipeoutNotNear.text(lang).into(),
            Some(best) if Plan::of(table.params).aim == Aim::Wipeout => {
                Message::WipeoutHint.fill(lang, &[&best.text(), &number(advice.line.len() as u32)])
            }
            Some(best) => {
                Message::Hint.fill(lang, &[&best.text(), &Message::score(advice.score, advice.is_exact, lang)])
            }
        };
        vec![Step { note: Note::saying(text), ..Step::default() }]
    }

    fn verdict(&self, table: &Table) -> Option<Line> {
        if table.position.status() != Status::Playing {
            return Some(Line::new(Message::GameOver.text(table.lang), Tone::Plain));
        }
        if table.mode.is_figure() && review::played(table).is_some() {
            return Some(Line::new(&review::comment(table)?, Tone::Plain));
        }
        let scores = table.solver.ask(Task::Survey, table.position)?;
        Some(Line::new(&self.hint(table, &scores)[0].note.text, Tone::Plain))
    }

    /// The best line, as far as it has come in.
    fn working(&self, table: &Table) -> Option<Rc<Advice>> {
        let (lang, mut position, mut working) = (table.lang, table.position.clone(), Advice::default());
        let mut first_score = None;
        while position.status() == Status::Playing && (working.is_exact || working.line.len() < LONGEST_ESTIMATED_LINE)
        {
            let Some(scores) = table.solver.ask(Task::Survey, &position) else {
                first_score.as_ref()?;
                break;
            };
            let Some((best, after)) = scores.best().and_then(|best| Some((best, position.after(best)?))) else { break };
            let (side, score) = (
                Message::side(position.of::<Reversi>().turn(), lang),
                Message::score(scores.score, scores.is_exact, lang),
            );
            let nth = number(working.line.len() as u32 + 1);
            let mut note = Note::saying(Message::LineMove.fill(lang, &[&nth, side, &best.text(), &score]));
            note.mark(best.cell(), Shape::Ring, Tint::Yellow);
            let setup = if first_score.is_none() { String::new() } else { position.setup() };
            working.steps.push(Step { note, setup, title: String::new() });
            working.line.push(best);
            (working.is_exact, position) = (scores.is_exact, after);
            first_score.get_or_insert(score);
        }
        if let (Some(step), Some(score)) = (working.steps.first_mut(), first_score) {
            step.note.text =
                Message::BestLine.fill(lang, &[&working.line[0].text(), &score, &Move::write_all(&working.line)]);
        }
        Some(Rc::new(working))
    }

    fn question(&self, table: &Table) -> String {
        Message::Question.fill(table.lang, &[Message::side(table.now::<Reversi>().turn(), table.lang)])
    }

    fn answers(&self, solver: &Solver, position: &Position) -> Option<Result<Vec<Move>, Common>> {
        if position.status() != Status::Playing {
            return Some(Err(Common::NoAnswer));
        }
        Some(proof(solver, position)?.map(|advice| advice.line.clone()))
    }

    /// Where nothing can be proved, the author's answer stands without a reason.
    fn judge(&self, solver: &Solver, position: &Position, made: Move) -> Option<Ruling> {
        let (lang, mover, next) = (solver.lang, position.of::<Reversi>().turn(), position.after(made)?);
        let (Ok(best), after) = (proof(solver, position)?, next.of::<Reversi>()) else { return Some(Ok(())) };
        let mut note = Note::default();
        let score = if after.status() == Status::Playing {
            let Ok(reply) = proof(solver, &next)? else { return Some(Ok(())) };
            let cell = reply.best()?.cell();
            note.text = Message::Reply.fill(lang, &[Message::side(after.turn(), lang), &cell.name()]);
            note.mark(cell, Shape::Ring, Tint::Red);
            if after.turn() == mover { reply.score } else { -reply.score }
        } else {
            after.lead(mover)
        };
        note.text = Message::Loses.fill(lang, &[&made.text(), &number((best.score - score) as u32), &note.text]);
        Some(if score >= best.score { Ok(()) } else { Err(note) })
    }

    fn check_stage(&self, solver: &Solver, start: &Position) -> Option<Result<(), Common>> {
        Some(proof(solver, start)?.and_then(|best| if best.score > 0 { Ok(()) } else { Err(Common::Unsolvable) }))
    }

    fn ladder(&self, _: Params, lang: Lang) -> Result<Vec<Stage>, Refusal> {
        read_pack(&Seating, &reversi::ladder(lang == Lang::Ja), None, lang)
    }
}
