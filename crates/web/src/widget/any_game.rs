//! A game in a mode, as the widget's frame sees it.

use super::command::{Command, Effect};
use crate::controller::Context;
use crate::jobs::Solvers;
use crate::model::{Day, Pan};
use crate::scene::Slots;
use crate::storage::Trouble;
use crate::text::{Refusal, Words};
use masume_core::Size;
use serde_json::Value;

pub trait AnyGame {
    fn context_mut(&mut self) -> &mut Context;

    fn solvers_mut(&mut self) -> &mut Solvers;

    /// Catches up with other tabs and the clock before a command, and says whether the game changed.
    fn catch_up(&mut self) -> bool;

    /// Catches up with other tabs alone, and says whether the game changed.
    fn follow_storage(&mut self) -> bool;

    /// Takes any command that is not the frame's own. An error leaves the game as it was.
    fn obey(&mut self, command: Command, title: &str, effects: &mut Vec<Effect>) -> Result<(), Refusal>;

    /// Does whatever was waiting for an answer or for the time, and tells of new moves.
    fn advance(&mut self, effects: &mut Vec<Effect>) -> Result<(), Refusal>;

    /// Saves the game if it has changed, and says what the reader should hear about that.
    fn save(&mut self, effects: &mut Vec<Effect>) -> Option<Trouble>;

    /// Something that the reader should be told once.
    fn take_notice(&mut self) -> Option<Words>;

    fn set_pan(&mut self, pan: Pan);

    /// Ends any celebration, and says whether there was one.
    fn stop_celebrating(&mut self) -> bool;

    fn draw(&self, slots: &mut Slots);

    /// Draws at least the stage, and whatever decides the widget's size.
    fn draw_stage(&self, slots: &mut Slots);

    fn outline(&self) -> Outline;

    /// `widget.state()`.
    fn state(&self) -> Value;

    fn record(&self) -> String;

    /// When it next needs a [`Refresh`](Command::Refresh).
    fn wake_at(&self) -> Option<f64>;
}

/// What the frame needs to know of the game inside it.
pub struct Outline {
    pub context: Context,
    pub size: Size,
    /// Set for a daily.
    pub day: Option<Day>,
    /// Whether it has a game that can be played.
    pub is_ready: bool,
    pub awaits_solvers: bool,
    pub has_fireworks: bool,
}
