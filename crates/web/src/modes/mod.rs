//! The ways to show a game. Each is written once over the controller, and no game mentions them.

mod diagram;
mod figure;
mod judge;
mod mode;
mod panel;
mod play;
mod quiz;
mod replay;
mod solver;
mod stages;

pub use mode::Mode;
pub use solver::{HEIGHT, WIDTH};

use crate::controller::Controller;
use crate::options::ModeName;
use crate::text::{Fields, Refusal};

/// Reads the mode's own options, and puts its first game on the board.
pub fn open(options: &Fields, controller: &mut Controller) -> Result<Box<dyn Mode>, Refusal> {
    Ok(match controller.brief.mode {
        ModeName::Play => Box::new(play::Play::open(controller)?),
        ModeName::Stages => Box::new(stages::Stages::open(options, controller)?),
        ModeName::Solver => Box::new(solver::Solver::open(controller)),
        ModeName::Diagram => Box::new(diagram::Diagram::open(options, controller)?),
        ModeName::Replay => Box::new(replay::Replay::open(options, controller)?),
        ModeName::Quiz => Box::new(quiz::Quiz::open(options, controller)?),
    })
}
