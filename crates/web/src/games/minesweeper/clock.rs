//! The game's timer.

#[derive(Clone, Copy, Default)]
pub struct Clock {
    elapsed: f64,
    /// When it was last read, if it is running.
    read_at: Option<f64>,
}

impl Clock {
    pub fn stopped_at(ms: u32) -> Self {
        Self { elapsed: ms.into(), read_at: None }
    }

    /// Brings it up to `now`, and starts or stops it.
    pub fn run(&mut self, is_running: bool, now: f64) {
        self.elapsed += now - self.read_at.unwrap_or(now);
        self.read_at = is_running.then_some(now);
    }

    pub fn ms(self) -> u32 {
        self.elapsed as u32
    }

    /// When the seconds next change.
    pub fn next_tick(self) -> Option<f64> {
        Some(self.read_at? + f64::from(1000 - self.ms() % 1000))
    }
}
