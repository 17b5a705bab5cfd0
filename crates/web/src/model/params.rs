//! What a game is dealt and played with.

use std::ops::{Index, IndexMut};

/// A number in each slot. A game names its slots, and the controller keeps, compares and saves them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Params(pub [u32; Self::SLOTS]);

impl Params {
    pub const SLOTS: usize = 6;

    pub fn of(numbers: &[u32]) -> Self {
        let mut params = Self::default();
        for (slot, &number) in params.0.iter_mut().zip(numbers) {
            *slot = number;
        }
        params
    }
}

impl Index<usize> for Params {
    type Output = u32;

    fn index(&self, slot: usize) -> &u32 {
        &self.0[slot]
    }
}

impl IndexMut<usize> for Params {
    fn index_mut(&mut self, slot: usize) -> &mut u32 {
        &mut self.0[slot]
    }
}
