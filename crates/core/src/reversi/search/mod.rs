//! Alpha-beta search. Large subtrees are searched by [`deep`], which can pause; small ones by plain recursion.
//!
//! A search with a *null window* only asks whether the score is above `alpha`. For the opponent the same question has
//! the bound `-alpha - 1`, which is written `!alpha` throughout.

mod cut_offs;
mod deep;
pub mod last_moves;
mod move_list;
mod near_end;
mod shallow;
mod table;
mod task;
mod team;

pub use move_list::MoveList;
pub use table::NO_MOVE;
pub use task::Task;
pub use team::{Mailbox, Team};

use super::board::Board;
use super::eval::{DISC, Evaluator};
use cut_offs::CutOffs;
use near_end::{SORTED_FROM, SmallEndgames};
use table::{Table, hash};
use task::{Pause, PendingScore, StepCounter};

pub const INFINITY: i32 = 65 * DISC;
/// The confidence at which nothing is pruned on a guess.
pub const CERTAIN: u8 = u8::MAX;

/// The largest searches that run without a pause. Either rarely takes a millisecond.
const MOST_UNPAUSED_EMPTIES: u32 = 12;
const MOST_UNPAUSED_DEPTH: u32 = 3;
const STEPS_BETWEEN_PAUSES: u64 = 2000;
/// A search first expects the score to be this near the last one.
const ASPIRATION: i32 = 2 * DISC;

/// The tables and counters of one search.
pub struct Searcher {
    evaluator: &'static Evaluator,
    table: Table,
    small_endgames: SmallEndgames,
    cut_offs: CutOffs,
    /// Set where other searches of the same position may help.
    pub team: Option<Team>,
    /// The latest evaluations, each under 48 bits of its position's hash.
    evaluation_cache: Vec<u64>,
    /// How many times its likely error, in tenths, a shallow search must be outside the window to stand in for a deep one.
    pub confidence: u8,
    /// Positions searched or evaluated.
    pub nodes: u64,
    evaluations: u64,
    steps_reported: u64,
    step_counter: StepCounter,
}

impl Searcher {
    pub fn new(step_counter: StepCounter, table_bits: u32) -> Self {
        let evaluator = Evaluator::trained();
        let table = Table::new(table_bits);
        // Setting up is slow enough that the clock should be read after it.
        step_counter.set(STEPS_BETWEEN_PAUSES);
        let small_endgames = SmallEndgames::new(table.entries() / 8);
        let evaluation_cache = vec![0; table.entries().min(1 << 15)];
        Self {
            evaluator,
            table,
            small_endgames,
            cut_offs: CutOffs::new(),
            team: None,
            evaluation_cache,
            confidence: CERTAIN,
            nodes: 0,
            evaluations: 0,
            steps_reported: 0,
            step_counter,
        }
    }

    /// Pauses if enough has been done since the last pause, counting `other_steps` taken outside the search.
    pub fn pause_if_due(&mut self, other_steps: u64) -> Pause {
        let steps = self.nodes / 3 + 5 * self.evaluations / 2;
        self.step_counter.set(self.step_counter.get() + other_steps + steps - self.steps_reported);
        self.steps_reported = steps;
        Pause(self.step_counter.get() > STEPS_BETWEEN_PAUSES)
    }

    /// The network's score for `board`, from the cache if it is there.
    fn evaluate(&mut self, board: Board) -> i32 {
        self.nodes += 1;
        let hash = hash(board);
        let slots = self.evaluation_cache.len();
        let kept = &mut self.evaluation_cache[(hash >> 48) as usize & (slots - 1)];
        if (*kept ^ hash << 16) >> 16 != 0 {
            self.evaluations += 1;
            *kept = hash << 16 | u64::from(self.evaluator.score(board) as u16);
        }
        i32::from(*kept as i16)
    }

    /// What a search of `depth` plies is expected to find. It tends to beat the evaluation, and more if the side to
    /// move also moves last.
    fn expected_score(&mut self, board: Board, depth: u32) -> i32 {
        self.evaluate(board) + if depth % 2 == 1 { 3 * DISC / 4 } else { DISC / 4 }
    }

    /// How far outside the window a search must land to stand in for one that is `plies` deeper.
    fn margin(&self, empties: u32, plies: u32) -> i32 {
        // The likely error grows as the board fills, and with the depth that is left out.
        let error = DISC + (64 - empties as i32) * (7 * DISC) / 64 + plies as i32 * DISC / 8;
        error * i32::from(self.confidence) / 10
    }

    /// The score of `board`, or a bound on it if it is not between `alpha` and `beta`.
    ///
    /// A `depth` that reaches the end of the game needs a null window.
    pub fn search(&mut self, board: Board, depth: u32, alpha: i32, beta: i32) -> PendingScore<'_> {
        let empties = board.empties();
        if depth >= empties && empties <= MOST_UNPAUSED_EMPTIES {
            PendingScore::Now(self.small_endgame(board, alpha))
        } else if depth <= MOST_UNPAUSED_DEPTH {
            PendingScore::Now(self.shallow(board, depth, alpha, beta))
        } else {
            PendingScore::Later(Box::pin(self.deep(board, depth.min(empties), alpha, beta)))
        }
    }

    /// An exact bound on the score of `board`, which says whether it is above `alpha`.
    fn small_endgame(&mut self, board: Board, alpha: i32) -> i32 {
        let (empties, alpha) = (board.empties(), alpha.div_euclid(DISC));
        DISC * match empties {
            ..SORTED_FROM => last_moves::solve(board, alpha, &mut self.nodes),
            _ => self.near_end(board, board.moves(), alpha, empties),
        }
    }

    /// The score of `board`, which is at most `upper`. To the end of the game, null windows close in on it from `guess`.
    pub async fn score(&mut self, board: Board, depth: u32, mut guess: i32, mut upper: i32) -> i32 {
        if depth < board.empties() {
            let middle = guess.min(upper);
            let (mut alpha, mut beta) = ((middle - ASPIRATION).max(-INFINITY), (middle + ASPIRATION).min(upper + 1));
            loop {
                let score = self.search(board, depth, alpha, beta).await;
                if score <= alpha && alpha > -INFINITY {
                    alpha = -INFINITY;
                } else if score >= beta && beta <= upper {
                    beta = upper + 1;
                } else {
                    return score;
                }
            }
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
            self.pause_if_due(0).await;
        }
        lower.min(upper)
    }

    /// Whether the side to move loses against perfect play.
    pub async fn is_lost(&mut self, board: Board) -> bool {
        self.search(board, 64, -DISC, 1 - DISC).await < 0
    }
}
