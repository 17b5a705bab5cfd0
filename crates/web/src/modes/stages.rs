//! `mode=stages`: a run of puzzles, with stars that are kept.

use super::judge::Judge;
use super::mode::Mode;
use super::panel::{self, Lead};
use crate::controller::{Command, Controller, Guide, Origin, Round};
use crate::model::{History, Move};
use crate::rules::{Help, Stage, read_pack};
use crate::scene::{Action, Scene, Slot, Tone, icons};
use crate::text::lists::{fingerprint, repeat};
use crate::text::{Common, Fields, Refusal};
use masume_core::text::{concat, number};

/// So soon after leaving a cleared stage, Next is the second half of a double tap.
const DOUBLE_TAP_MS: f64 = 400.0;
const STAGES_IN_VIEW: usize = 7;

pub struct Stages {
    stages: Vec<Stage>,
    /// None while a record that is no stage is on the board.
    current: Option<usize>,
    /// How many of the stages are known to be fair.
    checked: usize,
    judge: Judge,
    /// The stars that the win on the board has earned, once that is known.
    earned: Option<u32>,
    guarded_until: f64,
}

impl Stages {
    pub fn open(options: &Fields, controller: &mut Controller) -> Result<Self, Refusal> {
        let (game, lang) = (controller.game, controller.lang);
        let (stages, checked) = match options.get("stages") {
            Some(pack) => (
                read_pack(game.setup, pack, game.detail.number_in(options), lang)
                    .map_err(|refusal| refusal.at("stages"))?,
                0,
            ),
            None => (game.adviser.ladder(controller.brief.params, lang)?, usize::MAX),
        };
        let first_open = stages.iter().position(|stage| controller.recall(&stage.progress).unwrap_or(0) == 0);
        let mut mode =
            Self { stages, current: None, checked, judge: Judge::default(), earned: None, guarded_until: 0.0 };
        mode.go_to(controller, first_open.unwrap_or(0));
        Ok(mode)
    }

    fn go_to(&mut self, controller: &mut Controller, index: usize) {
        if let Some(stage) = self.stages.get(index) {
            let mut round = Round::new(History::new(stage.start.clone()), controller.brief.params, Origin::Authors);
            round.variety = fingerprint(&stage.progress);
            controller.replace(round);
        }
    }

    /// The stage on the board. Two with one start differ in their target, which only a round of our own tells.
    fn find(&self, controller: &Controller) -> Option<usize> {
        let start = controller.history().start();
        let is_named =
            |stage: &Stage| fingerprint(&stage.progress) == controller.round.variety && stage.start == *start;
        let known = self.current.filter(|&index| is_named(&self.stages[index]));
        known
            .or_else(|| self.stages.iter().position(is_named))
            .or_else(|| self.stages.iter().position(|stage| stage.start == *start))
    }

    /// Makes sure that each of the author's stages can be cleared.
    fn check(&mut self, controller: &mut Controller) -> Result<(), Refusal> {
        while let Some(stage) = self.stages.get(self.checked) {
            controller.solver.target.clone_from(&stage.target);
            let (solver, adviser, lang) = (&controller.solver, controller.game.adviser, controller.lang);
            let is_over = stage
                .target
                .as_ref()
                .map_or(stage.start.status() != masume_core::Status::Playing, |target| *target == stage.start);
            let fairness = match stage.start.needs_judge() {
                _ if is_over => Some(Err(Common::NoAnswer)),
                true => adviser.answers(solver, &stage.start).map(|answers| answers.map(|_| ())),
                false => adviser.check_stage(solver, &stage.start),
            };
            let Some(fairness) = fairness else { break };
            self.checked += 1;
            let (nth, board) = (number(self.checked as u32), stage.start.board_text());
            fairness.map_err(|reason| {
                Refusal::saying(reason, lang).within(Common::BadStage, &nth, &board, lang).at("stages")
            })?;
        }
        Ok(())
    }

    fn heading(&self, controller: &Controller) -> String {
        let count = self.stages.len() as u32;
        self.current
            .map(|index| concat(&[&Common::Stage.count(controller.lang, &[index as u32 + 1, count]), " "]))
            .unwrap_or_default()
    }

    fn stars_kept(&self, controller: &Controller, index: usize) -> u32 {
        controller.recall(&self.stages[index].progress).unwrap_or(0).min(3)
    }

    fn draw_list(&self, controller: &Controller, first: usize, count: usize, scene: &mut Scene) {
        scene.open("div", "stages");
        for (index, stage) in self.stages.iter().enumerate().skip(first).take(count) {
            let stars = self.stars_kept(controller, index);
            scene.open_button_for(Action::Stage, index + 1);
            scene.attribute("data-stars", &repeat("★", stars));
            scene.attribute("aria-label", &Common::StageButton.count(scene.lang, &[index as u32 + 1, stars]));
            scene.attribute("title", &stage.name);
            scene.switch("aria-current", self.current == Some(index));
            scene.close_with(&number(index as u32 + 1));
        }
        scene.close();
    }
}

