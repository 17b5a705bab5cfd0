//! Checks that every game must pass, and access to the fixtures.
#![allow(dead_code, reason = "each test binary uses its own share")]

use masume_core::{Game, Playthrough, Rng};
use std::fmt::Debug;

pub fn fixture(name: &str) -> String {
    let path = format!("{}/../../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

pub fn json_lines(name: &str) -> Vec<serde_json::Value> {
    fixture(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Tries `attempts` moves from `propose`, legal or not, and checks undo, redo and the record along the way.
pub fn check_history<G>(start: G, attempts: usize, rng: &mut Rng, propose: impl Fn(&G, &mut Rng) -> G::Move)
where
    G: Game + PartialEq + Debug,
    G::Move: Debug,
{
    let mut game = Playthrough::new(start);
    for _ in 0..attempts {
        let before = game.clone();
        let chosen = propose(game.current(), rng);
        if game.play(chosen).is_err() {
            assert_eq!(game, before, "an illegal move changes nothing");
            continue;
        }
        assert_eq!(G::parse_move(&G::move_text(chosen)).ok(), Some(chosen));
        let after = game.current().clone();
        assert!(game.undo());
        assert_eq!(game.current(), before.current(), "undo restores");
        if rng.below(5) > 0 {
            assert!(game.redo());
            assert_eq!(game.current(), &after, "redo repeats");
        }
        let record = game.record();
        assert!(record.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._~".contains(&byte)), "{record}");
        assert_eq!(Playthrough::from_record(&record).unwrap(), game, "{record}");
    }
}

/// Feeds `read` seeded mutations of `samples`. It passes if nothing panics.
pub fn check_no_text_panics(samples: &[&str], read: impl Fn(&str)) {
    let noise: Vec<char> = "0123456789abdhxXOof.-_/!~*,; \t\n\r\"●○■□×…０Ａ\u{feff}\u{0}😀".chars().collect();
    let mut rng = Rng::new(1);
    for round in 0..4000 {
        let mut symbols: Vec<char> = samples[round % samples.len()].chars().collect();
        for _ in 0..=rng.below(4) {
            let at = rng.below(symbols.len() as u32 + 1) as usize;
            let end = (at + rng.below(3) as usize).min(symbols.len());
            let copies = [0, 1, 1, 1, 2, 300][rng.below(6) as usize];
            symbols.splice(at..end, std::iter::repeat_n(noise[rng.below(noise.len() as u32) as usize], copies));
        }
        read(&symbols.into_iter().collect::<String>());
    }
}
