//! Which positions a beam keeps.

use super::board::{Bits, Board, Lattice, Places, SIDE, scatter};
use super::network::Network;

/// What two pegs side by side are worth, in squared holes of distance from the middle.
const CONTACT: i32 = 8;
/// What a peg costs for each hole between it and a target's nearest peg.
const ASTRAY: i32 = 24;

pub(super) enum Ranking {
    /// For the English board with a finish in the centre.
    Learned(Box<Network>),
    /// For any board: it favours pegs that stand together, near the middle.
    Compact {
        /// Each place's squared distance from the middle, or its cost of being away from a target.
        distances: Vec<i32>,
        /// Their sum over the position last visited.
        spread: i32,
    },
}

impl Ranking {
    pub fn compact(board: &Board) -> Self {
        let mut distances = vec![0; SIDE * SIDE];
        for place in Places(board.holes) {
            let (mut right, mut down, mut holes) = (0, 0, 0);
            for other in Places(board.holes) {
                right += (place % SIDE) as i32 - (other % SIDE) as i32;
                down += (place / SIDE) as i32 - (other / SIDE) as i32;
                holes += 1;
            }
            let skew = if board.lattice == Lattice::Triangle { right * down } else { 0 };
            distances[place] = (right * right + down * down - skew) / (holes * holes).max(1);
        }
        Self::Compact { distances, spread: 0 }
    }

    /// Favours pegs on or near those of `target`.
    pub fn toward(target: Bits) -> Self {
        let mut distances = vec![i32::MAX; SIDE * SIDE];
        for (place, distance) in distances.iter_mut().enumerate() {
            for other in Places(target) {
                let apart = (place % SIDE).abs_diff(other % SIDE) + (place / SIDE).abs_diff(other / SIDE);
                *distance = (*distance).min(ASTRAY * apart as i32);
            }
        }
        Self::Compact { distances, spread: 0 }
    }

    /// Moves to the position whose jumps are to be scored.
    #[inline(always)]
    pub fn visit(&mut self, pegs: Bits) {
        match self {
            Self::Learned(network) => network.visit(pegs),
            Self::Compact { distances, spread } => *spread = Places(pegs).map(|place| distances[place]).sum(),
        }
    }

    /// The promise of `after`, which `jump` leads to from the position last visited. Higher is better.
    #[inline(always)]
    pub fn score(&self, board: &Board, after: Bits, jump: [usize; 3]) -> i32 {
        match self {
            Self::Learned(network) => network.score(jump),
            Self::Compact { distances, spread } => {
                let [from, over, to] = jump;
                let spread = spread + distances[to] - distances[from] - distances[over];
                // A beam keeps every tie, so the low bits make ties rare.
                (CONTACT * board.contacts(after) as i32 - spread) << 12 | (scatter(after) >> 20) as i32
            }
        }
    }
}
