//! The size, colours and level to deal.

use super::messages::Message;
use crate::model::{Params, Position};
use crate::options::{Kind, ModeName, OptionSpec};
use crate::rules::Setup;
use crate::solver::{Advice, Solver, Task, Verdict};
use crate::text::{Common, Fields, Lang, Refusal};
use masume_core::lights_out::{Dealer, LightsOut};
use masume_core::text::number;
use masume_core::{Rng, Size};

pub const COLORS: OptionSpec = OptionSpec::keyed("colors", Kind::Limited(2, LightsOut::MOST_COLORS as u32));
pub const SIZE: OptionSpec = OptionSpec::keyed("size", Kind::Size(LightsOut::MOST_SIDE));
/// No puzzle needs more than every cell pressed five times.
pub const LEVEL: OptionSpec = OptionSpec::keyed("level", Kind::Number(1, 32 * 32 * 5));
pub const USUAL_LEVELS: [u32; 4] = [6, 8, 10, 12];

#[derive(Clone, Copy)]
pub struct Plan {
    pub level: u32,
    pub size: Size,
    pub colors: u8,
    /// No level above this can be dealt.
    pub most: u32,
}

impl Plan {
    pub fn of(Params([level, width, height, colors, most, _]): Params) -> Self {
        Self { level, size: Size::new(width as u8, height as u8), colors: colors as u8, most }
    }

    fn params(self) -> Params {
        Params([self.level, self.size.width.into(), self.size.height.into(), self.colors.into(), self.most, 0])
    }
}

pub struct Dealing;

impl Setup for Dealing {
    fn read_board(&self, board: &str, colors: Option<u32>, _: bool, lang: Lang) -> Result<Position, Refusal> {
        Position::read(LightsOut::parse(board, colors.map(|colors| colors as u8)), lang)
    }

    fn read_params(&self, options: &Fields, _: Lang) -> Result<Params, Refusal> {
        let is_play = ModeName::of(options) == ModeName::Play;
        let (side, colors) = if is_play { (4, 3) } else { (5, 2) };
        let size = options.size("size").unwrap_or(Size::new(side, side));
        let colors = options.number("colors").unwrap_or(colors) as u8;
        let most = Dealer::new(size, colors, 1, Rng::new(0)).level_bound();
        let level = options.number("level").unwrap_or(USUAL_LEVELS[0].min(most));
        Ok(Plan { level, size, colors, most }.params())
    }

    fn first_position(&self, params: Params, lang: Lang) -> Result<Position, Refusal> {
        let plan = Plan::of(params);
        Position::read(LightsOut::dark(plan.size, plan.colors), lang)
    }

    fn params_of(&self, start: &Position, params: Params, solver: &Solver) -> Option<Params> {
        let (plan, par) = (Plan::of(params), solver.ask(Task::Solve, start)?);
        let is_alike = start.size() == plan.size && start.detail() == Some(plan.colors.into());
        Some(if is_alike && par.is_exact && par.score > 0 {
            Plan { level: par.score as u32, ..plan }.params()
        } else {
            params
        })
    }

    /// A board too small for the default level gets its hardest.
    fn mend(&self, params: Params, failure: &Advice, may_change: bool, lang: Lang) -> Result<Params, Refusal> {
        let (plan, most) = (Plan::of(params), failure.score as u32);
        let reason = match failure.verdict {
            Verdict::Impossible if may_change && most < plan.level => {
                return Ok(Plan { level: most, most, ..plan }.params());
            }
            Verdict::Impossible => Common::AllowedNumbers.count(lang, &[1, most]),
            _ => Message::LevelNotFound.text(lang).into(),
        };
        Err(Refusal::bad_input(reason).about("level", &number(plan.level), lang))
    }

    fn has_targets(&self) -> bool {
        true
    }

    fn likelier(&self, board: &str) -> Option<String> {
        LightsOut::likelier(board).map(|likelier| likelier.board)
    }
}
