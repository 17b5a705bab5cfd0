//! Chooses the cell to open: a safe one, else a coin toss, else by perfect play, else by looking ahead.

use super::count::{BRIEF, Count};
use super::endgame::{self, Endgame};
use super::lookahead::{Candidate, fresh_neighbours, tells_nothing};
use super::twins;
use super::wide::Wide;
use crate::{Budget, Cell, Outcome};

const MOST_CANDIDATES: usize = 20;
/// A cell that seems this much worse than the most promising one is not looked into.
const MARGIN: f64 = 0.11;
/// The risk that one more fresh neighbour is worth, for choosing which cells to look into.
const FRESH_NEIGHBOUR: f64 = 0.005;

/// Why a cell is the one to open.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Basis {
    /// It is certainly safe.
    Safe,
    /// Its only risk is a coin toss that no number can ever settle, so nothing is gained by waiting.
    CoinToss,
    /// Every way to finish the game was searched, and no cell wins more often.
    Perfect {
        /// The chance of winning from here.
        wins: f64,
    },
    /// It best combines safety with the chance of progress. This is an estimate.
    Promising,
}

/// The cell to open next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The cell.
    pub cell: Cell,
    /// Its chance of being a mine.
    pub risk: f64,
    /// Why it was chosen.
    pub basis: Basis,
}

enum Phase {
    Tosses { anchor: usize },
    Endgame(Box<Endgame>),
    Lookahead { next: usize },
}

/// Works on a finished count whose certain cells are all settled.
pub struct Guesser {
    pub candidates: Vec<Candidate>,
    /// Positions with more layouts than this are not searched to the end.
    pub most_layouts: f64,
    phase: Phase,
    /// For each place, the part of its risk that is a coin toss.
    tosses: Vec<f64>,
}

impl Guesser {
    pub fn new(root: &Count) -> Self {
        let (phase, tosses) = (Phase::Tosses { anchor: 0 }, vec![0.0; root.risks.len()]);
        Self { candidates: Vec::new(), most_layouts: endgame::MOST_LAYOUTS, phase, tosses }
    }

    /// The safest cell, if any may be safe.
    pub fn safest(root: &Count) -> Option<Choice> {
        let mut safest = 0;
        for (place, &risk) in root.risks.iter().enumerate() {
            if risk < root.risks[safest] {
                safest = place;
            }
        }
        let risk = root.risks[safest];
        (risk < 1.0).then(|| choice(root, safest, if risk == 0.0 { Basis::Safe } else { Basis::Promising }))
    }

    /// For a position with no safe cell and some unknown ones.
    pub fn resume(&mut self, root: &Count, budget: &mut Budget) -> Option<Choice> {
        // Hundreds of counts as hard as this one would take too long.
        let can_look_ahead = root.work < BRIEF / 4;
        loop {
            match &mut self.phase {
                Phase::Tosses { anchor } if *anchor < root.risks.len() && can_look_ahead => {
                    if root.known.is_unknown(*anchor)
                        && let Some(place) = twins::weigh(root, *anchor, &mut self.tosses, budget)
                    {
                        return Some(choice(root, place, Basis::CoinToss));
                    }
                    *anchor += 1;
                }
                Phase::Tosses { .. } => {
                    let are_few = root.layouts.over(Wide::ONE) <= self.most_layouts;
                    match are_few.then(|| Endgame::new(&root.known)).flatten() {
                        Some(endgame) => self.phase = Phase::Endgame(Box::new(endgame)),
                        None => self.shortlist(root),
                    }
                }
                Phase::Endgame(endgame) => match endgame.resume(budget)? {
                    Outcome::Found((place, wins)) => return Some(choice(root, place, Basis::Perfect { wins })),
                    _ => self.shortlist(root),
                },
                Phase::Lookahead { next } => match self.candidates.get_mut(*next) {
                    Some(candidate) if can_look_ahead => {
                        *next += usize::from(!candidate.explore(root, self.tosses[candidate.place], budget));
                    }
                    _ => {
                        let mut best = &self.candidates[0];
                        for candidate in &self.candidates {
                            if candidate.score() > best.score() + 1e-9 {
                                best = candidate;
                            }
                        }
                        return Some(choice(root, best.place, Basis::Promising));
                    }
                },
            }
            if !budget.spend(1) {
                return None;
            }
        }
    }

    fn shortlist(&mut self, root: &Count) {
        let known = &root.known;
        let mut costs = vec![f64::MAX; root.risks.len()];
        // Cells far from every number differ only in how many neighbours they have, so one of each sort will do.
        let mut sorts_seen = 0u32;
        for place in (0..costs.len()).filter(|&place| known.is_unknown(place)) {
            let (fresh, spot) = (fresh_neighbours(known, place), known.spots[place]);
            if fresh == spot.around.count_ones() && spot.need == 0 && !known.touches_number(place) {
                if sorts_seen >> fresh & 1 != 0 {
                    continue;
                }
                sorts_seen |= 1 << fresh;
            }
            let penalty = if tells_nothing(known, place) { 1.0 } else { FRESH_NEIGHBOUR * f64::from(fresh) };
            costs[place] = root.risks[place] - self.tosses[place] + penalty;
        }
        let mut limit = f64::MAX;
        while self.candidates.len() < MOST_CANDIDATES {
            let place =
                (0..costs.len()).fold(0, |least, place| if costs[place] < costs[least] { place } else { least });
            if costs[place] >= limit {
                break;
            }
            limit = limit.min(costs[place] + MARGIN);
            costs[place] = f64::MAX;
            self.candidates.push(Candidate::new(place));
        }
        self.phase = Phase::Lookahead { next: 0 };
    }
}

#[inline(never)]
fn choice(root: &Count, place: usize, basis: Basis) -> Choice {
    Choice { cell: root.known.cell(place), risk: root.risks[place], basis }
}
