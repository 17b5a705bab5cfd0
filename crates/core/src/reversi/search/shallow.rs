//! The last few plies before the evaluation.

use super::near_end::replies_cost;
use super::table::{NO_MOVE, quality};
use super::{CERTAIN, INFINITY, MoveList, Searcher};
use crate::reversi::board::{BESIDE_CORNERS, Board, CORNERS, Squares};
use crate::reversi::eval::DISC;

impl Searcher {
    pub(super) fn shallow(&mut self, board: Board, depth: u32, alpha: i32, beta: i32) -> i32 {
        if depth == 0 {
            return if board.mover == 0 { -64 * DISC } else { self.evaluate(board) };
        }
        self.nodes += 1;
        let moves = board.moves();
        if moves == 0 {
            let is_over = board.pass().moves() == 0;
            return if is_over {
                board.final_score() * DISC
            } else {
                -self.shallow(board.pass(), depth, -beta, -alpha)
            };
        }
        let quality = quality(depth, CERTAIN);
        let mut hinted = NO_MOVE;
        if depth > 1
            && let Some(entry) = self.table.find(board)
        {
            if let Some(score) = entry.settles(quality, alpha, beta) {
                return score;
            }
            hinted = entry.best();
        }

        let mut list = MoveList::new();
        for square in Squares(moves) {
            let cost = match depth {
                _ if square == hinted => -INFINITY,
                1 => (BESIDE_CORNERS >> square & 1) as i32 - (CORNERS >> square & 1) as i32,
                2 => replies_cost(board.play(square), square),
                _ => self.evaluate(board.play(square)),
            };
            list.push(square, cost);
        }
        let mut best = (-INFINITY, hinted);
        while best.0 < beta
            && let Some(square) = list.pop_cheapest()
        {
            let score = -self.shallow(board.play(square), depth - 1, -beta, -alpha.max(best.0));
            if score > best.0 {
                best = (score, square);
            }
        }
        if depth > 1 {
            self.table.store(board, quality, (alpha, beta), best.0, best.1);
        }
        best.0
    }
}