impl Mode for Stages {
    fn handle(&mut self, controller: &mut Controller, command: Command) -> Result<(), Refusal> {
        if matches!(command, Command::Act(..) | Command::Load(_)) {
            self.judge.forget();
        }
        let now = controller.context.now;
        match command {
            Command::Act(Action::Start, _) if now < self.guarded_until => {}
            Command::Act(Action::Start, _) => {
                self.guarded_until = if controller.is_won() { now + DOUBLE_TAP_MS } else { 0.0 };
                self.go_to(controller, self.current.map_or(0, |index| (index + 1) % self.stages.len()));
            }
            Command::Act(Action::Stage, nth) => self.go_to(controller, nth.wrapping_sub(1)),
            Command::Act(Action::Reset, _) => {
                controller.reset();
                controller.round.help = Help::None;
            }
            _ => controller.handle(command)?,
        }
        Ok(())
    }

    fn play(&mut self, controller: &mut Controller, made: Move) -> Result<(), Refusal> {
        self.guarded_until = 0.0;
        if controller.position().needs_judge() { self.judge.attempt(controller, made) } else { controller.play(made) }
    }

    fn advance(&mut self, controller: &mut Controller) -> Result<(), Refusal> {
        self.check(controller)?;
        self.current = self.find(controller);
        controller.solver.target = self.current.and_then(|index| self.stages[index].target.clone());
        self.judge.advance(controller);
        let Some(index) = self.current.filter(|_| controller.is_won() && controller.round.has_moved) else {
            self.earned = None;
            return Ok(());
        };
        self.earned = controller.game.adviser.stars(&controller.table(), controller.round.help);
        if let Some(stars) = self.earned.filter(|&stars| stars > self.stars_kept(controller, index)) {
            controller.remember(&self.stages[index].progress, stars);
        }
        Ok(())
    }

    fn is_busy(&self) -> bool {
        self.checked < self.stages.len() || self.judge.is_busy()
    }

    fn share_lead(&self, controller: &Controller) -> String {
        let stars = repeat("★", self.earned.unwrap_or(0));
        concat(&[&self.heading(controller), &stars, if stars.is_empty() { "" } else { " " }])
    }

    fn draw(&self, controller: &Controller, scene: &mut Scene) {
        let (lang, is_won, is_judged) = (scene.lang, controller.is_won(), controller.position().needs_judge());
        let remark = (is_judged && matches!(controller.moment.guide, Guide::Nothing))
            .then(|| self.judge.remark(controller))
            .flatten();
        panel::draw_game(controller, remark.as_ref().map_or(&[], |(_, note)| &note.marks), scene);
        match remark {
            _ if is_judged && is_won => scene.say(Common::Cleared.text(lang), Tone::Good),
            Some((line, _)) => scene.status = line,
            None if is_judged && scene.status.tone == Tone::Idle => {
                scene.status.text = controller.game.adviser.question(&controller.table());
            }
            None => {}
        }
        if let Some(index) = self.current {
            let (heading, aim) = (self.heading(controller), scene.status.text.clone());
            if is_won {
                scene.status.text = concat(&[&heading, &aim, " ", &repeat("★", self.earned.unwrap_or(0))]);
                let reason = controller.game.adviser.why_fewer_stars(controller.round.help, lang);
                let reason = reason.or(controller.why_helped().map(|reason| reason.text(lang)));
                if let Some(reason) = reason.filter(|_| self.earned.is_some_and(|stars| stars < 3)) {
                    scene.detail("muted", &Common::FewerStars.fill(lang, &[reason]));
                }
            } else if scene.status.tone == Tone::Idle {
                let name = &self.stages[index].name;
                let gap = if name.is_empty() { "" } else { " " };
                // A name such as 1-1 would read as part of the stage's number.
                let dot = if name.as_bytes().first().is_some_and(u8::is_ascii_digit) { "· " } else { "" };
                let stars = repeat("★", self.stars_kept(controller, index));
                scene.status.text = concat(&[&heading, dot, name, gap, &stars]);
                scene.detail("muted", &aim);
            }
        }

        if !scene.hides_options {
            let last_first = self.stages.len().saturating_sub(STAGES_IN_VIEW);
            scene.enter(Slot::Options);
            self.draw_list(
                controller,
                self.current.unwrap_or(0).saturating_sub(STAGES_IN_VIEW / 2).min(last_first),
                STAGES_IN_VIEW,
                scene,
            );
        }
        panel::draw_buttons(
            controller,
            Lead { action: Action::Start, label: Common::Next, icon: icons::NEXT, is_primary: is_won },
            scene,
        );
        if scene.is_sheet_open {
            scene.enter(Slot::More);
            self.draw_list(controller, 0, self.stages.len(), scene);
        }
        scene.help(controller.game.adviser.about_stars(lang));
    }
}
