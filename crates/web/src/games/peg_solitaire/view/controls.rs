//! The picker, the live verdict and the way back from a lost position.

use crate::games::peg_solitaire::messages::{Message, PRESET_LABELS};
use crate::games::peg_solitaire::params::{PRESET, PRESET_NAMES, Plan};
use crate::rules::Table;
use crate::scene::{Action, Scene, Slot};
use crate::solver::{Task, Verdict};
use masume_core::Status;

pub fn draw(table: &Table, scene: &mut Scene) {
    let lang = table.lang;
    scene.enter(Slot::Options);
    if !table.is_fixed && !Plan::of(table.chosen).is_seeded {
        draw_picker(table, scene);
    }
    if !table.assist {
        return;
    }
    scene.checkbox("verdict", Message::LiveVerdict.text(lang), table.shows_insight);
    let verdict = table.solver.known(&table.solver.request(Task::Solve, table.position)).map(|advice| advice.verdict);
    let can_rewind = !table.is_won && table.moves_made() > 0;
    if can_rewind && (table.position.status() == Status::Lost || verdict == Some(Verdict::Impossible)) {
        scene.offer(Action::Rewind, Message::RewindNow.text(lang));
    } else {
        scene.enter(Slot::More);
        scene.button(Action::Rewind, Message::Rewind.text(lang), can_rewind);
    }
}

fn draw_picker(table: &Table, scene: &mut Scene) {
    let plan = Plan::of(table.chosen);
    let is_other = table.chosen == table.params && !table.is_dealt && !plan.gives(table.start());
    let chosen = if is_other { "" } else { PRESET_NAMES.get(plan.preset).unwrap_or(&"") };
    scene.open_field("select", PRESET.name, Message::Board.text(table.lang), chosen);
    let other = is_other.then_some((&"", &Message::OtherBoard));
    for (name, label) in PRESET_NAMES.iter().zip(&PRESET_LABELS).chain(other) {
        scene.open("option", "");
        scene.attribute("value", name);
        scene.switch("selected", *name == chosen);
        scene.switch("disabled", name.is_empty());
        scene.close_with(label.text(table.lang));
    }
    scene.close_field(PRESET.name);
}
