//! The radios for the level.

use crate::games::lights_out::messages::Message;
use crate::games::lights_out::params::{LEVEL, Plan, USUAL_LEVELS};
use crate::rules::Table;
use crate::scene::{Scene, Slot};
use crate::text::Common;
use crate::text::lists::repeat;
use masume_core::text::{concat, number};

pub fn draw_levels(table: &Table, scene: &mut Scene) {
    if table.is_fixed {
        return;
    }
    let (lang, plan) = (table.lang, Plan::of(table.chosen));
    scene.enter(Slot::Options);
    scene.open_choices("levels", Common::Level.text(lang));
    // In rising order: the usual levels that this board has, the author's, and the chosen one.
    let others = [Plan::of(table.authors).level, plan.level];
    for level in 1..1 + others[0].max(others[1]).max(USUAL_LEVELS[3]) {
        let is_usual = USUAL_LEVELS.contains(&level);
        if (is_usual && level <= plan.most) || others.contains(&level) {
            scene.open_tickable("radio", LEVEL.name, &number(level), level == plan.level);
            scene.open("span", "");
            scene.text("span", "", &number(level));
            let unit = Message::Level.count(lang, &[level]);
            scene.text("span", "unit", &concat(&[&unit, if is_usual { " " } else { "" }]));
            scene.close();
            if is_usual {
                scene.open("small", "");
                scene.text("span", "word", Message::Difficulty.text(lang));
                scene.text("span", "", &repeat("★", level / 2 - 2));
                scene.close();
            }
            scene.close();
        }
    }
    scene.close();
}
