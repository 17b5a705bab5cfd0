//! The evaluation: the final score that a position promises, as a sum of trained weights.

pub mod features;
pub mod packing;
pub mod patterns;

use super::board::Board;
use features::Features;
use patterns::Layout;
use std::sync::OnceLock;

/// The score of one disc.
pub const DISC: i32 = 32;
/// Each weight is a constant, a slope and a bend over the course of the game.
pub const TERMS: usize = 3;
/// What [`phase`] returns for a factor of one.
pub const PHASE_UNIT: i32 = 24;

const TERM_BITS: u32 = 21;

/// The factor of each term when `empties` squares are empty.
#[inline(always)]
pub fn phase(empties: u32) -> [i32; TERMS] {
    let slope = (30 - empties as i32).clamp(-PHASE_UNIT, PHASE_UNIT);
    [PHASE_UNIT, slope, 2 * slope.abs() - PHASE_UNIT]
}

/// Puts a weight's terms in one number, so that one addition sums all three.
pub fn pack_terms([constant, slope, bend]: [i32; TERMS]) -> i64 {
    i64::from(constant) + (i64::from(slope) << TERM_BITS) + (i64::from(bend) << (2 * TERM_BITS))
}

#[inline(always)]
fn unpack_terms(packed: i64) -> [i32; TERMS] {
    let lowest = |packed: i64| packed << (64 - TERM_BITS) >> (64 - TERM_BITS);
    let upper = (packed - lowest(packed)) >> TERM_BITS;
    [lowest(packed) as i32, lowest(upper) as i32, ((upper - lowest(upper)) >> TERM_BITS) as i32]
}

/// A table of weights, ready to score positions.
pub struct Evaluator {
    features: Features,
    table: Vec<i64>,
}

impl Evaluator {
    /// Uses a table of [packed](pack_terms) weights.
    pub fn new(layout: &Layout, table: Vec<i64>) -> Self {
        Self { features: Features::new(layout), table }
    }

    /// Reads a weights file.
    pub fn unpack(bytes: &[u8]) -> Self {
        let layout = Layout::default();
        Self::new(&layout, packing::transcode(&layout, &mut packing::Reader::new(bytes)))
    }

    /// The trained weights, unpacked on first use.
    pub fn trained() -> &'static Self {
        static TRAINED: OnceLock<Evaluator> = OnceLock::new();
        TRAINED.get_or_init(|| Self::unpack(include_bytes!("weights.bin")))
    }

    /// The expected final score of the side to move. It stays short of a wipe-out, which only a search can prove.
    pub fn score(&self, board: Board) -> i32 {
        let mut sum = 0;
        self.features.each(board, |index| sum += self.table[index]);
        let (terms, factors) = (unpack_terms(sum), phase(board.empties()));
        let score = (terms[0] * factors[0] + terms[1] * factors[1] + terms[2] * factors[2]) / PHASE_UNIT;
        score.clamp(-63 * DISC, 63 * DISC)
    }
}
