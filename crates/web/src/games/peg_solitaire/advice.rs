//! What the solver has said about one start's games.
//!
//! Each fact is kept as the jumps that lead to it, so undo, redo and other lines of play never make it stale.

use crate::value::Value;
use masume_core::Game;
use masume_core::peg_solitaire::{Jump, PegSolitaire};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With the jump to make.
    Winnable(Jump),
    Lost,
    /// The solver ran out of time.
    Unknown,
}

#[derive(Default)]
pub struct Advice {
    /// A whole game that wins. Following it, hints never change their mind.
    winning: Vec<Jump>,
    /// Lines that are proved lost, or else were left undecided.
    doubtful: Vec<(Vec<Jump>, Verdict)>,
}

/// Enough for any search for the last winnable position, which needs two.
const MOST_DOUBTFUL: usize = 16;

impl Advice {
    /// The verdict after `moves`, if the solver has given one.
    pub fn verdict(&self, moves: &[Jump]) -> Option<Verdict> {
        if let Some(&next) = self.winning.get(moves.len()).filter(|_| self.winning.starts_with(moves)) {
            return Some(Verdict::Winnable(next));
        }
        let mut found = None;
        for (line, verdict) in &self.doubtful {
            if *verdict == Verdict::Lost && moves.starts_with(line) {
                return Some(Verdict::Lost);
            } else if line == moves {
                found = Some(*verdict);
            }
        }
        found
    }

    /// How many of the positions along `moves`, from the start on, are known to be winnable.
    pub fn winnable_positions(&self, moves: &[Jump]) -> usize {
        let is_winnable = |&made: &usize| matches!(self.verdict(&moves[..made]), Some(Verdict::Winnable(_)));
        (0..moves.len() + 1).take_while(is_winnable).count()
    }

    /// Takes the solver's answer for the position after `moves`.
    pub fn learn(&mut self, moves: &[Jump], answer: &Value) {
        let mut line = moves.to_vec();
        let verdict = match answer.get("result").text() {
            "solved" => {
                for written in answer.get("moves").list() {
                    if let Ok(jump) = PegSolitaire::parse_move(written.text()) {
                        line.push(jump);
                    }
                }
                self.winning = line;
                return;
            }
            "impossible" => Verdict::Lost,
            _ => Verdict::Unknown,
        };
        if self.doubtful.len() == MOST_DOUBTFUL {
            self.doubtful.remove(0);
        }
        self.doubtful.push((line, verdict));
    }
}
