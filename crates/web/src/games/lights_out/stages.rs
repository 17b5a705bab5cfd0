//! `mode=stages`: a fixed run of puzzles, with stars that are kept.

use super::messages::{Message, stars};
use super::table::{Helped, Table};
use crate::context::Context;
use crate::fields::Fields;
use crate::language::Lang;
use crate::refusal::Refusal;
use crate::scene::{Scene, Slot};
use crate::view::{Input, Share, State, View};
use masume_core::Size;
use masume_core::lights_out::{self, LightsOut};
use masume_core::text::{concat, number, parse_number};

/// How many presses over par still earn two stars.
const NEAR_PAR: u32 = 4;

pub struct Stages {
    table: Table,
    size: Size,
    colors: u8,
    count: u32,
    /// From 1, or 0 while a record that is no stage is on the table.
    current: u32,
}

impl Stages {
    pub fn open(blank: &LightsOut, context: &Context) -> Result<Self, Refusal> {
        let (size, colors, lang) = (blank.lamps().size(), blank.colors(), context.lang);
        let count = lights_out::stages(size, colors);
        if count == 0 {
            return Err(Refusal::bad_input(Message::NoStages.text(lang).into()).about("size", &size.text(), lang));
        }
        let mut stages = Self { table: Table::new(blank.clone(), None), size, colors, count, current: 0 };
        stages.go_to((1..=count).find(|&stage| stages.stars_kept(stage, context) == 0).unwrap_or(1));
        Ok(stages)
    }

    fn go_to(&mut self, stage: u32) {
        if let Some((puzzle, par)) = lights_out::stage(self.size, self.colors, stage) {
            (self.table, self.current) = (Table::new(puzzle, Some(par)), stage);
        }
    }

    fn progress_name(&self, stage: u32) -> String {
        concat(&["stars-", &self.size.text(), "-", &number(self.colors.into()), "-", &number(stage)])
    }

    fn stars_kept(&self, stage: u32, context: &Context) -> u32 {
        context.recall(&self.progress_name(stage)).unwrap_or(0)
    }

    fn stars_earned(&self) -> u32 {
        let over_par = self.table.presses_made().saturating_sub(self.table.par().unwrap_or(0));
        match (self.table.helped, over_par) {
            _ if self.current == 0 || !self.table.is_won() => 0,
            (Helped::Replay, _) => 0,
            (Helped::No, 0) => 3,
            (Helped::No, ..=NEAR_PAR) => 2,
            _ => 1,
        }
    }
}

impl View for Stages {
    fn handle(&mut self, input: Input, context: &mut Context) -> Result<(), Refusal> {
        match input {
            Input::Action("start", _) => self.go_to(self.current % self.count + 1),
            Input::Action("stage", stage) => self.go_to(parse_number(stage).unwrap_or(0)),
            _ => self.table.handle(input, context)?,
        }
        if let Input::Load(_) | Input::Restore(..) = input {
            let is_on_table = |&stage: &u32| {
                lights_out::stage(self.size, self.colors, stage)
                    .is_some_and(|(puzzle, _)| puzzle == *self.table.game.start())
            };
            self.current = (1..=self.count).find(is_on_table).unwrap_or(0);
        } else if !matches!(input, Input::Answer(_) | Input::Hidden(_))
            && self.stars_earned() > self.stars_kept(self.current, context)
        {
            context.remember(&self.progress_name(self.current), self.stars_earned());
        }
        Ok(())
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        let lang = scene.lang;
        self.table.draw_with(scene, context, Some(("start", Message::NextStage.text(lang))));
        let stage = Message::Stage.count(lang, &[self.current, self.count]);
        if self.current > 0 && self.table.is_won() {
            scene.status = concat(&[&stage, " ", &scene.status, " ", &stars(self.stars_earned())]);
        } else if self.current > 0 && scene.status == Message::Aim.text(lang) {
            scene.status = concat(&[&stage, " ", &stars(self.stars_kept(self.current, context))]);
        }

        scene.enter(Slot::More);
        scene.open("div", "stages");
        for stage in 1..=self.count {
            let kept = self.stars_kept(stage, context);
            scene.open_button("stage", true);
            scene.attribute("data-value", &number(stage));
            scene.attribute("data-stars", &stars(kept));
            scene.attribute("aria-label", &Message::StageButton.count(lang, &[stage, kept]));
            scene.attribute("aria-current", if stage == self.current { "true" } else { "false" });
            scene.close_with(&number(stage));
        }
        scene.close();
        scene.enter(Slot::Help);
        scene.text("p", "", Message::Stars.text(lang));
    }

    fn state(&self) -> State {
        self.table.state()
    }

    fn record(&self) -> String {
        self.table.record()
    }

    fn settings(&self) -> Fields {
        self.table.settings()
    }

    fn share(&self, lang: Lang) -> Share {
        let mut share = self.table.share(lang);
        if self.current > 0 {
            let stage = Message::Stage.count(lang, &[self.current, self.count]);
            share.summary = concat(&[&stage, " ", &share.summary, &stars(self.stars_earned())]);
        }
        share
    }

    fn wanted_job(&self) -> Option<Fields> {
        self.table.wanted_job()
    }

    fn wake_at(&self) -> Option<f64> {
        self.table.wake_at()
    }
}
