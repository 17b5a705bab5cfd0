//! `mode=quiz`: a position and a question.

use super::figure::Figure;
use super::judge::Judge;
use super::mode::Mode;
use super::panel;
use crate::controller::{Command, Controller};
use crate::model::{Move, Note, ROOT, Shape, Tint};
use crate::rules::Help;
use crate::scene::{Action, Scene, Slot, Tone, icons};
use crate::text::lists::{join, pieces};
use crate::text::{Common, Fields, Refusal};
use masume_core::Status;

pub struct Quiz {
    figure: Figure,
    judge: Judge,
    question: String,
    explanation: String,
    /// The option to blame if it has no right answer, with its value.
    source: (&'static str, String),
    is_proved: bool,
    is_given_up: bool,
}

impl Quiz {
    pub fn open(options: &Fields, controller: &mut Controller) -> Result<Self, Refusal> {
        let (lang, position, mut judge) = (controller.lang, controller.position().clone(), Judge::default());
        for typed in pieces(options.text("answer"), ' ') {
            let legal = |made| position.clone().play(made, lang).map(|()| made);
            let made = position.parse_move(typed, lang).and_then(legal);
            judge.given.push(made.map_err(|refusal| refusal.about("answer", typed, lang))?);
        }
        if let Some(target) = options.get("target") {
            let read = controller.game.setup.read_target(&position, target, lang);
            controller.solver.target = Some(read.map_err(|refusal| refusal.about("target", target, lang))?);
            judge.given.clear();
        }
        let name = ["target", "moves", "board"].into_iter().find(|name| options.get(name).is_some()).unwrap_or("mode");
        Ok(Self {
            figure: Figure::read(options, controller)?,
            judge,
            question: options.text("question").into(),
            explanation: options.text("explain").into(),
            source: (name, options.text(name).into()),
            is_proved: false,
            is_given_up: false,
        })
    }

    fn ask_again(&mut self, controller: &mut Controller) {
        self.judge.forget();
        self.is_given_up = false;
        controller.go(self.judge.base);
    }

    /// The answer in words and marks.
    fn solution(&self, controller: &Controller) -> Note {
        let answers = self.judge.answers(controller).and_then(Result::ok).unwrap_or_default();
        let (mut note, mut names, is_line) = (Note::default(), String::new(), controller.solver.target.is_some());
        for answer in answers {
            join(&mut names, " ", &answer.name());
            match answer {
                Move::Jump(..) if is_line => {}
                Move::Jump(from, to) => note.mark(from, Shape::Arrow(to), Tint::Green),
                Move::Flag(cell) => note.mark(cell, Shape::Ring, Tint::Red),
                Move::At(cell) => note.mark(cell, Shape::Ring, Tint::Green),
            }
        }
        note.text = Common::Answer.fill(controller.lang, &[&names]);
        note
    }
}

impl Mode for Quiz {
    fn handle(&mut self, controller: &mut Controller, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Act(Action::Reset | Action::Start, _) => self.ask_again(controller),
            Command::Act(Action::Solve, _) if self.is_proved => {
                self.ask_again(controller);
                self.is_given_up = true;
                controller.raise_help(Help::Solution);
            }
            Command::Act(Action::Undo, _)
                if controller.history().depth() > controller.history().node(self.judge.base).depth =>
            {
                self.judge.forget();
                controller.go(controller.history().here().parent);
            }
            Command::Act(Action::Seek, _) | Command::Load(_) => {
                controller.handle(command)?;
                self.judge.forget();
                self.is_given_up = false;
            }
            Command::Choose(..) => controller.handle(command)?,
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, controller: &mut Controller, made: Move) -> Result<(), Refusal> {
        self.judge.attempt(controller, made).inspect(|()| self.is_given_up = false)
    }

    fn advance(&mut self, controller: &mut Controller) -> Result<(), Refusal> {
        let history = controller.history();
        let is_authors = controller.brief.history.as_ref().is_some_and(|authors| authors.start() == history.start());
        self.judge.base = if is_authors && self.figure.node < history.nodes.len() { self.figure.node } else { ROOT };
        if !self.is_proved {
            let Some(answers) = self.judge.answers(controller) else { return Ok(()) };
            let lang = controller.lang;
            answers.map_err(|reason| Refusal::saying(reason, lang).about(self.source.0, &self.source.1, lang))?;
            self.is_proved = true;
            // A reload may have caught a wrong answer on the board.
            if !controller.round.is_cleared && self.judge.remaining(controller).is_none() {
                controller.go(self.judge.base);
            }
        }
        self.judge.advance(controller);
        Ok(())
    }

    fn is_busy(&self) -> bool {
        !self.is_proved || self.judge.is_busy()
    }

    fn status(&self, controller: &Controller) -> Status {
        if controller.round.is_cleared { Status::Won } else { Status::Playing }
    }

    fn wake_at(&self) -> f64 {
        self.judge.wake_at()
    }

    fn draw(&self, controller: &Controller, scene: &mut Scene) {
        let (lang, table, is_solved) = (scene.lang, controller.table(), controller.round.is_cleared);
        let question = match &controller.solver.target {
            _ if !self.question.is_empty() => self.question.clone(),
            Some(_) => Common::ReachTarget.text(lang).into(),
            None if !self.judge.given.is_empty() => Common::WhichMove.text(lang).into(),
            None => controller.game.adviser.question(&panel::still(controller, &self.judge.question(controller))),
        };
        let mut marks = self.figure.marks(controller);
        if is_solved {
            scene.say(Common::Right.text(lang), Tone::Good);
        } else if self.is_given_up {
            let mut solution = self.solution(controller);
            scene.say(&solution.text, Tone::Plain);
            marks.append(&mut solution.marks);
        } else if let Some((line, mut note)) = self.judge.remark(controller) {
            scene.status = line;
            marks.append(&mut note.marks);
            scene.detail("muted", &question);
        } else {
            scene.say(&question, Tone::Plain);
        }
        let has_ended = is_solved || self.is_given_up;
        scene.detail("explanation", if has_ended { &self.explanation } else { "" });
        panel::draw_board(controller, &table, &marks, scene);

        let has_moved = controller.history().at() != self.judge.base;
        scene.enter(Slot::Buttons);
        controller.game.view.draw_tools(&table, scene);
        scene.icon_button("", Action::Reset, Common::TryAgain.text(lang), icons::RESET, has_moved || has_ended);
        scene.icon_button("", Action::Solve, Common::GiveUp.text(lang), icons::HINT, self.is_proved && !has_ended);
        if controller.solver.target.is_some() {
            scene.icon_button("compact", Action::Undo, Common::Undo.text(lang), icons::UNDO, has_moved);
        }
    }
}
