//! Turns pointer events into input: clicks, right-clicks, long presses, chords and drags.

use crate::view::Input;
use masume_core::Cell;

/// Shorter than the wait before Android's own context menu.
const LONG_PRESS_MS: f64 = 400.0;
/// How far a pointer wanders before it is scrolling or dragging.
const SLOP_PIXELS: i32 = 8;
/// How long after a release its click or context menu may still arrive.
const AFTERMATH_MS: f64 = 300.0;

/// Where a pointer event happened, and what the board there takes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Point {
    pub cell: Option<Cell>,
    pub x: i32,
    pub y: i32,
    pub is_touch: bool,
    pub has_secondary: bool,
    pub is_draggable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Pressed,
    /// A finger is down, and this is when it becomes a long press.
    Holding(f64),
    /// The cell is this far from home.
    Dragging(i32, i32),
}

#[derive(Default)]
pub struct Gestures {
    press: Option<(Point, Cell, Phase)>,
    /// Until then, clicks and context menus are leftovers of a gesture that was already handled.
    spent_until: f64,
}

impl Gestures {
    /// The cell under the pointer and what is being done to it, for visible feedback.
    pub fn feedback(&self) -> Option<(Cell, Phase)> {
        self.press.map(|(_, cell, phase)| (cell, phase))
    }

    pub fn is_dragging(&self) -> bool {
        matches!(self.press, Some((_, _, Phase::Dragging(..))))
    }

    pub fn wake_at(&self) -> Option<f64> {
        if let Some((_, _, Phase::Holding(due))) = self.press { Some(due) } else { None }
    }

    /// The first button or finger goes down.
    pub fn down(&mut self, point: Point, now: f64) {
        let is_hold = point.is_touch && point.has_secondary;
        let phase = if is_hold { Phase::Holding(now + LONG_PRESS_MS) } else { Phase::Pressed };
        self.press = point.cell.map(|cell| (point, cell, phase));
        self.spent_until = 0.0;
    }

    /// A mouse button goes down, leaving `buttons` held.
    pub fn buttons(&mut self, point: Point, buttons: u16) -> Option<Input<'static>> {
        let is_chord = point.has_secondary && (buttons & 3 == 3 || buttons & 4 != 0);
        point.cell.filter(|_| is_chord).map(|cell| self.spend(Input::Chord(cell)))
    }

    pub fn moved(&mut self, x: i32, y: i32) -> Option<Input<'static>> {
        let (start, cell, phase) = self.press.as_mut()?;
        let (right, down) = (x - start.x, y - start.y);
        let was_dragging = matches!(phase, Phase::Dragging(..));
        if !was_dragging && right.abs().max(down.abs()) <= SLOP_PIXELS {
            return None;
        }
        if start.is_draggable {
            *phase = Phase::Dragging(right, down);
            self.spent_until = f64::INFINITY;
            return (!was_dragging).then_some(Input::DragStart(*cell));
        }
        if start.is_touch {
            self.press = None;
            self.spent_until = f64::INFINITY;
        }
        None
    }

    /// The pointer is released over `cell`, or taken away by the browser.
    pub fn up(&mut self, cell: Option<Cell>, now: f64) -> Option<Input<'static>> {
        self.spent_until = self.spent_until.min(now + AFTERMATH_MS);
        match self.press.take()? {
            (_, from, Phase::Dragging(..)) => Some(Input::Drop(from, cell)),
            _ => None,
        }
    }

    /// iOS sends no context menu for a long press, so it is timed here.
    pub fn tick(&mut self, now: f64) -> Option<Input<'static>> {
        match self.press? {
            (_, cell, Phase::Holding(due)) if now >= due => Some(self.spend(Input::Secondary(cell))),
            _ => None,
        }
    }

    /// Android sends one for a long press, before or after the timer, and only the first of the two counts.
    pub fn context_menu(&mut self, point: Point, now: f64) -> Option<Input<'static>> {
        let input = Input::Secondary(point.cell.filter(|_| point.has_secondary && now >= self.spent_until)?);
        Some(if self.wake_at().is_some() { self.spend(input) } else { input })
    }

    pub fn click(&mut self, point: Point, now: f64) -> Option<Input<'static>> {
        point.cell.filter(|_| now >= self.spent_until).map(Input::Activate)
    }

    fn spend(&mut self, input: Input<'static>) -> Input<'static> {
        self.press = None;
        self.spent_until = f64::INFINITY;
        input
    }
}
