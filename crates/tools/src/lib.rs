//! What the native tools share. Each tool is a binary under `src/bin`.

pub mod peg_solitaire;

use std::time::Duration;

/// Timings of one piece of work, repeated.
pub struct Timings(Vec<Duration>);

impl FromIterator<Duration> for Timings {
    fn from_iter<I: IntoIterator<Item = Duration>>(samples: I) -> Self {
        let mut sorted: Vec<_> = samples.into_iter().collect();
        sorted.sort();
        Self(sorted)
    }
}

impl Timings {
    /// The time in milliseconds that `share` of the samples stay within: 0.5 is the median and 1.0 the worst.
    pub fn quantile_ms(&self, share: f64) -> f64 {
        let rank = (share * self.0.len() as f64).ceil() as usize;
        self.0[rank.max(1) - 1].as_secs_f64() * 1e3
    }

    /// The mean in milliseconds.
    pub fn mean_ms(&self) -> f64 {
        self.0.iter().sum::<Duration>().as_secs_f64() * 1e3 / self.0.len() as f64
    }
}
