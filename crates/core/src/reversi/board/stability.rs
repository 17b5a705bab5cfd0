//! Discs that can never be turned over.

use super::{Board, COLUMN_A, COLUMN_H};

const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;
const SIDES: u64 = COLUMN_A | COLUMN_H;

impl Board {
    /// Discs that the other side is sure to keep. Some that it will keep may be left out.
    pub fn stable_others(self) -> u64 {
        let empty = self.empty();
        let rows = !line_through(empty, 1, !COLUMN_A, !COLUMN_H) | SIDES;
        let columns = !line_through(empty, 8, !0, !0) | TOP_AND_BOTTOM;
        let falling = !line_through(empty, 9, !COLUMN_A, !COLUMN_H) | SIDES | TOP_AND_BOTTOM;
        let rising = !line_through(empty, 7, !COLUMN_H, !COLUMN_A) | SIDES | TOP_AND_BOTTOM;
        // A disc is safe along a line that is full, that ends at it, or on which a stable friend is next to it.
        let mut stable = 0;
        loop {
            let grown = self.other
                & (rows | stable << 1 | stable >> 1)
                & (columns | stable << 8 | stable >> 8)
                & (falling | stable << 9 | stable >> 9)
                & (rising | stable << 7 | stable >> 7);
            if grown == stable {
                return stable;
            }
            stable = grown;
        }
    }
}

/// Every line of one direction that holds any of `squares`. The masks are where a step forward or back may land.
#[inline(always)]
fn line_through(squares: u64, step: u32, forward: u64, back: u64) -> u64 {
    let (forward2, back2) = (forward & forward << step, back & back >> step);
    let (forward4, back4) = (forward2 & forward2 << (2 * step), back2 & back2 >> (2 * step));
    let near = squares | forward & squares << step | back & squares >> step;
    let further = near | forward2 & near << (2 * step) | back2 & near >> (2 * step);
    further | forward4 & further << (4 * step) | back4 & further >> (4 * step)
}
