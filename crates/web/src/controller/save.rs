//! Writing and reading a save, and following one that another tab has written. `docs/formats.md` has the format.

use super::round::{HELPS, ORIGINS, Round};
use super::state::Controller;
use crate::model::{Params, record};
use crate::rules::Timing;
use crate::text::lists::{fingerprint, join, read_numbers, write_numbers};
use crate::text::{Common, Fields};
use masume_core::Status;
use masume_core::text::{self, concat, number, parse_number};

/// The most that the solver's earlier drawings add to a save.
const DRAWING_BYTES: usize = 4000;

impl Round {
    fn write(&mut self, game: &str, prefix: &str) -> String {
        let switches = self.switches().iter().rev().fold(0, |bits, is_on| bits * 2 + u32::from(**is_on));
        let [across, down] = self.pan;
        let (origin, help, ms) = (self.origin as u32, self.help as u32, self.ms as u32);
        let numbers =
            write_numbers(&[origin, help, self.day, self.base, ms, self.clicks, self.variety, across, down, switches]);
        let (params, branches) = (write_numbers(&self.params.0), record::write_branches(&self.history));
        let record = record::write(game, &self.history);
        concat(&[&record, "\n", prefix, "round=", &numbers, " ", &params, "\n", prefix, "branches=", &branches])
    }

    fn is_in_progress(&self) -> bool {
        self.has_moved && !self.is_cleared && self.history.current().status() == Status::Playing
    }
}

impl Controller {
    fn read_round(&self, written: &str, fields: &Fields, prefix: &str) -> Option<Round> {
        let field = |name| fields.text(&concat(&[prefix, name]));
        let branches = |start| record::read_branches(start, field("branches"));
        let history = record::read(self.game.id, self.game.engine.read_setup, written, &branches, self.lang).ok()?;
        let numbers = read_numbers(field("round"));
        let &[origin, help, day, base, ms, clicks, variety, across, down, switches, ref params @ ..] =
            numbers.as_slice()
        else {
            return None;
        };
        let mut round = Round::new(history, self.checked(params)?, *ORIGINS.get(origin as usize)?);
        (round.help, round.day, round.base, round.ms) = (*HELPS.get(help as usize)?, day, base, ms.into());
        (round.clicks, round.variety, round.pan) = (clicks, variety, [across, down]);
        for (bit, is_on) in round.switches().into_iter().enumerate() {
            *is_on = switches >> bit & 1 == 1;
        }
        Some(round)
    }

    fn checked(&self, params: &[u32]) -> Option<Params> {
        (params.len() == Params::SLOTS).then(|| Params::of(params))
    }

    /// A save, less its version and rank.
    pub(super) fn body(&mut self) -> String {
        let mut body = self.round.write(self.game.id, "");
        if let Some(other) = &mut self.other {
            body.push_str(&concat(&["\nother=", &other.write(self.game.id, "other-")]));
        }
        let mut drawings = String::new();
        for drawing in self.drawings.iter().rev() {
            if drawings.len() + drawing.len() > DRAWING_BYTES {
                break;
            }
            join(&mut drawings, " ", drawing);
        }
        let switches = write_numbers(&[self.shows_insight.into(), self.other_is_later.into()]);
        for (name, value) in [
            ("chosen", &write_numbers(&self.chosen.0)),
            ("authors", &write_numbers(&self.brief.params.0)),
            ("switches", &switches),
            ("helped", &write_numbers(&self.helped)),
            ("drawings", &drawings),
        ] {
            body.push_str(&concat(&["\n", name, "=", value]));
        }
        body
    }

