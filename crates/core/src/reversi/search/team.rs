//! Several searches of one endgame, which share no memory and help each other by messages.
//!
//! Each is a whole search that could finish alone. It tells the others which large subtrees it enters and what it
//! proves of them. They put off a move that is being searched elsewhere, and later find its result in their own table.
//! So a message that is late or lost costs only time.

use super::table::{Table, quality};
use super::{CERTAIN, Searcher};
use crate::reversi::board::Board;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A smaller subtree is searched before a message about it would arrive.
const FEWEST_SHARED_EMPTIES: u32 = 15;
/// Only subtrees this near the root are shared, which bounds the messages however long the search takes.
const SHARED_PLIES: u32 = 8;

/// News of a null-window search.
#[derive(Clone, Copy)]
struct Finding {
    board: Board,
    alpha: i16,
    /// The score and the best move, or nothing if the search has just begun.
    result: Option<(i16, u8)>,
}

impl Finding {
    const BYTES: usize = 22;

    fn write(self, bytes: &mut Vec<u8>) {
        let (score, best) = self.result.unwrap_or_default();
        bytes.extend(self.board.mover.to_le_bytes());
        bytes.extend(self.board.other.to_le_bytes());
        bytes.extend(self.alpha.to_le_bytes());
        bytes.extend(score.to_le_bytes());
        bytes.extend([best, self.result.is_some().into()]);
    }

    fn read(bytes: &[u8; Self::BYTES]) -> Self {
        let discs = |at: usize| u64::from_le_bytes(std::array::from_fn(|index| bytes[at + index]));
        let score = |at: usize| i16::from_le_bytes([bytes[at], bytes[at + 1]]);
        Self {
            board: Board { mover: discs(0), other: discs(8) },
            alpha: score(16),
            result: (bytes[21] != 0).then_some((score(18), bytes[20])),
        }
    }
}

/// Findings on their way to and from a search, which is out of reach inside its future.
#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<Mail>>);

#[derive(Default)]
struct Mail {
    helper_number: u8,
    incoming: Vec<Finding>,
    outgoing: Vec<u8>,
}

impl Mailbox {
    fn lock(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_helper_number(&self, number: u8) {
        self.lock().helper_number = number;
    }

    pub fn deliver(&self, findings: &[u8]) {
        self.lock().incoming.extend(findings.as_chunks().0.iter().map(Finding::read));
    }

    pub fn collect(&self) -> Vec<u8> {
        std::mem::take(&mut self.lock().outgoing)
    }
}

/// One search's view of the others.
pub struct Team {
    mailbox: Mailbox,
    fewest_empties: u32,
    /// The positions that the others have entered and not finished.
    taken: Vec<Board>,
}

impl Team {
    /// Joins the searches of a position with `empties` empty squares.
    pub fn new(mailbox: Mailbox, empties: u32) -> Self {
        Self {
            mailbox,
            fewest_empties: empties.saturating_sub(SHARED_PLIES).max(FEWEST_SHARED_EMPTIES),
            taken: Vec::new(),
        }
    }

    /// Stores what the others have proved.
    fn catch_up(&mut self, table: &mut Table) {
        for Finding { board, alpha, result } in self.mailbox.lock().incoming.drain(..) {
            self.taken.retain(|&taken| taken != board);
            let window = (alpha.into(), i32::from(alpha) + 1);
            match result {
                Some((score, best)) => {
                    table.store(board, quality(board.empties(), CERTAIN), window, score.into(), best.into())
                }
                None => self.taken.push(board),
            }
        }
    }

    /// From 1 for a helper, and otherwise 0.
    fn helper_number(&self) -> u32 {
        self.mailbox.lock().helper_number.into()
    }

    /// Whether the move from `board` to `next` is better left to another search for now, after `put_off` others.
    /// Searches that reach a position together would choose the same moves, so each helper passes over a few.
    pub fn leaves_to_others(&self, board: Board, next: Board, put_off: u32) -> bool {
        self.taken.contains(&next) || (self.taken.contains(&board) && put_off < self.helper_number())
    }

    pub fn tell_of_start(&self, board: Board) {
        Finding { board, alpha: 0, result: None }.write(&mut self.mailbox.lock().outgoing);
    }

    pub fn tell_of_result(&self, board: Board, alpha: i32, score: i32, best: u32) {
        let finding = Finding { board, alpha: alpha as i16, result: Some((score as i16, best as u8)) };
        finding.write(&mut self.mailbox.lock().outgoing);
    }
}

impl Searcher {
    /// Whether the team hears of this search. Only proofs are shared, so no estimate can reach an exact score.
    pub fn is_shared(&self, board: Board, depth: u32) -> bool {
        let empties = board.empties();
        self.team.as_ref().is_some_and(|team| empties >= team.fewest_empties)
            && depth >= empties
            && self.confidence == CERTAIN
    }

    pub fn is_helper(&self) -> bool {
        self.team.as_ref().is_some_and(|team| team.helper_number() > 0)
    }

    /// Whether another search is at work on `board`.
    pub fn is_taken(&mut self, board: Board) -> bool {
        let Some(team) = &mut self.team else { return false };
        team.catch_up(&mut self.table);
        team.taken.contains(&board)
    }

    /// The score and the best move of `board`, if the team has settled it while this search was at work on it.
    pub(super) fn settled_by_team(&mut self, board: Board, alpha: i32) -> Option<(i32, u32)> {
        self.team.as_mut()?.catch_up(&mut self.table);
        let entry = self.table.find(board)?;
        Some((entry.settles(quality(board.empties(), CERTAIN), alpha, alpha + 1)?, entry.best()))
    }
}
