//! The rules and the notation, joined as a [`Game`].

use super::{Fault, Reversi, notation};
use crate::{Cell, Error, Game, Status};

impl Game for Reversi {
    const ID: &'static str = "reversi";
    type Move = Cell;
    type Fault = Fault;

    fn play(&mut self, cell: Cell) -> Result<(), Fault> {
        self.place(cell)
    }

    fn status(&self) -> Status {
        if self.board.moves() == 0 { Status::Over } else { Status::Playing }
    }

    fn parse_move(text: &str) -> Result<Cell, Error<Fault>> {
        Ok(Cell::parse(text)?)
    }

    fn move_text(cell: Cell) -> String {
        cell.name()
    }

    fn setup_text(&self) -> String {
        notation::setup_text(self)
    }

    fn parse_setup(text: &str) -> Result<Self, Error<Fault>> {
        notation::parse_setup(text)
    }
}
