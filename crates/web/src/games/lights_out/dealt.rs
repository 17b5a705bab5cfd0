//! `mode=play`: puzzles dealt at a level.

use super::jobs;
use super::messages::{Message, level_label};
use super::table::{Helped, Table};
use crate::context::Context;
use crate::fields::Fields;
use crate::language::Lang;
use crate::messages::Common;
use crate::refusal::Refusal;
use crate::scene::{Scene, Slot};
use crate::value::Value;
use crate::view::{Busy, Input, Share, State, View};
use masume_core::lights_out::{Dealer, LightsOut};
use masume_core::text::number;
use masume_core::{Rng, Status};

const USUAL_LEVELS: [u32; 4] = [6, 8, 10, 12];

pub struct Dealt {
    table: Table,
    /// A dark board of the size and colours to deal.
    blank: LightsOut,
    authors_level: Option<u32>,
    /// No level above this can be dealt.
    most: u32,
    /// The radio that is checked.
    level: u32,
    /// The level of the puzzle on the table, unless that came from a record.
    dealt_level: Option<u32>,
    /// The seed of the deal under way.
    dealing: Option<String>,
}

impl Dealt {
    pub fn open(blank: LightsOut, authors_level: Option<u32>, context: &mut Context) -> Self {
        let most = Dealer::new(blank.lamps().size(), blank.colors(), 1, Rng::new(0)).level_bound();
        Self {
            table: Table::new(blank.clone(), Some(0)),
            blank,
            authors_level,
            most,
            level: authors_level.unwrap_or(USUAL_LEVELS[0].min(most)),
            dealt_level: None,
            dealing: Some(context.seed()),
        }
    }

    fn has_puzzle(&self) -> bool {
        self.dealt_level.is_some() || *self.table.game.start() != self.blank
    }

    fn take_deal(&mut self, answer: &Value, lang: Lang) -> Result<(), Refusal> {
        let is_impossible = answer.get("result").text() == "impossible";
        if is_impossible {
            self.most = answer.get("most").number().unwrap_or(0.0) as u32;
            // A board too small for the default level gets its hardest.
            if !self.has_puzzle() && self.authors_level.is_none() && self.most < self.level {
                self.level = self.most;
                return Ok(());
            }
        }
        self.dealing = None;
        if let Some(puzzle) = jobs::answered_board(answer) {
            (self.table, self.dealt_level) = (Table::new(puzzle, Some(self.level)), Some(self.level));
            return Ok(());
        }
        let refused = number(self.level);
        self.level = self.dealt_level.unwrap_or(self.level);
        let reason = if is_impossible {
            Common::AllowedNumbers.count(lang, &[1, self.most])
        } else {
            Message::LevelNotFound.text(lang).into()
        };
        Err(Refusal::bad_input(reason).about("level", &refused, lang))
    }

    fn draw_levels(&self, scene: &mut Scene) {
        scene.enter(Slot::Controls);
        scene.open_choices("choices bare levels", Common::Level.text(scene.lang));
        let mut offered = 0;
        // In rising order: the usual levels that this board has, the author's, and the chosen one.
        while let Some(level) = (USUAL_LEVELS.into_iter().filter(|&level| level <= self.most))
            .chain([self.authors_level.unwrap_or(0), self.level])
            .filter(|&level| level > offered)
            .min()
        {
            scene.radio("level", &number(level), &level_label(level, scene.lang), level == self.level);
            offered = level;
        }
        scene.close();
    }
}

impl View for Dealt {
    fn handle(&mut self, input: Input, context: &mut Context) -> Result<(), Refusal> {
        match input {
            Input::Action("start", _) => self.dealing = Some(context.seed()),
            Input::Setting("level", typed) => {
                self.level =
                    masume_core::text::parse_number(&super::LEVEL.check(typed, context.lang)?).unwrap_or(self.level);
                if self.dealing.is_some() || self.table.game.line().is_empty() || self.table.is_won() {
                    self.dealing = Some(context.seed());
                }
            }
            Input::Load(_) => {
                self.table.handle(input, context)?;
                (self.dealing, self.dealt_level) = (None, None);
            }
            Input::Restore(_, settings) => {
                self.table.handle(input, context)?;
                (self.dealing, self.dealt_level) = (None, settings.number("dealt"));
                self.level = settings.number("level").unwrap_or(self.level);
            }
            Input::Answer(answer) if self.dealing.is_some() => self.take_deal(answer, context.lang)?,
            Input::Action("undo" | "cancel" | "reset", _) if self.dealing.is_some() && self.has_puzzle() => {
                self.dealing = None
            }
            _ if self.dealing.is_some() => {}
            _ => {
                self.table.handle(input, context)?;
                if self.table.is_won() && self.is_dealt() && self.table.helped != Helped::Replay {
                    context.solved_dealt_puzzle();
                }
            }
        }
        Ok(())
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        let lang = scene.lang;
        let can_cancel = self.dealing.is_some() && self.has_puzzle();
        let (action, label) = if can_cancel { ("cancel", Common::Cancel) } else { ("start", Common::Start) };
        self.table.draw_with(scene, context, Some((action, label.text(lang))));
        self.draw_levels(scene);
        if self.dealing.is_some() {
            (scene.status, scene.tone) = (Common::Dealing.text(lang).into(), "");
        } else if self.dealt_level.is_some_and(|dealt| dealt != self.level) && scene.status == Message::Aim.text(lang) {
            scene.status = Common::AppliesOnStart.text(lang).into();
        }
    }

    fn state(&self) -> State {
        let mut state = self.table.state();
        if self.dealing.is_some() {
            (state.busy, state.status) =
                (Busy::Dealing, if self.has_puzzle() { state.status } else { Status::Playing });
        }
        state
    }

    fn record(&self) -> String {
        self.table.record()
    }

    fn settings(&self) -> Fields {
        let mut settings = self.table.settings();
        settings.set_number("level", self.level);
        if let Some(dealt) = self.dealt_level {
            settings.set_number("dealt", dealt);
        }
        settings
    }

    fn share(&self, lang: Lang) -> Share {
        self.table.share(lang)
    }

    fn is_dealt(&self) -> bool {
        self.dealt_level.is_some()
    }

    fn wanted_job(&self) -> Option<Fields> {
        match &self.dealing {
            Some(seed) => Some(jobs::deal_request(&self.blank, self.level, seed)),
            None => self.table.wanted_job(),
        }
    }

    fn wake_at(&self) -> Option<f64> {
        self.table.wake_at().filter(|_| self.dealing.is_none())
    }
}
