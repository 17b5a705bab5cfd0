//! The minefield, and what follows from its mines being hidden.

use super::questions::DealField;
use super::settings::MinesSettings;
use super::{MinesGame, view};
use crate::game::capabilities::HiddenBoard;
use crate::game::{Seed, View};
use crate::jobs::Solvers;
use crate::model::{BoardMove, MoveShape, Position};
use crate::scene::Element;
use crate::text::Refusal;
use masume_core::minesweeper::{Face, Fault, Minesweeper, Move};
use masume_core::{Cell, Game, Outcome, Size, Status};
use serde_json::{Value, json};

pub fn face_at(field: &Minesweeper, cell: Cell) -> Option<Face> {
    Some(field.face(field.size().index(cell)?))
}

pub fn is_number(field: &Minesweeper, cell: Cell) -> bool {
    matches!(face_at(field, cell), Some(Face::Number(_)))
}

/// Whether the next cell to be opened is a first click, which the mines make way for.
pub fn awaits_first_click(field: &Minesweeper) -> bool {
    field.opened() == 0 && (!field.is_laid() || field.start().is_some())
}

impl Position for Minesweeper {
    fn size(&self) -> Size {
        self.size()
    }

    fn board_text(&self) -> String {
        self.seen().text()
    }

    fn state_fields(&self) -> Value {
        json!({ "mines": self.total(), "logical": self.is_logical() })
    }
}

impl BoardMove for Move {
    const MAY_START_WITH_EXCLAMATION: bool = true;

    fn shape(self) -> MoveShape {
        match self {
            Self::Open(cell) => MoveShape::At(cell),
            Self::Flag(cell) => MoveShape::Flag(cell),
        }
    }
}

impl HiddenBoard<Self> for MinesGame {
    fn read_as_drawn(&self, board: &str, total: Option<u32>) -> Result<Minesweeper, Refusal> {
        Ok(Minesweeper::parse_as_drawn(board, total)?)
    }

    /// The core never tells where the mines are, so cells are opened on a copy until the game shows them.
    fn authors_text(&self, field: &Minesweeper) -> String {
        let (size, mut opened) = (field.size(), field.clone());
        for index in 0..size.area() {
            // A cell that is open or flagged already is rightly refused.
            let _ = opened.play(Move::Open(size.cell(index)));
        }
        let mut is_mine = (0..size.area()).map(|index| match opened.face(index) {
            Face::Hidden => opened.status() == Status::Won,
            face => matches!(face, Face::Exploded | Face::Mine | Face::FlaggedMine),
        });
        let with_mines = |symbol| if symbol != '/' && is_mine.next() == Some(true) { 'x' } else { symbol };
        field.board_text().chars().map(with_mines).collect()
    }

    fn is_as_seen(&self, field: &Minesweeper) -> bool {
        field.is_as_seen()
    }

    fn shows_answer(&self, field: &Minesweeper, answer: Move) -> bool {
        match answer {
            Move::Open(cell) => is_number(field, cell),
            Move::Flag(cell) => face_at(field, cell) == Some(Face::Flag),
        }
    }

    fn has_begun(&self, field: &Minesweeper) -> bool {
        !awaits_first_click(field)
    }

    /// A full set of flags that does not win has one in the wrong place.
    fn gives_away(&self, field: &Minesweeper) -> bool {
        !field.is_as_seen() && !awaits_first_click(field) && field.mines_left() == 0
    }

    /// A field that was undone or reset is kept for any click that opens its starting region.
    fn needs_deal(&self, field: &Minesweeper, made: Move) -> bool {
        if !matches!(made, Move::Open(_)) || !awaits_first_click(field) {
            return false;
        }
        let mut tried = field.clone();
        match tried.play(made) {
            Ok(()) => tried != field.clone().with_start_open(),
            Err(fault) => fault == Fault::NotLaid,
        }
    }

    fn deal_around(
        &self,
        solvers: &Solvers,
        settings: MinesSettings,
        seed: &Seed,
        made: Move,
    ) -> Option<Outcome<Minesweeper>> {
        solvers.ask(DealField { settings, seed: seed.clone(), first_click: Some(made.shape().cell()) })
    }

    fn shared_start(&self, start: &Minesweeper) -> Minesweeper {
        start.clone().with_start_open()
    }

    fn tools(&self, view: &View<Self>) -> Element {
        view::controls::tools(view)
    }
}
