//! How a game is drawn. A view only describes: it changes nothing, and may ask the solver for what it wants to show.

use super::table::Table;
use crate::model::Move;
use crate::scene::{Board, Line, Scene, Tone};
use crate::text::Common;

pub trait View: Sync {
    fn board(&self, table: &Table) -> Board;

    /// What stands beside the board in `mode=solver`, and shows the answer.
    fn answer_board(&self, _table: &Table, _first: &Board) -> Option<Board> {
        None
    }

    fn status(&self, table: &Table) -> Line {
        let (message, tone) =
            if table.is_won { (Common::Cleared, Tone::Good) } else { (Common::Challenge, Tone::Idle) };
        Line::new(message.text(table.lang), tone)
    }

    /// What screen readers hear of the last move or selection.
    fn announcement(&self, table: &Table) -> String {
        table.history.last_move().map(Move::text).unwrap_or_default()
    }

    /// Draws its counters, and whatever else belongs to the position in every mode but a diagram.
    fn draw_facts(&self, _table: &Table, _scene: &mut Scene) {}

    /// Draws the fields for its settings, and its own offers, in play.
    fn draw_controls(&self, _table: &Table, _scene: &mut Scene) {}

    /// Draws, into the row of buttons, how a click is taken.
    fn draw_tools(&self, _table: &Table, _scene: &mut Scene) {}

    /// Draws the solver's view of the whole line into the open element, if it has one.
    fn draw_review(&self, _table: &Table, _scene: &mut Scene) -> bool {
        false
    }

    /// Whether a game can be looked back over.
    fn has_review(&self, _table: &Table) -> bool {
        false
    }

    /// The game as text for other programs, in the form of this number.
    fn export(&self, _table: &Table, _form: u32) -> Option<String> {
        None
    }

    /// One line on how it went, without spoilers. It `tells_result` unless that is not the reader's own.
    fn summary(&self, table: &Table, tells_result: bool) -> String {
        if table.is_won && tells_result { Common::Cleared } else { Common::Challenge }.text(table.lang).into()
    }

    /// What Reset is called.
    fn reset_label(&self, table: &Table) -> &'static str {
        Common::Reset.text(table.lang)
    }

    /// Whether its players expect to see coordinates at all times.
    fn has_coordinates(&self) -> bool {
        false
    }

    /// How long fireworks last after a win.
    fn fireworks_ms(&self) -> f64 {
        0.0
    }
}
