//! How much is played and learnt, and when.

use crate::self_play::Style;

/// Some rounds that are alike. Each plays its games, and learns from those of the rounds before.
#[derive(Clone, Copy)]
pub struct Stage {
    rounds: usize,
    pub games: u32,
    pub style: Style,
    /// How many of the latest positions are learnt from.
    pub memory: usize,
    pub steps: u32,
    pub rate: f32,
}

const fn early(depth: u32, hindsight: f32, exact_from: u32) -> Style {
    Style { depth, late_middle_depth: depth, hindsight, exact_from, skips_openings: false }
}
const LATE: Style = Style { skips_openings: true, ..early(4, 0.7, 12) };
const DEEP: Style = Style { late_middle_depth: 6, ..LATE };

const STAGES: &[Stage] = &[
    Stage { rounds: 6, games: 12_000, style: early(1, 1.0, 8), memory: 1_000_000, steps: 40, rate: 0.04 },
    Stage { rounds: 10, games: 16_000, style: early(2, 0.9, 10), memory: 2_500_000, steps: 100, rate: 0.08 },
    Stage { rounds: 12, games: 18_000, style: early(3, 0.7, 11), memory: 7_000_000, steps: 200, rate: 0.07 },
    Stage { rounds: 14, games: 16_000, style: LATE, memory: 20_000_000, steps: 300, rate: 0.05 },
    Stage { rounds: 12, games: 16_000, style: LATE, memory: 16_000_000, steps: 450, rate: 0.03 },
    Stage { rounds: 5, games: 6_000, style: DEEP, memory: 15_000_000, steps: 600, rate: 0.015 },
    Stage { rounds: 2, games: 6_000, style: DEEP, memory: 15_000_000, steps: 600, rate: 0.007 },
    Stage { rounds: 1, games: 1_000, style: DEEP, memory: 15_000_000, steps: 500, rate: 0.003 },
];

/// How many positions one step learns from.
pub const BATCH: usize = 16384;
/// After the rounds, the shapes' weights are rounded one hidden unit at a time, with this many steps after each.
pub const STEPS_A_UNIT: u32 = 8;
pub const SETTLING_RATE: f32 = 0.003;

/// Each round's stage, with this share of its work.
pub fn rounds(percent: u32) -> impl Iterator<Item = Stage> {
    STAGES.iter().flat_map(move |&stage| {
        let scaled = Stage { games: stage.games * percent / 100, steps: stage.steps * percent / 100, ..stage };
        std::iter::repeat_n(scaled, stage.rounds)
    })
}
