//! Reads DOM events, which all arrive at the widget's root, as input.

use super::mounted::Live;
use crate::gesture::Point;
use crate::view::Input;
use masume_core::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent, PointerEvent};

pub const EVENTS: [&str; 11] = [
    "click",
    "contextmenu",
    "mousedown",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "keydown",
    "focusin",
    "change",
    "input",
];

impl Live {
    /// Says whether the widget took any input.
    pub fn handle_event(&mut self, event: &Event, now: f64) -> bool {
        let Some(target) = event.target().map(JsCast::unchecked_into::<Element>) else { return false };
        let kind = event.type_();
        let grid = self.grid_of(&target);
        let input = match kind.as_str() {
            "change" | "input" => return self.field_changed(target.unchecked_ref(), kind == "input"),
            "click" if grid.is_none() => return self.action_clicked(&target),
            "keydown" => self.key_pressed(event.unchecked_ref(), &target),
            "focusin" => {
                if let (Some(grid), Some(cell)) = (grid, cell_of(&target)) {
                    self.renderer.grids[grid].activate(cell);
                }
                None
            }
            _ => self.pointer_event(&kind, event.unchecked_ref(), &target, now),
        };
        input.map(|input| self.widget.input(input)).is_some()
    }

    fn grid_of(&self, target: &Element) -> Option<usize> {
        self.renderer.grids.iter().position(|grid| grid.element.contains(Some(target)))
    }

    fn field_changed(&mut self, field: &HtmlInputElement, is_typing: bool) -> bool {
        let kind = field.type_();
        if is_typing != matches!(kind.as_str(), "textarea" | "range") {
            return false;
        }
        let value = if kind == "checkbox" && !field.checked() { "off".into() } else { field.value() };
        self.widget.input(Input::Setting(&attribute(field, "name"), &value));
        true
    }

    fn action_clicked(&mut self, target: &Element) -> bool {
        let Ok(Some(button)) = target.closest("[data-action]:not([aria-disabled])") else { return false };
        self.widget.input(Input::Action(&attribute(&button, "data-action"), &attribute(&button, "data-value")));
        true
    }

    fn key_pressed(&mut self, event: &KeyboardEvent, target: &Element) -> Option<Input<'static>> {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return None;
        }
        let key = event.key();
        let Some((grid, cell)) = self.grid_of(target).zip(cell_of(target)) else {
            // From outside, our fields look like a plain div, so the page would take typing for its shortcuts.
            if key != "Tab" && key != "Escape" {
                event.stop_propagation();
            }
            return None;
        };
        let grid = &mut self.renderer.grids[grid];
        let input = if let Some(next) = grid.board.cell_after_key(cell, &key) {
            grid.activate(next);
            grid.focus(true);
            None
        } else {
            let letter = match key.as_bytes() {
                b"Enter" | b" " => None,
                b"Escape" => Some(0x1b),
                [letter] => Some(letter.to_ascii_lowercase()),
                _ => return None,
            };
            match letter {
                None => Some(Input::Activate(cell)),
                Some(letter) if grid.board.keys.as_bytes().contains(&letter) => Some(Input::Key(cell, letter.into())),
                Some(_) => return None,
            }
        };
        event.prevent_default();
        event.stop_propagation();
        input.filter(|_| !grid.board.is_read_only && !event.repeat())
    }

    fn pointer_event(
        &mut self,
        kind: &str,
        event: &PointerEvent,
        target: &Element,
        now: f64,
    ) -> Option<Input<'static>> {
        let (x, y) = (event.client_x(), event.client_y());
        let board =
            self.grid_of(target).map(|grid| &self.renderer.grids[grid].board).filter(|board| !board.is_read_only);
        let cell = board.and_then(|_| cell_of(target));
        let mut point =
            Point { cell, x, y, has_secondary: board.is_some_and(|board| board.has_secondary), ..Point::default() };
        match kind {
            "click" => self.gestures.click(point, now),
            "contextmenu" => {
                // Between cells and on an overlay too, a near miss must not bring up the browser's menu.
                let is_on_stage = matches!(target.closest(".stage"), Ok(Some(_)));
                if is_on_stage && self.renderer.grids.iter().any(|grid| grid.board.has_secondary) {
                    event.prevent_default();
                }
                self.gestures.context_menu(point, now)
            }
            // The middle button would start scrolling.
            "mousedown" => self.gestures.buttons(point, event.buttons()).inspect(|_| event.prevent_default()),
            "pointerdown" => {
                let look = board.zip(cell).and_then(|(board, cell)| board.look(cell));
                point.is_draggable = event.buttons() == 1 && look.is_some_and(|look| look.has_class("draggable"));
                point.is_touch = event.pointer_type() != "mouse";
                if point.is_draggable {
                    let _ = target.set_pointer_capture(event.pointer_id());
                }
                self.gestures.down(point, now);
                None
            }
            "pointermove" => self.gestures.moved(x, y),
            "pointerup" if self.gestures.is_dragging() => {
                let under = self.shadow.element_from_point(x as f32, y as f32);
                self.gestures.up(under.as_ref().and_then(cell_of), now)
            }
            _ => self.gestures.up(None, now),
        }
    }
}

fn attribute(element: &Element, name: &str) -> String {
    element.get_attribute(name).unwrap_or_default()
}

fn cell_of(element: &Element) -> Option<Cell> {
    Cell::parse(&attribute(element, "data-cell")).ok()
}
