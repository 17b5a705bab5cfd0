//! Plays games and labels their positions.
//!
//! The searches here are its own, with fixed tie-breaks, so tuning the engine's search never changes the weights.

use masume_core::Rng;
use masume_core::reversi::internals::{Board, DISC, Evaluator, Squares, solve_last_moves};
use std::ops::RangeInclusive;

/// A position and the final score, in discs, that it is thought to be worth to the side to move.
#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub label: f32,
}

/// How games are played.
#[derive(Clone, Copy)]
pub struct Style {
    /// Plies searched for each move.
    pub depth: u32,
    /// Plies searched in their place in [`LATE_MIDDLE_GAME`].
    pub late_middle_depth: u32,
    /// The share of a label that comes from how the game went on. The rest is the search's score.
    pub hindsight: f32,
    /// Positions with at most this many empty squares are labelled exactly.
    pub exact_from: u32,
    /// Openings are the easiest part to learn, so half the games may hurry through theirs and keep none of it.
    pub skips_openings: bool,
}

/// No search asks for the evaluation of a fuller board.
const FEWEST_EMPTIES: u32 = 6;
/// Few searches ask for the evaluation of a board with fewer, so only some of those are kept.
const USUAL_FEWEST_EMPTIES: u32 = 10;
/// The empty squares at which most games are decided, and the end is still too far to search.
const LATE_MIDDLE_GAME: RangeInclusive<u32> = 24..=36;
const OPENING_PLIES: u32 = 28;
const INFINITY: i32 = 65 * DISC;

pub fn play_game(evaluator: &Evaluator, style: Style, rng: &mut Rng) -> Vec<Sample> {
    let random_plies = 4 + rng.below(10) + if rng.below(6) == 0 { rng.below(30) } else { 0 };
    let is_kept_close = rng.below(5) > 0;
    let first_kept = if style.skips_openings && rng.below(2) == 0 { OPENING_PLIES } else { 0 };
    // Each position, its score, and whether the next position follows from its best move.
    let mut line: Vec<(Board, f32, bool)> = Vec::new();
    let mut board = Board::START;
    while board.empties() >= FEWEST_EMPTIES && !board.is_over() {
        let moves = board.moves();
        let ply = 60 - board.empties();
        let is_exact = board.empties() <= style.exact_from;
        let is_skipped = ply + 2 < random_plies || ply < first_kept;
        let depth = if LATE_MIDDLE_GAME.contains(&board.empties()) { style.late_middle_depth } else { style.depth };
        let (mut score, best) = search(evaluator, board, if is_exact || is_skipped { 1 } else { depth });
        if is_exact {
            score = exact_score(board, score / DISC) * DISC;
        }
        // A search meets many positions that follow a blunder, so the games have blunders too: mostly the leader's.
        let blunder_one_in = match score / DISC {
            8.. if is_kept_close => 5,
            ..-3 if is_kept_close => 60,
            _ => 16,
        };
        let is_random = moves != 0 && (ply < random_plies || rng.below(blunder_one_in) == 0);
        let chosen = if is_random { Squares(moves).nth(rng.below(moves.count_ones()) as usize) } else { best };
        if !is_skipped {
            line.push((board, score as f32 / DISC as f32, chosen == best && !is_exact));
        }
        board = chosen.map_or(board.pass(), |square| board.play(square));
    }
    let mut samples = Vec::new();
    let mut label = board.final_score() as f32;
    for (board, score, leads_on) in line.into_iter().rev() {
        label = if leads_on { score + style.hindsight * (-label - score) } else { score };
        if board.empties() >= USUAL_FEWEST_EMPTIES || rng.below(3) == 0 {
            samples.push(Sample { board, label });
        }
    }
    samples
}

/// The score and the move that gets it, or `None` for a pass.
fn search(evaluator: &Evaluator, board: Board, depth: u32) -> (i32, Option<u32>) {
    alpha_beta(evaluator, board, depth, -INFINITY, INFINITY)
}

/// The moves of `board`, and where they lead, by rising `key`.
fn sorted_moves(board: Board, key: impl Fn(Board) -> i32) -> impl Iterator<Item = (i32, u32, Board)> {
    let mut entries = [0; 36];
    let mut count = 0;
    for square in Squares(board.moves()) {
        entries[count] = key(board.play(square)) << 8 | square as i32;
        count += 1;
    }
    entries[..count].sort_unstable();
    entries.into_iter().take(count).map(move |entry| (entry >> 8, entry as u32 & 63, board.play(entry as u32 & 63)))
}

/// A move whose evaluation is far outside the window is taken at its word.
fn alpha_beta(evaluator: &Evaluator, board: Board, depth: u32, alpha: i32, beta: i32) -> (i32, Option<u32>) {
    if board.moves() == 0 {
        let is_over = board.pass().moves() == 0;
        let passed = || -alpha_beta(evaluator, board.pass(), depth, -beta, -alpha).0;
        return (if is_over { board.final_score() * DISC } else { passed() }, None);
    }
    let mut best = (alpha, None);
    if depth == 1 {
        for square in Squares(board.moves()) {
            let score = -evaluator.score(board.play(square));
            if score > best.0 {
                best = (score, Some(square));
            }
            if score >= beta {
                break;
            }
        }
        return best;
    }
    let margin = (2 + depth as i32) * DISC + (60 - board.empties() as i32) * DISC / 16;
    for (reply, square, next) in sorted_moves(board, |next| evaluator.score(next)) {
        if best.0 >= beta || -reply + margin <= best.0 {
            break;
        }
        let is_settled = -reply - margin >= beta;
        let score = if is_settled { beta } else { -alpha_beta(evaluator, next, depth - 1, -beta, -best.0).0 };
        if score > best.0 {
            best = (score, Some(square));
        }
    }
    best
}

fn exact_score(board: Board, guess: i32) -> i32 {
    let mut lower = -64;
    let mut upper = 64;
    let mut score = guess;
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
