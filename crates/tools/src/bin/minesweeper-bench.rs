//! Times the Minesweeper solver and dealer natively, each beside a peer.
//!
//! `cargo run --release -p masume-tools --features ms_toollib --bin minesweeper-bench`

use masume_core::minesweeper::{Dealer, Hinter, Minesweeper, OddsSearch, Seen, Solver};
use masume_core::{Budget, Cell, Rng, Search, Size};
use masume_tools::Timings;
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const POSITIONS: &str = include_str!("../../../../tests/fixtures/minesweeper-bench.jsonl");
const REPEATS: usize = 5;

fn main() {
    let read = |line: &str| {
        let position: serde_json::Value = serde_json::from_str(line).unwrap();
        Seen::parse(position["board"].as_str().unwrap(), position["mines"].as_u64().unwrap() as u32).unwrap()
    };
    let positions: Vec<Seen> = POSITIONS.lines().map(read).collect();
    println!("{} expert positions, the fastest of {REPEATS} runs of each", positions.len());
    time_positions("probabilities", &positions, |seen| OddsSearch::new(seen).run(Budget::unlimited()).found().unwrap());
    peer::time(&positions);
    time_positions("probabilities and best cell", &positions, |seen| Solver::new(seen).run(Budget::unlimited()));
    time_positions("hint", &positions, |seen| Hinter::new(seen).run(Budget::unlimited()));

    println!("\nFields without a guess, from a random first click");
    for (width, height, mines, deals) in
        [(8, 8, 10, 500), (16, 16, 40, 500), (30, 16, 99, 500), (30, 16, 170, 100), (100, 100, 2000, 5)]
    {
        time_deals(Size::new(width, height), mines, deals);
    }
    time_sgt_mines("30x16n99", 300);
    time_sgt_mines("30x16n170", 20);
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}

fn time_positions<P, T>(name: &str, positions: &[P], solve: impl Fn(&P) -> T) {
    let fastest = |position| (0..REPEATS).map(|_| timed(|| solve(position))).min().unwrap();
    let timings: Timings = positions.iter().map(fastest).collect();
    println!("  {name:<40} mean {:8.3} ms   worst {:8.3} ms", timings.mean_ms(), timings.quantile_ms(1.0));
}

fn time_deals(size: Size, mines: u32, deals: u64) {
    let blank = Minesweeper::blank(size, mines).unwrap();
    let mut failures = 0;
    let deal = |seed| {
        let mut rng = Rng::new(seed);
        let start = Cell::new(rng.below(size.width.into()) as u8, rng.below(size.height.into()) as u8);
        timed(|| failures += u32::from(Dealer::new(&blank, start, rng).run(Budget::unlimited()).found().is_none()))
    };
    let timings: Timings = (0..deals).map(deal).collect();
    println!(
        "  {:<20} median {:8.3} ms   mean {:8.3} ms   worst {:8.3} ms   {failures} of {deals} given up",
        format!("{} with {mines}", size.text()),
        timings.quantile_ms(0.5),
        timings.mean_ms(),
        timings.quantile_ms(1.0),
    );
}

/// One process deals them all, so only the mean is known. Its start-up is measured apart and taken off.
fn time_sgt_mines(parameters: &str, deals: u32) {
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
    let run = |count: u32| {
        let mut command = Command::new("sgt-mines");
        command.env("PATH", &path).args(["--generate", &count.to_string(), &format!("{parameters}#1")]);
        let started = Instant::now();
        command.stdout(Stdio::null()).status().is_ok_and(|status| status.success()).then(|| started.elapsed())
    };
    match (run(1), run(1), run(deals + 1)) {
        (_, Some(one), Some(all)) => {
            let mean = all.saturating_sub(one).as_secs_f64() * 1e3 / f64::from(deals);
            println!("  {:<41}mean {mean:8.3} ms", format!("sgt-mines {parameters}"));
        }
        _ => println!("  sgt-mines {parameters}: skipped, as it is not installed (Debian: sgt-puzzles)"),
    }
}

#[cfg(feature = "ms_toollib")]
mod peer {
    use super::*;

    const HIDDEN: i32 = 10;

    pub fn time(positions: &[Seen]) {
        let cell = |symbol: char| symbol.to_digit(10).map_or(HIDDEN, |number| number as i32);
        let board = |seen: &Seen| seen.text().split('/').map(|row| row.chars().map(cell).collect()).collect();
        let boards: Vec<Vec<Vec<i32>>> = positions.iter().map(board).collect();
        time_positions("ms_toollib, cal_probability_onboard", &boards, |board| {
            ms_toollib::cal_probability_onboard(board, 99.0).unwrap()
        });
    }
}

#[cfg(not(feature = "ms_toollib"))]
mod peer {
    pub fn time(_: &[super::Seen]) {
        println!("  ms_toollib: skipped; pass --features ms_toollib");
    }
}
