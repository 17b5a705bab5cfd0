//! What each command does, and what then happens by itself.

use super::command::Command;
use super::state::{Controller, Guide};
use crate::rules::{Intent, Touch};
use crate::scene::Action;
use crate::text::Refusal;
use masume_core::Cell;

impl Controller {
    /// What a touch on the board asks for. A change of selection is made here.
    pub fn intent(&mut self, touch: Touch, cell: Cell) -> Intent {
        if self.is_busy() {
            return Intent::Nothing;
        }
        let intent = self.game.play.intent(&self.table(), touch, cell);
        self.moment.refused = None;
        match intent {
            Intent::Select(selected) => {
                self.moment.selected = selected;
                // Picking a piece up takes the game back from a solution.
                if selected.is_some() && !matches!(self.moment.guide, Guide::Hint) {
                    self.moment.guide = Guide::Nothing;
                }
            }
            Intent::Play(_) => self.round.clicks = self.round.clicks.saturating_add(1),
            _ => {}
        }
        intent
    }

    /// Takes a command that the mode has left alone. An error leaves the game as it was.
    pub fn handle(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Act(action, value) => return self.act(action, value),
            Command::Choose(slot, value) => return self.choose(slot, value),
            Command::Load(record) => return self.load(record),
            Command::Insight(is_on) => self.shows_insight = is_on && self.brief.assist,
            Command::Type(typed) => self.draft = Some(typed.into()),
            _ => {}
        }
        Ok(())
    }

    fn act(&mut self, action: Action, value: usize) -> Result<(), Refusal> {
        match action {
            Action::Start => self.start()?,
            Action::Again if self.is_over() && self.context.pressed_at >= self.guarded_until() => self.start()?,
            Action::Undo => self.undo(),
            Action::Cancel => self.cancel(),
            Action::Reset if self.is_dealing() => self.cancel(),
            _ if self.is_dealing() => {}
            Action::Reset => self.reset(),
            Action::Redo => self.redo(),
            Action::Seek => self.seek(value)?,
            Action::Scrub => self.go(self.history().line().get(value).copied().unwrap_or(self.history().at())),
            Action::Back => self.back_to_main(),
            Action::Hint => self.hint(),
            Action::Step => self.moment.step = value,
            Action::Solve | Action::Rewind if self.brief.assist => self.seek_win(action == Action::Solve),
            Action::Review => self.review(),
            Action::Resume => {
                (self.round.is_paused, self.round.is_browsing, self.round.is_reviewing) = (false, false, false);
                self.calm();
            }
            Action::Pause => self.round.is_paused = !self.round.is_paused && !self.is_over(),
            Action::Paste => self.paste().map_err(|refusal| refusal.at("transcript"))?,
            _ => {}
        }
        Ok(())
    }

    /// Does whatever was waiting for an answer or for the time.
    pub fn advance(&mut self) -> Result<(), Refusal> {
        self.store.seconds = self.context.seconds;
        let dealt = self.take_deal();
        self.recognise();
        if !self.is_dealing() {
            self.reply();
            self.guide_on();
        }
        dealt
    }

    /// When something next changes by itself.
    pub fn wake_at(&self) -> f64 {
        let (now, midnight) = (self.context.now, self.context.seconds_to_midnight());
        let shows_countdown = self.day().is_some() && self.is_over();
        let day_turns = if shows_countdown || self.is_yesterdays() { (midnight - 1) % 60 + 1 } else { midnight };
        let times = [
            self.clock.map(|read_at| read_at + f64::from(1000 - self.round.ms as u32 % 1000)),
            self.is_thinking().then_some(self.moment.reply_due),
            if let Guide::Playing(due) = self.moment.guide { due } else { None },
            self.game.play.is_timed().then(|| self.guarded_until()),
            Some(self.fireworks_until()),
            self.brief.day.map(|_| now + f64::from(day_turns) * 1000.0),
        ];
        let mut first = f64::INFINITY;
        for time in times.into_iter().flatten() {
            if time > now && time < first {
                first = time;
            }
        }
        first
    }
}
