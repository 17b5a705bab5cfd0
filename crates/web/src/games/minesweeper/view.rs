//! What each input does to the table, and what the widget learns of it.

use super::clock::Clock;
use super::messages::Message;
use super::plan::Plan;
use super::round::Round;
use super::table::Table;
use crate::context::Context;
use crate::fields::Fields;
use crate::language::Lang;
use crate::refusal::Refusal;
use crate::scene::Scene;
use crate::value::Value;
use crate::view::{Busy, Input, Share, State, View, read_record};
use masume_core::minesweeper::{Face, Minesweeper, Move};
use masume_core::{Cell, Error, Game, Playthrough, Status};

impl Table {
    fn touch(&mut self, input: Input, cell: Cell, context: &mut Context) -> Result<(), Refusal> {
        let is_number = matches!(self.face(cell), Some(Face::Number(_)));
        let chosen = match input {
            Input::Key(_, 'p') => return self.act("pause", context),
            Input::Key(_, 'h') => return self.act("hint", context),
            Input::Activate(_) if self.round.is_paused => return self.act("pause", context),
            Input::Activate(_) if !self.is_playing() => {
                let is_double_click = self.round.guarded_until.is_some() && self.last_cell() == Some(cell);
                return if is_double_click { Ok(()) } else { self.start_again(context) };
            }
            _ if self.round.is_paused => return Ok(()),
            Input::Chord(_) | Input::Key(_, 'c') if !is_number => return Ok(()),
            Input::Secondary(_) | Input::Key(_, 'f') => Move::Flag(cell),
            _ if self.is_flagging && !is_number => Move::Flag(cell),
            _ => Move::Open(cell),
        };
        // A click that does nothing is no error.
        let _ = self.play(chosen, context);
        Ok(())
    }

    fn act(&mut self, action: &str, context: &mut Context) -> Result<(), Refusal> {
        let (is_playing, is_first_click) = (self.is_playing(), self.awaits_first_click());
        let round = &mut self.round;
        let has_moved = match action {
            "start" | "again" => return self.start_again(context),
            // A seeded deal has no game to go back to.
            "undo" | "reset" | "cancel" if round.dealing.is_some() => {
                round.dealing.take_if(|request| request.get("start").is_some());
                false
            }
            _ if round.dealing.is_some() => false,
            "undo" => round.game.undo(),
            "redo" => round.game.redo(),
            "reset" => {
                let was_played = !round.game.line().is_empty();
                round.game.reset();
                (round.clock, round.has_begun) = (Clock::default(), false);
                was_played
            }
            "cancel" => {
                round.advice.hint_request = None;
                false
            }
            "pause" | "resume" => {
                round.is_paused = !round.is_paused && is_playing;
                false
            }
            "hint" if context.assist && is_playing => {
                round.is_paused = false;
                if is_first_click {
                    round.advice.suggest_first_click(round.game.current(), context.lang);
                } else {
                    round.advice.ask_for_hint(round.game.current(), context.lang);
                    round.is_ranked = false;
                }
                false
            }
            _ => false,
        };
        if has_moved {
            round.is_ranked &= !round.game.current().is_laid();
            round.advice.named_mines.clear();
            self.position_changed(context);
        }
        Ok(())
    }

    fn change_setting(&mut self, name: &str, value: &str, context: &mut Context) -> Result<(), Refusal> {
        if name == "tool" {
            self.is_flagging = value == "flag";
        } else if name == "odds" {
            self.shows_odds = value == "on";
            if self.is_playing() {
                self.position_changed(context);
            }
        } else if self.plan.change(name, value, context.lang)? {
            self.plan.blank(context.lang)?;
            if self.round.game.line().is_empty() || !self.is_playing() {
                self.start_again(context)?;
            }
        }
        Ok(())
    }

