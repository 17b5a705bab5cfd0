//! The lamps, and the solver's board of presses.

use crate::games::lights_out::adviser;
use crate::games::lights_out::messages::{Message, color_name};
use crate::model::Shape;
use crate::rules::Table;
use crate::scene::Board;
use crate::solver::Task;
use crate::text::Common;
use masume_core::lights_out::LightsOut;
use masume_core::text::{concat, number, parse_number};

pub fn lamps(table: &Table) -> Board {
    let (lang, lights) = (table.lang, table.now::<LightsOut>());
    let label = if table.is_editing { Message::Input } else { Message::Title };
    let mut board =
        Board::new(lights.lamps().size(), label.text(lang), if lights.colors() > 2 { "lamps shaped" } else { "lamps" });
    for &lamp in lights.lamps().values() {
        board.cell(&concat(&[if lamp > 0 { "lit c" } else { "c" }, &number(lamp.into())]), "", color_name(lamp, lang));
    }
    if let Some(pressed) = table.history.last_move().filter(|_| table.mode.is_figure() && table.before.is_some()) {
        board.add(pressed.cell(), "pressed", "");
    }
    if let Some(hint) = table.hint {
        board.add(hint.cell(), "hinted", Common::Hinted.text(lang));
        board.spotlight = Some(hint.cell());
    }
    if let Some(repair) = table.awaits_reader.then(|| adviser::repair(table)).flatten() {
        for change in &repair.line {
            board.add(change.cell(), "hinted", Message::ToChange.text(lang));
        }
    }
    board
}

/// The presses that a step of the working marks on the `first` board, or else those of the solution.
pub fn presses(table: &Table, first: &Board) -> Board {
    let mut times = vec![0; first.size.area()];
    let mut press = |cell, more| first.size.index(cell).map(|index| times[index] += more);
    for mark in &first.marks {
        if let Shape::Label(label) = &mark.shape {
            press(mark.cell, parse_number(label).unwrap_or(0));
        }
    }
    if let Some(solution) = table.shows_insight.then(|| table.solver.ask(Task::Solve, table.position)).flatten() {
        for made in &solution.line {
            press(made.cell(), 1);
        }
    }
    let mut board = Board::new(first.size, Message::Output.text(table.lang), "presses");
    board.is_read_only = true;
    for times in times {
        let (class, digit) = if times > 0 { ("press", number(times)) } else { ("", String::new()) };
        board.cell(class, &digit, &Message::PressTimes.count(table.lang, &[times]));
    }
    board
}
