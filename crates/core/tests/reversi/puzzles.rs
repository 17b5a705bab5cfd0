use crate::plain::Plain;
use crate::support::fixture;
use crate::{after, played};
use masume_core::reversi::{Color, Dealer, Reversi, Solver, Wipeout};
use masume_core::{Budget, Outcome, Rng, Search};

fn deal(level: u8, seed: &str) -> Reversi {
    Dealer::new(level, Rng::from_text(seed)).run(Budget::unlimited()).found().unwrap()
}

#[test]
fn a_puzzle_has_exactly_one_winning_move() {
    for (level, seed) in (1..=6).flat_map(|level| ["a", "b", "c", "d"].map(|seed| (level, seed))) {
        let puzzle = deal(level, seed);
        assert_eq!((puzzle.turn(), puzzle.empties()), (Color::Black, 2 + 2 * u32::from(level)));
        let scores: Vec<_> = if level <= 3 {
            Plain::of(&puzzle, Color::Black).moves().into_iter().map(|(cell, next)| (cell, -next.score())).collect()
        } else {
            Solver::every_move(&puzzle, 1, 64).run(Budget::unlimited()).found().unwrap().scores
        };
        assert!(scores.len() >= 3);
        assert_eq!(scores.iter().filter(|&&(_, score)| score > 0).count(), 1, "{}", puzzle.text());
    }
}

/// The browser tests check the same file in wasm.
#[test]
fn daily_puzzles_never_change() {
    for line in fixture("reversi-daily.txt").lines() {
        let [date, level, board] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(deal(level.parse().unwrap(), date).text(), board, "{line}");
    }
}

#[test]
fn the_shortest_wipeout_is_found_from_each_point_of_a_nine_move_game() {
    let games = fixture("reversi-wipeouts.txt");
    for (game, made) in games.lines().zip([0, 1, 2].into_iter().chain((3..=9).cycle())) {
        let position = after(&game[..2 * made]);
        let line = Wipeout::new(&position).run(Budget::unlimited()).found().unwrap();
        assert_eq!(line.len(), 9 - made);
        assert_eq!(line.into_iter().fold(position, played).count(Color::White), 0);
    }
}

#[test]
fn a_wipeout_is_impossible_only_when_that_is_proved() {
    let both_hold_corners = Reversi::parse(&format!("XO-----O{}", "-".repeat(56)), Color::Black).unwrap();
    assert_eq!(Wipeout::new(&both_hold_corners).run(Budget::steps(100)), Outcome::Impossible);
    let one_is_out_of_reach = Reversi::parse(&format!("XO{}O---", "-".repeat(58)), Color::Black).unwrap();
    assert_eq!(Wipeout::new(&one_is_out_of_reach).run(Budget::steps(100)), Outcome::Impossible);
    assert_eq!(Wipeout::new(&Reversi::default()).run(Budget::steps(100)), Outcome::GaveUp);
}
