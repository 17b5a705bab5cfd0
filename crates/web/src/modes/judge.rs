//! Judging answers to a position, for quizzes and for stages that the rules cannot decide.

use crate::controller::Controller;
use crate::model::{Move, Note, Position};
use crate::rules::Help;
use crate::scene::{Line, Tone};
use crate::solver::{Task, Verdict};
use crate::text::{Common, Refusal};

/// How long a wrong answer stays on the board.
const WRONG_MS: f64 = 2200.0;

#[derive(Default)]
pub struct Judge {
    /// The node of the position that is asked about.
    pub base: usize,
    /// The author's right answers. Without any, the solver decides.
    pub given: Vec<Move>,
    /// An answer that waits for the solver.
    pending: Option<Move>,
    wrong: Option<Move>,
    /// When a wrong answer leaves the board.
    return_at: Option<f64>,
}

impl Judge {
    pub fn question(&self, controller: &Controller) -> Position {
        controller.history().position_at(self.base)
    }

    /// The moves that solve it, once they are known.
    pub fn answers(&self, controller: &Controller) -> Option<Result<Vec<Move>, Common>> {
        let (solver, question) = (&controller.solver, self.question(controller));
        if !self.given.is_empty() {
            return Some(Ok(self.given.clone()));
        } else if solver.target.is_none() {
            return controller.game.adviser.answers(solver, &question);
        }
        let route = solver.ask(Task::Solve, &question)?;
        Some(match route.verdict {
            Verdict::Unknown => Err(Common::Unproved),
            _ if route.line.is_empty() => Err(Common::NoAnswer),
            _ => Ok(route.line.clone()),
        })
    }

    /// In a game that needs every answer, how many are still to be given.
    pub fn remaining(&self, controller: &Controller) -> Option<u32> {
        let mut remaining = 0;
        for answer in self.answers(controller).filter(|_| self.given.is_empty())?.ok()? {
            remaining += u32::from(!controller.game.adviser.is_done(controller.position(), answer)?);
        }
        Some(remaining)
    }

    pub fn is_busy(&self) -> bool {
        self.pending.is_some()
    }

    pub fn wake_at(&self) -> f64 {
        self.return_at.unwrap_or(f64::INFINITY)
    }

    pub fn forget(&mut self) {
        (self.pending, self.wrong, self.return_at) = (None, None, None);
    }

    /// Takes a wrong answer off the board.
    pub fn retract(&mut self, controller: &mut Controller) {
        if self.return_at.take().is_some() {
            controller.go(controller.history().here().parent);
        }
    }

    pub fn attempt(&mut self, controller: &mut Controller, made: Move) -> Result<(), Refusal> {
        self.retract(controller);
        if controller.is_over() {
            return Err(Refusal::saying(Common::Finished, controller.lang));
        }
        let is_done = controller.game.adviser.is_done(controller.position(), made);
        let is_free = controller.solver.target.is_some();
        if is_done.is_none() && !is_free && controller.history().at() != self.base {
            controller.go(self.base);
        }
        controller.position().clone().play(made, controller.lang)?;
        self.wrong = None;
        match is_done {
            // Taking a flag off answers nothing, and a chord would answer for cells that were not chosen.
            Some(true) if matches!(made, Move::Flag(_)) => controller.play(made)?,
            Some(true) => {}
            _ => self.pending = Some(made),
        }
        Ok(())
    }

    pub fn advance(&mut self, controller: &mut Controller) {
        if controller.context.now >= self.wake_at() {
            self.retract(controller);
        }
        let Some((made, is_right)) = self.pending.and_then(|made| Some((made, self.is_right(controller, made)?)))
        else {
            return;
        };
        self.pending = None;
        // Where things are hidden, a wrong move could show them.
        let may_show = is_right || controller.game.adviser.is_done(controller.position(), made).is_none();
        let is_played = may_show && controller.play(made).is_ok();
        if !is_right {
            (self.wrong, self.return_at) = (Some(made), is_played.then_some(controller.context.now + WRONG_MS));
            (controller.has_ended, controller.moment.celebrates) = (false, false);
            controller.raise_help(Help::Retry);
        } else if controller.is_won()
            || (controller.solver.target.is_none() && self.remaining(controller).unwrap_or(0) == 0)
        {
            controller.round.is_cleared = true;
            controller.conclude();
        }
    }

    fn is_right(&self, controller: &Controller, made: Move) -> Option<bool> {
        let solver = &controller.solver;
        Some(if solver.target.is_some() {
            solver.ask(Task::Solve, &controller.position().after(made)?)?.verdict != Verdict::Impossible
        } else if self.given.is_empty() {
            self.answers(controller)?.ok();
            controller.game.adviser.judge(solver, &self.question(controller), made)?.is_ok()
        } else {
            self.given.contains(&made)
        })
    }

    /// What there is to say of the last answer.
    pub fn remark(&self, controller: &Controller) -> Option<(Line, Note)> {
        let lang = controller.lang;
        let Some(made) = self.wrong else {
            let line = match self.remaining(controller).filter(|_| controller.history().at() != self.base) {
                _ if self.is_busy() => Line::new(Common::Thinking.text(lang), Tone::Plain),
                Some(count @ 1..) => Line::new(&Common::Remaining.count(lang, &[count]), Tone::Plain),
                _ => return None,
            };
            return Some((line, Note::default()));
        };
        let note = if controller.solver.target.is_some() {
            Note::saying(Common::OffTarget.text(lang).into())
        } else {
            let reason = controller.game.adviser.judge(&controller.solver, &self.question(controller), made);
            reason.and_then(Result::err).unwrap_or_else(|| Note::saying(Common::Wrong.fill(lang, &[&made.name()])))
        };
        Some((Line::new(&note.text, Tone::Bad), note))
    }
}
