//! The rules and the notation, joined as a [`Game`].

use super::{Fault, Minesweeper, Move, notation};
use crate::{Error, Game, Status};

impl Game for Minesweeper {
    const ID: &'static str = "minesweeper";
    type Move = Move;
    type Fault = Fault;

    fn play(&mut self, chosen: Move) -> Result<(), Fault> {
        self.click(chosen)
    }

    fn status(&self) -> Status {
        self.standing()
    }

    fn parse_move(text: &str) -> Result<Move, Error<Fault>> {
        Ok(notation::parse_move(text)?)
    }

    fn move_text(chosen: Move) -> String {
        notation::move_text(chosen)
    }

    fn setup_text(&self) -> String {
        notation::setup_text(self)
    }

    fn parse_setup(text: &str) -> Result<Self, Error<Fault>> {
        notation::parse_setup(text)
    }
}
