//! Principal variation search of large subtrees, in the midgame and the endgame alike.

use super::near_end::{replies_cost, stability_bound};
use super::table::{NO_MOVE, quality};
use super::{CERTAIN, INFINITY, MoveList, Searcher};
use crate::reversi::board::{Board, Squares};
use crate::reversi::eval::DISC;

/// The confidence of the searches that only put moves in order.
const ORDERING_CONFIDENCE: u8 = 7;
/// What a disc of the opponent's expected score adds to [`replies_cost`].
const ENDGAME_DISC_COST: i32 = 6;
const MIDGAME_DISC_COST: i32 = 48;
/// In the midgame, moves after this many are first searched [`REDUCTION`] plies less deep, as they seldom turn out best.
const FULLY_SEARCHED_MOVES: u32 = 2;
const REDUCTION: u32 = 2;
/// The cost of a move that has been put off, which is more than that of any other.
const PUT_OFF_COST: i32 = 1 << 20;

impl Searcher {
    pub(super) async fn deep(&mut self, board: Board, depth: u32, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let mut moves = board.moves();
        let to_the_end = depth == board.empties();
        if board.is_over() {
            return board.final_score() * DISC;
        } else if moves == 0 {
            return -self.search(board.pass(), depth, -beta, -alpha).await;
        }
        let mut next_move = NO_MOVE;
        if let Some(entry) = self.table.find(board) {
            if let Some(score) = entry.settles(quality(depth, self.confidence), alpha, beta) {
                return score;
            }
            // The move that looked best to a shallow search is seldom the quickest to prove.
            if !to_the_end || entry.depth() == depth {
                next_move = entry.best();
            }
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

        let mut best_score = -INFINITY;
        let mut best_move = next_move;
        let mut list = MoveList::new();
        let may_reduce = !to_the_end && self.confidence != CERTAIN && beta == alpha + 1;
        let mut tried = 0;
        let is_shared = self.is_shared(board, depth);
        let mut put_off = 0u64;
        if is_shared && let Some(team) = &self.team {
            team.tell_of_start(board);
        }
        while best_score < beta {
            if is_shared && let Some(settled) = self.settled_by_team(board, alpha) {
                (best_score, best_move) = settled;
                break;
            }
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
            let next = board.play(square);
            // The first move is likely to cut off, so the whole team works on it.
            let may_put_off = is_shared && tried > 0 && put_off >> square & 1 == 0;
            if may_put_off
                && self.team.as_ref().is_some_and(|team| team.leaves_to_others(board, next, put_off.count_ones()))
            {
                put_off |= 1 << square;
                list.push(square, PUT_OFF_COST);
                continue;
            }
            let floor = alpha.max(best_score);
            // After the first move a null window is enough, unless the move turns out better.
            let mut ceiling = if best_score == -INFINITY { beta } else { floor + 1 };
            let mut reduction = if may_reduce && tried >= FULLY_SEARCHED_MOVES { REDUCTION } else { 0 };
            let score = loop {
                let score = -self.search(next, depth - 1 - reduction, -ceiling, -floor).await;
                self.pause_if_due(0).await;
                if score < ceiling || (score >= beta && reduction == 0) {
                    break score;
                }
                (ceiling, reduction) = (beta, 0);
            };
            tried += 1;
            if score > best_score {
                best_score = score;
                best_move = square;
            }
        }
        self.table.store(board, quality(depth, self.confidence), (alpha, beta), best_score, best_move);
        if is_shared && let Some(team) = &self.team {
            team.tell_of_result(board, alpha, best_score, best_move);
        }
        best_score
    }

    /// A bound that needs no search: from stable discs, or from a move whose result is in the table.
    fn known_bound(&self, board: Board, moves: u64, alpha: i32) -> Option<i32> {
        let quality = quality(board.empties() - 1, self.confidence);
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
        let empties = board.empties();
        let shallow_depth = depth / 6 * 2 + depth % 2;
        let margin = self.margin(empties, depth - shallow_depth);
        let lead = self.expected_score(board, depth) - alpha;
        let is_high = lead > 0;
        let bar = if is_high { alpha + margin } else { alpha - margin };
        // The evaluation alone tells where the shallow search would be wasted, because it would surely fail or pass.
        if bar.abs() >= 62 * DISC || lead.abs() < margin / 2 {
            return None;
        }
        let is_plain = lead.abs() > margin * 17 / 10;
        if !is_plain && (self.search(board, shallow_depth, bar, bar + 1).await > bar) != is_high {
            return None;
        }
        // An endgame's bounds stay on the even scores that a game can end with.
        let step = if depth == empties { 2 * DISC } else { 1 };
        Some((alpha.div_euclid(step) + i32::from(is_high)) * step)
    }

    /// Puts first the moves that look best and leave the fewest replies.
    async fn order(&mut self, board: Board, moves: u64, depth: u32, alpha: i32) -> MoveList {
        // Near the end a small subtree matters as much as a good score; before it, the score matters more.
        let (look_ahead, disc_cost) = match depth == board.empties() {
            true => (depth.saturating_sub(16) / 3, ENDGAME_DISC_COST),
            false => (depth.saturating_sub(11) / 3, MIDGAME_DISC_COST),
        };
        // A move that is far from the window needs no precise score.
        let floor = (alpha - 8 * DISC).max(-INFINITY);
        let ceiling = if alpha == -INFINITY { INFINITY } else { (alpha + 16 * DISC).min(INFINITY) };
        let confidence = std::mem::replace(&mut self.confidence, ORDERING_CONFIDENCE);
        let mut list = MoveList::new();
        for square in Squares(moves) {
            let next = board.play(square);
            let reply = self.search(next, look_ahead, -ceiling, -floor).await;
            list.push(square, replies_cost(next, next.moves(), square) + reply * disc_cost / DISC);
            self.pause_if_due(0).await;
        }
        self.confidence = confidence;
        list
    }
}
