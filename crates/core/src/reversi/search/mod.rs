//! Alpha-beta search. Large subtrees are searched by [`deep`], which can pause; small ones by plain recursion.

mod deep;
pub mod last_moves;
mod move_list;
mod near_end;
mod shallow;
mod table;
mod task;

pub use move_list::MoveList;
pub use task::Task;

use super::board::Board;
use super::eval::{DISC, Evaluator};
use table::Table;
use task::{Link, Pause, Score};

pub const INFINITY: i32 = 65 * DISC;
/// The confidence at which nothing is pruned on a guess.
pub const CERTAIN: u8 = u8::MAX;

/// The largest searches that run without a pause. Either rarely takes half a millisecond.
const MOST_UNPAUSED_EMPTIES: u32 = 11;
const MOST_UNPAUSED_DEPTH: u32 = 3;
const STEPS_BETWEEN_PAUSES: u64 = 2000;

pub struct Searcher {
    evaluator: &'static Evaluator,
    table: Table,
    /// How many standard errors, in tenths, a shallow search must be outside the window to stand in for a deep one.
    pub confidence: u8,
    /// Positions searched or evaluated.
    pub nodes: u64,
    evaluations: u64,
    steps_reported: u64,
    link: Link,
}

impl Searcher {
    pub fn new(link: Link, table_bits: u32) -> Self {
        let (evaluator, table) = (Evaluator::trained(), Table::new(table_bits));
        // Setting up is slow enough that the clock should be read after it.
        link.set(STEPS_BETWEEN_PAUSES);
        Self { evaluator, table, confidence: CERTAIN, nodes: 0, evaluations: 0, steps_reported: 0, link }
    }

    /// Pauses if enough has been done since the last pause, counting `other_steps` taken outside the search.
    pub fn rest(&mut self, other_steps: u64) -> Pause {
        let steps = self.nodes / 3 + self.evaluations;
        self.link.set(self.link.get() + other_steps + steps - self.steps_reported);
        self.steps_reported = steps;
        Pause(self.link.get() > STEPS_BETWEEN_PAUSES)
    }

    fn evaluate(&mut self, board: Board) -> i32 {
        self.nodes += 1;
        self.evaluations += 1;
        self.evaluator.score(board)
    }

    /// The score of `board`, or a bound on it if it is not between `alpha` and `beta`.
    ///
    /// A `depth` that reaches the end of the game needs a null window.
    pub fn search(&mut self, board: Board, depth: u32, alpha: i32, beta: i32) -> Score<'_> {
        let empties = board.empties();
        if depth >= empties && empties <= MOST_UNPAUSED_EMPTIES {
            Score::Now(self.near_end(board, alpha.div_euclid(DISC), empties) * DISC)
        } else if depth <= MOST_UNPAUSED_DEPTH {
            Score::Now(self.shallow(board, depth, alpha, beta))
        } else {
            Score::Later(Box::pin(self.deep(board, depth.min(empties), alpha, beta)))
        }
    }

    /// The score of `board`, which is at most `upper`. To the end of the game, null windows close in on it from `guess`.
    pub async fn score(&mut self, board: Board, depth: u32, mut guess: i32, mut upper: i32) -> i32 {
        if depth < board.empties() {
            return self.search(board, depth, -INFINITY, upper + 1).await;
        }
        let mut lower = -64 * DISC;
        upper = upper.min(64 * DISC);
        while lower < upper {
            // Final scores are even, so the window sits on an odd number.
            let alpha = (guess.clamp(lower, upper - 1).div_euclid(DISC) | 1) * DISC;
            guess = self.search(board, depth, alpha, alpha + 1).await;
            if guess > alpha {
                lower = guess;
            } else {
                upper = guess;
            }
            self.rest(0).await;
        }
        lower.min(upper)
    }

    /// Whether the side to move loses against perfect play.
    pub async fn is_lost(&mut self, board: Board) -> bool {
        self.search(board, 64, -DISC, 1 - DISC).await < 0
    }
}
