//! Making moves, and going back and forth among them.

use super::state::{Controller, Guide};
use crate::model::{Move, Position, Trait};
use crate::rules::Help;
use crate::solver::Task;
use crate::text::{Common, Refusal};
use masume_core::text::{concat, number};

impl Controller {
    /// Makes the reader's move.
    pub fn play(&mut self, made: Move) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::saying(Common::Finished, self.lang));
        }
        if self.game.play.needs_deal(self.position(), made) {
            return self.deal_around(made);
        }
        let is_foul = self.is_computers_turn(self.position()) && !self.has_seats();
        let is_hinted = matches!(self.moment.guide, Guide::Hint) || self.round.is_reviewing;
        self.retire_hint();
        self.make(made, is_foul)?;
        if is_hinted {
            self.round.history.here_mut().traits |= Trait::Hinted as u32;
            self.raise_help(Help::Hint);
        }
        if !self.round.has_moved {
            self.count_day();
        }
        let round = &mut self.round;
        (round.has_moved, round.is_precious) = (true, true);
        (round.is_browsing, round.is_reviewing, round.is_paused) = (false, false, false);
        self.conclude();
        Ok(())
    }

    /// Makes a new move, whoever chose it.
    pub(super) fn make(&mut self, made: Move, is_foul: bool) -> Result<(), Refusal> {
        let before = self.position().clone();
        self.round.history.play(made, self.lang)?;
        let traits = &mut self.round.history.here_mut().traits;
        *traits = *traits & !(Trait::Foul as u32) | if is_foul { Trait::Foul as u32 } else { 0 };
        self.follow_solution(&before, made, self.position());
        self.calm();
        self.moment.before = Some(before);
        self.new_moves.push(made);
        Ok(())
    }

    /// Makes the computer's move once it is known and due.
    pub(super) fn reply(&mut self) {
        while self.is_thinking() {
            let mut request = self.solver.request(Task::Reply, self.position());
            request.seed = concat(&[&number(self.round.variety), &self.position().board_text()]);
            let chosen = self.solver.answer(&request).and_then(|advice| advice.best());
            match chosen.filter(|_| self.context.now >= self.moment.reply_due) {
                Some(made) if self.make(made, false).is_ok() => self.conclude(),
                _ => return,
            }
        }
    }

    /// Shows another position of the game.
    pub fn go(&mut self, node: usize) {
        let history = &mut self.round.history;
        let Some(target) = history.nodes.get(node) else { return };
        let before = (target.parent == history.at() && node != history.at()).then(|| history.current().clone());
        let is_back = target.depth < history.depth();
        history.go(node);
        if is_back && self.round.has_moved && !self.round.is_reviewing {
            self.raise_help(Help::Retry);
        }
        (self.round.is_paused, self.round.is_cleared) = (false, false);
        self.named.clear();
        self.calm();
        self.moment.before = before;
    }

    /// Shows the position after so many moves of the main line.
    pub fn seek(&mut self, count: usize) -> Result<(), Refusal> {
        let line = self.history().main_line();
        let Some(&node) = line.get(count) else {
            let reason = Common::AllowedNumbers.count(self.lang, &[0, line.len() as u32 - 1]);
            return Err(Refusal::bad_input(reason).about("seek", &number(count as u32), self.lang));
        };
        self.browse(node);
        Ok(())
    }

    /// Goes to a node with the main line ahead of it, and keeps the computer from playing into that line.
    pub fn browse(&mut self, node: usize) {
        let line = self.history().line_through(node, true);
        self.go(node);
        self.round.history.bend(&line);
        self.round.is_browsing = self.faces_computer() && (self.round.is_reviewing || line.last() != Some(&node));
    }

    /// Leaves a try or a variation, for the position where it began.
    pub(super) fn back_to_main(&mut self) {
        if let Some(main) = self.history().abandoned() {
            self.round.is_reviewing = self.brief.assist && self.history().node(main).is(Trait::Reviewed);
            self.browse(self.history().node(main).parent);
        }
    }

    fn is_readers_turn(&self, node: usize) -> bool {
        self.round.is_browsing || !self.faces_computer() || !self.is_computers_turn(&self.history().position_at(node))
    }

    /// Where undo leads within this game: against the computer, to the reader's last turn.
    fn undo_target(&self) -> Option<usize> {
        let (history, mut node) = (self.history(), self.history().at());
        while history.node(node).depth > 0 {
            node = history.node(node).parent;
            if self.is_readers_turn(node) {
                let is_before_base = history.node(node).depth < self.round.base as usize;
                return (!is_before_base || !self.has_earlier_game()).then_some(node);
            }
        }
        None
    }

    /// Where redo leads: past the replies that the computer made.
    fn redo_target(&self) -> Option<usize> {
        let history = self.history();
        let line = history.line_through(history.at(), history.line().last() == Some(&history.at()));
        let later = line.get(history.depth() + 1..)?;
        later.iter().find(|&&node| self.is_readers_turn(node)).or(later.last()).copied()
    }

    fn has_earlier_game(&self) -> bool {
        self.other.is_some() && !self.other_is_later
    }

    pub fn can_undo(&self) -> bool {
        self.is_dealing() || self.has_earlier_game() || self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.other_is_later || self.redo_target().is_some()
    }

    /// Undo cancels work that is pending, and then does nothing else.
    pub(super) fn undo(&mut self) {
        if self.is_dealing() || self.awaits_guide() {
            return self.cancel();
        }
        match self.undo_target() {
            Some(node) => self.go(node),
            None if self.has_earlier_game() => self.swap(),
            None => self.moment.guide = Guide::Nothing,
        }
    }

    pub(super) fn redo(&mut self) {
        match self.redo_target() {
            Some(node) => self.go(node),
            None if self.other_is_later => self.swap(),
            None => {}
        }
    }

    pub(super) fn cancel(&mut self) {
        // The first deal has no game to go back to.
        self.deal.take_if(|_| self.has_game);
        self.moment.guide = Guide::Nothing;
    }

    /// Brings back the other game if it has this start, and says whether it did.
    pub fn revisit(&mut self, start: &Position) -> bool {
        let is_there = self.other.as_ref().is_some_and(|other| other.history.start() == start);
        if is_there {
            self.swap();
        }
        is_there
    }

    /// Changes places with the other game.
    fn swap(&mut self) {
        if let Some(other) = self.other.take() {
            self.other = Some(self.exchange(other));
            self.other_is_later = !self.other_is_later;
            self.choose_own();
        }
    }
}
