//! A way from one position to another.

use super::{Jump, PegSolitaire, Solver};
use crate::{Budget, Outcome, Search};

/// Finds jumps that leave exactly the pegs of a target, or proves that there are none.
///
/// ```
/// use masume_core::peg_solitaire::{Lattice, PegSolitaire, Route};
/// use masume_core::{Budget, Outcome, Search};
/// let [from, near, far] = ["oo.oo.", "..o..o", "o....o"].map(|row| PegSolitaire::parse(row, Lattice::Square).unwrap());
/// assert_eq!(Route::new(&from, &near).run(Budget::unlimited()).found().map(|jumps| jumps.len()), Some(2));
/// assert_eq!(Route::new(&from, &far).run(Budget::unlimited()), Outcome::Impossible);
/// ```
pub struct Route(Option<Solver>);

impl Route {
    /// Prepares to go from `from` to `target`. That is impossible unless they have the same holes and lattice.
    pub fn new(from: &PegSolitaire, target: &PegSolitaire) -> Self {
        Self((from.board == target.board).then(|| Solver::toward(from, target.pegs)))
    }
}

impl Search for Route {
    type Answer = Vec<Jump>;

    fn resume(&mut self, budget: &mut Budget) -> Option<Outcome<Vec<Jump>>> {
        self.0.as_mut().map_or(Some(Outcome::Impossible), |solver| solver.resume(budget))
    }
}
