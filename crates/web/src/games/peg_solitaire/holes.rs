//! Drawing the board: its shape, and each hole.

use super::messages::Message;
use super::table::Table;
use crate::language::{Lang, fill_numbers};
use crate::scene::{Board, Scene};
use masume_core::Cell;
use masume_core::peg_solitaire::{Jump, Lattice, PegSolitaire};

pub fn draw(table: &Table, hinted: Option<Jump>, scene: &mut Scene) {
    let (lang, position) = (scene.lang, table.game.current());
    let (size, jumps) = (position.size(), position.jumps());
    let (class, mut style) = shape(position);
    let mut board = Board::new(size, Message::Title.text(lang), class);
    // Escape belongs to the page unless there is a selection to clear.
    board.keys = if table.selected.is_some() { "\x1b" } else { "" };
    board.spotlight = hinted.map(|jump| jump.from);
    for index in 0..size.area() {
        let cell = size.cell(index);
        let Some(has_peg) = position.peg(cell) else {
            board.gap();
            continue;
        };
        let mut look = Look { class: String::new(), label: String::new(), lang };
        look.add(has_peg, "peg", Some(Message::Peg));
        look.add(!has_peg, "hole", Some(Message::Hole));
        look.add(jumps.iter().any(|jump| jump.from == cell), " draggable", Some(Message::CanJump));
        look.add(table.selected == Some(cell), " selected", Some(Message::IsSelected));
        let is_landing = table.selected.is_some_and(|from| jumps.contains(&Jump { from, to: cell }));
        look.add(is_landing, " landing", Some(Message::Landing));
        look.add(hinted.is_some_and(|jump| jump.from == cell || jump.to == cell), " hinted", Some(Message::Hinted));
        if let Some((jump, travels)) = table.landed {
            look.add(travels && jump.to == cell, " landed", None);
            look.add(jump.over() == cell, " taken", None);
        }
        board.cell(&look.class, "", &look.label);
    }
    if let Some((Jump { from, to }, _)) = table.landed {
        let coordinates = [from.column, to.column, from.row, to.row].map(u32::from);
        style.push_str(&fill_numbers("--came-x:calc({0} - {1});--came-y:calc({2} - {3})", &coordinates));
    }
    scene.open("div", "table");
    scene.attribute("style", &style);
    scene.board(board);
    scene.close();
}

struct Look {
    class: String,
    label: String,
    lang: Lang,
}

impl Look {
    fn add(&mut self, applies: bool, class: &str, words: Option<Message>) {
        if applies {
            self.class.push_str(class);
            self.label.push_str(words.map_or("", |words| words.text(self.lang)));
        }
    }
}

/// The grid's class, and the variables that place its rows.
fn shape(position: &PegSolitaire) -> (&'static str, String) {
    let size = position.size();
    let (width, height) = (i32::from(size.width), i32::from(size.height));
    // Across the screen, in half holes: on the triangular lattice each row starts half a hole further left.
    let (mut leftmost, mut rightmost, mut is_round) = (i32::MAX, 0, width == height && width > 4);
    for index in 0..size.area() {
        let cell @ Cell { column, row } = size.cell(index);
        if position.peg(cell).is_some() {
            let (column, row) = (i32::from(column), i32::from(row));
            let across = 2 * column + height - row;
            (leftmost, rightmost) = (leftmost.min(across), rightmost.max(across));
            let (right, down) = (2 * column + 1 - width, 2 * row + 1 - height);
            is_round &= right * right + down * down <= (width - 1) * (width - 1) + 4;
        }
    }
    if position.lattice() == Lattice::Square {
        return (if is_round { "holes round" } else { "holes" }, String::new());
    }
    let used = rightmost - leftmost + 2;
    let halves = used.max(2 * width);
    let numbers = [halves, halves - used, leftmost].map(|number| number as u32);
    ("holes skewed", fill_numbers("--halves:{0};--spare:{1};--leftmost:{2};", &numbers))
}
