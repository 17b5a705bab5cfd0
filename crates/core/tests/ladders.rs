//! Every built-in stage can be solved.

use masume_core::minesweeper::{self, Face, Minesweeper, OddsSearch, StepKind, Teacher};
use masume_core::peg_solitaire::{self, Layout, PegSolitaire, Route};
use masume_core::reversi::{self, Color, Reversi};
use masume_core::{Budget, Game, Search, Status};
use std::collections::HashSet;

/// The English names and the puzzles, which must be distinct, and the same in Japanese.
fn stages(ladder: fn(bool) -> String) -> Vec<(String, String)> {
    let [english, japanese] = [false, true].map(|japanese| {
        let split = |stage: &str| stage.split_once('=').map(|(name, puzzle)| (name.into(), puzzle.into())).unwrap();
        let stages: Vec<(String, String)> = ladder(japanese).split("; ").map(split).collect();
        let texts: HashSet<_> = stages.iter().flat_map(|(name, puzzle)| [name, puzzle]).collect();
        assert_eq!(texts.len(), 2 * stages.len());
        assert_eq!(stages.iter().all(|(name, _)| name.is_ascii()), !japanese);
        stages
    });
    assert!(english.iter().map(|stage| &stage.1).eq(japanese.iter().map(|stage| &stage.1)));
    english
}

fn solve<S: Search>(search: S, name: &str) -> S::Answer {
    search.run(Budget::steps(20_000_000)).found().unwrap_or_else(|| panic!("{name} has no answer"))
}

#[test]
fn every_minefield_decides_a_cell_for_reasons_that_can_be_taught() {
    let course = stages(minesweeper::course);
    assert!(course.len() >= 20 && course[0].0 == "1-1");
    for (name, board) in course {
        let seen = Minesweeper::as_seen(&board, None).unwrap().seen();
        let (odds, mut patterns) = (solve(OddsSearch::new(&seen), &name), Vec::new());
        for index in 0..seen.size().area() {
            let cell = seen.size().cell(index);
            if seen.face(cell) == Some(Face::Flag) {
                assert_eq!(odds.certain(index), Some(true), "{name}: a flag must be provable");
            } else if odds.certain(index).is_some() {
                let steps = solve(Teacher::about(&seen, cell), &name).steps;
                assert!(steps.iter().all(|step| step.kind != StepKind::Together), "{name}: {cell}");
                patterns.extend(steps.iter().map(|step| step.pattern));
            }
        }
        assert!(!patterns.is_empty(), "{name}");
        let numbers_needed = solve(Teacher::new(&seen), &name).hint.numbers.len();
        assert!(numbers_needed >= 2, "{name}: one number gives it away");
        match name.split(' ').collect::<Vec<_>>()[..] {
            [pattern] => assert!(patterns.contains(&Some(pattern)), "{name}"),
            [count, "numbers"] => assert_eq!(["Three", "Four", "Five"][numbers_needed - 3], count),
            _ => {}
        }
    }
}

#[test]
fn every_peg_stage_can_be_cleared() {
    let mut starts = Vec::new();
    for (name, puzzle) in stages(peg_solitaire::ladder) {
        let mut boards = puzzle.split(':').map(|board| board.parse::<PegSolitaire>().unwrap());
        let (mut position, target) = (boards.next().unwrap(), boards.next());
        starts.push(position.clone());
        let jumps = match &target {
            Some(target) => solve(Route::new(&position, target), &name),
            None => solve(peg_solitaire::Solver::new(&position, None), &name),
        };
        assert!(jumps.len() >= 2, "{name}");
        jumps.into_iter().for_each(|jump| position.play(jump).unwrap());
        assert!(target.map_or(position.status() == Status::Won, |target| position == target), "{name}");
    }
    assert_eq!((starts[0].peg_count(), starts.last()), (3, Some(&PegSolitaire::layout(Layout::English))));
}

#[test]
fn black_has_one_winning_move_in_ever_larger_endgames() {
    let mut sizes = Vec::new();
    for (name, board) in stages(reversi::ladder) {
        let mut position: Reversi = board.parse().unwrap();
        assert!(position.turn() == Color::Black && name.starts_with(&format!("{} ", position.empties())), "{name}");
        sizes.push((position.empties(), position.legal_moves().count()));
        let scores = solve(reversi::Solver::every_move(&position, 64, 64), &name).scores;
        assert_eq!(scores.iter().filter(|&&(_, score)| score > 0).count(), 1, "{name}");
        while let Some(best) = solve(reversi::Solver::exact(&position), &name).best {
            position.play(best).unwrap();
        }
        assert_eq!(position.winner(), Some(Color::Black), "{name}");
    }
    assert!(sizes.len() >= 20 && sizes.is_sorted());
}
