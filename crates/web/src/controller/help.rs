//! Hints, solutions, and remembering that a puzzle has had them.

use super::round::HELPS;
use super::state::{Controller, Guide};
use crate::model::{Move, Position, Trait};
use crate::options::ModeName;
use crate::rules::Help;
use crate::solver::{Advice, Task, Verdict};
use crate::text::Common;
use crate::text::lists::fingerprint;
use std::rc::Rc;

const SOLUTION_STEP_MS: f64 = 600.0;
const MOST_PUZZLES_REMEMBERED: usize = 32;

impl Controller {
    /// What the hint or the solution on show says, once the solver has answered.
    pub fn guidance(&self) -> Option<Rc<Advice>> {
        if !matches!(self.moment.guide, Guide::Hint | Guide::Playing(_)) {
            return None;
        }
        let mut request = self.solver.request(Task::Solve, self.position());
        request.moves.clone_from(&self.named);
        self.solver.answer(&request)
    }

    pub fn awaits_guide(&self) -> bool {
        match self.moment.guide {
            Guide::Hint => self.guidance().is_none(),
            guide => matches!(guide, Guide::Seeking { .. } | Guide::Playing(None)),
        }
    }

    pub fn may_help(&self) -> bool {
        self.brief.assist && !self.is_busy() && !self.is_won()
    }

    /// Shows a hint, or its next step, or the next hint.
    pub(super) fn hint(&mut self) {
        if !self.may_help() || self.is_over() {
            return;
        }
        let steps =
            self.guidance().filter(|_| matches!(self.moment.guide, Guide::Hint)).map_or(0, |advice| advice.steps.len());
        self.moment.step += 1;
        if self.moment.step >= steps {
            self.retire_hint();
            self.moment.step = 0;
        }
        (self.moment.guide, self.round.is_paused) = (Guide::Hint, false);
        self.raise_help(Help::Hint);
    }

    /// Later hints build on a flag that one asked for, so a reader who places none is helped on too.
    pub(super) fn retire_hint(&mut self) {
        if let Some(flag @ Move::Flag(_)) = self.guidance().and_then(|advice| advice.best()) {
            self.named.push(flag);
        }
    }

    /// Goes back to the last winnable position, and perhaps plays a solution from there.
    pub fn seek_win(&mut self, then_play: bool) {
        if self.game.adviser.has_solutions() && !self.is_busy() && !self.is_won() {
            self.calm();
            self.moment.guide = Guide::Seeking { winnable: 0, then_play };
            self.raise_help(Help::Hint);
        }
    }

    /// A move that belongs to a solution leaves the rest of it as good as it was, so hints never go round in circles.
    pub(super) fn follow_solution(&self, before: &Position, made: Move, after: &Position) {
        if self.game.adviser.has_solutions()
            && let Some(advice) = self.solver.known(&self.solver.request(Task::Solve, before))
            && advice.best() == Some(made)
        {
            self.solver.infer(&self.solver.request(Task::Solve, after), advice.rest());
        }
    }

    pub(super) fn guide_on(&mut self) {
        if let Guide::Seeking { winnable, then_play } = self.moment.guide {
            self.seek_on(winnable, then_play);
        }
        while let (Guide::Playing(due), Some(advice)) = (self.moment.guide, self.guidance()) {
            match (due, advice.best()) {
                (None, Some(_)) => self.moment.guide = Guide::Playing(Some(self.context.now + SOLUTION_STEP_MS)),
                (Some(due), _) if self.context.now < due => break,
                (_, Some(made)) if self.make(made, false).is_ok() => {
                    self.raise_help(Help::Solution);
                    (self.round.has_moved, self.round.is_precious) = (true, true);
                    self.moment.guide = if self.is_over() { Guide::Nothing } else { Guide::Playing(None) };
                    self.conclude();
                }
                _ => self.moment.guide = Guide::Report(Common::OutOfTime),
            }
        }
        let is_in_play = !self.is_over() && !self.round.is_editing && self.game.play.has_begun(self.position());
        if self.shows_insight && is_in_play {
            self.raise_help(Help::Hint);
        }
    }

    /// A win is found far sooner than a loss is proved, so the search goes forwards, and meets only one loss.
    fn seek_on(&mut self, mut winnable: usize, then_play: bool) {
        let history = self.history();
        let path = history.path(history.at());
        let Some(mut verdict) = self.solver.ask(Task::Solve, self.position()).map(|advice| advice.verdict) else {
            return;
        };
        if verdict == Verdict::Found {
            winnable = path.len();
        }
        while let Some(&node) = path.get(winnable) {
            let position = history.position_at(node);
            let Some(advice) = self.solver.ask(Task::Solve, &position) else {
                return self.moment.guide = Guide::Seeking { winnable, then_play };
            };
            verdict = advice.verdict;
            let Some(&next) = path.get(winnable + 1).filter(|_| advice.is_found()) else { break };
            self.follow_solution(&position, history.node(next).made, &history.position_at(next));
            winnable += 1;
        }
        if let Some(&node) = path.get(winnable.wrapping_sub(1)) {
            self.go(node);
        }
        self.moment.guide = match (winnable, verdict) {
            (0, Verdict::Unknown) => Guide::Report(Common::OutOfTime),
            (0, _) => Guide::Report(Common::Unsolvable),
            _ if then_play => Guide::Playing(None),
            (_, Verdict::Unknown) => Guide::Report(Common::RewoundToKnown),
            _ => Guide::Report(Common::Rewound),
        };
    }

    pub(super) fn review(&mut self) {
        if self.brief.assist && !self.is_dealing() && self.game.view.has_review(&self.table()) {
            self.round.history.mark_line(Trait::Reviewed);
            (self.round.is_reviewing, self.round.is_browsing) = (true, true);
            if !self.has_seats() && !self.is_won() {
                self.raise_help(Help::Hint);
            }
            self.calm();
        }
    }

    /// Takes the puzzle on the board out of the list of those that had help.
    fn take_help(&mut self) -> (u32, Help) {
        let puzzle = fingerprint(&self.history().start().setup());
        let Some(pair) = self.helped.chunks_exact(2).position(|pair| pair[0] == puzzle) else {
            return (puzzle, Help::None);
        };
        self.helped.remove(2 * pair);
        (puzzle, HELPS[self.helped.remove(2 * pair) as usize % HELPS.len()])
    }

    /// Help belongs to the puzzle, so it is noted when that leaves the board. A game between seats is no puzzle.
    pub(super) fn note_help(&mut self) {
        let (puzzle, known) = self.take_help();
        let was_tried = self.round.has_moved && self.brief.mode != ModeName::Stages;
        let help = known.max(self.round.help).max(if was_tried { Help::Retry } else { Help::None });
        if help > Help::None && !self.has_seats() {
            while self.helped.len() >= 2 * MOST_PUZZLES_REMEMBERED {
                self.helped.remove(0);
            }
            self.helped.extend_from_slice(&[puzzle, help as u32]);
        }
    }

    pub(super) fn recall_help(&mut self) {
        let (_, known) = self.take_help();
        self.raise_help(known);
    }
}
