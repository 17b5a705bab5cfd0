//! The size, colours and level to deal.

use super::questions::{DealPuzzle, Dealt, Solve};
use super::rules::Lamps;
use super::{LightsGame, messages};
use crate::game::{Deal, Seed, Setup, Solution};
use crate::jobs::Solvers;
use crate::model::Position;
use crate::options::common::{MODE, TARGET};
use crate::options::{Field, Kind, ModeName, OptionSpec, Options, Settings};
use crate::text::{Refusal, common};
use masume_core::lights_out::{Dealer, LightsOut};
use masume_core::{Outcome, Rng, Size};
use serde::{Deserialize, Serialize};

const SIZE: Field<Size> = Field::new("size", Kind::Size(LightsOut::MOST_SIDE));
pub const COLORS: Field<u8> = Field::new("colors", Kind::Limited(2, LightsOut::MOST_COLORS as u32));
/// No puzzle needs more than every cell pressed five times.
pub const LEVEL: Field<u32> = Field::new("level", Kind::Number(1, 32 * 32 * 5));
pub const USUAL_LEVELS: [u32; 4] = [6, 8, 10, 12];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct LightsSettings {
    /// The fewest presses that solve a puzzle.
    pub level: u32,
    pub size: Size,
    pub colors: u8,
    /// No level above this can be dealt.
    pub highest_level: u32,
}

impl Settings for LightsSettings {
    fn from_options(options: &Options) -> Result<Self, Refusal> {
        let (side, colors) = if ModeName::of(options) == ModeName::Play { (4, 3) } else { (5, 2) };
        let size = options.get(&SIZE)?.unwrap_or(Size::new(side, side));
        let colors = options.get(&COLORS)?.unwrap_or(colors);
        let highest_level = Dealer::new(size, colors, 1, Rng::new(0)).level_bound();
        let level = options.get(&LEVEL)?.unwrap_or(USUAL_LEVELS[0].min(highest_level));
        Ok(Self { level, size, colors, highest_level })
    }

    fn with_field(self, name: &str, typed: &str) -> Result<Option<Self>, Refusal> {
        Ok(if name == LEVEL.name() { Some(Self { level: LEVEL.read(typed)?, ..self }) } else { None })
    }
}

impl Setup for LightsGame {
    type Position = Lamps;
    type Settings = LightsSettings;
    type Preferences = ();
    /// The number of colours, counting off.
    type Detail = u8;

    const OPTIONS: &'static [OptionSpec] = &[MODE.spec, SIZE.spec, COLORS.spec, LEVEL.spec, TARGET.spec];
    const DETAIL: Option<Field<u8>> = Some(COLORS);

    fn read_board(board: &str, colors: Option<u8>) -> Result<Lamps, Refusal> {
        Ok(Lamps(LightsOut::parse(board, colors)?))
    }

    fn detail(lamps: &Lamps) -> Option<u8> {
        Some(lamps.colors())
    }

    fn likelier(board: &str) -> Option<String> {
        LightsOut::likelier(board).map(|likelier| likelier.board)
    }

    fn first_position(settings: LightsSettings) -> Result<Lamps, Refusal> {
        Ok(Lamps(LightsOut::dark(settings.size, settings.colors)?))
    }

    fn deal(solvers: &Solvers, settings: LightsSettings, seed: &Seed) -> Option<Deal<Self>> {
        let (reason, instead) = match solvers.ask(DealPuzzle { settings, seed: seed.clone() })? {
            Outcome::Found(Dealt::Puzzle(puzzle)) => return Some(Deal::Ready(puzzle)),
            // A board that is too small for the default level gets its hardest.
            Outcome::Found(Dealt::LevelTooHigh { highest }) => (
                Refusal::bad_input(|lang| common::allowed_numbers(lang, 1, highest)),
                (highest < settings.level).then_some(LightsSettings {
                    level: highest,
                    highest_level: highest,
                    ..settings
                }),
            ),
            _ => (Refusal::bad_input(messages::level_not_found), None),
        };
        Some(Deal::Failed { reason: reason.about(LEVEL.name(), &settings.level.to_string()), instead })
    }

    fn settings_of(start: &Lamps, likely: LightsSettings, solvers: &Solvers) -> Option<LightsSettings> {
        let is_alike = start.size() == likely.size && start.colors() == likely.colors;
        Some(match solvers.ask(Solve::new(start, None))? {
            Outcome::Found(Solution { moves, is_shortest: true }) if is_alike && !moves.is_empty() => {
                LightsSettings { level: moves.len() as u32, ..likely }
            }
            _ => likely,
        })
    }
}
