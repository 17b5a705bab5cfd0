//! What the solver says of the position on the table: a hint, the odds, or a look back after a loss.

use super::jobs;
use super::messages::Message;
use crate::fields::Fields;
use crate::language::Lang;
use crate::value::Value;
use masume_core::Cell;
use masume_core::minesweeper::Minesweeper;

#[derive(Default)]
pub struct Advice {
    pub hint_request: Option<Fields>,
    pub odds_request: Option<Fields>,
    /// Null until it is answered.
    pub hint: Value,
    /// Null until it is answered. After a loss it is of the position before the last move.
    pub odds: Value,
    /// Mines that hints have named. Later hints build on them, so a reader who places no flags is helped on too.
    pub named_mines: Vec<Cell>,
}

impl Advice {
    /// Forgets what was said of the position before.
    pub fn expire(&mut self) {
        *self = Self { named_mines: std::mem::take(&mut self.named_mines), ..Self::default() };
    }

    pub fn ask_for_hint(&mut self, field: &Minesweeper, lang: Lang) {
        let mut seen = field.seen();
        for &mine in &self.named_mines {
            seen.flag(mine);
        }
        (self.hint, self.hint_request) = (Value::Null, Some(jobs::request("hint", &seen, field.mines(), lang)));
    }

    /// No solver is needed, as the mines make way for any first click.
    pub fn suggest_first_click(&mut self, field: &Minesweeper, lang: Lang) {
        let cell = field.start().unwrap_or(Cell::new(field.size().width / 2, field.size().height / 2)).name();
        self.hint = Value::Null;
        self.hint.set_text("message", &Message::FirstClickHint.fill(lang, &[&cell]));
        self.hint.set_text("cell", &cell);
        self.hint.set_text("kind", "safe");
    }

    pub fn ask_for_odds(&mut self, field: &Minesweeper, lang: Lang) {
        self.odds_request = Some(jobs::request("odds", &field.seen(), field.mines(), lang));
    }

    pub fn wanted_job(&self) -> Option<&Fields> {
        self.hint_request.as_ref().or(self.odds_request.as_ref())
    }

    pub fn take_answer(&mut self, answer: &Value) {
        if self.hint_request.take().is_some() {
            self.hint = answer.clone();
            if let (Some(cell), "danger") = (self.hinted_cell(), answer.get("kind").text()) {
                self.named_mines.push(cell);
            }
        } else if self.odds_request.take().is_some() {
            self.odds = answer.clone();
        }
    }

    pub fn hinted_cell(&self) -> Option<Cell> {
        Cell::parse(self.hint.get("cell").text()).ok()
    }

    /// In reading order, or none.
    pub fn risks(&self) -> &[Value] {
        self.odds.get("probability").list()
    }
}
