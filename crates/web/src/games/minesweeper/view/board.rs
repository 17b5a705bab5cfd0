//! The field, and what is laid over it.

use crate::games::minesweeper::input::{awaits_first_click, face_at};
use crate::games::minesweeper::messages::Message;
use crate::model::Move;
use crate::rules::Table;
use crate::scene::{Action, Board, Scene, Slot};
use crate::solver::{Advice, Task};
use crate::text::{Common, Lang};
use masume_core::minesweeper::{Face, Minesweeper};
use masume_core::text::{concat, number};
use masume_core::{Cell, Game, Status};
use std::rc::Rc;

const NUMBERS: [(&str, &str); 9] = [
    ("open", "0"),
    ("open n1", "1"),
    ("open n2", "2"),
    ("open n3", "3"),
    ("open n4", "4"),
    ("open n5", "5"),
    ("open n6", "6"),
    ("open n7", "7"),
    ("open n8", "8"),
];

pub fn field(table: &Table) -> Board {
    let (lang, field) = (table.lang, table.now::<Minesweeper>());
    let mut board = Board::new(field.size(), Message::Title.text(lang), "minefield");
    (board.has_secondary, board.keys) = (true, "fchp");
    if table.is_paused {
        (0..field.size().area()).for_each(|_| board.cell("", "", Message::Paused.text(lang)));
        return board;
    }
    let has_odds = table.shows_insight && field.status() == Status::Playing && !awaits_first_click(field);
    let odds = has_odds.then(|| table.solver.ask(Task::Survey, table.position)).flatten();
    // Without a total, the odds are only as good as the guess at how dense the mines are.
    let is_shown = |&risk: &i32| field.total().is_some() || risk % 100 == 0;
    let hides_only_mines =
        field.status() == Status::Won && (field.opened() + field.mines()) as usize == field.size().area();
    for index in 0..field.size().area() {
        let face = field.face(index);
        let (class, shown, label) =
            look(if hides_only_mines && face == Face::Hidden { Face::Flag } else { face }, lang);
        match odds.as_ref().and_then(|odds| odds.at(index)).filter(|_| face == Face::Hidden).filter(is_shown) {
            Some(risk) => {
                let class = ["odds low", "odds", "odds high"][usize::from(risk > 0) + usize::from(risk >= 50)];
                board.cell(
                    class,
                    &number(risk as u32),
                    &concat(&[label, &Message::RiskLabel.count(lang, &[risk as u32])]),
                );
            }
            None if field.is_unnumbered(index) => board.cell("open unnumbered", "", Message::Safe.text(lang)),
            None => board.cell(class, shown, label),
        }
    }
    point_out(table, field, &mut board);
    board
}

fn point_out(table: &Table, field: &Minesweeper, board: &mut Board) {
    let lang = table.lang;
    for named in table.named.iter().filter(|named| face_at(field, named.cell()) == Some(Face::Hidden)) {
        board.add(named.cell(), "named", Message::DangerLabel.text(lang));
    }
    let start = field.start().filter(|_| awaits_first_click(field));
    let (class, label, cell) = match (table.hint, start.or(missed_safe_cell(table))) {
        (Some(Move::Flag(cell)), _) => ("hint named", Message::DangerLabel, Some(cell)),
        (Some(hint), _) if is_guess(table) => ("hint guess", Message::GuessLabel, Some(hint.cell())),
        (hint, cell) => ("hint safe", Message::Safe, hint.map(Move::cell).or(cell)),
    };
    if let Some(cell) = cell {
        board.add(cell, class, label.text(lang));
    }
    board.spotlight = cell.or(field.start().filter(|_| table.moves_made() == 0));

    // A chord shows the cells that it is about to open, or could not.
    let refused = table.refused.filter(|&cell| matches!(face_at(field, cell), Some(Face::Number(_))));
    if let Some(centre) = table.selected.or(refused) {
        for around in 0..9 {
            let near = field.size().step(centre, around % 3 - 1, around / 3 - 1);
            if let Some(near) = near.filter(|&near| face_at(field, near) == Some(Face::Hidden)) {
                board.add(near, if table.selected.is_some() { "pressed" } else { "nudged" }, "");
            }
        }
    }
}

fn is_guess(table: &Table) -> bool {
    let mut request = table.solver.request(Task::Solve, table.position);
    request.moves.extend_from_slice(table.named);
    table.solver.known(&request).is_some_and(|hint| !hint.is_exact)
}

/// The odds before the move that lost.
pub fn last_odds(table: &Table) -> Option<Rc<Advice>> {
    let is_wanted =
        table.assist && table.is_in_play() && table.position.status() == Status::Lost && table.moves_made() > 0;
    let odds =
        is_wanted.then(|| table.solver.ask(Task::Survey, &table.history.position_at(table.history.here().parent)));
    odds?.filter(|odds| odds.is_found())
}

/// After a loss, the nearest cell that was certainly safe.
pub fn missed_safe_cell(table: &Table) -> Option<Cell> {
    let (odds, last, size) = (last_odds(table)?, table.history.last_move()?.cell(), table.position.size());
    let (mut nearest, mut least) = (None, u8::MAX);
    for cell in (0..size.area()).filter(|&index| odds.at(index) == Some(0)).map(|index| size.cell(index)) {
        let distance = cell.row.abs_diff(last.row) + cell.column.abs_diff(last.column);
        if distance < least {
            (nearest, least) = (Some(cell), distance);
        }
    }
    nearest
}

pub fn draw_overlay(table: &Table, scene: &mut Scene) {
    let (lang, size) = (table.lang, table.position.size());
    let (class, action, words) = match table.position.status() {
        Status::Won => ("overlay won", Action::Again, Common::Cleared.text(lang)),
        Status::Lost => ("overlay lost", Action::Again, Message::GameOver.text(lang)),
        _ if table.is_paused => ("overlay paused", Action::Resume, Message::Paused.text(lang)),
        _ => return,
    };
    scene.enter(Slot::Stage);
    scene.open("div", class);
    scene.attribute("part", "overlay");
    scene.attribute("data-action", action.name());
    // Letting the pointer through keeps a wide field panning. A click on a cell then does what one here does.
    scene.switch("data-solid", table.is_settled && !Board::new(size, "", "").may_pan());
    scene.text("b", "", words);
    scene.close();
}

/// A cell's class, text and label.
pub fn look(face: Face, lang: Lang) -> (&'static str, &'static str, &'static str) {
    let (class, label) = match face {
        Face::Number(count) => {
            let (class, digit) = NUMBERS[usize::from(count) % NUMBERS.len()];
            return (class, if count == 0 { "" } else { digit }, digit);
        }
        Face::Hidden => ("", Message::Hidden),
        Face::Flag => ("flag", Message::Flag),
        Face::Exploded => ("open bomb exploded", Message::Exploded),
        Face::Mine => ("open bomb", Message::Mine),
        Face::FlaggedMine => ("flag", Message::FlaggedMine),
        Face::WrongFlag => ("flag wrong", Message::WrongFlag),
    };
    (class, "", label.text(lang))
}
