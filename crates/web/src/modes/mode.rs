//! What a mode is. Where it says nothing, input goes straight to the controller.

use crate::controller::{Controller, Share, SharedMoves};
use crate::game::{AttemptOf, Intent, MoveOf, Touch, WebGame};
use crate::model::NodeId;
use crate::options::ModeName;
use crate::scene::{Action, Slots};
use crate::text::Refusal;
use masume_core::{Cell, Status};

/// What can take the place of the author's game when a widget opens.
#[derive(Clone, Copy)]
pub struct Resumes {
    pub links: bool,
    pub saves: bool,
}

pub trait Mode<G: WebGame> {
    fn name(&self) -> ModeName;

    fn resumes(&self) -> Resumes {
        Resumes { links: true, saves: true }
    }

    fn draw(&self, controller: &Controller<G>, slots: &mut Slots);

    /// Draws at least the stage and whatever decides the widget's size, which is all that its first frame shows.
    fn draw_stage(&self, controller: &Controller<G>, slots: &mut Slots) {
        self.draw(controller, slots);
    }

    /// Takes a button.
    fn act(&mut self, controller: &mut Controller<G>, action: Action) -> Result<(), Refusal> {
        controller.act(action);
        Ok(())
    }

    /// Takes a field's new value, unchecked. A checkbox is `on` or `off`.
    fn set_field(&mut self, controller: &mut Controller<G>, name: &str, typed: &str) -> Result<(), Refusal> {
        controller.set_field(name, typed)
    }

    /// Takes a touch on the board.
    fn touch(&mut self, controller: &mut Controller<G>, touch: Touch, cell: Cell) -> Result<(), Refusal> {
        touch_as_in_play(self, controller, touch, cell)
    }

    /// Takes the reader's move. An illegal one is an error, and changes nothing.
    fn play(&mut self, controller: &mut Controller<G>, made: MoveOf<G>) -> Result<(), Refusal> {
        controller.play(made)
    }

    /// Takes `widget.seek()`, for a node of the main line.
    fn seek(&mut self, controller: &mut Controller<G>, node: NodeId) {
        controller.browse(node);
    }

    /// Readies an attempt from a record or a link, before it goes on the board.
    fn prepare(&self, _attempt: &mut AttemptOf<G>) {}

    /// Takes `widget.load()`.
    fn load(&mut self, controller: &mut Controller<G>, attempt: AttemptOf<G>) {
        controller.replace(attempt);
    }

    /// Does whatever was waiting for an answer or for the time. It may be called at any moment.
    fn advance(&mut self, _controller: &mut Controller<G>) -> Result<(), Refusal> {
        Ok(())
    }

    /// When it next changes by itself.
    fn wake_at(&self) -> Option<f64> {
        None
    }

    /// Whether it is waiting for the solvers, and takes no move meanwhile.
    fn is_busy(&self) -> bool {
        false
    }

    fn status(&self, controller: &Controller<G>) -> Status {
        controller.status()
    }

    fn share(&self, controller: &Controller<G>, title: &str) -> Share {
        controller.share(title, &own_summary(controller, self.name()), SharedMoves::UnlessSpoiling)
    }
}

/// Asks the game what a touch means, and passes that on to the mode.
pub fn touch_as_in_play<G: WebGame>(
    mode: &mut (impl Mode<G> + ?Sized),
    controller: &mut Controller<G>,
    touch: Touch,
    cell: Cell,
) -> Result<(), Refusal> {
    let intent = G::touch(&controller.view(mode.name()), touch, cell);
    controller.moment.refused = None;
    controller.moment.refusal = None;
    match intent {
        Intent::Nothing => {}
        Intent::Refuse(reason) => controller.moment.refusal = Some(reason),
        Intent::Select(cell) => controller.select(cell),
        Intent::Act(action) => mode.act(controller, action)?,
        Intent::Play(made) => {
            controller.attempt_mut().count_click();
            // A click that makes no move is no error, but the reader is told why.
            if let Err(reason) = mode.play(controller, made) {
                controller.moment.refusal = Some(reason).filter(|_| !controller.is_over());
                controller.moment.refused = Some(cell);
                controller.moment.selected = None;
            } else if let Some(arrival) = &mut controller.moment.arrival {
                arrival.was_dragged = matches!(touch, Touch::Drop(_));
            }
        }
    }
    Ok(())
}

/// How the reader's own game went, with any help that it had.
pub fn own_summary<G: WebGame>(controller: &Controller<G>, mode: ModeName) -> String {
    G::summary(&controller.result_view(mode), controller.is_own_result()) + controller.admission()
}
