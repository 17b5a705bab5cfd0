//! Hints, par, the judging of a press, and the stages.

use super::messages::Message;
use super::params::Plan;
use crate::model::{Move, Note, Params, Position};
use crate::rules::{Adviser, Help, Ruling, Stage, Table};
use crate::scene::{Line, Tone};
use crate::solver::{Advice, Solver, Step, Task, Verdict};
use crate::text::{Common, Lang, Refusal};
use masume_core::text::{concat, number};
use masume_core::{Status, lights_out};
use std::rc::Rc;

/// How many presses over par still earn two stars.
const NEAR_PAR: u32 = 4;

/// A shortest solution from the start. A dealt puzzle's length is its level.
pub fn par(table: &Table) -> Option<Rc<Advice>> {
    if !table.is_dealt {
        return table.solver.ask(Task::Solve, table.history.start());
    }
    let mut par = Advice::default();
    (par.verdict, par.score, par.is_exact) = (Verdict::Found, Plan::of(table.params).level as i32, true);
    Some(Rc::new(par))
}

fn without_solution(advice: &Advice, lang: Lang) -> Line {
    match advice.verdict {
        Verdict::Impossible => Line::new(Common::Unsolvable.text(lang), Tone::Bad),
        _ => Line::new(Common::OutOfTime.text(lang), Tone::Plain),
    }
}

pub struct Advising;

impl Adviser for Advising {
    fn hint(&self, table: &Table, advice: &Advice) -> Vec<Step> {
        let message = if advice.is_exact { Message::Hint } else { Message::UnprovedHint };
        let text = match advice.best() {
            Some(press) => message.fill(table.lang, &[&press.text(), &number(advice.score as u32)]),
            None => without_solution(advice, table.lang).text,
        };
        vec![Step { note: Note::saying(text), ..Step::default() }]
    }

    fn verdict(&self, table: &Table) -> Option<Line> {
        if table.position.status() == Status::Won {
            return Some(Line::new(Message::DrawABoard.text(table.lang), Tone::Plain));
        }
        let advice = table.solver.ask(Task::Solve, table.position)?;
        let message = if advice.is_exact { Message::Solvable } else { Message::SolvableAtMost };
        let solvable = Line::new(&message.count(table.lang, &[advice.score as u32]), Tone::Good);
        Some(if advice.is_found() { solvable } else { without_solution(&advice, table.lang) })
    }

    fn repair(&self, table: &Table) -> Option<String> {
        Some(Message::Repair.count(table.lang, &[repair(table)?.line.len() as u32]))
    }

    fn question(&self, table: &Table) -> String {
        Message::Question.text(table.lang).into()
    }

    fn judge(&self, solver: &Solver, position: &Position, made: Move) -> Option<Ruling> {
        let (before, after) = (solver.ask(Task::Solve, position)?, solver.ask(Task::Solve, &position.after(made)?)?);
        let (least, total) = (before.score as u32, after.score as u32 + 1);
        let reason = [made.text(), number(total.saturating_sub(least)), number(total), number(least)];
        let note = Note::saying(Message::Costs.fill(solver.lang, &[&reason[0], &reason[1], &reason[2], &reason[3]]));
        Some(if total <= least || !before.is_found() { Ok(()) } else { Err(note) })
    }

    fn ladder(&self, params: Params, lang: Lang) -> Result<Vec<Stage>, Refusal> {
        let (Plan { size, colors, .. }, mut stages) = (Plan::of(params), Vec::new());
        while let Some((puzzle, _)) = lights_out::stage(size, colors, stages.len() as u32 + 1) {
            let progress =
                concat(&["stars-", &size.text(), "-", &number(colors.into()), "-", &number(stages.len() as u32 + 1)]);
            stages.push(Stage { name: String::new(), start: Position::new(puzzle), target: None, progress });
        }
        if stages.is_empty() {
            return Err(Refusal::bad_input(Message::NoStages.text(lang).into()).about("size", &size.text(), lang));
        }
        Ok(stages)
    }

    fn stars(&self, table: &Table, help: Help) -> Option<u32> {
        Some(match (help, table.moves_made().saturating_sub(par(table)?.score as u32)) {
            (Help::Solution, _) => 0,
            (Help::Hint, _) => 1,
            (_, 0) => 3,
            (_, over_par) => 1 + u32::from(over_par <= NEAR_PAR),
        })
    }

    fn why_fewer_stars(&self, help: Help, lang: Lang) -> Option<&'static str> {
        (help < Help::Hint).then(|| Message::OverPar.text(lang))
    }

    fn about_stars(&self, lang: Lang) -> &'static str {
        Message::Stars.text(lang)
    }
}

/// The lamps to change, if the board that is being drawn has no solution.
pub fn repair(table: &Table) -> Option<Rc<Advice>> {
    let is_lost = table.is_editing && table.solver.ask(Task::Solve, table.position)?.verdict == Verdict::Impossible;
    is_lost.then(|| table.solver.ask(Task::Repair, table.position))?.filter(|repair| !repair.line.is_empty())
}
