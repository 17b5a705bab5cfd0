//! The clock, and what the end of a game earns.

use super::round::Origin;
use super::state::Controller;
use crate::options::ModeName;
use crate::rules::Help;
use crate::text::Common;

/// A tap that begins sooner after the end was meant for the game.
const RESTART_GUARD_MS: f64 = 700.0;

impl Controller {
    /// Brings the clock up to now, and starts or stops it.
    pub fn run_clock(&mut self) {
        let (now, round) = (self.context.now, &self.round);
        let is_running = self.game.play.is_timed()
            && self.brief.mode == ModeName::Play
            && round.has_moved
            && !round.is_paused
            && !self.context.is_hidden
            && !self.is_dealing()
            && !self.is_over()
            && self.game.play.has_begun(self.position());
        self.round.ms += now - self.clock.unwrap_or(now);
        self.clock = is_running.then_some(now);
    }

    /// Must follow every new move.
    pub fn conclude(&mut self) {
        if !self.is_over() {
            if self.game.play.gives_away(self.position()) {
                self.raise_help(Help::Probe);
            }
            return;
        }
        (self.has_ended, self.moment.ended_at) = (true, Some(self.context.now));
        self.moment.celebrates = self.is_won();
        if !self.is_won() {
            return;
        }
        if self.round.origin == Origin::Daily && self.round.help < Help::Solution {
            self.win_day();
        }
        if let (Some(name), None) = (self.game.play.best_time_name(self.round.params), self.why_unranked())
            && self.recall(&name).is_none_or(|best| (self.round.ms as u32) < best)
        {
            self.remember(&name, self.round.ms as u32);
            self.moment.is_new_best = true;
        }
    }

    /// The help that this puzzle has had, as a reason.
    pub fn why_helped(&self) -> Option<Common> {
        [Common::Retried, Common::Probed, Common::WasHinted, Common::WasShown]
            .get((self.round.help as usize).wrapping_sub(1))
            .copied()
    }

    fn why_unranked(&self) -> Option<Common> {
        let is_own = matches!(self.round.origin, Origin::Dealt | Origin::Daily);
        if is_own { self.why_helped() } else { Some(Common::NotDealt) }
    }

    /// What a win did not earn, and why.
    pub fn lost_credit(&self) -> String {
        let (lang, round) = (self.lang, &self.round);
        let (loss, reason) = match () {
            _ if self.is_over() && self.is_foul() => return Common::Foul.text(lang).into(),
            _ if !self.is_won() || !round.has_moved || self.brief.mode != ModeName::Play => return String::new(),
            _ if self.has_daily() && round.origin != Origin::Daily => (Common::NoStreak, Some(Common::Changed)),
            _ if self.has_daily() && round.help == Help::Solution && !self.has_won_day() => {
                (Common::NoStreak, self.why_helped())
            }
            _ if self.brief.history.is_some() => return String::new(),
            _ => (Common::NoBestTime, self.game.play.best_time_name(round.params).and(self.why_unranked())),
        };
        reason.map(|reason| loss.fill(lang, &[reason.text(lang)])).unwrap_or_default()
    }

    /// Until when a tap on a finished board does not start again.
    pub fn guarded_until(&self) -> f64 {
        self.moment.ended_at.map_or(0.0, |ended| ended + RESTART_GUARD_MS)
    }

    pub fn fireworks_until(&self) -> f64 {
        let began = self.moment.ended_at.filter(|_| self.moment.celebrates);
        began.map_or(0.0, |began| began + self.game.view.fireworks_ms())
    }
}
