//! Trains the Reversi evaluation from nothing by self-play, and writes its weights file.

mod model;
mod self_play;
mod writer;

use masume_core::Rng;
use masume_core::reversi::internals::{DISC, Evaluator};
use model::Model;
use self_play::{Round, Sample, play_game};
use std::time::Instant;

const USAGE: &str = "usage: reversi-train [--seed N] [--percent N] OUTPUT
  --seed     the seed of every random choice (1)
  --percent  plays this share of the games, for a quick trial (100)";

const ROUNDS: [Round; 8] = [
    Round { games: 15_000, depth: 1, hindsight: 1.0, exact_from: 8 },
    Round { games: 30_000, depth: 1, hindsight: 0.95, exact_from: 8 },
    Round { games: 50_000, depth: 1, hindsight: 0.9, exact_from: 9 },
    Round { games: 60_000, depth: 2, hindsight: 0.9, exact_from: 10 },
    Round { games: 100_000, depth: 2, hindsight: 0.85, exact_from: 10 },
    Round { games: 120_000, depth: 2, hindsight: 0.8, exact_from: 10 },
    Round { games: 120_000, depth: 3, hindsight: 0.75, exact_from: 11 },
    Round { games: 140_000, depth: 3, hindsight: 0.7, exact_from: 11 },
];
/// Each fit uses the games of the latest rounds: half of those played, and at most this many.
const MOST_ROUNDS_KEPT: usize = 4;
const PENALTY: f32 = 4.0;
/// How many terms survive each pruning. The last number sets the size of the file.
const TERMS_KEPT: [usize; 3] = [120_000, 90_000, 72_000];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let mut rng = Rng::new(arguments.opt_value_from_str("--seed")?.unwrap_or(1));
    let percent: u32 = arguments.opt_value_from_str("--percent")?.unwrap_or(100);
    let output = arguments.free_from_str::<String>().ok().filter(|path| !path.starts_with('-'));
    let Some(output) = output.filter(|_| (1..=1000).contains(&percent) && arguments.finish().is_empty()) else {
        eprintln!("{USAGE}");
        std::process::exit(2);
    };

    let started = Instant::now();
    let steps = |full: usize| (full * percent as usize / 100).max(full / 20);
    let mut model = Model::untrained();
    let (mut rounds, mut samples, mut held_out) = (Vec::new(), Vec::new(), Vec::new());
    for (number, round) in (1..).zip(&ROUNDS) {
        let evaluator = model.evaluator();
        rounds.push(play_games(&evaluator, round, round.games * percent / 100, &mut rng));
        held_out = play_games(&evaluator, round, 10 * percent, &mut rng);
        rounds.drain(..rounds.len().saturating_sub((number / 2).clamp(1, MOST_ROUNDS_KEPT)));
        samples = rounds.concat();
        rng.shuffle(&mut samples);
        println!("round {number}: {} positions after {:.0?}", samples.len(), started.elapsed());
        model.measure_leverage(&samples);
        model.fit(&samples, steps(150 + 100 * number), PENALTY);
        report("fitted", &model.evaluator(), &held_out);
    }
    for kept in TERMS_KEPT {
        model.prune(kept);
        model.fit(&samples, steps(600), PENALTY / 2.0);
        report("pruned", &model.evaluator(), &held_out);
    }
    // The shorter layers make up for the rounding of the longer ones.
    for digits in (2..=10).rev() {
        model.quantize(digits);
        model.fit(&samples, steps(if digits > 4 { 200 } else { 80 }), PENALTY / 6.0);
    }

    let bytes = writer::pack(&model);
    let (unpacked, fitted) = (Evaluator::unpack(&bytes), model.evaluator());
    assert!(held_out.iter().all(|sample| unpacked.score(sample.board) == fitted.score(sample.board)));
    report("packed", &unpacked, &held_out);
    std::fs::write(&output, &bytes)?;
    println!("wrote {} bytes to {output} after {:.0?}", bytes.len(), started.elapsed());
    Ok(())
}

fn play_games(evaluator: &Evaluator, round: &Round, games: u32, rng: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    for _ in 0..games {
        play_game(evaluator, round, rng, &mut samples);
    }
    samples
}

fn report(stage: &str, evaluator: &Evaluator, held_out: &[Sample]) {
    print!("  {stage}: mean error in discs, by empty squares:");
    for empties in [6..=12, 13..=20, 21..=30, 31..=40, 41..=60] {
        let in_range = held_out.iter().filter(|sample| empties.contains(&sample.board.empties()));
        let error = |sample: &Sample| (evaluator.score(sample.board) as f32 / DISC as f32 - sample.label).abs();
        let errors: Vec<_> = in_range.map(error).collect();
        print!("  {empties:?} {:.2}", errors.iter().sum::<f32>() / errors.len() as f32);
    }
    println!();
}
