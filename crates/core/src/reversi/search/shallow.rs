//! The last few plies before the evaluation.

use super::near_end::replies_cost;
use super::table::{NO_MOVE, quality};
use super::{CERTAIN, INFINITY, MoveList, Searcher};
use crate::reversi::board::{BESIDE_CORNERS, Board, CORNERS, Squares};
use crate::reversi::eval::DISC;

/// A search whose leaves would have no more empty squares than this goes to the end instead, which costs no more.
const SOLVED_LEAF_EMPTIES: u32 = 6;

impl Searcher {
    pub(super) fn shallow(&mut self, board: Board, depth: u32, alpha: i32, beta: i32) -> i32 {
        if depth == 0 {
            return if board.mover == 0 { -64 * DISC } else { self.evaluate(board) };
        }
        self.nodes += 1;
        let mut moves = board.moves();
        if moves == 0 {
            let is_over = board.pass().moves() == 0;
            return if is_over {
                board.final_score() * DISC
            } else {
                -self.shallow(board.pass(), depth, -beta, -alpha)
            };
        }
        let empties = board.empties();
        // ProbCut, with the evaluation as the shallow search. This near the leaves a mistake costs less.
        if self.confidence != CERTAIN {
            let score = self.expected_score(board, depth);
            let margin = self.margin(empties, depth) * (5 + 2 * depth as i32) / 16;
            if score - margin >= beta {
                return score - margin;
            } else if score + margin <= alpha {
                return score + margin;
            }
        }
        if beta == alpha + 1 && empties <= depth + SOLVED_LEAF_EMPTIES {
            return self.small_endgame(board, alpha);
        }
        let quality = quality(depth, self.confidence);
        let mut next_move = NO_MOVE;
        if depth > 1
            && let Some(entry) = self.table.find(board)
        {
            if let Some(score) = entry.settles(quality, alpha, beta) {
                return score;
            }
            next_move = entry.best();
        }

        let mut best_score = -INFINITY;
        let mut best_move = next_move;
        let mut list = MoveList::new();
        while best_score < beta {
            if next_move == NO_MOVE {
                for square in Squares(std::mem::take(&mut moves)) {
                    list.push(square, self.shallow_cost(board, square, depth));
                }
                let Some(square) = list.pop_cheapest() else { break };
                next_move = square;
            }
            let square = std::mem::replace(&mut next_move, NO_MOVE);
            moves &= !(1 << square);
            let score = -self.shallow(board.play(square), depth - 1, -beta, -alpha.max(best_score));
            self.cut_offs.note(empties, square, score >= beta);
            if score > best_score {
                best_score = score;
                best_move = square;
            }
        }
        if depth > 1 {
            self.table.store(board, quality, (alpha, beta), best_score, best_move);
        }
        best_score
    }

    /// How unpromising a move is. The nearer the leaves, the less it is worth spending to find out.
    #[inline(always)]
    fn shallow_cost(&mut self, board: Board, square: u32, depth: u32) -> i32 {
        let promise = self.cut_offs.promise(board.empties(), square);
        if depth == 1 {
            return 16 * ((BESIDE_CORNERS >> square & 1) as i32 - (CORNERS >> square & 1) as i32) - promise;
        }
        let next = board.play(square);
        replies_cost(next, next.moves(), square) - promise / 16 + if depth > 2 { self.evaluate(next) } else { 0 }
    }
}
