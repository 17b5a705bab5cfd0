//! Draws Reversi.

mod board;
mod controls;
pub mod review;
mod status;

use super::params::{Aim, Plan};
use crate::rules::{Table, View};
use crate::scene::{Board, Line, Scene};
use masume_core::reversi::{self, Reversi};

pub struct Discs;

impl View for Discs {
    fn board(&self, table: &Table) -> Board {
        board::discs(table)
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
        controls::draw(table, self.has_review(table), scene);
    }

    fn draw_review(&self, table: &Table, scene: &mut Scene) -> bool {
        review::draw_graph(table, scene);
        true
    }

    fn has_review(&self, table: &Table) -> bool {
        Plan::of(table.params).aim != Aim::Wipeout && table.history.line().len() > 1
    }

    fn export(&self, table: &Table, form: u32) -> Option<String> {
        let cells = status::cells_played(table);
        Some(match form {
            0 => reversi::transcript(&cells),
            1 => reversi::pgn(table.start(), &cells, &table.players[0], &table.players[1]),
            _ => table.now::<Reversi>().obf(),
        })
    }

    fn summary(&self, table: &Table, tells_result: bool) -> String {
        status::summary(table, tells_result)
    }

    fn has_coordinates(&self) -> bool {
        true
    }

    fn fireworks_ms(&self) -> f64 {
        15_000.0
    }
}
