//! Proves that the solver wins from every English position that can finish in the centre.
//!
//! Usage: peg-solitaire-check [--every 1] [--threads 1] [--hardest FILE]
//!
//! `--every 100` checks a hundredth of the positions, which proves nothing. `--hardest` writes the positions that need
//! the widest beam, for the tests and the benchmark.

use masume_core::peg_solitaire::internals::{BEAMS, NETWORK_BYTES, WEIGHTS};
use masume_tools::peg_solitaire::{Pegs, WINNABLE_POSITIONS, Winnable, missed, text};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let every: usize = arguments.opt_value_from_str("--every")?.unwrap_or(1);
    let threads: usize = arguments.opt_value_from_str("--threads")?.unwrap_or(1);
    let hardest_file: Option<std::path::PathBuf> = arguments.opt_value_from_str("--hardest")?;

    let started = std::time::Instant::now();
    let mut left: Vec<Pegs> = Winnable::enumerate().positions.into_iter().step_by(every).collect();
    println!("{:.0?}: checking {} of {WINNABLE_POSITIONS} positions", started.elapsed(), left.len());
    let mut hardest = Vec::new();
    for (network, width) in BEAMS {
        hardest = left;
        left = missed(&hardest, &WEIGHTS[network * NETWORK_BYTES..], width, threads);
        println!("{:.0?}: {} are left after width {width}", started.elapsed(), left.len());
    }
    let listed = |positions: &[Pegs]| positions.iter().map(|&pegs| text(pegs) + "\n").collect::<String>();
    if let Some(file) = hardest_file {
        std::fs::write(file, listed(&hardest))?;
    }
    print!("{}", listed(&left[..left.len().min(20)]));
    if left.is_empty() { Ok(()) } else { Err("the solver would call these winnable positions lost".into()) }
}
