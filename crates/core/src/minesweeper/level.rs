//! The standard fields.

use crate::Size;

/// A standard size and number of mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// 8×8 with 10 mines.
    Classic,
    /// 9×9 with 10 mines.
    Beginner,
    /// 16×16 with 40 mines.
    Intermediate,
    /// 30×16 with 99 mines.
    Expert,
}

impl Level {
    /// Every level, from the smallest field.
    pub const ALL: [Self; 4] = [Self::Classic, Self::Beginner, Self::Intermediate, Self::Expert];

    /// The size of its field.
    pub fn size(self) -> Size {
        [Size::new(8, 8), Size::new(9, 9), Size::new(16, 16), Size::new(30, 16)][self as usize]
    }

    /// How many mines it has.
    pub fn mines(self) -> u32 {
        [10, 10, 40, 99][self as usize]
    }
}
