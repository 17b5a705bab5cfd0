//! The kind of field to deal.

use super::messages::Message;
use crate::model::{Params, Position};
use crate::options::{Kind, OFF_ON, OptionSpec};
use crate::rules::Setup;
use crate::solver::Solver;
use crate::text::{Fields, Lang, Refusal};
use masume_core::minesweeper::{Face, Level, MOST_SIDE, Minesweeper, Move, Seen};
use masume_core::{Game, Grid, Size, Status, text};

/// In the order of [`Level::ALL`].
const LEVELS: [&str; 4] = ["classic", "beginner", "intermediate", "expert"];
pub const LEVEL_NAMES: [Message; 4] = [Message::Classic, Message::Beginner, Message::Intermediate, Message::Expert];
pub const MOST_MINES: u32 = MOST_SIDE as u32 * MOST_SIDE as u32 - 1;

pub const LEVEL: OptionSpec = OptionSpec::keyed("level", Kind::Choice(&LEVELS));
pub const WIDTH: OptionSpec = OptionSpec::new("width", Kind::Number(1, MOST_SIDE as u32));
pub const HEIGHT: OptionSpec = OptionSpec::new("height", Kind::Number(1, MOST_SIDE as u32));
pub const MINES: OptionSpec = OptionSpec::keyed("mines", Kind::Number(1, MOST_MINES));
pub const GUESSING: OptionSpec = OptionSpec::keyed("guessing", OFF_ON);
pub const TOOL: OptionSpec = OptionSpec::new("tool", Kind::Choice(&["open", "flag"]));

/// While the reader is typing a custom field, its mines may not fit.
#[derive(Clone, Copy)]
pub struct Plan {
    pub size: Size,
    pub mines: u32,
    pub allows_guessing: bool,
    pub is_flagging: bool,
}

impl Plan {
    pub fn of(Params([_, width, height, mines, guessing, tool]): Params) -> Self {
        Self {
            size: Size::new(width as u8, height as u8),
            mines,
            allows_guessing: guessing == 1,
            is_flagging: tool == 1,
        }
    }

    fn params(self) -> Params {
        let (level, Size { width, height }) = (self.level().unwrap_or(LEVELS.len()) as u32, self.size);
        Params([level, width.into(), height.into(), self.mines, self.allows_guessing.into(), self.is_flagging.into()])
    }

    /// Its place among the levels, unless it is a custom field.
    pub fn level(self) -> Option<usize> {
        Level::ALL.iter().position(|level| level.size() == self.size && level.mines() == self.mines)
    }

    pub fn name(self, lang: Lang) -> String {
        match self.level() {
            Some(level) => LEVEL_NAMES[level].text(lang).into(),
            None => Message::CustomField.count(lang, &[self.size.width.into(), self.size.height.into(), self.mines]),
        }
    }

    /// Where its best time is kept. Custom fields have none.
    pub fn best_time_name(self) -> Option<String> {
        Some(text::concat(&["best-", LEVELS[self.level()?], if self.allows_guessing { "-guessing" } else { "" }]))
    }

    pub fn for_field(self, field: &Minesweeper) -> Self {
        let allows_guessing = if field.start().is_some() { !field.is_logical() } else { self.allows_guessing };
        Self { size: field.size(), mines: field.mines(), allows_guessing, ..self }
    }
}

pub struct Laying;

impl Setup for Laying {
    fn read_board(&self, board: &str, total: Option<u32>, as_drawn: bool, lang: Lang) -> Result<Position, Refusal> {
        Position::read(
            if as_drawn { Minesweeper::parse_as_drawn(board, total) } else { Minesweeper::parse(board) },
            lang,
        )
    }

    /// A size alone keeps the level's share of mines.
    fn read_params(&self, options: &Fields, _: Lang) -> Result<Params, Refusal> {
        let level = Level::ALL[options.choice("level", &LEVELS) % LEVELS.len()];
        let size = options.size("size").unwrap_or(level.size());
        let same_share = (level.mines() * size.area() as u32 / level.size().area() as u32).max(1);
        let mines = options.number("mines").unwrap_or(same_share);
        let mut params =
            Plan { size, mines, allows_guessing: options.is("guessing", "on"), is_flagging: false }.params();
        // A reader who is stuck elsewhere has not told us how many mines there are.
        if options.is("mode", "solver") && ["mines", "level"].iter().all(|name| options.get(name).is_none()) {
            params[3] = 0;
        }
        Ok(params)
    }

    fn first_position(&self, params: Params, lang: Lang) -> Result<Position, Refusal> {
        let Plan { size, mines, .. } = Plan::of(params);
        if mines == 0 {
            return self.read_board(&Grid::filled(size, 0).text(b".", '/'), None, true, lang);
        }
        Position::read(Minesweeper::blank(size, mines), lang)
            .map_err(|refusal| refusal.about("mines", &text::number(mines), lang))
    }

    /// Without a seed, the mines are laid at the first click.
    fn is_dealt(&self, _: Params, is_seeded: bool) -> bool {
        is_seeded
    }

    fn adjust(&self, params: &mut Params, slot: usize) {
        let mut plan = Plan::of(*params);
        if let Some(level) = Level::ALL.get(params[0] as usize).filter(|_| slot == 0) {
            (plan.size, plan.mines) = (level.size(), level.mines());
        }
        *params = plan.params();
    }

    fn params_of(&self, start: &Position, params: Params, _: &Solver) -> Option<Params> {
        Some(if start.needs_judge() { params } else { Plan::of(params).for_field(start.of()).params() })
    }

    /// The mines are found by opening cells until the game shows them.
    fn authors_text(&self, position: &Position) -> String {
        let (mut field, mut text) = (position.of::<Minesweeper>().clone(), String::new());
        for index in 0..field.size().area() {
            let _ = field.play(Move::Open(field.size().cell(index)));
        }
        let mut index = 0;
        for symbol in position.board_text().chars() {
            let is_mine = match field.face(index) {
                Face::Hidden => field.status() == Status::Won,
                face => matches!(face, Face::Exploded | Face::Mine | Face::FlaggedMine),
            };
            text.push(if is_mine && symbol != '/' { 'x' } else { symbol });
            index += usize::from(symbol != '/');
        }
        text
    }

    fn shared_start(&self, start: &Position) -> Position {
        Position::new(start.of::<Minesweeper>().clone().with_start_open())
    }

    fn likelier(&self, board: &str) -> Option<String> {
        Seen::likelier(board).map(|likelier| likelier.board)
    }
}
