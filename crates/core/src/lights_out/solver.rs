//! The fewest presses that darken a board.

use super::LightsOut;
use super::algebra::{Algebra, QuietPattern};
use super::branch_and_bound::BranchAndBound;
use super::walsh::Walsh;
use crate::{Budget, Grid, Outcome, Search};

/// Presses that darken a board, in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// How often to press each cell.
    pub presses: Grid,
    /// How many presses that makes.
    pub count: u32,
    /// Whether it is proved that no fewer will do.
    pub optimal: bool,
}

/// Finds the fewest presses, or proves that there is no solution. If it has to give up, it still has a valid solution.
///
/// ```
/// use masume_core::lights_out::{LightsOut, Solver};
/// use masume_core::{Budget, Outcome, Search};
/// let board = LightsOut::parse("10000/00000/00000/00000/00000", None)?;
/// assert_eq!(Solver::new(&board).run(Budget::unlimited()), Outcome::Impossible);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver(Option<Minimizer>);

impl Solver {
    /// Prepares to solve `board`.
    pub fn new(board: &LightsOut) -> Self {
        let algebra = Algebra::new(board);
        Self(algebra.any_solution(board).map(|presses| Minimizer::new(presses, &algebra.quiet_patterns, board.colors)))
    }
}

impl Search for Solver {
    type Answer = Solution;

    fn resume(&mut self, budget: &mut Budget) -> Option<Outcome<Solution>> {
        let finished = self.0.as_mut().is_none_or(|minimizer| minimizer.resume(budget));
        finished.then(|| self.give_up())
    }

    fn give_up(&mut self) -> Outcome<Solution> {
        self.0.as_ref().map_or(Outcome::Impossible, |minimizer| Outcome::Found(minimizer.best.clone()))
    }

    fn progress(&self) -> Option<f32> {
        match &self.0.as_ref()?.method {
            Method::TwoColors(walsh) => Some(walsh.progress()),
            Method::MoreColors(tree) => tree.progress(),
        }
    }
}

/// Finds the shortest of all the press patterns that do the same as a given one.
pub(super) struct Minimizer {
    pub best: Solution,
    method: Method,
}

enum Method {
    TwoColors(Walsh),
    MoreColors(BranchAndBound),
}

impl Minimizer {
    pub fn new(presses: Grid, quiet_patterns: &[QuietPattern], colors: u8) -> Self {
        let method = match colors {
            2 => Method::TwoColors(Walsh::new(&presses, quiet_patterns)),
            _ => Method::MoreColors(BranchAndBound::new(&presses, quiet_patterns, colors)),
        };
        let count = presses.values().iter().map(|&times| u32::from(times)).sum();
        Self { best: Solution { presses, count, optimal: quiet_patterns.is_empty() }, method }
    }

    /// Says whether it has finished.
    pub fn resume(&mut self, budget: &mut Budget) -> bool {
        while !self.best.optimal && !budget.is_spent() {
            budget.spend(match &mut self.method {
                Method::TwoColors(walsh) => walsh.step(&mut self.best),
                Method::MoreColors(tree) => tree.step(&mut self.best),
            });
        }
        self.best.optimal
    }
}
