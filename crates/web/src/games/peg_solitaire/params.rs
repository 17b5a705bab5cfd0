//! The starts that an author or a reader can pick.

use super::messages::Message;
use crate::model::{Params, Position};
use crate::options::{Kind, OptionSpec};
use crate::rules::Setup;
use crate::solver::Solver;
use crate::text::{Fields, Lang, Refusal};
use masume_core::peg_solitaire::{Figure, Lattice, Layout, PegSolitaire};

const LAYOUTS: [Layout; 5] = [Layout::English, Layout::French, Layout::Wiegleb, Layout::Diamond, Layout::Triangle];
const FIGURES: [Figure; 6] =
    [Figure::Cross, Figure::Plus, Figure::Fireplace, Figure::Pyramid, Figure::Arrow, Figure::Diamond];
pub const LATTICE_NAMES: &[&str] = &["square", "triangle"];
/// The layouts, the figures, and a new position on the English board each time.
pub const PRESET_NAMES: &[&str] = &[
    "english",
    "french",
    "wiegleb",
    "diamond",
    "triangle",
    "cross",
    "plus",
    "fireplace",
    "pyramid",
    "arrow",
    "diamond-figure",
    "random",
];
const RANDOM: usize = PRESET_NAMES.len() - 1;
const DEALT_PEGS: u32 = 16;

pub const LAYOUT: OptionSpec = OptionSpec::keyed("layout", Kind::Choice(PRESET_NAMES.split_at(LAYOUTS.len()).0));
pub const LATTICE: OptionSpec = OptionSpec::keyed("lattice", Kind::Choice(LATTICE_NAMES));
pub const FIGURE: OptionSpec =
    OptionSpec::keyed("figure", Kind::Choice(&["full", "cross", "plus", "fireplace", "pyramid", "arrow", "diamond"]));
pub const PRESET: OptionSpec = OptionSpec::new("preset", Kind::Choice(PRESET_NAMES));

#[derive(Clone, Copy)]
pub struct Plan {
    /// Its place in [`PRESET_NAMES`].
    pub preset: usize,
    /// A seed deals on the author's layout, and leaves nothing to pick.
    pub is_seeded: bool,
}

impl Plan {
    pub fn of(params: Params) -> Self {
        Self { preset: params[0] as usize, is_seeded: params[1] == 1 }
    }

    fn params(self) -> Params {
        Params::of(&[self.preset as u32, self.is_seeded.into()])
    }

    pub fn layout(self) -> Layout {
        LAYOUTS.get(self.preset).copied().unwrap_or(Layout::English)
    }

    fn start(self) -> PegSolitaire {
        match FIGURES.get(self.preset.wrapping_sub(LAYOUTS.len())) {
            Some(&figure) => PegSolitaire::figure(figure),
            None => PegSolitaire::layout(self.layout()),
        }
    }

    /// Whether it leads to this start.
    pub fn gives(self, start: &PegSolitaire) -> bool {
        let is_like_a_deal = start.peg_count() == DEALT_PEGS && start.size() == self.start().size();
        if self.preset == RANDOM { is_like_a_deal } else { self.start() == *start }
    }
}

pub struct Presets;

impl Setup for Presets {
    fn read_board(&self, board: &str, lattice: Option<u32>, _: bool, lang: Lang) -> Result<Position, Refusal> {
        Position::read(
            PegSolitaire::parse(board, if lattice == Some(1) { Lattice::Triangle } else { Lattice::Square }),
            lang,
        )
    }

    fn read_params(&self, options: &Fields, lang: Lang) -> Result<Params, Refusal> {
        let [layout, figure] = [LAYOUT, FIGURE].map(|spec| spec.number_in(options).unwrap_or(0) as usize);
        if figure > 0 && layout > 0 && options.get("board").is_none() {
            return Err(Refusal::bad_input(Message::EnglishOnly.text(lang).into()).about(
                "figure",
                options.text("figure"),
                lang,
            ));
        }
        let is_seeded = options.get("seed").is_some();
        Ok(Plan { preset: if figure > 0 && !is_seeded { LAYOUTS.len() + figure - 1 } else { layout }, is_seeded }
            .params())
    }

    fn first_position(&self, params: Params, _: Lang) -> Result<Position, Refusal> {
        Ok(Position::new(Plan::of(params).start()))
    }

    fn is_dealt(&self, params: Params, _: bool) -> bool {
        Plan::of(params).is_seeded || Plan::of(params).preset == RANDOM
    }

    fn params_of(&self, start: &Position, params: Params, _: &Solver) -> Option<Params> {
        let mut plans = (0..PRESET_NAMES.len()).map(|preset| Plan { preset, is_seeded: false });
        Some(plans.find(|plan| !Plan::of(params).is_seeded && plan.gives(start.of())).map_or(params, Plan::params))
    }

    fn has_targets(&self) -> bool {
        true
    }

    fn likelier(&self, board: &str) -> Option<String> {
        PegSolitaire::likelier(board).map(|likelier| likelier.board)
    }
}
