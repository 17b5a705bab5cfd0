//! The table as the widget sees it: input, jobs, timers and saves.

use super::jobs::{self, Advice};
use super::messages::Message;
use super::review::Review;
use super::seats::Seats;
use super::table::{Mode, Table};
use super::{FELTS, color_name};
use crate::context::Context;
use crate::fields::Fields;
use crate::language::Lang;
use crate::refusal::Refusal;
use crate::scene::Scene;
use crate::value::Value;
use crate::view::{Busy, Input, Share, State, View, read_move, read_record};
use masume_core::reversi::{Color, Reversi};
use masume_core::text::{self, concat, number};
use masume_core::{Game, Playthrough};

const TOP_LEVEL: u8 = 6;
/// A slow device searches less deeply in this time.
const THINKING_MS: u32 = 1000;
/// The hardest endgames that the top level plays perfectly take a desktop a little over a second.
const ENDGAME_MS: u32 = 2000;
const PERFECT_FROM_EMPTIES: u32 = 20;
/// For work that is of no use unless it is finished.
const PROVING_MS: u32 = 10_000;
const WIPEOUT_MS: u32 = 2500;

/// The work that a table can be waiting for.
#[derive(Clone, Copy)]
enum Need {
    Deal,
    Review,
    Reply,
    Hint,
    Scores,
    Outlook,
}

impl Table {
    fn need(&self) -> Option<Need> {
        let moment = &self.moment;
        if self.dealing.is_some() {
            Some(Need::Deal)
        } else if let Some(review) = &self.review {
            review.next_position().map(|_| Need::Review)
        } else if self.is_over() {
            None
        } else if self.is_thinking() {
            moment.reply.is_none().then_some(Need::Reply)
        } else if moment.wants_hint && moment.hint.is_none() {
            Some(Need::Hint)
        } else if self.shows_scores && moment.scores.is_none() {
            Some(Need::Scores)
        } else {
            (self.mode == Mode::Puzzle && !self.is_dealt && self.outlook.is_none()).then_some(Need::Outlook)
        }
    }

    fn take_answer(&mut self, answer: &Value, context: &mut Context) -> Result<(), Refusal> {
        let advice = Advice(answer.clone());
        match (self.need(), &mut self.review) {
            (Some(Need::Deal), _) => {
                self.dealing = None;
                let puzzle = Reversi::parse_setup(answer.get("setup").text())
                    .map_err(|_| Refusal::bad_input(Message::NoPuzzle.text(context.lang).into()))?;
                self.replace_game(Playthrough::new(puzzle), context);
                self.is_dealt = true;
            }
            (_, Some(review)) => review.add(advice),
            (Some(Need::Reply), _) => self.moment.reply = Some(advice),
            (Some(Need::Hint), _) => self.moment.hint = Some(advice),
            (Some(Need::Scores), _) => self.moment.scores = Some(advice),
            (Some(Need::Outlook), _) => self.outlook = Some(advice),
            _ => {}
        }
        Ok(())
    }

    fn tick(&mut self, context: &mut Context) {
        let is_due = context.now >= self.moment.reply_due;
        if let Some(reply) = self.moment.reply.take_if(|_| is_due)
            && let Some(cell) = reply.best()
        {
            self.play(cell, context);
            self.moment.is_spoiled = reply.is_exact() && reply.score() >= 0;
        }
        self.moment.fireworks_end.take_if(|&mut end| context.now >= end);
    }

    fn act(&mut self, action: &str, value: &str, context: &mut Context) -> Result<(), Refusal> {
        match action {
            "start" => self.start(context),
            "reset" if self.dealing.is_none() => self.reset(context),
            "undo" => {
                self.cancel_deal();
                self.seek(self.undo_target(), context);
            }
            "redo" if self.dealing.is_none() => self.seek(self.redo_target(), context),
            "seek" if self.review.is_some() => {
                self.seek(text::parse_number(value).map(|count| count as usize), context)
            }
            "hint" => self.moment.wants_hint = context.assist && self.awaits_reader() && self.review.is_none(),
            "cancel" => self.moment.wants_hint = false,
            "review" if self.may_review(context) => {
                self.review = Some(Review::new(self.positions()));
                self.arrive(context);
            }
            "resume" if self.review.take().is_some() => self.arrive(context),
            "copy" => context.copy(&self.transcript()),
            "paste" => {
                let Some(draft) = self.moment.draft.as_ref().filter(|draft| !text::trim(draft).is_empty()) else {
                    return Err(Refusal::bad_input(Message::PasteFirst.text(context.lang).into()));
                };
                let game = self.game.start().follow(draft).map_err(|error| Refusal::of(error, context.lang))?;
                self.replace_game(game, context);
            }
            _ => {}
        }
        Ok(())
    }

    /// The first deal has no game to go back to.
    fn cancel_deal(&mut self) {
        if *self.game.start() != Reversi::default() {
            self.dealing = None;
        }
    }

    pub fn may_review(&self, context: &Context) -> bool {
        context.assist && self.mode != Mode::Wipeout && self.dealing.is_none() && !self.game.line().is_empty()
    }

    fn set(&mut self, name: &str, value: &str, context: &mut Context) -> Result<(), Refusal> {
        match name {
            "felt" => self.felt = FELTS.iter().position(|&felt| felt == value).unwrap_or(self.felt),
            "scores" => self.shows_scores = context.assist && self.mode != Mode::Wipeout && value == "on",
            "transcript" => self.moment.draft = Some(value.into()),
            "step" => return self.act("seek", value, context),
            "opponent" | "level" | "side" => self.choose(name, value, context),
            _ => {}
        }
        Ok(())
    }

