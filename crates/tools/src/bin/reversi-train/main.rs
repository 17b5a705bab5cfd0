//! Trains the Reversi evaluation from nothing by self-play, and writes its weights file.

mod checkpoint;
mod matrix;
mod model;
mod schedule;
mod self_play;
mod shape;

use masume_core::Rng;
use masume_core::reversi::internals::{DISC, Evaluator};
use model::Model;
use rayon::prelude::*;
use schedule::{BATCH, SETTLING_RATE, STEPS_A_UNIT, Stage};
use self_play::{Sample, play_game};
use shape::HIDDEN_UNITS;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Instant;

const USAGE: &str = "usage: reversi-train [--seed N] [--percent N] [--keep FOLDER] OUTPUT
  --seed     the seed of every random choice (1)
  --percent  does this share of the work, for a quick trial (100)
  --keep     saves each round there, and skips the rounds that it finds there";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let seed: u32 = arguments.opt_value_from_str("--seed")?.unwrap_or(1);
    let percent: u32 = arguments.opt_value_from_str("--percent")?.unwrap_or(100);
    let folder: Option<PathBuf> = arguments.opt_value_from_str("--keep")?;
    let output = arguments.free_from_str::<String>().ok().filter(|path| !path.starts_with('-'));
    let Some(output) = output.filter(|_| (1..=1000).contains(&percent) && arguments.finish().is_empty()) else {
        eprintln!("{USAGE}");
        std::process::exit(2);
    };
    folder.iter().try_for_each(std::fs::create_dir_all)?;

    let started = Instant::now();
    let rng_of_round = |round: u64| Rng::new(u64::from(seed) << 32 | round);
    let mut model = Model::untrained(&mut rng_of_round(0));
    let mut memory = VecDeque::new();
    for (number, stage) in (1..).zip(schedule::rounds(percent)) {
        let path = folder.as_ref().map(|folder| folder.join(format!("seed-{seed}-percent-{percent}-round-{number}")));
        memory.drain(..memory.len().saturating_sub(stage.memory));
        if let Some(path) = path.as_ref().filter(|path| path.exists()) {
            memory.extend(checkpoint::load(path, &mut model)?);
            continue;
        }
        let evaluator = Evaluator::unpack(&model.pack());
        let samples = play_and_learn(&stage, &evaluator, &mut model, &memory, &mut rng_of_round(number));
        println!("round {number}, after {:.0?}: {}", started.elapsed(), errors(&evaluator, &samples));
        if let Some(path) = path {
            checkpoint::save(&path, &mut model, &samples)?;
        }
        memory.extend(samples);
        std::fs::write(&output, model.pack())?;
    }
    let mut rng = rng_of_round(u32::MAX.into());
    for unit in 1..=HIDDEN_UNITS {
        model.settle(unit - 1);
        // The running mean needs a while to catch up with the last of them.
        for _ in 0..STEPS_A_UNIT * if unit == HIDDEN_UNITS { 15 } else { 1 } * percent / 100 {
            model.learn(&draw(&memory, &mut rng), SETTLING_RATE);
        }
    }
    std::fs::write(&output, model.pack())?;
    println!("wrote {output} after {:.0?}", started.elapsed());
    Ok(())
}

/// Plays a round's games, while the model learns from earlier ones. The number of cores does not change the result.
fn play_and_learn(
    stage: &Stage,
    evaluator: &Evaluator,
    model: &mut Model,
    memory: &VecDeque<Sample>,
    rng: &mut Rng,
) -> Vec<Sample> {
    let seeds: Vec<u64> = (0..stage.games).map(|_| rng.next_u64()).collect();
    let steps = if memory.is_empty() { 0 } else { stage.steps };
    let learn = || (0..steps).for_each(|_| model.learn(&draw(memory, rng), stage.rate));
    let games = seeds.par_iter().with_max_len(100);
    let play = || games.flat_map_iter(|&seed| play_game(evaluator, stage.style, &mut Rng::new(seed))).collect();
    rayon::join(learn, play).1
}

/// A random batch, with positions of like age together, since they use the same parts of the tables.
fn draw(memory: &VecDeque<Sample>, rng: &mut Rng) -> Vec<Sample> {
    let places: Vec<_> = (0..BATCH).map(|_| rng.below(memory.len() as u32) as usize).collect();
    let mut batch: Vec<_> = places.into_iter().map(|place| memory[place]).collect();
    batch.sort_by_key(|sample| sample.board.empties());
    batch
}

/// How well the evaluation foresaw games that it has not learnt from yet.
fn errors(evaluator: &Evaluator, samples: &[Sample]) -> String {
    let by_empties = [6..=8, 9..=12, 13..=20, 21..=30, 31..=40, 41..=60].map(|empties| {
        let in_range = samples.iter().filter(|sample| empties.contains(&sample.board.empties()));
        let error = |sample: &Sample| (evaluator.score(sample.board) as f32 / DISC as f32 - sample.label).abs();
        let errors: Vec<_> = in_range.map(error).collect();
        format!("{empties:?} {:.2}", errors.iter().sum::<f32>() / errors.len() as f32)
    });
    format!("mean error in discs, by empty squares: {}", by_empties.join("  "))
}
