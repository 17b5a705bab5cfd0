//! The evaluation: a small network that estimates the final score.
//!
//! 1. Each shape has a network of its own, which turns an arrangement into 64 numbers. They are run on every
//!    arrangement when the weights are unpacked, so they are small to download and cost a search one look-up.
//! 2. In each of the eight views, the numbers of the shapes and counts are added up, and what is negative is dropped.
//!    They are then multiplied in pairs, which lets the worth of one shape depend on another.
//! 3. The views are added up, which makes the score the same from every side, and one more layer reads the sum.
//!
//! `weights.bin` is rows of signed bytes, in the order of [`layout`]. All arithmetic is in whole numbers.

pub mod features;
mod lanes;
mod unpacking;

pub use lanes::WIDTH;

use super::board::Board;
use crate::Budget;
use features::{ARRANGEMENTS, COUNT_VALUES, Features, SHAPES, VIEWS};
use lanes::{Bytes, Row, Square};
use layout::*;

/// The score of one disc.
pub const DISC: i32 = 32;

/// Where the rows of weights lie, and what they are worth.
pub mod layout {
    use super::features::{COUNT_VALUES, DIGITS, SHAPES};
    use super::lanes::WIDTH;

    /// How many rows wide the hidden layer of a shape's network is.
    pub const HIDDEN: usize = 3;
    /// A shape's rows start with the hidden layer's bias, and then its weights for a 1 and a 2 in each digit.
    pub const FIRST_LAYER: usize = (1 + 2 * DIGITS) * HIDDEN;
    /// They end with two rows for each hidden unit.
    pub const SHAPE_ROWS: usize = FIRST_LAYER + 2 * HIDDEN * WIDTH;
    /// After the shapes come two rows for each value of a count.
    pub const COUNTS_AT: usize = SHAPES * SHAPE_ROWS;
    /// Then the last layer's matrix.
    pub const MATRIX_AT: usize = COUNTS_AT + 2 * COUNT_VALUES;
    /// Then for each phase: the last layer's bias, and the worth of its outputs and of its inputs.
    pub const PHASES_AT: usize = MATRIX_AT + WIDTH;
    /// How many phases a game has.
    pub const PHASES: usize = phase(64) + 1;
    /// All the rows.
    pub const ROWS: usize = PHASES_AT + 3 * PHASES;

    /// The phase of the game, by empty squares.
    #[inline(always)]
    pub const fn phase(empties: usize) -> usize {
        (if empties > 51 { 51 } else { empties }).saturating_sub(4) / 4
    }
}

/// An array on the heap that was never on the stack.
fn zeroed<T: Clone, const LEN: usize>(zero: T) -> Box<[T; LEN]> {
    vec![zero; LEN].into_boxed_slice().try_into().unwrap_or_else(|_| unreachable!("the vector has that length"))
}

/// The network, ready to score positions. 32 stands for one, except in the last layer's inputs and outputs, where 256 does.
pub struct Evaluator {
    features: Features,
    /// By shape, then by arrangement.
    shapes: Box<[Bytes; SHAPES * ARRANGEMENTS]>,
    counts: [Bytes; COUNT_VALUES],
    matrix: [Square; 1],
    phases: Vec<Row>,
}

impl Evaluator {
    /// Reads a weights file.
    #[cfg(any(test, feature = "internals"))]
    pub fn unpack(bytes: &[u8]) -> Self {
        let mut unpacking = unpacking::Unpacking::new(bytes);
        while unpacking.add_shape() {}
        unpacking.evaluator
    }

    /// The trained weights, unpacked on first use.
    pub fn trained() -> &'static Self {
        unpacking::TRAINED.finished()
    }

    /// Unpacks the trained weights while `budget` has time, and says whether they are ready. It charges no steps, so
    /// the first search goes as far as any other.
    pub(crate) fn prepare(budget: &mut Budget) -> bool {
        unpacking::TRAINED.advance(|| budget.has_time()).is_some()
    }

    /// The expected final score of the side to move. It stays short of a wipe-out, which only a search can prove.
    pub fn score(&self, board: Board) -> i32 {
        let seen = self.features.see(board);
        let mut shared = Bytes::ZERO;
        let mut pooled = Row::ZERO;
        for &count in &seen.counts {
            shared = shared.plus(&self.counts[count]);
        }
        for view in 0..VIEWS {
            let mut sum = shared.plus(&self.counts[seen.quadrant_count(view)]);
            for (shape, table) in self.shapes.as_chunks::<ARRANGEMENTS>().0.iter().enumerate() {
                // SAFETY: an arrangement is eight ternary digits.
                sum = sum.plus(unsafe { table.get_unchecked(seen.arrangement(shape, view)) });
            }
            pooled = pooled.plus(&sum.products());
        }
        let [bias, of_outputs, of_inputs] = &self.phases.as_chunks().0[phase(board.empties() as usize)];
        let outputs = Row::product(&[pooled], &self.matrix, 9).plus(bias).positive();
        ((4 * outputs.dot(of_outputs) + pooled.dot(of_inputs)) >> 9).clamp(-63 * DISC, 63 * DISC)
    }
}