    fn restore(&mut self, settings: &Fields, context: &mut Context) -> Result<(), Refusal> {
        (self.seats, self.chosen) = (Seats::read(settings, ""), Seats::read(settings, "next-"));
        self.variety = settings.number("variety").unwrap_or(self.variety);
        self.is_dealt = settings.is("dealt", "on");
        if settings.is("review", "on") {
            self.act("review", "", context)?;
        }
        self.set("felt", settings.text("felt"), context)?;
        self.set("scores", settings.text("scores"), context)
    }
}

impl View for Table {
    fn handle(&mut self, input: Input, context: &mut Context) -> Result<(), Refusal> {
        match input {
            Input::Activate(cell) if self.awaits_reader() => self.play(cell, context),
            Input::Play(written) => self.play(read_move(self.position(), written, context.lang)?, context),
            Input::Action(action, value) => self.act(action, value, context)?,
            Input::Setting(name, value) => self.set(name, value, context)?,
            Input::Load(record) | Input::Restore(record, _) => {
                self.replace_game(read_record(record, context.lang)?, context);
                if let Input::Restore(_, settings) = input {
                    self.restore(settings, context)?;
                }
            }
            Input::Answer(answer) => self.take_answer(answer, context)?,
            _ => {}
        }
        if matches!(input, Input::Answer(_) | Input::Tick) {
            self.tick(context);
        }
        Ok(())
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        self.draw_counters(scene);
        self.draw_board(scene);
        self.draw_status(scene, context);
        self.draw_controls(scene, context);
    }

    fn state(&self) -> State {
        let position = self.position();
        let mut extra = Value::Null;
        extra.set_text("turn", color_name(position.turn()));
        extra.set("winner", position.winner().map_or(Value::Null, |winner| Value::Text(color_name(winner).into())));
        let busy = match self.dealing {
            Some(_) => Busy::Dealing,
            None if self.is_thinking() => Busy::Thinking,
            None => Busy::No,
        };
        State { board: position.text(), status: position.status(), moves: self.game.moves().len() as u32, busy, extra }
    }

    fn record(&self) -> String {
        self.game.record()
    }

    fn settings(&self) -> Fields {
        let mut settings = Fields::default();
        self.seats.write(&mut settings, "");
        self.chosen.write(&mut settings, "next-");
        settings.set_number("variety", self.variety);
        settings.set_switch("dealt", self.is_dealt);
        settings.set_switch("scores", self.shows_scores);
        settings.set_switch("review", self.review.is_some());
        // Only the reader's own choice is kept, so that the author can still change the colour.
        if self.felt != self.author_felt {
            settings.set("felt", FELTS[self.felt]);
        }
        settings
    }

    /// The moves would spoil a puzzle or the challenge, so their links open at the start.
    fn share(&self, lang: Lang) -> Share {
        let position = self.position();
        let summary = match (self.mode, self.is_won()) {
            (Mode::Play, _) => {
                let tally = Message::Tally.count(lang, &[position.count(Color::Black), position.count(Color::White)]);
                let against = self.reader().map(|side| {
                    Message::SharedAgainst.fill(lang, &[Message::side(side, lang), &number(self.seats.level.into())])
                });
                let summary = concat(&[&tally, &against.unwrap_or_default()]);
                return Share { summary, record: self.record() };
            }
            (Mode::Wipeout, true) => Message::WipedOut,
            (Mode::Wipeout, false) => Message::WipeoutAim,
            (Mode::Puzzle, true) => Message::SharedSolved,
            (Mode::Puzzle, false) => Message::SharedPuzzle,
        };
        let summary = summary.count(lang, &[self.game.moves().len() as u32, self.game.start().empties()]);
        Share { summary, record: Playthrough::new(*self.game.start()).record() }
    }

    fn is_dealt(&self) -> bool {
        self.is_dealt
    }

    fn wanted_job(&self) -> Option<Fields> {
        let here = self.position();
        let patience = match self.mode {
            Mode::Puzzle => PROVING_MS,
            _ if here.empties() <= PERFECT_FROM_EMPTIES => ENDGAME_MS,
            _ => THINKING_MS,
        };
        let best_move = |position| jobs::request("solve", position, TOP_LEVEL, patience);
        Some(match self.need()? {
            Need::Deal => {
                let mut request = jobs::request("deal", &Reversi::default(), self.seats.level, 6 * PROVING_MS);
                request.set("seed", self.dealing.as_ref()?);
                request
            }
            Need::Review => jobs::request("review", self.review.as_ref()?.next_position()?, TOP_LEVEL, THINKING_MS),
            Need::Reply if self.mode == Mode::Play => {
                let mut request = jobs::request("solve", here, self.seats.level, patience);
                request.set("seed", &concat(&[&number(self.variety), &here.text()]));
                request
            }
            Need::Hint if self.mode == Mode::Wipeout => jobs::request("wipeout", here, TOP_LEVEL, WIPEOUT_MS),
            Need::Reply | Need::Hint => best_move(here),
            Need::Scores => jobs::request("scores", here, TOP_LEVEL, THINKING_MS),
            Need::Outlook => best_move(self.game.start()),
        })
    }

    fn wake_at(&self) -> Option<f64> {
        self.moment.reply.as_ref().map(|_| self.moment.reply_due).or(self.moment.fireworks_end)
    }
}
