//! `mode=diagram`: a still picture.

use super::figure::Figure;
use super::mode::Mode;
use super::panel;
use crate::controller::Controller;
use crate::scene::{Scene, Slot};
use crate::text::{Fields, Refusal};

pub struct Diagram(Figure);

impl Diagram {
    pub fn open(options: &Fields, controller: &Controller) -> Result<Self, Refusal> {
        Figure::read(options, controller).map(Self)
    }
}

impl Mode for Diagram {
    fn draw(&self, controller: &Controller, scene: &mut Scene) {
        let table = panel::still(controller, controller.position());
        let mut board = panel::board_with(controller, &table, &self.0.marks(controller));
        (board.is_read_only, board.is_still) = (true, true);
        scene.enter(Slot::Stage);
        scene.board(board);
    }
}
