//! The one grid component: its cells, their ARIA, and the keyboard's place among them.

use super::bindings::Tag;
use super::convert;
use crate::gesture::Phase;
use crate::language::{fill_numbers, integer};
use crate::scene::{Board, Look};
use js_sys::{JsString, Object};
use masume_core::Cell;
use masume_core::text::{concat, number};
use wasm_bindgen::prelude::*;

/// A board with no more rows or columns than this fits any frame, and never pans.
const ALWAYS_FITS: u8 = 9;

pub struct GridDom {
    pub element: Tag,
    pub board: Board,
    /// Each place's element and name, in reading order.
    cells: Vec<(Tag, JsString)>,
    /// The one cell that Tab stops at.
    active: Cell,
    /// The cell that is shown as held or dragged.
    marked: Option<Cell>,
}

impl Drop for GridDom {
    fn drop(&mut self) {
        self.element.remove();
    }
}

impl GridDom {
    pub fn new() -> Self {
        let element = Tag::create("div");
        element.set("role", "grid");
        element.set("part", "board");
        Self { element, board: Board::default(), cells: Vec::new(), active: Cell::default(), marked: None }
    }

    pub fn render(&mut self, board: Board, frame: &Tag) {
        let mut old = std::mem::replace(&mut self.board, board);
        if !frame.contains(Some(&self.element)) {
            frame.insert(&self.element, None);
        }
        let has_same_gaps = |index| old.look_at(index).is_some() == self.board.look_at(index).is_some();
        if old.size != self.board.size || !(0..old.cells.len()).all(has_same_gaps) {
            self.build();
            old = Board::default();
        }
        if old.label != self.board.label || old.class != self.board.class {
            self.element.set("aria-label", &self.board.label);
            self.element.set("class", self.board.class);
            self.element.set("aria-readonly", if self.board.is_read_only { "true" } else { "false" });
        }
        self.paint(&old);
        if let Some(cell) = self.board.spotlight.filter(|_| old.spotlight != self.board.spotlight) {
            self.activate(cell);
            self.pan_to(cell, frame);
        }
    }

    fn build(&mut self) {
        let size = self.board.size;
        let has_gaps = self.board.cells.contains(&usize::MAX);
        self.element.put_text(&JsValue::NULL);
        self.element.set("style", &fill_numbers("--columns:{0};--rows:{1}", &[size.width.into(), size.height.into()]));
        self.cells.clear();
        let model = Tag::create("div");
        model.set("role", "gridcell");
        model.set("part", "cell");
        model.set("tabindex", "-1");
        let data_cell = "data-cell".into();
        let mut first = None;
        for row_number in 0..size.height {
            let row = Tag::create("div");
            row.set("style", &concat(&["--row:", &number(row_number.into())]));
            let mut has_cells = false;
            for column in 0..size.width {
                let cell = Cell::new(column, row_number);
                let name = JsString::from(cell.name().as_str());
                let element = match model.clone_node() {
                    Ok(copy) if self.board.look(cell).is_some() => {
                        let element: Tag = copy.unchecked_into();
                        element.put(&data_cell, &name);
                        if has_gaps {
                            element.set("aria-colindex", &number(u32::from(column) + 1));
                        }
                        first = first.or(Some(cell));
                        has_cells = true;
                        element
                    }
                    _ => Tag::create("div"),
                };
                row.insert(&element, None);
                self.cells.push((element, name));
            }
            row.set("role", if has_cells { "row" } else { "none" });
            self.element.insert(&row, None);
        }
        self.activate(first.unwrap_or_default());
    }

    fn paint(&self, old: &Board) {
        let (class_name, label_name) = ("class".into(), "aria-label".into());
        let blank = Look::default();
        // A look at a time, so that its texts cross to JavaScript once.
        for (look_index, look) in self.board.looks.iter().enumerate() {
            let mut texts: Option<[JsValue; 3]> = None;
            let is_selected = look.has_class("selected");
            for (index, (&shown, (element, name))) in self.board.cells.iter().zip(&self.cells).enumerate() {
                if shown != look_index {
                    continue;
                }
                let before = old.look_at(index).unwrap_or(&blank);
                if before == look {
                    continue;
                }
                let [class, text, label] = texts.get_or_insert_with(|| {
                    [look.class.as_str().into(), look.text.as_str().into(), concat(&[", ", &look.label]).into()]
                });
                element.put(&class_name, class);
                element.put(&label_name, &name.concat(label));
                if before.text != look.text {
                    element.put_text(text);
                }
                if is_selected {
                    element.set("aria-selected", "true");
                } else if before.has_class("selected") {
                    element.unset("aria-selected");
                }
            }
        }
    }

    fn element_of(&self, cell: Cell) -> Option<&Tag> {
        self.cells
            .get(self.board.size.index(cell)?)
            .map(|(element, _)| element)
            .filter(|_| self.board.look(cell).is_some())
    }

    /// Makes `cell` the one that Tab stops at.
    pub fn activate(&mut self, cell: Cell) {
        if let Some(element) = self.element_of(cell) {
            if let Some(previous) = self.element_of(self.active) {
                previous.set("tabindex", "-1");
            }
            element.set("tabindex", "0");
            self.active = cell;
        }
    }

    pub fn focus(&self, may_scroll: bool) {
        let options = Object::new();
        convert::set(&options, "preventScroll", &JsValue::from_bool(!may_scroll));
        if let Some(element) = self.element_of(self.active) {
            element.focus(&options);
        }
    }

    /// Scrolls the frame alone; `scrollIntoView` would move the page as well.
    fn pan_to(&self, cell: Cell, frame: &Tag) {
        let size = self.board.size;
        if size.width.max(size.height) > ALWAYS_FITS {
            let offset = |place: u8, count: u8, whole: i32, seen: i32| {
                (whole * (2 * i32::from(place) + 1) / i32::from(count.max(1)) - seen) / 2
            };
            frame.scroll_to_with_x_and_y(
                offset(cell.column, size.width, frame.scroll_width(), frame.client_width()).into(),
                offset(cell.row, size.height, frame.scroll_height(), frame.client_height()).into(),
            );
        }
    }

    /// Shows a long press or a drag: `data-gesture` is `hold` or `drag`, and `--drag-x` and `--drag-y` say how far.
    pub fn mark(&mut self, feedback: Option<(Cell, Phase)>) {
        let feedback = feedback.filter(|&(_, phase)| phase != Phase::Pressed);
        let cell = feedback.map(|(cell, _)| cell);
        if let Some(element) = self.marked.filter(|_| self.marked != cell).and_then(|marked| self.element_of(marked)) {
            element.unset("data-gesture");
            element.set("style", "");
        }
        self.marked = cell;
        let Some(element) = cell.and_then(|cell| self.element_of(cell)) else { return };
        if let Some((_, Phase::Dragging(right, down))) = feedback {
            element.set("data-gesture", "drag");
            element.set("style", &concat(&["--drag-x:", &integer(right), "px;--drag-y:", &integer(down), "px"]));
        } else {
            element.set("data-gesture", "hold");
        }
    }
}
