//! The author's question and explanation, in an endgame puzzle.

use super::text_room::TextRoom;
use crate::config::Prompt;
use crate::controller::Controller;
use crate::game::WebGame;
use crate::scene::{Line, Slots, Tone};

/// How many lines fit under a puzzle's status as it is.
const FREE_LINES: usize = 1;

/// It follows the drawing of the game.
pub fn draw<G: WebGame>(prompt: &Prompt, controller: &Controller<G>, slots: &mut Slots) {
    if let Some(question) = prompt.question.as_ref().filter(|_| slots.status.tone == Tone::Idle) {
        slots.status = Line::plain(question);
    }
    if controller.is_won() {
        slots.detail("explanation", &prompt.explanation);
    }
    make_room(prompt, slots);
}

/// It follows the drawing of the board.
pub fn make_room(prompt: &Prompt, slots: &mut Slots) {
    if prompt.question.is_some() || !prompt.explanation.is_empty() {
        TextRoom::new(prompt.question.iter().chain([&prompt.explanation]), FREE_LINES).apply(slots);
    }
}
