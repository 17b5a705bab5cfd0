//! The shortest solution in three or more colours.
//!
//! Each level of the tree chooses a multiple of one quiet pattern. The cells that no later pattern presses are then
//! settled, and a branch ends once they alone cost too much. Early passes look only for very short solutions, which
//! prunes so hard that a dealt puzzle is solved even where the whole tree is out of reach.

use super::Solution;
use super::algebra::QuietPattern;
use crate::Grid;

/// A word holds the presses of eight cells.
const BYTES: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, Default)]
struct Level {
    /// The first word of the cells that this level settles.
    start: usize,
    order: u8,
    tried: u8,
    /// Presses in the cells that earlier levels settled.
    settled: u32,
}

pub(super) struct BranchAndBound {
    colors: u8,
    /// Which byte of a row of words holds each cell. Cells are grouped by the level that settles them.
    places: Vec<u64>,
    /// Rows of words: the solution in hand, then each quiet pattern.
    words: Vec<u64>,
    /// One for each pattern, and one more that marks the end of a row.
    levels: Vec<Level>,
    depth: usize,
    /// This pass looks only for solutions shorter than this.
    limit: u32,
    /// Nodes left for limited passes, so that they add little to a search of the whole tree.
    allowance: u64,
}

impl BranchAndBound {
    pub fn new(presses: &Grid, quiet_patterns: &[QuietPattern], colors: u8) -> Self {
        let mut places = vec![u64::MAX; presses.values().len()];
        let mut levels = vec![Level::default(); quiet_patterns.len() + 1];
        let mut sizes = [0; super::LightsOut::MOST_SIDE as usize + 1];
        let group_of = |index: usize| {
            quiet_patterns.iter().rposition(|pattern| pattern.presses.values()[index] != 0).map_or(0, |last| last + 1)
        };
        for (index, place) in places.iter_mut().enumerate() {
            let size = &mut sizes[group_of(index)];
            *place = *size as u64;
            *size += 1usize;
        }
        let (mut length, mut solutions) = (0, 1u64);
        for (depth, level) in levels.iter_mut().enumerate() {
            length += sizes[depth].div_ceil(8);
            level.start = length;
            level.order = quiet_patterns.get(depth).map_or(1, |pattern| pattern.order);
            solutions = solutions.saturating_mul(level.order.into());
        }
        let mut words = vec![0; length * levels.len()];
        for (index, place) in places.iter_mut().enumerate() {
            match group_of(index) {
                0 => levels[0].settled += u32::from(presses.values()[index]),
                group => *place += 8 * levels[group - 1].start as u64,
            }
            for row in 0..levels.len() {
                let grid = if row == 0 { presses } else { &quiet_patterns[row - 1].presses };
                words[row * length + *place as usize / 8] |= u64::from(grid.values()[index]) << (*place % 8 * 8);
            }
        }
        Self { colors, places, words, levels, depth: 0, limit: 8, allowance: solutions / 8 + 1 }
    }

    /// Known only in the last pass.
    pub fn progress(&self) -> Option<f32> {
        let (mut done, mut share) = (0.0, 1.0);
        for level in &self.levels[..=self.depth] {
            share /= f32::from(level.order);
            done += share * f32::from(level.tried.saturating_sub(1));
        }
        (self.limit == u32::MAX).then_some(done)
    }

    /// Visits one node, and returns the steps that it took.
    pub fn step(&mut self, best: &mut Solution) -> u64 {
        self.allowance = self.allowance.wrapping_sub(1);
        if self.allowance == 0 && self.limit < best.count {
            self.begin_pass(u32::MAX);
        }
        while self.levels[self.depth].tried == self.levels[self.depth].order {
            if self.depth == 0 {
                best.optimal = best.count <= self.limit;
                self.begin_pass(if self.limit >= best.count / 2 { u32::MAX } else { self.limit * 2 });
                return 1;
            }
            self.depth -= 1;
        }
        self.levels[self.depth].tried += 1;
        let Level { start, settled, .. } = self.levels[self.depth];
        let (next, length) = (self.levels[self.depth + 1].start, self.levels[self.levels.len() - 1].start);
        // Nothing is ever taken back: what deeper levels added lies in the subtree that they go on to search.
        let settled = settled + self.add_pattern(start, next, length);
        let count = settled + self.add_pattern(next, length, length);
        if count < best.count {
            best.count = count;
            for (times, &place) in best.presses.values_mut().iter_mut().zip(&self.places) {
                *times = (self.words[place as usize / 8] >> (place % 8 * 8)) as u8;
            }
        }
        if settled < best.count.min(self.limit) && self.depth + 2 < self.levels.len() {
            self.depth += 1;
            let level = &mut self.levels[self.depth];
            (level.tried, level.settled) = (0, settled);
        }
        1 + (length - start) as u64 / 64
    }

    fn begin_pass(&mut self, limit: u32) {
        (self.limit, self.depth, self.levels[0].tried) = (limit, 0, 0);
    }

    /// Adds this level's pattern to some words of the solution in hand, and returns the presses in them.
    #[inline(always)]
    fn add_pattern(&mut self, from: usize, to: usize, length: usize) -> u32 {
        let colors = u64::from(self.colors);
        let (solution, pattern) = self.words.split_at_mut((self.depth + 1) * length);
        let mut count = 0;
        for (word, &added) in solution[from..to].iter_mut().zip(&pattern[from..to]) {
            let sum = *word + added;
            *word = sum - ((sum + (128 - colors) * BYTES) >> 7 & BYTES) * colors;
            count += (word.wrapping_mul(BYTES) >> 56) as u32;
        }
        count
    }
}
