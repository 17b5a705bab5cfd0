mod boards;
mod moves;
mod pegs;
mod reversi_games;
mod reversi_positions;
mod samples;
#[path = "../support/mod.rs"]
mod support;

use masume_core::reversi::Reversi;
use masume_core::{Cell, Game, Playthrough, Rng};

/// A game of at most `length` random moves.
fn random_game(start: Reversi, length: usize, rng: &mut Rng) -> Playthrough<Reversi> {
    let mut game = Playthrough::new(start);
    for _ in 0..length {
        let legal: Vec<Cell> = game.current().legal_moves().collect();
        if !legal.is_empty() {
            game.play(legal[rng.below(legal.len() as u32) as usize]).unwrap();
        }
    }
    game
}

/// Replaces each of `symbols` with the word at its place in `words`.
fn spell(text: &str, symbols: &str, words: &[&str]) -> String {
    let word = |symbol| symbols.chars().position(|known| known == symbol).map(|at| words[at].to_owned());
    text.chars().map(|symbol| word(symbol).unwrap_or(symbol.into())).collect()
}

fn names<G: Game>(moves: &[G::Move]) -> String {
    moves.iter().map(|&chosen| G::move_text(chosen)).collect::<Vec<_>>().join(" ")
}
