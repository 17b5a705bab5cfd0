//! The day's puzzle, and the record of the days that were played and won.

use super::round::Origin;
use super::state::Controller;
use crate::options::ModeName;
use crate::text::fill_numbers;

const LAST_WON: &str = "daily-last";
const STREAK: &str = "daily-streak";
/// A bit for each day that was won, from the last one back.
const WON: &str = "daily-won";
const BEST: &str = "daily-best";
const PLAYED: &str = "daily-played";
const LAST_PLAYED: &str = "daily-last-played";

/// A day since 1970, such as `2027-01-31`.
pub fn date_of(day: u32) -> String {
    // Years that begin in March put the leap day last.
    let since_year_0 = 4 * (day + 719_468) + 3;
    let in_century = since_year_0 % 146_097 / 4 * 4 + 3;
    let in_year = in_century % 1461 / 4 * 5 + 2;
    let (month, date) = ((in_year / 153 + 2) % 12 + 1, in_year % 153 / 5 + 1);
    let year = since_year_0 / 146_097 * 100 + in_century / 1461 + u32::from(month < 3);
    fill_numbers("{0}-{1}{2}-{3}{4}", &[year, month / 10, month % 10, date / 10, date % 10])
}

/// A reader's dailies in one game, as they stand today.
#[derive(Debug, PartialEq, Eq)]
pub struct Calendar {
    /// Days in a row, up to today or yesterday.
    pub streak: u32,
    pub best: u32,
    pub played: u32,
    /// A bit for each day that was won, from today back.
    pub won: u32,
}

fn shifted(days: u32, by: u32) -> u32 {
    days.checked_shl(by).unwrap_or(0)
}

impl Controller {
    /// Whether the widget deals a puzzle each day.
    pub fn has_daily(&self) -> bool {
        let brief = &self.brief;
        brief.day.is_some()
            && brief.mode == ModeName::Play
            && brief.history.is_none()
            && self.game.setup.is_dealt(brief.params, true)
    }

    /// The day whose puzzle is on the board or on its way.
    pub fn day(&self) -> Option<u32> {
        match self.round.origin {
            Origin::Daily => Some(self.round.day),
            _ => self.brief.day.filter(|_| self.has_daily() && !self.has_game),
        }
    }

    /// Whether midnight has passed since a daily was opened.
    pub fn is_yesterdays(&self) -> bool {
        self.brief.day.is_some_and(|day| day < self.context.today())
    }

    fn count(&self, name: &str) -> u32 {
        self.recall(name).unwrap_or(0)
    }

    /// Version 1 kept only the streak, which says which days were won.
    fn days_won(&self) -> u32 {
        self.count(WON) | !shifted(u32::MAX, self.count(STREAK))
    }

    pub fn calendar(&self) -> Calendar {
        let (since, streak) = (self.context.today().saturating_sub(self.count(LAST_WON)), self.count(STREAK));
        Calendar {
            streak: if since <= 1 { streak } else { 0 },
            best: self.count(BEST).max(streak),
            played: self.count(PLAYED).max(streak),
            won: shifted(self.days_won(), since),
        }
    }

    pub(super) fn has_won_day(&self) -> bool {
        self.count(LAST_WON).checked_sub(self.round.day).is_some_and(|ago| self.days_won() & shifted(1, ago) != 0)
    }

    /// Counts the day as played, at its first move.
    pub(super) fn count_day(&mut self) {
        if self.round.origin == Origin::Daily && self.round.day > self.count(LAST_PLAYED).max(self.count(LAST_WON)) {
            self.remember(PLAYED, self.calendar().played.saturating_add(1));
            self.remember(LAST_PLAYED, self.round.day);
        }
    }

    /// A day that is won late can lengthen the streak, and never shortens it.
    pub(super) fn win_day(&mut self) {
        let (day, last, best) = (self.round.day, self.count(LAST_WON), self.calendar().best);
        let (won, streak) = match day.checked_sub(last) {
            Some(gap @ 1..) => {
                (shifted(self.days_won(), gap) | 1, if gap == 1 { self.count(STREAK).saturating_add(1) } else { 1 })
            }
            _ => (self.days_won() | shifted(1, last - day), self.count(STREAK)),
        };
        let streak = streak.max(won.trailing_ones());
        for (name, value) in [(WON, won), (STREAK, streak), (BEST, best.max(streak)), (LAST_WON, last.max(day))] {
            self.remember(name, value);
        }
    }
}
