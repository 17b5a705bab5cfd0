//! Opening, flagging and chording.

use super::params::Plan;
use crate::model::{Move, Params, Playable, Position, Stretch, read_stretch};
use crate::options::ModeName;
use crate::rules::{Intent, Play, Table, Touch};
use crate::scene::Action;
use crate::text::{Lang, Value};
use masume_core::minesweeper::{self, Face, Fault, Minesweeper};
use masume_core::{Cell, Game, Size, Status};

pub fn face_at(field: &Minesweeper, cell: Cell) -> Option<Face> {
    Some(field.face(field.size().index(cell)?))
}

/// Whether the next cell to be opened is a first click, which the mines make way for.
pub fn awaits_first_click(field: &Minesweeper) -> bool {
    field.opened() == 0 && (!field.is_laid() || field.start().is_some())
}

pub struct Sweeping;

impl Play for Sweeping {
    fn intent(&self, table: &Table, touch: Touch, cell: Cell) -> Intent {
        let field = table.now::<Minesweeper>();
        let is_number = matches!(face_at(field, cell), Some(Face::Number(_)));
        match touch {
            Touch::Key('p') => Intent::Act(Action::Pause),
            Touch::Key('h') => Intent::Act(Action::Hint),
            Touch::Activate if table.is_paused => Intent::Act(Action::Resume),
            Touch::Activate if field.status() != Status::Playing && table.mode == ModeName::Play => {
                Intent::Act(Action::Again)
            }
            _ if table.is_paused || !table.awaits_reader => Intent::Nothing,
            Touch::Aim => Intent::Select(Some(cell)),
            Touch::Chord | Touch::Key('c') if is_number => Intent::Play(Move::At(cell)),
            Touch::Secondary | Touch::Key('f') => Intent::Play(Move::Flag(cell)),
            Touch::Activate if Plan::of(table.chosen).is_flagging && !is_number => Intent::Play(Move::Flag(cell)),
            Touch::Activate => Intent::Play(Move::At(cell)),
            _ => Intent::Select(None),
        }
    }

    fn has_flags(&self) -> bool {
        true
    }

    /// A field that was undone or reset is kept for any click that opens its starting region.
    fn needs_deal(&self, position: &Position, made: Move) -> bool {
        let field = position.of::<Minesweeper>();
        let (Move::At(cell), true) = (made, awaits_first_click(field)) else { return false };
        let mut tried = field.clone();
        match tried.play(minesweeper::Move::Open(cell)) {
            Ok(()) => tried != field.clone().with_start_open(),
            Err(fault) => fault == Fault::NotLaid,
        }
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn has_begun(&self, position: &Position) -> bool {
        !awaits_first_click(position.of())
    }

    /// A full set of flags that does not win has one in the wrong place.
    fn gives_away(&self, position: &Position) -> bool {
        !position.needs_judge() && self.has_begun(position) && position.of::<Minesweeper>().mines_left() == 0
    }

    fn best_time_name(&self, params: Params) -> Option<String> {
        Plan::of(params).best_time_name()
    }
}

impl Playable for Minesweeper {
    fn own_move(made: Move) -> Option<minesweeper::Move> {
        match made {
            Move::At(cell) => Some(minesweeper::Move::Open(cell)),
            Move::Flag(cell) => Some(minesweeper::Move::Flag(cell)),
            Move::Jump(..) => None,
        }
    }

    fn common_move(made: minesweeper::Move) -> Move {
        match made {
            minesweeper::Move::Open(cell) => Move::At(cell),
            minesweeper::Move::Flag(cell) => Move::Flag(cell),
        }
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn board_text(&self) -> String {
        self.seen().text()
    }

    fn detail(&self) -> Option<u32> {
        self.total()
    }

    fn describe(&self, state: &mut Value) {
        state.set_count("mines", self.total());
        state.set_bool("logical", self.is_logical());
    }

    fn needs_judge(&self) -> bool {
        self.is_as_seen()
    }

    fn read_line(&self, stretch: &str, lang: Lang) -> Stretch {
        read_stretch(self, stretch, lang)
    }
}
