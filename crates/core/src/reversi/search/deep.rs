//! Principal variation search of large subtrees, in the midgame and the endgame alike.

use super::near_end::{replies_cost, stability_bound};
use super::table::{NO_MOVE, Quality};
use super::{CERTAIN, INFINITY, MoveList, Searcher};
use crate::reversi::board::{Board, Squares};
use crate::reversi::eval::DISC;

/// The confidence of the searches that only put moves in order.
const ORDERING_CONFIDENCE: u8 = 10;

impl Searcher {
    fn quality(&self, depth: u32) -> Quality {
        (depth as u16) << 8 | u16::from(self.confidence)
    }

    pub(super) async fn deep(&mut self, board: Board, depth: u32, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let (mut moves, to_the_end) = (board.moves(), depth == board.empties());
        if board.is_over() {
            return board.final_score() * DISC;
        } else if moves == 0 {
            return -self.search(board.pass(), depth, -beta, -alpha).await;
        }
        let mut next_move = NO_MOVE;
        if let Some(entry) = self.table.find(board) {
            if let Some(score) = entry.settles(self.quality(depth), alpha, beta) {
                return score;
            }
            next_move = entry.best();
        }
        if to_the_end && let Some(score) = self.known_bound(board, moves, alpha) {
            return score;
        }
        if self.confidence != CERTAIN
            && beta == alpha + 1
            && let Some(score) = self.likely_bound(board, depth, alpha).await
        {
            return score;
        }

        let (mut best, mut list) = ((-INFINITY, next_move), MoveList::new());
        while best.0 < beta {
            // The table's move often cuts off, and then the rest need no ordering.
            if next_move == NO_MOVE {
                if moves != 0 {
                    list = self.order(board, std::mem::take(&mut moves), depth, alpha).await;
                }
                let Some(square) = list.pop_cheapest() else { break };
                next_move = square;
            }
            let square = std::mem::replace(&mut next_move, NO_MOVE);
            moves &= !(1 << square);
            let (next, floor) = (board.play(square), alpha.max(best.0));
            let mut ceiling = if best.0 == -INFINITY { beta } else { floor + 1 };
            let score = loop {
                let score = -self.search(next, depth - 1, -ceiling, -floor).await;
                self.rest(0).await;
                if score < ceiling || score >= beta {
                    break score;
                }
                ceiling = beta;
            };
            if score > best.0 {
                best = (score, square);
            }
        }
        self.table.store(board, self.quality(depth), (alpha, beta), best.0, best.1);
        best.0
    }

    /// A bound that needs no search: from stable discs, or from a move whose result is in the table.
    fn known_bound(&self, board: Board, moves: u64, alpha: i32) -> Option<i32> {
        let quality = self.quality(board.empties() - 1);
        for square in Squares(moves) {
            let reply = self.table.find(board.play(square)).and_then(|entry| entry.settles(quality, !alpha, -alpha));
            if let Some(score) = reply.filter(|&score| -score > alpha) {
                return Some(-score);
            }
        }
        stability_bound(board, alpha.div_euclid(DISC)).map(|upper| upper * DISC)
    }

    /// ProbCut: a shallow search that lands far outside the window stands in for the deep one.
    async fn likely_bound(&mut self, board: Board, depth: u32, alpha: i32) -> Option<i32> {
        let (empties, shallow_depth) = (board.empties(), depth / 5 * 2 + depth % 2);
        // The standard error grows as the board fills, and with the depth that is left out.
        let error = 3 * DISC / 2 + (64 - empties as i32) * DISC / 16 + (depth - shallow_depth) as i32 * DISC / 10;
        let margin = error * i32::from(self.confidence) / 10;
        let is_high = self.evaluate(board) > alpha;
        let bar = if is_high { alpha + margin } else { alpha - margin };
        if bar.abs() >= 62 * DISC || (self.search(board, shallow_depth, bar, bar + 1).await > bar) != is_high {
            return None;
        }
        // An endgame's bounds stay on the even scores that a game can end with.
        let step = if depth == empties { 2 * DISC } else { 1 };
        Some((alpha.div_euclid(step) + i32::from(is_high)) * step)
    }

    /// Puts first the moves that look best and leave the fewest replies.
    async fn order(&mut self, board: Board, moves: u64, depth: u32, alpha: i32) -> MoveList {
        let to_the_end = depth == board.empties();
        let look_ahead =
            if to_the_end { (depth as i32 - 12).max(0) as u32 * 4 / 8 } else { depth.saturating_sub(5) / 3 };
        let confidence = std::mem::replace(&mut self.confidence, ORDERING_CONFIDENCE);
        let mut list = MoveList::new();
        for square in Squares(moves) {
            let next = board.play(square);
            let (floor, ceiling) = (alpha - 8 * DISC, alpha + 16 * DISC);
            let (floor, ceiling) =
                if alpha <= -INFINITY { (-INFINITY, INFINITY) } else { (floor.max(-INFINITY), ceiling.min(INFINITY)) };
            let reply = self.search(next, look_ahead, -ceiling, -floor).await;
            let weight = if to_the_end { 8 } else { 24 };
            list.push(square, replies_cost(next, square) + reply * weight / DISC);
            self.rest(0).await;
        }
        self.confidence = confidence;
        list
    }
}
