//! A description of one grid.

use masume_core::{Cell, Size};

/// How a cell appears. Many cells share one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// CSS classes. `selected` is also told to screen readers, and `draggable` lets the cell be dragged.
    pub class: String,
    pub text: String,
    /// Read out after the cell's name: the `black` of "c4, black".
    pub label: String,
}

impl Look {
    pub fn has_class(&self, class: &str) -> bool {
        masume_core::text::split(&self.class, b' ').any(|known| known == class)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub size: Size,
    /// The grid's accessible name.
    pub label: String,
    pub class: &'static str,
    /// It only shows something, and sends no input.
    pub is_read_only: bool,
    /// It takes right-clicks, long presses and chords.
    pub has_secondary: bool,
    /// The keys that it takes besides the usual ones, in lower case.
    pub keys: &'static str,
    /// When this changes, the frame pans to the cell and the keyboard's place moves there.
    pub spotlight: Option<Cell>,
    pub(crate) looks: Vec<Look>,
    /// For each cell in reading order, its place in `looks`, or a place past the end for a gap.
    pub(crate) cells: Vec<usize>,
    pub(crate) frame: usize,
}

impl Board {
    pub fn new(size: Size, label: &str, class: &'static str) -> Self {
        Self { size, label: label.into(), class, ..Self::default() }
    }

    /// Adds the next cell in reading order.
    pub fn cell(&mut self, class: &str, text: &str, label: &str) {
        let known = self.looks.iter().position(|look| look.class == class && look.text == text && look.label == label);
        self.cells.push(known.unwrap_or(self.looks.len()));
        if known.is_none() {
            self.looks.push(Look { class: class.into(), text: text.into(), label: label.into() });
        }
    }

    /// Leaves the next place without a cell.
    pub fn gap(&mut self) {
        self.cells.push(usize::MAX);
    }

    pub fn look(&self, cell: Cell) -> Option<&Look> {
        self.look_at(self.size.index(cell)?)
    }

    pub(crate) fn look_at(&self, index: usize) -> Option<&Look> {
        self.looks.get(*self.cells.get(index)?)
    }

    /// The cell that a key moves to from `from`, if it is a key that moves. Gaps are stepped over.
    pub fn cell_after_key(&self, from: Cell, key: &str) -> Option<Cell> {
        let (right, down, to_the_end) = match key {
            "ArrowLeft" => (-1, 0, false),
            "ArrowRight" => (1, 0, false),
            "ArrowUp" => (0, -1, false),
            "ArrowDown" => (0, 1, false),
            "Home" => (-1, 0, true),
            "End" => (1, 0, true),
            "PageUp" => (0, -1, true),
            "PageDown" => (0, 1, true),
            _ => return None,
        };
        let (mut reached, mut place) = (from, from);
        while let Some(next) = self.size.step(place, right, down) {
            place = next;
            if self.look(place).is_some() {
                reached = place;
                if !to_the_end {
                    break;
                }
            }
        }
        Some(reached)
    }
}
