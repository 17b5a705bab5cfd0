//! The seats, the review's buttons, the felt and the transcript.

use super::review;
use super::status::cells_played;
use crate::games::reversi::messages::Message;
use crate::games::reversi::params::{Aim, FELT, LEVEL, OPPONENT, Plan, SIDE};
use crate::rules::Table;
use crate::scene::{Action, Scene, Slot};
use crate::text::Common;
use masume_core::{Status, reversi};

pub fn draw(table: &Table, has_review: bool, scene: &mut Scene) {
    let (lang, plan) = (table.lang, Plan::of(table.chosen));
    let is_over = table.position.status() == Status::Over;
    if table.is_reviewing {
        scene.offer(Action::Resume, if is_over { Common::Close } else { Common::PlayOn }.text(lang));
        // The graph has the row, even where the options have lost it.
        scene.hides_options = false;
        scene.enter(Slot::Options);
        review::draw_graph(table, scene);
        review::draw_mistakes(table, scene);
        scene.hides_options = true;
    } else if table.assist && has_review {
        scene.enter(if is_over || table.is_browsing { Slot::Aside } else { Slot::More });
        scene.button(Action::Review, Message::Review.text(lang), true);
    }
    draw_seats(table, plan, scene);

    scene.enter(Slot::More);
    if table.assist && plan.aim != Aim::Wipeout {
        scene.checkbox("scores", Message::ShowScores.text(lang), table.shows_insight);
    }
    let felts = [Message::Green, Message::Blue, Message::Orange, Message::Black].map(|color| color.text(lang));
    scene.radios("felts", Message::Felt.text(lang), &FELT, &felts, plan.felt);
    let transcript = reversi::transcript(&cells_played(table));
    scene.text_field("transcript", Message::Transcript.text(lang), table.draft.unwrap_or(&transcript));
    scene.open("div", "row");
    scene.button(Action::Paste, Message::Paste.text(lang), table.draft.is_some());
    for (form, label) in [Message::Copy.text(lang), "PGN", "OBF"].into_iter().enumerate() {
        scene.open_button_for(Action::Copy, form);
        scene.close_with(label);
    }
    scene.close();
}

fn draw_seats(table: &Table, plan: Plan, scene: &mut Scene) {
    let lang = table.lang;
    scene.enter(Slot::Options);
    if plan.aim == Aim::Game {
        let labels =
            if plan.has_computer { [Message::Two, Message::Cpu] } else { [Message::TwoPlayers, Message::Computer] };
        let labels = labels.map(|label| label.text(lang));
        scene.radios("opponents", Message::Opponent.text(lang), &OPPONENT, &labels, plan.has_computer.into());
    }
    if plan.has_computer || (plan.aim == Aim::Puzzle && !table.is_fixed) {
        let legend = if plan.has_computer { Message::Strength.text(lang) } else { Common::Level.text(lang) };
        scene.radios("levels", legend, &LEVEL, &["1", "2", "3", "4", "5", "6"], plan.level.into());
    }
    if plan.has_computer {
        // The side is chosen before the first move, so that is when it is in view.
        scene.enter(if table.moves_made() <= u32::from(plan.side as u8) && !scene.hides_options {
            Slot::Aside
        } else {
            Slot::More
        });
        let labels = [Message::PlayBlack.text(lang), Message::PlayWhite.text(lang)];
        scene.radios("sides", Message::Side.text(lang), &SIDE, &labels, plan.side as u32);
    }
}
