//! A position as rows of symbols, which is how every game's board is edited.

use crate::controller::Controller;
use crate::model::Position;
use crate::text::Refusal;
use masume_core::{Cell, Size, text};

/// Where a board has no cell.
pub const GAP: u8 = b'_';

pub struct Drawing {
    pub size: Size,
    pub cells: Vec<u8>,
    pub detail: Option<u32>,
}

impl Drawing {
    pub fn of(position: &Position) -> Self {
        let mut cells = text::normalize(&position.board_text()).into_bytes();
        cells.retain(|&symbol| symbol != b'/');
        Self { size: position.size(), cells, detail: position.detail() }
    }

    pub fn symbol_mut(&mut self, cell: Cell) -> Option<&mut u8> {
        self.cells.get_mut(self.size.index(cell)?)
    }

    /// Keeps the cells that still fit.
    pub fn resize(&mut self, size: Size, blank: u8) {
        let mut cells = Vec::new();
        for index in 0..size.area() {
            cells.push(self.symbol_mut(size.cell(index)).map_or(blank, |symbol| *symbol));
        }
        (self.size, self.cells) = (size, cells);
    }

    pub fn text(&self, separator: char) -> String {
        let mut written = String::new();
        for (index, &symbol) in self.cells.iter().enumerate() {
            if index > 0 && self.size.cell(index).column == 0 {
                written.push(separator);
            }
            written.push(symbol.into());
        }
        written
    }

    pub fn position(&self, controller: &Controller) -> Result<Position, Refusal> {
        controller.game.setup.read_board(&self.text('/'), self.detail, true, controller.lang)
    }
}
