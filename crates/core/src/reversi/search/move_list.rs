//! Moves waiting to be searched, cheapest first.

use std::mem::MaybeUninit;

/// No position has more than 34 moves.
const CAPACITY: usize = 36;

#[derive(Clone)]
pub struct MoveList {
    /// Each is a cost with a square in its low byte. Clearing them would be a slow call in wasm.
    entries: [MaybeUninit<i32>; CAPACITY],
    len: usize,
}

impl MoveList {
    #[inline(always)]
    pub fn new() -> Self {
        Self { entries: [MaybeUninit::uninit(); CAPACITY], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: u32, cost: i32) {
        self.entries[self.len].write(cost << 8 | square as i32);
        self.len += 1;
    }

    /// Most searches end after a move or two, so picking beats sorting.
    #[inline(always)]
    pub fn pop_cheapest(&mut self) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        // SAFETY: `push` has written every entry up to the old length.
        let mut cheapest = unsafe { self.entries[self.len].assume_init() };
        for entry in &mut self.entries[..self.len] {
            // SAFETY: as above.
            let entry = unsafe { entry.assume_init_mut() };
            (cheapest, *entry) = (cheapest.min(*entry), cheapest.max(*entry));
        }
        Some(cheapest as u32 & 63)
    }
}
