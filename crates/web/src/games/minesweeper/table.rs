//! The game on the table: dealing, moves and endings.

use super::advice::Advice;
use super::messages::Message;
use super::plan::Plan;
use super::round::Round;
use super::{field, jobs};
use crate::context::Context;
use crate::fields::Fields;
use crate::refusal::Refusal;
use crate::value::Value;
use masume_core::minesweeper::{Face, Fault, Minesweeper, Move};
use masume_core::text::number;
use masume_core::{Cell, Game, Playthrough, Status};

/// For this long after the end, the second half of a double click does not start again.
const DOUBLE_CLICK_MS: f64 = 450.0;

pub struct Table {
    pub round: Round,
    /// What Start deals.
    pub plan: Plan,
    /// What Start returns to instead, if the author drew a board.
    pub authors_board: Option<Minesweeper>,
    pub is_flagging: bool,
    pub shows_odds: bool,
    pub page_is_hidden: bool,
}

impl Table {
    pub fn open(field: Minesweeper, plan: Plan, context: &mut Context) -> Self {
        let authors_board = field.is_laid().then(|| field.clone());
        let round = Round::new(Playthrough::new(field.clone()), plan.allows_guessing);
        let mut table =
            Self { round, plan, authors_board, is_flagging: false, shows_odds: false, page_is_hidden: false };
        table.begin(field, true, context);
        table
    }

    pub fn field(&self) -> &Minesweeper {
        self.round.game.current()
    }

    pub fn is_playing(&self) -> bool {
        self.field().status() == Status::Playing
    }

    /// Whether the next cell to be opened is a first click, which the mines make way for.
    pub fn awaits_first_click(&self) -> bool {
        let field = self.field();
        field.opened() == 0 && (!field.is_laid() || field.start().is_some())
    }

    pub fn face(&self, cell: Cell) -> Option<Face> {
        Some(self.field().face(self.field().size().index(cell)?))
    }

    pub fn last_cell(&self) -> Option<Cell> {
        self.round.game.moves().last().map(|&(Move::Open(cell) | Move::Flag(cell))| cell)
    }

    fn begin(&mut self, field: Minesweeper, is_first_attempt: bool, context: &mut Context) {
        let is_blank = !field.is_laid();
        self.round = Round::new(Playthrough::new(field), self.plan.allows_guessing);
        (self.round.is_own, self.round.is_ranked) = (is_blank, is_blank && is_first_attempt);
        if is_blank && context.is_seeded() {
            self.round.dealing = Some(jobs::deal_request(self.plan, None, &context.seed()));
        }
        self.position_changed(context);
    }

    pub fn start_again(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let field = match &self.authors_board {
            Some(field) => field.clone(),
            None => self.plan.blank(context.lang)?,
        };
        let is_same_field = context.is_seeded() && self.plan == self.round.plan;
        self.begin(field, !is_same_field || (self.round.is_ranked && self.round.game.line().is_empty()), context);
        Ok(())
    }

    pub fn play(&mut self, chosen: Move, context: &mut Context) -> Result<(), Fault> {
        if let Move::Open(cell) = chosen
            && self.awaits_first_click()
        {
            // A field that was undone or reset is kept for any click that opens its starting region.
            let mut tried = self.field().clone();
            match tried.play(chosen) {
                Ok(()) if tried == self.field().clone().with_start_open() => {}
                Ok(()) | Err(Fault::NotLaid) => {
                    self.round.dealing = Some(jobs::deal_request(self.round.plan, Some(cell), &context.random_seed()));
                    return Ok(());
                }
                Err(fault) => return Err(fault),
            }
        }
        let (opened, mines_left) = (self.field().opened(), self.field().mines_left());
        self.round.game.play(chosen)?;
        self.position_changed(context);

        let (Move::Open(cell) | Move::Flag(cell)) = chosen;
        let (message, count) = match chosen {
            Move::Flag(_) if self.field().mines_left() < mines_left => (Message::Flagged, 0),
            Move::Flag(_) => (Message::Unflagged, 0),
            Move::Open(_) => (Message::Opened, self.field().opened() - opened),
        };
        let (_, _, label) = field::look(self.face(cell).unwrap_or(Face::Hidden), context.lang);
        self.round.announcement = message.fill(context.lang, &[&cell.name(), &number(count), label]);
        self.round.has_begun = self.field().is_laid();
        if !self.is_playing() {
            self.finish(context);
        }
        Ok(())
    }

    fn finish(&mut self, context: &mut Context) {
        let round = &mut self.round;
        round.guarded_until = Some(context.now + DOUBLE_CLICK_MS);
        round.clock.run(false, context.now);
        if round.game.current().status() != Status::Won {
            return;
        }
        if round.is_own {
            context.solved_dealt_puzzle();
        }
        if let Some(key) = round.plan.best_time_key().filter(|_| round.is_ranked)
            && context.recall(&key).is_none_or(|best| round.clock.ms() < best)
        {
            context.remember(&key, round.clock.ms());
            round.is_new_best = true;
        }
    }

    /// Drops stale advice, and asks for what the new position needs.
    pub fn position_changed(&mut self, context: &Context) {
        let is_first_click = self.awaits_first_click();
        let Round { game, advice, is_ranked, is_paused, announcement, is_new_best, .. } = &mut self.round;
        (*is_paused, *is_new_best) = (false, false);
        announcement.clear();
        advice.expire();
        match game.current().status() {
            Status::Lost if context.assist => {
                let mut before = game.clone();
                before.undo();
                advice.ask_for_odds(before.current(), context.lang);
            }
            Status::Playing if context.assist && self.shows_odds && !is_first_click => {
                advice.ask_for_odds(game.current(), context.lang);
                *is_ranked = false;
            }
            _ => {}
        }
    }

    pub fn take_deal(&mut self, request: &Fields, answer: &Value, context: &mut Context) -> Result<(), Refusal> {
        let field =
            Minesweeper::parse_setup(answer.get("setup").text()).map_err(|error| Refusal::of(error, context.lang))?;
        let first_click = field.start().filter(|_| request.get("start").is_some());
        let mut game = Playthrough::new(if first_click.is_some() { field } else { field.with_start_open() });
        for &flag in self.round.game.moves() {
            let _ = game.play(flag);
        }
        self.round.game = game;
        self.round.advice = Advice::default();
        self.position_changed(context);
        if let Some(cell) = first_click {
            let _ = self.play(Move::Open(cell), context);
        }
        Ok(())
    }
}
