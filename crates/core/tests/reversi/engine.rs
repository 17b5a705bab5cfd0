use crate::plain::{Plain, scattered};
use crate::support::{fixture, for_all, shared_file};
use crate::{after, from_play, played};
use masume_core::reversi::{Analysis, Color, Reversi, Solver};
use masume_core::{Budget, Cell, Game, Outcome, Rng, Search, Status};
use proptest::prop_oneof;

fn finish(solver: Solver) -> Analysis {
    solver.run(Budget::unlimited()).found().unwrap()
}

/// Each position of a table with at most `most_empties`, its score and its best moves.
pub fn endgames(table: &str, most_empties: u32) -> Vec<(Reversi, i32, String)> {
    let read = |line: &str| {
        let columns: Vec<_> = line.split('\t').collect();
        let turn = if columns[2] == "X" { Color::Black } else { Color::White };
        (Reversi::parse(columns[1], turn).unwrap(), columns[4].parse().unwrap(), columns[5].to_string())
    };
    table.lines().skip(1).map(read).filter(|(position, ..)| position.empties() <= most_empties).collect()
}

fn check_endgames(table: &str, most_empties: u32, solver: impl Fn(&Reversi) -> Solver) {
    for (position, score, best) in endgames(table, most_empties) {
        let analysis = finish(solver(&position));
        assert_eq!((analysis.score, analysis.exact), (score, true), "{}", position.text());
        assert!(best.contains(&analysis.best.unwrap().name()), "{}", position.text());
    }
}

#[test]
fn level_6_is_perfect_from_20_empties() {
    check_endgames(&fixture("reversi-endgames.tsv"), 20, |position| Solver::at_level(position, 6, Rng::new(1)));
}

#[test]
fn the_ffo_positions_are_solved_exactly() {
    if let Some(table) = shared_file("reversi-ffo.tsv") {
        check_endgames(&table, 19, Solver::exact);
    }
}

#[test]
fn scores_of_every_move_name_all_the_best_ones() {
    for (position, score, best) in endgames(&fixture("reversi-endgames.tsv"), 14) {
        let analysis = finish(Solver::every_move(&position, 4, 14));
        let mut found: Vec<_> = analysis.scores.iter().filter(|it| it.1 >= score).map(|it| it.0.name()).collect();
        found.sort();
        assert_eq!((found.join(","), analysis.exact), (best, true));
    }
}

#[test]
fn exact_scores_match_plain_minimax() {
    for_all(320, prop_oneof![from_play(0..8), scattered(0..8)], |position| {
        let plain = Plain::of(&position, position.turn());
        let expected: Vec<_> = plain.moves().into_iter().map(|(cell, next)| (cell, -next.score())).collect();
        let best = expected.iter().map(|&(_, score)| score).max().unwrap_or_else(|| plain.score());
        let (all, one) = (finish(Solver::every_move(&position, 1, 64)), finish(Solver::exact(&position)));
        assert_eq!((all.scores, all.exact), (expected, true), "{}", position.text());
        assert_eq!((one.score, one.exact), (best, true), "{}", position.text());
    });
}

/// The table, pruning and ordering must not change a score: it equals the best of the next positions' scores.
#[test]
fn exact_scores_agree_from_one_move_to_the_next() {
    for_all(60, prop_oneof![from_play(8..15), scattered(8..15)], |position| {
        let score_of = |cell| {
            let next = played(position, cell);
            finish(Solver::exact(&next)).score * if next.turn() == position.turn() { 1 } else { -1 }
        };
        let best = position.legal_moves().map(score_of).max().unwrap_or(position.lead(position.turn()));
        assert_eq!(finish(Solver::exact(&position)).score, best, "{}", position.text());
    });
}

