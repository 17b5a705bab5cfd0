//! Exact search of the last few moves, where a table or a sorted list costs more than it saves.
//!
//! Scores here are in discs. Each function answers whether the score is above `alpha`: a result above it is a lower
//! bound, and any other is an upper bound.

use crate::reversi::board::{BESIDE_CORNERS, Board, Squares, spread};

/// The squares of the quadrants that have an odd number of empty squares. The last move in a region is worth having.
#[inline(always)]
pub fn odd_quadrants(empty: u64) -> u64 {
    let mut parity = empty ^ empty >> 16;
    parity ^= parity >> 8;
    parity ^= parity >> 2;
    parity ^= parity >> 1;
    (parity & 0x0000_0011_0000_0011) * 0x0f0f_0f0f
}

#[inline(always)]
fn quadrant(square: u32) -> u64 {
    0x0f0f_0f0f << (square & 36)
}

/// Searches a position with any number of empty squares, and counts each position that it enters.
pub fn solve(board: Board, alpha: i32, nodes: &mut u64) -> i32 {
    match board.empties() {
        0 => board.final_score(),
        1 => last_one(board, alpha, board.empty().trailing_zeros(), nodes),
        2 => last_two(board, alpha, nodes),
        empties => several(board, alpha, empties, odd_quadrants(board.empty()), nodes),
    }
}

fn several(board: Board, alpha: i32, empties: u32, odd: u64, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let mut untried = if empties > 3 { board.moves() } else { board.empty() & spread(board.other) };
    let mut best = i32::MIN;
    while untried != 0 {
        let square = prefer(prefer(untried, odd), !BESIDE_CORNERS).trailing_zeros();
        untried ^= 1 << square;
        let flips = board.flips(square);
        if flips == 0 {
            continue;
        }
        let next = board.after(square, flips);
        let score = match empties {
            3 => -last_two(next, !alpha, nodes),
            _ => -several(next, !alpha, empties - 1, odd ^ quadrant(square), nodes),
        };
        if score > alpha {
            return score;
        }
        best = best.max(score);
    }
    if best > i32::MIN {
        best
    } else if board.pass().moves() == 0 {
        board.final_score()
    } else {
        -several(board.pass(), !alpha, empties, odd, nodes)
    }
}

#[inline(always)]
fn prefer(squares: u64, better: u64) -> u64 {
    if squares & better == 0 { squares } else { squares & better }
}

fn last_two(mut board: Board, mut alpha: i32, nodes: &mut u64) -> i32 {
    let empty = board.empty();
    let mut sign = 1;
    loop {
        *nodes += 1;
        let mut best = i32::MIN;
        for square in Squares(empty & spread(board.other)) {
            let flips = board.flips(square);
            if flips != 0 {
                let last = (empty ^ 1 << square).trailing_zeros();
                best = best.max(-last_one(board.after(square, flips), !alpha, last, nodes));
                if best > alpha {
                    break;
                }
            }
        }
        if best > i32::MIN {
            return sign * best;
        }
        if sign < 0 {
            return -board.final_score();
        }
        (board, alpha, sign) = (board.pass(), !alpha, -1);
    }
}

#[inline(always)]
fn last_one(board: Board, alpha: i32, square: u32, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let lead = 2 * board.mover.count_ones() as i32 - 63;
    let gained = board.flips(square).count_ones() as i32;
    if gained > 0 {
        return lead + 1 + 2 * gained;
    }
    let unplayed = lead + lead.signum();
    if unplayed <= alpha {
        return unplayed;
    }
    match board.pass().flips(square).count_ones() as i32 {
        0 => unplayed,
        lost => lead - 1 - 2 * lost,
    }
}
