//! Several solvers of one endgame that pass their findings to each other.

use crate::engine::endgames;
use crate::support::fixture;
use masume_core::reversi::{Analysis, Reversi, Solver};
use masume_core::{Budget, Rng, Search};

/// About 3 ms of work.
const TURN_STEPS: u64 = 20_000;

/// The first solver's answer, and how many turns it took. Findings arrive a turn late, unless `is_lost` picks them.
fn solve_together(position: &Reversi, count: usize, mut is_lost: impl FnMut() -> bool) -> (Analysis, u32) {
    let mut solvers: Vec<_> = (0..count).map(|_| Solver::exact(position)).collect();
    (1..count).for_each(|number| solvers[number].become_helper(number as u8));
    for turn in 1.. {
        let mut told = Vec::new();
        for (index, solver) in solvers.iter_mut().enumerate() {
            if let (Some(outcome), 0) = (solver.resume(&mut Budget::steps(TURN_STEPS)), index) {
                return (outcome.found().unwrap(), turn);
            }
            told.push((index, solver.take_findings().unwrap()));
        }
        for (from, findings) in told.iter().filter(|_| !is_lost()) {
            for (_, solver) in solvers.iter_mut().enumerate().filter(|(index, _)| index != from) {
                solver.add_findings(findings);
            }
        }
    }
    unreachable!()
}

fn large_endgames() -> Vec<(Reversi, i32, String)> {
    let mut all = endgames(&fixture("reversi-endgames.tsv"), 20);
    all.retain(|(position, ..)| position.empties() == 20);
    all.truncate(4);
    all
}

#[test]
fn a_team_gives_the_answer_of_one_solver_whatever_is_lost() {
    let mut rng = Rng::new(3);
    for (position, score, _) in large_endgames() {
        let (alone, _) = solve_together(&position, 1, || false);
        for (count, lost_in_four) in [(2, 1), (4, 0), (3, 3)] {
            let (together, _) = solve_together(&position, count, || rng.below(4) < lost_in_four);
            assert_eq!((together.best, together.score, together.exact), (alone.best, score, true));
        }
    }
}

#[test]
fn two_solvers_need_far_fewer_turns_than_one() {
    let turns = |count| large_endgames().iter().map(|it| solve_together(&it.0, count, || false).1).sum::<u32>();
    let (alone, together) = (turns(1), turns(2));
    assert!(together * 13 < alone * 10, "{together} turns against {alone}");
}

#[test]
fn only_a_large_proof_can_be_shared() {
    let (small, ..) = endgames(&fixture("reversi-endgames.tsv"), 14).pop().unwrap();
    assert_eq!(Solver::exact(&small).take_findings(), None);
    assert_eq!(Solver::at_level(&Reversi::default(), 6, Rng::new(1)).take_findings(), None);
}
