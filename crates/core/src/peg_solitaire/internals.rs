//! What the tools that train and check the English board's network need. No promise of stability covers it.

use super::beam::{Beam, Ending};
use super::board::Places;
use super::invariants::{Problem, has_enough};
use super::network::Network;
use super::presets::{ENGLISH, ENGLISH_CENTER};
use super::ranking::Ranking;
use super::{Layout, PegSolitaire};

pub use super::network::{BEAMS, BIAS_SCALE, FILTER_BYTES, FILTERS, NETWORK_BYTES, WEIGHTS, hole_seen_as};

/// The bit of each English hole in a position, in reading order.
pub fn english_places() -> Vec<usize> {
    Places(ENGLISH).collect()
}

/// The solver's own beam search for a finish in the English centre, set up once for many positions.
pub struct EnglishBeams {
    problem: Problem,
    ranking: Ranking,
    beam: Beam,
}

impl EnglishBeams {
    /// Ranks by one network's `weights`.
    pub fn new(weights: &[u8]) -> Self {
        let problem = Problem::new(PegSolitaire::layout(Layout::English).board, ENGLISH_CENTER);
        Self { problem, ranking: Ranking::Learned(Box::new(Network::new(weights))), beam: Beam::default() }
    }

    /// Whether a beam of this width finds a win from `pegs`, of which there are at least two.
    pub fn wins(&mut self, pegs: u128, width: u32) -> bool {
        self.beam.start(pegs, width);
        loop {
            if let Some(ending) = self.beam.step(&self.problem, &mut self.ranking) {
                return matches!(ending, Ending::Won(_));
            }
        }
    }

    /// Whether a pagoda function shows that `pegs` are lost.
    pub fn is_pruned(&self, pegs: u128) -> bool {
        !has_enough(self.problem.slack(pegs))
    }
}
