//! The board's shape, and each hole.

use crate::games::peg_solitaire::messages::Message;
use crate::model::Move;
use crate::rules::Table;
use crate::scene::{Board, Skew};
use crate::text::Common;
use masume_core::Cell;
use masume_core::peg_solitaire::{Jump, Lattice, PegSolitaire};
use masume_core::text::concat;
use std::cmp::Ordering;

pub fn holes(table: &Table) -> Board {
    let (lang, position) = (table.lang, table.now::<PegSolitaire>());
    let (size, mut board) = (position.size(), shaped(position, table));
    for index in 0..size.area() {
        match position.peg(size.cell(index)) {
            Some(true) => board.cell("peg", "", Message::Peg.text(lang)),
            Some(false) => board.cell("hole", "", Message::Hole.text(lang)),
            None if table.is_editing => board.cell("none", "", Message::NoHole.text(lang)),
            None => board.gap(),
        }
    }
    for Jump { from, to } in position.jumps().into_iter().filter(|_| table.awaits_reader && !table.is_editing) {
        if board.look(from).is_some_and(|look| !look.has_class("draggable")) {
            board.add(from, "draggable", Message::CanJump.text(lang));
        }
        if table.selected == Some(from) {
            board.add(to, "landing", Message::Landing.text(lang));
        }
    }
    if let Some(selected) = table.selected {
        board.add(selected, "selected", Message::IsSelected.text(lang));
        // Escape belongs to the page unless there is a selection to clear.
        board.keys = "\x1b";
    }
    if let Some(hint) = table.hint {
        board.add(hint.source(), "hinted", Common::Hinted.text(lang));
        board.add(hint.cell(), "hinted", Common::Hinted.text(lang));
        board.spotlight = Some(hint.source());
    }
    if let (Some(Move::Jump(from, to)), Some(_)) = (table.history.last_move(), table.before) {
        if !table.was_dragged {
            board.add(to, &landing_class(from, to), "");
        }
        board.add(Jump { from, to }.over(), "taken", "");
    }
    board
}

fn landing_class(from: Cell, to: Cell) -> String {
    let side = |from: u8, to: u8, [before, after]: [&'static str; 2]| match from.cmp(&to) {
        Ordering::Less => before,
        Ordering::Equal => "",
        Ordering::Greater => after,
    };
    let across = side(from.column, to.column, [" from-left", " from-right"]);
    concat(&["landed", across, side(from.row, to.row, [" from-above", " from-below"])])
}

/// A board that is being drawn has a cell in every place, so that a hole can be added anywhere.
fn shaped(position: &PegSolitaire, table: &Table) -> Board {
    let size = position.size();
    let (width, height) = (i32::from(size.width), i32::from(size.height));
    // Across the screen, in half holes: on the triangular lattice each row starts half a hole further left.
    let (mut leftmost, mut rightmost, mut is_round) = (i32::MAX, i32::MIN, width == height && width > 4);
    for index in 0..size.area() {
        let cell @ Cell { column, row } = size.cell(index);
        if position.peg(cell).is_some() || table.is_editing {
            let (column, row) = (i32::from(column), i32::from(row));
            (leftmost, rightmost) = (leftmost.min(2 * column - row), rightmost.max(2 * column - row));
            let (right, down) = (2 * column + 1 - width, 2 * row + 1 - height);
            is_round &= right * right + down * down <= (width - 1) * (width - 1) + 4;
        }
    }
    let title = Message::Title.text(table.lang);
    if position.lattice() == Lattice::Square {
        return Board::new(size, title, if is_round { "holes round" } else { "holes" });
    }
    let used = rightmost - leftmost + 2;
    let halves = used.max(2 * width);
    let skew = Skew { width: 50 * halves, offset: 25 * (halves - used) - 50 * leftmost };
    let mut board = Board::new(size, title, "holes skewed");
    board.skew = Some(skew);
    board
}
