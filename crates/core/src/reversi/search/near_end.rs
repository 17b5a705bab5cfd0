//! Exact search of small endgames, in discs and with a null window, as in [`last_moves`].

use super::table::{NO_MOVE, quality};
use super::{CERTAIN, INFINITY, MoveList, Searcher, last_moves};
use crate::reversi::board::{BESIDE_CORNERS, Board, CORNERS, Squares, spread};
use crate::reversi::eval::DISC;

/// Each aid to the search costs more than it saves below this many empty squares.
const SORTED_FROM: u32 = 6;
const TABLE_FROM: u32 = 7;
const EVALUATED_FROM: u32 = 11;

/// What moves are ordered by: one more reply for the opponent costs this much.
const REPLY_COST: i32 = 16;
/// In an endgame, so do two discs of the opponent's expected score.
pub const DISC_COST: i32 = REPLY_COST / 2;
const ODD_QUADRANT_BONUS: i32 = 6;

/// How unpromising the move on `square` that led to `next` is, without the evaluation: fewest replies first.
#[inline(always)]
pub fn replies_cost(next: Board, square: u32) -> i32 {
    let replies = next.moves();
    let later_replies = spread(next.other) & next.empty();
    let quarters = 4 * replies.count_ones()
        + 3 * (replies & CORNERS).count_ones()
        + later_replies.count_ones()
        + (BESIDE_CORNERS >> square & 1) as u32
        + 2 * (!CORNERS >> square & 1) as u32;
    quarters as i32 * (REPLY_COST / 4)
}

/// An upper bound in discs from the other side's stable discs, if that is enough to fail at `alpha`.
#[inline(always)]
pub fn stability_bound(board: Board, alpha: i32) -> Option<i32> {
    let bound = |kept: u64| 64 - 2 * kept.count_ones() as i32;
    // Seldom are nearly all of its discs stable.
    if bound(board.other) + 8 > alpha {
        return None;
    }
    Some(bound(board.stable_others())).filter(|&upper| upper <= alpha)
}

impl Searcher {
    pub(super) fn near_end(&mut self, board: Board, alpha: i32, empties: u32) -> i32 {
        if empties > 3
            && let Some(upper) = stability_bound(board, alpha)
        {
            self.nodes += 1;
            return upper;
        }
        if empties < SORTED_FROM {
            return last_moves::solve(board, alpha, &mut self.nodes);
        }
        self.nodes += 1;
        let moves = board.moves();
        if moves == 0 {
            let is_over = board.pass().moves() == 0;
            return if is_over { board.final_score() } else { -self.near_end(board.pass(), !alpha, empties) };
        }
        let (quality, window) = (quality(empties, CERTAIN), (alpha * DISC, alpha * DISC + 1));
        let uses_table = empties >= TABLE_FROM;
        let mut hinted = NO_MOVE;
        if uses_table && let Some(entry) = self.table.find(board) {
            if let Some(score) = entry.settles(quality, window.0, window.1) {
                return score / DISC;
            }
            hinted = entry.best();
        }

        let (mut list, odd) = (MoveList::new(), last_moves::odd_quadrants(board.empty()));
        for square in Squares(moves) {
            let mut cost = -INFINITY;
            if square != hinted && moves & (moves - 1) != 0 {
                let next = board.after(square, board.flips(square));
                cost = replies_cost(next, square) - (odd >> square & 1) as i32 * ODD_QUADRANT_BONUS;
                if empties >= EVALUATED_FROM {
                    cost += self.evaluate(next) * DISC_COST / DISC;
                }
            }
            list.push(square, cost);
        }
        let mut best = (-65, hinted);
        while best.0 <= alpha
            && let Some(square) = list.pop_cheapest()
        {
            let score = -self.near_end(board.after(square, board.flips(square)), !alpha, empties - 1);
            if score > best.0 {
                best = (score, square);
            }
        }
        if uses_table {
            self.table.store(board, quality, window, best.0 * DISC, best.1);
        }
        best.0
    }
}
