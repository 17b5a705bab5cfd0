//! The shortest solution in two colours, by weighing 4,096 solutions at a time.
//!
//! A solution is a choice of quiet patterns, one bit each. A cell's signature has a bit for each pattern that presses
//! it, so a choice flips the cell when the two share an odd number of bits. Summed over cells, that is a
//! Walsh-Hadamard transform, whose cost hardly depends on the size of the board.

use super::Solution;
use super::algebra::QuietPattern;
use crate::Grid;

const BLOCK_BITS: u32 = 12;

/// A word holds four 16-bit sums, for the four choices of the first two patterns.
const LANES: i64 = 0x0001_0001_0001_0001;
const LANE_SIGNS: [i64; 4] = [lanes(1, 1, 1), lanes(-1, 1, -1), lanes(1, -1, -1), lanes(-1, -1, 1)];
const LANE_TOPS: i64 = LANES << 15;

const fn lanes(second: i64, third: i64, fourth: i64) -> i64 {
    1 + (second << 16) + (third << 32) + (fourth << 48)
}

pub(super) struct Walsh {
    /// Each cell's signature, shifted left to make room for its press in the first solution.
    cells: Vec<u64>,
    /// For each choice in a block: cells left alone minus cells pressed.
    sums: Vec<u64>,
    block: u64,
    blocks: u64,
}

impl Walsh {
    pub fn new(presses: &Grid, quiet_patterns: &[QuietPattern]) -> Self {
        let mut cells = vec![0; presses.values().len()];
        for (index, cell) in cells.iter_mut().enumerate() {
            for pattern in quiet_patterns.iter().rev() {
                *cell = *cell << 1 | u64::from(pattern.presses.values()[index]);
            }
            *cell = *cell << 1 | u64::from(presses.values()[index]);
        }
        let bits = quiet_patterns.len() as u32;
        let sums = vec![0; 1 << (bits.clamp(2, BLOCK_BITS) - 2)];
        Self { cells, sums, block: 0, blocks: 1 << bits.saturating_sub(BLOCK_BITS) }
    }

    pub fn progress(&self) -> f32 {
        self.block as f32 / self.blocks as f32
    }

    /// Weighs one block, and returns the steps that it took.
    pub fn step(&mut self, best: &mut Solution) -> u64 {
        let first_choice = self.block << BLOCK_BITS;
        self.transform(first_choice);
        let area = self.cells.len() as i64;
        for (word, &sums) in (0..).zip(&self.sums) {
            // The bias sets the top bit of a lane whose sum beats the best.
            let bias = 0x7fff - (area - 2 * i64::from(best.count));
            let biased = (sums as i64).wrapping_add(bias.wrapping_mul(LANES));
            if biased & LANE_TOPS == 0 {
                continue;
            }
            for lane in 0..4 {
                let count = ((area - ((biased >> (16 * lane) & 0xffff) - bias)) / 2) as u32;
                if count < best.count {
                    best.count = count;
                    for (times, &cell) in best.presses.values_mut().iter_mut().zip(&self.cells) {
                        *times = u8::from(is_pressed(cell, first_choice + 4 * word + lane));
                    }
                }
            }
        }
        self.block += 1;
        best.optimal = self.block == self.blocks;
        1 + (self.sums.len() / 8 + self.cells.len() / 32) as u64
    }

    fn transform(&mut self, first_choice: u64) {
        let sums = self.sums.as_mut_slice();
        sums.fill(0);
        for &cell in &self.cells {
            let signs = LANE_SIGNS[(cell >> 1 & 3) as usize];
            let sum = &mut sums[(cell >> 3) as usize & (sums.len() - 1)];
            *sum = sum.wrapping_add_signed(if is_pressed(cell, first_choice) { -signs } else { signs });
        }
        let mut half = 1;
        while half < sums.len() {
            let mut low = 0;
            while low + half < sums.len() {
                let (without, with) = (sums[low], sums[low + half]);
                (sums[low], sums[low + half]) = (without.wrapping_add(with), without.wrapping_sub(with));
                low = (low + half + 1) & !half;
            }
            half *= 2;
        }
    }
}

#[inline(always)]
fn is_pressed(cell: u64, choice: u64) -> bool {
    (cell & (choice << 1 | 1)).count_ones() & 1 == 1
}
