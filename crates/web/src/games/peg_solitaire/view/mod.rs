//! Draws peg solitaire.

mod board;
mod controls;
mod status;

use super::messages::Message;
use crate::rules::{Table, View};
use crate::scene::{Board, Line, Scene};

pub struct Holes;

impl View for Holes {
    fn board(&self, table: &Table) -> Board {
        board::holes(table)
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
        controls::draw(table, scene);
    }

    fn summary(&self, table: &Table, tells_result: bool) -> String {
        status::summary(table, tells_result)
    }

    fn reset_label(&self, table: &Table) -> &'static str {
        Message::Reset.text(table.lang)
    }
}
