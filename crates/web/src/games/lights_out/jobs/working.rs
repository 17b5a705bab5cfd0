//! The solver's working as steps: the chase, each first row, every solution and the quiet patterns.

use crate::games::lights_out::messages::Message;
use crate::model::{Note, Shape, Tint};
use crate::solver::Step;
use crate::text::Lang;
use masume_core::lights_out::{LightsOut, Working};
use masume_core::text::{concat, number};
use masume_core::{Cell, Grid};

/// Every first row of the usual boards: 5×5 in two colours has 32, and 4×4 in three has 81.
const MOST_LISTED: usize = 81;

struct Writer<'a> {
    board: &'a LightsOut,
    steps: Vec<Step>,
    lang: Lang,
}

impl Writer<'_> {
    /// A step that shows `lamps`, with `presses` in reading order from the start of `row`.
    fn add(&mut self, message: Message, arguments: &[&str], lamps: &Grid, row: u8, presses: &[u8]) {
        let mut note = Note::saying(message.fill(self.lang, arguments));
        for (index, &times) in presses.iter().enumerate().filter(|(_, times)| **times > 0) {
            let cell = lamps.size().cell(index);
            note.mark(Cell::new(cell.column, cell.row + row), Shape::Label(number(times.into())), Tint::Plain);
        }
        let setup = concat(&[&number(self.board.colors().into()), "_", &lamps.text(b"012345", '-')]);
        self.steps.push(Step { title: note.text.clone(), note, setup });
    }

    fn count(&mut self, message: Message, count: &str, listed: usize) {
        let is_too_many = listed == 0 && count != "0";
        self.add(
            message,
            &[count, if is_too_many { Message::TooMany.text(self.lang) } else { "" }],
            self.board.lamps(),
            0,
            &[],
        );
    }
}

fn digits(values: &[u8]) -> String {
    values.iter().map(|&value| char::from(b'0' + value)).collect()
}

pub fn steps(board: &LightsOut, lang: Lang) -> Vec<Step> {
    let (working, size) = (Working::new(board, MOST_LISTED), board.lamps().size());
    let (mut writer, chase) = (Writer { board, steps: Vec::new(), lang }, board.chase(&[]));
    for (row, pair) in (1..).zip(chase.windows(2)) {
        writer.add(
            Message::Chase,
            &[&number(u32::from(row) + 1), &number(row.into())],
            &pair[0].lamps,
            row,
            &pair[1].presses,
        );
    }
    let end = chase.last().map_or(board.lamps(), |row| &row.lamps);
    writer.add(Message::Chased, &[&digits(&end.values()[size.area() - usize::from(size.width)..])], end, 0, &[]);

    writer.count(Message::FirstRows, &working.first_rows.count, working.first_rows.items.len());
    for first in &working.first_rows.items {
        let (chase, solves) = (board.chase(&first.presses), first.leaves.iter().all(|&lamp| lamp == 0));
        let arguments: [&str; 3] = [&digits(&first.presses), &digits(&first.leaves), if solves { " ✓" } else { "" }];
        writer.add(Message::FirstRow, &arguments, chase.last().map_or(end, |row| &row.lamps), 0, &first.presses);
    }
    let dark = Grid::filled(size, 0);
    for (listing, heading, message, lamps) in [
        (&working.solutions, Message::Solutions, Message::NthSolution, board.lamps()),
        (&working.quiet_patterns, Message::QuietPatterns, Message::NthQuietPattern, &dark),
    ] {
        writer.count(heading, &listing.count, listing.items.len());
        for (nth, presses) in (1..).zip(&listing.items) {
            let count = presses.values().iter().map(|&times| u32::from(times)).sum();
            writer.add(message, &[&number(nth), &number(count)], lamps, 0, presses.values());
        }
    }
    writer.steps
}
