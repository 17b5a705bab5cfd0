//! What a mode adds to the controller.

use crate::controller::{Command, Controller};
use crate::model::Move;
use crate::scene::Scene;
use crate::text::Refusal;
use masume_core::Status;

pub trait Mode {
    /// Takes a command, or passes it on.
    fn handle(&mut self, controller: &mut Controller, command: Command) -> Result<(), Refusal> {
        controller.handle(command)
    }

    /// Takes the reader's move. An illegal one is an error, and changes nothing.
    fn play(&mut self, controller: &mut Controller, made: Move) -> Result<(), Refusal> {
        controller.play(made)
    }

    /// Does whatever was waiting for an answer or for the time. It may be called at any moment.
    fn advance(&mut self, _controller: &mut Controller) -> Result<(), Refusal> {
        Ok(())
    }

    /// Whether it is waiting for the solver, and takes no move meanwhile.
    fn is_busy(&self) -> bool {
        false
    }

    fn status(&self, controller: &Controller) -> Status {
        controller.status()
    }

    fn wake_at(&self) -> f64 {
        f64::INFINITY
    }

    /// What shared text says before the game's summary.
    fn share_lead(&self, _controller: &Controller) -> String {
        String::new()
    }

    fn draw(&self, controller: &Controller, scene: &mut Scene);
}