    fn load(&mut self, record: &str, settings: Option<&Fields>, context: &Context) -> Result<(), Refusal> {
        let game: Playthrough<Minesweeper> = read_record(record, context.lang)?;
        let is_on = |name| settings.is_some_and(|settings| settings.is(name, "on"));
        let field = game.start();
        let allows_guessing = match settings {
            Some(_) => is_on("dealt-guessing"),
            None if field.start().is_some() => !field.is_logical(),
            None => self.plan.allows_guessing,
        };
        let round = Round::new(game, allows_guessing);
        (self.plan, self.round) = (settings.map_or(round.plan, Plan::read), round);
        if let Some(settings) = settings {
            self.round.clock = Clock::stopped_at(settings.number("ms").unwrap_or(0));
            (self.is_flagging, self.shows_odds) = (is_on("flagging"), is_on("odds"));
            (self.round.is_ranked, self.round.is_own) = (is_on("ranked"), is_on("own"));
        }
        self.position_changed(context);
        self.round.is_paused = is_on("paused") && self.is_playing();
        Ok(())
    }
}

impl View for Table {
    fn handle(&mut self, input: Input, context: &mut Context) -> Result<(), Refusal> {
        let lang = context.lang;
        match input {
            Input::Activate(cell) | Input::Secondary(cell) | Input::Chord(cell) | Input::Key(cell, _) => {
                if self.round.dealing.is_none() {
                    self.touch(input, cell, context)?;
                }
            }
            Input::Play(written) => Minesweeper::parse_move(written)
                .and_then(|chosen| self.play(chosen, context).map_err(Error::Rule))
                .map_err(|error| Refusal::of(error, lang).about("move", written, lang))?,
            Input::Action(action, _) => self.act(action, context)?,
            Input::Setting(name, value) => self.change_setting(name, value, context)?,
            Input::Load(record) => self.load(record, None, context)?,
            Input::Restore(record, settings) => self.load(record, Some(settings), context)?,
            Input::Answer(answer) => match self.round.dealing.take() {
                Some(request) => self.take_deal(&request, answer, context)?,
                None => self.round.advice.take_answer(answer),
            },
            Input::Hidden(is_hidden) => self.page_is_hidden = is_hidden,
            _ => {}
        }
        let is_live = self.is_playing() && !self.page_is_hidden && !self.awaits_first_click();
        let round = &mut self.round;
        round.clock.run(is_live && round.has_begun && !round.is_paused, context.now);
        round.guarded_until.take_if(|until| context.now >= *until);
        Ok(())
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        self.draw_field(scene);
        self.draw_panel(scene, context);
    }

    fn state(&self) -> State {
        let field = self.field();
        let mut extra = Value::Null;
        extra.set_number("mines", field.mines().into());
        extra.set_bool("logical", field.is_logical());
        let busy = if self.round.dealing.is_some() { Busy::Dealing } else { Busy::No };
        State {
            board: field.seen().text(),
            status: field.status(),
            moves: self.round.game.moves().len() as u32,
            busy,
            extra,
        }
    }

    fn record(&self) -> String {
        self.round.game.record()
    }

    fn settings(&self) -> Fields {
        let round = &self.round;
        let mut settings = self.plan.write();
        settings.set_number("ms", round.clock.ms());
        for (name, is_on) in [
            ("flagging", self.is_flagging),
            ("odds", self.shows_odds),
            ("ranked", round.is_ranked),
            ("own", round.is_own),
            ("paused", round.is_paused),
            ("dealt-guessing", round.plan.allows_guessing),
        ] {
            settings.set_switch(name, is_on);
        }
        settings
    }

    /// The moves of a finished game would spoil it, so its link opens the same field at its start.
    fn share(&self, lang: Lang) -> Share {
        let record = if self.is_playing() {
            self.record()
        } else {
            Playthrough::new(self.round.game.start().clone().with_start_open()).record()
        };
        let message = if self.field().status() == Status::Won { Message::SharedWin } else { Message::SharedField };
        let seconds = super::panel::seconds(self.round.clock.ms(), lang);
        Share { summary: message.fill(lang, &[&self.round.plan.name(lang), &seconds]), record }
    }

    fn is_dealt(&self) -> bool {
        self.round.is_own
    }

    fn wanted_job(&self) -> Option<Fields> {
        self.round.dealing.as_ref().or(self.round.advice.wanted_job()).cloned()
    }

    fn wake_at(&self) -> Option<f64> {
        self.round.clock.next_tick().or(self.round.guarded_until)
    }
}
