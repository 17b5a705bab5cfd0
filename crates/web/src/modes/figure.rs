//! The author's marks, which diagrams, replays and quizzes share.

use crate::controller::Controller;
use crate::model::{Mark, Shape, Tint};
use crate::text::{Common, Fields, Refusal};
use masume_core::text::number;

pub struct Figure {
    /// The node at `step`, which the marks belong to.
    pub node: usize,
    marks: Vec<Mark>,
    has_numbers: bool,
}

impl Figure {
    pub fn read(options: &Fields, controller: &Controller) -> Result<Self, Refusal> {
        let (lang, mut marks) = (controller.lang, Vec::new());
        for name in ["shade", "marks"] {
            let blame = |refusal: Refusal| refusal.about(name, options.text(name), lang);
            for mut mark in Mark::parse_all(options.text(name), controller.position().size(), lang).map_err(blame)? {
                if name == "shade" && !matches!(std::mem::replace(&mut mark.shape, Shape::Shade), Shape::Ring) {
                    return Err(blame(Refusal::bad_input(Common::BadMark.fill(lang, &[&mark.cell.name()]))));
                }
                marks.push(mark);
            }
        }
        Ok(Self { node: controller.history().at(), marks, has_numbers: options.is("numbers", "on") })
    }

    /// The marks for the position on the board.
    pub fn marks(&self, controller: &Controller) -> Vec<Mark> {
        let history = controller.history();
        let mut marks = if history.at() == self.node { self.marks.clone() } else { Vec::new() };
        marks.extend_from_slice(&history.here().note.marks);
        if !self.has_numbers {
            return marks;
        }
        let size = history.start().size();
        let mut is_taken = vec![false; size.area()];
        let mut take = |cell| size.index(cell).is_some_and(|index| !std::mem::replace(&mut is_taken[index], true));
        for mark in marks.iter().filter(|mark| matches!(mark.shape, Shape::Label(_))) {
            take(mark.cell);
        }
        for &node in history.path(history.at())[1..].iter().rev() {
            let (cell, depth) = (history.node(node).made.cell(), history.node(node).depth);
            if take(cell) {
                marks.push(Mark { cell, shape: Shape::Label(number(depth as u32)), tint: Tint::Plain });
            }
        }
        marks
    }
}
