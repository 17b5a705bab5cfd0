//! Draws Minesweeper.

mod board;
mod controls;
mod status;

use crate::rules::{Table, View};
use crate::scene::{Board, Line, Scene};

pub struct Field;

impl View for Field {
    fn board(&self, table: &Table) -> Board {
        board::field(table)
    }

    fn status(&self, table: &Table) -> Line {
        status::line(table)
    }

    fn announcement(&self, table: &Table) -> String {
        status::announcement(table).unwrap_or_default()
    }

    fn draw_facts(&self, table: &Table, scene: &mut Scene) {
        status::draw_facts(table, scene);
    }

    fn draw_controls(&self, table: &Table, scene: &mut Scene) {
        board::draw_overlay(table, scene);
        controls::draw(table, scene);
    }

    fn draw_tools(&self, table: &Table, scene: &mut Scene) {
        controls::draw_tools(table, scene);
    }

    fn summary(&self, table: &Table, tells_result: bool) -> String {
        status::summary(table, tells_result)
    }
}