#[test]
fn a_search_in_slices_repeats_no_work() {
    let (position, ..) = endgames(&fixture("reversi-endgames.tsv"), 18).pop().unwrap();
    let (mut solver, mut slices) = (Solver::exact(&position), 0);
    let sliced = loop {
        slices += 1;
        if let Some(outcome) = solver.resume(&mut Budget::steps(1)) {
            break outcome;
        }
    };
    assert!(slices > 10);
    assert_eq!(sliced, Outcome::Found(finish(Solver::exact(&position))));
}

#[test]
fn out_of_time_a_level_still_moves_and_a_proof_gives_up() {
    let position = after("f5d6c3d3c4");
    assert_eq!(Solver::exact(&position).run(Budget::steps(50_000)), Outcome::GaveUp);
    for level in 1..=6 {
        let analysis = Solver::at_level(&position, level, Rng::new(1)).give_up().found().unwrap();
        assert!(position.is_legal(analysis.best.unwrap()) && !analysis.exact);
    }
}

#[test]
fn the_evaluation_is_the_same_from_every_side() {
    for_all(30, from_play(20..50), |position| {
        let cells: Vec<_> = position.text().replace('/', "").chars().collect();
        let turned: String = (0..64).map(|index| cells[(7 - index % 8) * 8 + index / 8]).collect();
        let mirrored: String = (0..64).map(|index| cells[index ^ 7]).collect();
        let score = |position: &Reversi| finish(Solver::every_move(position, 1, 0)).score;
        for image in [turned, mirrored] {
            assert_eq!(score(&Reversi::parse(&image, position.turn()).unwrap()), score(&position));
        }
    });
}

type Player = fn(&Reversi, &mut Rng) -> Cell;

fn level<const LEVEL: u8>(position: &Reversi, rng: &mut Rng) -> Cell {
    finish(Solver::at_level(position, LEVEL, Rng::new(rng.next_u64()))).best.unwrap()
}

/// Knows only to take corners and to keep off the cells beside them.
fn learner(position: &Reversi, rng: &mut Rng) -> Cell {
    let from_edge = |place: u8| place.min(7 - place);
    let risk = |cell: Cell| [0, 2, 1, 1][usize::from(from_edge(cell.column).max(from_edge(cell.row)))];
    let least = position.legal_moves().map(risk).min();
    let safest: Vec<Cell> = position.legal_moves().filter(|&cell| Some(risk(cell)) == least).collect();
    safest[rng.below(safest.len() as u32) as usize]
}

fn percent_won(first: Player, second: Player, games: u32) -> u32 {
    let mut rng = Rng::new(6);
    let half_points = (0..games).map(|game| {
        let (mut position, side) = (Reversi::default(), [Color::Black, Color::White][game as usize % 2]);
        while position.status() == Status::Playing {
            position = played(position, if position.turn() == side { first } else { second }(&position, &mut rng));
        }
        (position.lead(side).signum() + 1) as u32
    });
    half_points.sum::<u32>() * 50 / games
}

#[test]
fn each_level_beats_the_one_below_and_a_learner_beats_the_first() {
    let pairs: [(Player, Player, u32); 5] = [
        (learner, level::<1>, 200),
        (level::<2>, level::<1>, 100),
        (level::<3>, level::<2>, 100),
        (level::<4>, level::<3>, 60),
        (level::<5>, level::<4>, 20),
    ];
    let percents = pairs.map(|(stronger, weaker, games)| percent_won(stronger, weaker, games));
    assert!(percents.iter().all(|&percent| percent >= 70), "{percents:?}");
}

#[test]
fn games_vary_with_the_seed_and_only_with_it() {
    for level in 1..=6 {
        let opening = |seed| {
            let mut rng = Rng::new(seed);
            (0..6).fold(after("f5"), |position, _| {
                let solver = Solver::at_level(&position, level, Rng::new(rng.next_u64()));
                played(position, solver.run(Budget::steps(20_000)).found().unwrap().best.unwrap())
            })
        };
        assert_eq!(opening(0), opening(0));
        assert!((1..8).any(|seed| opening(seed) != opening(0)), "level {level}");
    }
}