    /// Takes up a save of any version, or changes nothing.
    pub(super) fn restore(&mut self, written: &str) -> Option<()> {
        let (mut lines, mut fields) = (text::split(written, b'\n'), Fields::default());
        let (version, _rank, record) = (lines.next()?, parse_number(lines.next()?)?, lines.next()?);
        for line in lines {
            let (name, value) = text::split_once(line, b'=')?;
            fields.set(name, value);
        }
        match version {
            "1" => self.restore_version_1(record, &fields)?,
            "2" => self.restore_version_2(record, &fields)?,
            _ => return None,
        }
        (self.deal, self.has_game, self.clock) = (None, true, None);
        self.shows_insight &= self.brief.assist;
        self.solver.params = self.round.params;
        Some(())
    }

    fn restore_version_2(&mut self, record: &str, fields: &Fields) -> Option<()> {
        let numbers = |name| read_numbers(fields.text(name));
        let round = self.read_round(record, fields, "")?;
        let other = match fields.get("other") {
            Some(record) => Some(self.read_round(record, fields, "other-")?),
            None => None,
        };
        let (mut chosen, authors) = (self.checked(&numbers("chosen"))?, self.checked(&numbers("authors"))?);
        let &[shows_insight, other_is_later] = numbers("switches").as_slice() else { return None };
        // Only the reader's own preferences are kept, so that the author can still change the rest.
        for (slot, setting) in self.game.settings.iter().enumerate() {
            if setting.timing == Timing::Now && chosen[slot] == authors[slot] {
                chosen[slot] = self.brief.params[slot];
            }
        }
        (self.round, self.chosen, self.helped) = (round, chosen, numbers("helped"));
        (self.shows_insight, self.other_is_later) = (shows_insight == 1, other_is_later == 1 && other.is_some());
        self.other = other;
        self.drawings.clear();
        for drawing in text::split(fields.text("drawings"), b' ').filter(|drawing| !drawing.is_empty()) {
            self.drawings.insert(0, drawing.into());
        }
        Some(())
    }

    /// Takes up what is stored, if this widget has not seen it, and says whether that changed the game. A value that
    /// cannot be read is set aside.
    pub fn follow_storage(&mut self) -> bool {
        let key = self.keeping.key.clone();
        let is_news = |stored: &String| !key.is_empty() && (*stored != self.keeping.seen || stored.is_empty());
        let Some(stored) = self.store.get(&key).filter(is_news) else { return false };
        let before = self.record();
        if self.restore(&stored).is_some() {
            (self.keeping.body, self.keeping.seen) = (self.body(), stored);
        } else if self.store.set_aside(&key, &stored) {
            self.note = Some(Common::SaveSetAside);
            self.store.remove(&key);
            self.keeping.body.clear();
        } else {
            // With nowhere to put it, it is safest where it is.
            self.keeping.key.clear();
        }
        let has_changed = self.record() != before;
        if has_changed {
            self.named.clear();
            self.calm();
        }
        has_changed
    }

    /// Games that were only looked at make way first, then finished ones, then the oldest.
    fn rank(&self) -> u32 {
        let other = self.other.as_ref();
        if (self.round.is_in_progress() && !self.is_over())
            || !self.drawings.is_empty()
            || other.is_some_and(Round::is_in_progress)
        {
            self.context.seconds
        } else if self.round.has_moved || other.is_some() {
            self.context.seconds / 60
        } else {
            0
        }
    }

    /// Saves the game if it has changed, and then returns a checkpoint of it.
    pub fn save(&mut self) -> Option<String> {
        if !self.has_game || self.keeping.own_key.is_empty() {
            return None;
        }
        let body = self.body();
        if body == self.keeping.body {
            return None;
        }
        let rank = self.rank();
        let written = concat(&["2\n", &number(rank), "\n", &body]);
        let keeping = &mut self.keeping;
        keeping.body = body;
        if !keeping.key.is_empty() && self.store.is_present() {
            if self.store.write_save(&keeping.key, &written) {
                keeping.seen.clone_from(&written);
            } else if rank > 0 && !std::mem::replace(&mut keeping.has_complained, true) {
                self.note = Some(Common::StorageFull);
            }
        }
        Some(concat(&[&number(fingerprint(&keeping.seen)), "\n", &written]))
    }
}
