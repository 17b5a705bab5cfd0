//! The timer, the tools, the levels and the custom field.

use crate::games::minesweeper::messages::{Message, seconds};
use crate::games::minesweeper::params::{GUESSING, HEIGHT, LEVEL, LEVEL_NAMES, MINES, Plan, TOOL, WIDTH};
use crate::rules::Table;
use crate::scene::{Action, Scene, Slot, icons};
use crate::text::{Common, fill_numbers};

const OPEN_ICON: &str = "M5 5h14v14H5zm5 5 2-1v6";
const FLAG_ICON: &str = "M7 21V4l11 4.5L7 13";

pub fn draw_tools(table: &Table, scene: &mut Scene) {
    scene.open_choices("tools", Message::Tool.text(table.lang));
    for (value, label, icon) in [("open", Message::OpenTool, OPEN_ICON), ("flag", Message::FlagTool, FLAG_ICON)] {
        scene.open_tickable("radio", TOOL.name, value, Plan::of(table.chosen).is_flagging == (value == "flag"));
        scene.icon(icon);
        scene.text("span", "", label.text(table.lang));
        scene.close();
    }
    scene.close();
}

pub fn draw(table: &Table, scene: &mut Scene) {
    let (lang, plan, elapsed) = (table.lang, Plan::of(table.chosen), table.ms / 1000);
    scene.enter(Slot::Counters);
    scene.open("span", "time");
    scene.attribute("role", "timer");
    scene.close_with(&fill_numbers("{0}:{1}{2}", &[elapsed / 60, elapsed % 60 / 10, elapsed % 10]));
    let (label, icon) = if table.is_paused { (Message::Resume, icons::PLAY) } else { (Message::Pause, icons::PAUSE) };
    scene.icon_button("compact", Action::Pause, label.text(lang), icon, table.awaits_reader);
    scene.help(Message::Keys.text(lang));
    if table.assist {
        scene.enter(Slot::More);
        scene.checkbox("odds", Message::ShowOdds.text(lang), table.shows_insight);
    }
    if table.is_fixed {
        return;
    }

    scene.enter(Slot::Options);
    scene.radios("levels", Common::Level.text(lang), &LEVEL, &LEVEL_NAMES.map(|name| name.text(lang)), table.chosen[0]);
    scene.enter(Slot::More);
    scene.checkbox(GUESSING.name, Message::AllowGuessing.text(lang), plan.allows_guessing);
    scene.open("div", "row");
    scene.number_field(&WIDTH, Common::Width.text(lang), Some(plan.size.width.into()));
    scene.number_field(&HEIGHT, Common::Height.text(lang), Some(plan.size.height.into()));
    scene.number_field(&MINES, Message::Mines.text(lang), Some(plan.mines));
    scene.close();
    if plan.level().is_some() {
        let best = table.best_time.map_or("—".into(), |ms| seconds(ms, lang));
        scene.enter(if table.is_won && table.best_time.is_some() { Slot::Details } else { Slot::More });
        scene.text("div", "best muted", &Message::BestTime.fill(lang, &[&plan.name(lang), &best]));
    }
}
