//! Everything that can be asked of a widget.

use crate::rules::Touch;
use crate::scene::Action;
use masume_core::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Width,
    Height,
    /// The board's [`detail`](crate::model::Playable::detail).
    Detail,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command<'a> {
    Touch(Touch, Cell),
    /// A button, and its value.
    Act(Action, usize),
    /// A new value for the parameter in a slot.
    Choose(usize, u32),
    /// The switch for the solver's view.
    Insight(bool),
    /// What the paste box now holds.
    Type(&'a str),
    Reshape(Dimension, Option<u32>),
    Brush(u8),
    /// `widget.play()`, as the caller wrote it.
    Play(&'a str),
    /// `widget.load()`.
    Load(&'a str),
    /// Time has passed, an answer has come, or the page has changed.
    Refresh,
}
