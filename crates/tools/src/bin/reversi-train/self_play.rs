//! Plays games and labels their positions.
//!
//! The searches here are plain minimax with fixed tie-breaks, so tuning the engine's search never changes the weights.

use masume_core::Rng;
use masume_core::reversi::internals::{Board, DISC, Evaluator, Squares, solve_last_moves};

/// A position and the final score, in discs, that it is thought to be worth to the side to move.
#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub label: f32,
}

/// How one round of games is played.
pub struct Round {
    pub games: u32,
    /// Plies searched for each move.
    pub depth: u32,
    /// The share of a label that comes from how the game went on. The rest is the search's score.
    pub hindsight: f32,
    /// Positions with at most this many empty squares are labelled exactly.
    pub exact_from: u32,
}

/// No search asks for the evaluation of a fuller board.
const FEWEST_EMPTIES: u32 = 6;
/// A search meets many positions that follow a blunder, so the games have blunders too.
const BLUNDER_ONE_IN: u32 = 14;
const INFINITY: i32 = 65 * DISC;

pub fn play_game(evaluator: &Evaluator, round: &Round, rng: &mut Rng, samples: &mut Vec<Sample>) {
    let random_plies = 4 + rng.below(10) + if rng.below(6) == 0 { rng.below(30) } else { 0 };
    // Each position, its score, and whether the next position follows from its best move.
    let mut line: Vec<(Board, f32, bool)> = Vec::new();
    let mut board = Board::START;
    while board.empties() >= FEWEST_EMPTIES && !board.is_over() {
        let (moves, ply) = (board.moves(), 60 - board.empties());
        let is_exact = board.empties() <= round.exact_from;
        let is_skipped = ply + 2 < random_plies;
        let (mut score, best) = search(evaluator, board, if is_exact || is_skipped { 1 } else { round.depth });
        if is_exact {
            score = exact_score(board, score / DISC) * DISC;
        }
        let is_random = moves != 0 && (ply < random_plies || rng.below(BLUNDER_ONE_IN) == 0);
        let chosen = if is_random { Squares(moves).nth(rng.below(moves.count_ones()) as usize) } else { best };
        if !is_skipped {
            line.push((board, score as f32 / DISC as f32, chosen == best && !is_exact));
        }
        board = chosen.map_or(board.pass(), |square| board.play(square));
    }
    let mut label = board.final_score() as f32;
    for (board, score, leads_on) in line.into_iter().rev() {
        label = if leads_on { score + round.hindsight * (-label - score) } else { score };
        samples.push(Sample { board, label });
    }
}

/// The minimax score and the move that gets it, or `None` for a pass.
fn search(evaluator: &Evaluator, board: Board, depth: u32) -> (i32, Option<u32>) {
    if board.moves() == 0 {
        return (alpha_beta(evaluator, board, depth, -INFINITY, INFINITY), None);
    }
    let mut best = (-INFINITY, None);
    for (_, square, next) in sorted_moves(board, |next| evaluator.score(next)) {
        let score = -alpha_beta(evaluator, next, depth - 1, -INFINITY, -best.0);
        if score > best.0 {
            best = (score, Some(square));
        }
    }
    best
}

fn sorted_moves(board: Board, key: impl Fn(Board) -> i32) -> Vec<(i32, u32, Board)> {
    let mut moves = Vec::with_capacity(32);
    for square in Squares(board.moves()) {
        let next = board.play(square);
        moves.push((key(next), square, next));
    }
    moves.sort_unstable_by_key(|&(key, square, _)| (key, square));
    moves
}

fn alpha_beta(evaluator: &Evaluator, board: Board, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    if depth == 0 {
        return evaluator.score(board);
    }
    let moves = board.moves();
    if moves == 0 && board.pass().moves() == 0 {
        return board.final_score() * DISC;
    } else if moves == 0 {
        return -alpha_beta(evaluator, board.pass(), depth, -beta, -alpha);
    }
    let mut cuts_off = |next| {
        alpha = alpha.max(-alpha_beta(evaluator, next, depth - 1, -beta, -alpha));
        alpha >= beta
    };
    match depth {
        1 => Squares(moves).any(|square| cuts_off(board.play(square))),
        _ => sorted_moves(board, |next| evaluator.score(next)).into_iter().any(|(.., next)| cuts_off(next)),
    };
    alpha
}

fn exact_score(board: Board, guess: i32) -> i32 {
    let (mut lower, mut upper, mut score) = (-64, 64, guess);
    while lower < upper {
        let alpha = (score - 1).clamp(lower, upper - 1);
        score = exact_bound(board, alpha);
        if score > alpha { lower = score } else { upper = score }
    }
    lower
}

/// A lower bound above `alpha`, or else an upper bound.
fn exact_bound(board: Board, alpha: i32) -> i32 {
    if board.empties() <= 6 || board.is_over() {
        return solve_last_moves(board, alpha, &mut 0);
    } else if board.moves() == 0 {
        return -exact_bound(board.pass(), !alpha);
    }
    let mut best = -64;
    for (.., next) in sorted_moves(board, |next| next.moves().count_ones() as i32) {
        best = best.max(-exact_bound(next, !alpha));
        if best > alpha {
            break;
        }
    }
    best
}
