//! Draws Lights Out.

mod board;
mod controls;
mod status;

use crate::rules::{Table, View};
use crate::scene::{Board, Line, Scene};

pub struct Lamps;

impl View for Lamps {
    fn board(&self, table: &Table) -> Board {
        board::lamps(table)
    }

    fn answer_board(&self, table: &Table, first: &Board) -> Option<Board> {
        Some(board::presses(table, first))
    }

    fn status(&self, table: &Table) -> Line {
        status::line(table)
    }

    fn announcement(&self, table: &Table) -> String {
        status::announcement(table)
    }

    fn draw_facts(&self, table: &Table, scene: &mut Scene) {
        status::draw_facts(table, scene);
    }

    fn draw_controls(&self, table: &Table, scene: &mut Scene) {
        controls::draw_levels(table, scene);
    }

    fn summary(&self, table: &Table, tells_result: bool) -> String {
        status::summary(table, tells_result)
    }
}
