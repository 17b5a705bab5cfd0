//! The counters, the status and what is shared.

use crate::games::lights_out::adviser::par;
use crate::games::lights_out::messages::{Message, color_name};
use crate::rules::Table;
use crate::scene::{Line, Scene, Slot, Tone};
use crate::solver::Verdict;
use crate::text::Common;
use crate::text::lists::join;
use masume_core::lights_out::LightsOut;
use masume_core::text::{concat, number};

pub fn line(table: &Table) -> Line {
    let (text, tone) = match par(table) {
        _ if table.is_won => (Common::Cleared.text(table.lang), Tone::Good),
        Some(par) if par.verdict == Verdict::Impossible => (Common::Unsolvable.text(table.lang), Tone::Bad),
        _ => (Message::Aim.text(table.lang), Tone::Idle),
    };
    Line::new(text, tone)
}

pub fn announcement(table: &Table) -> String {
    let lit = table.now::<LightsOut>().lamps().values().iter().filter(|&&lamp| lamp > 0).count();
    let pressed = table.history.last_move();
    pressed.map(|last| Message::Pressed.fill(table.lang, &[&last.text(), &number(lit as u32)])).unwrap_or_default()
}

fn par_text(table: &Table) -> String {
    let text = |is_exact| if is_exact { Message::Par } else { Message::ParAtMost };
    let par = par(table).filter(|par| par.is_found() && par.score > 0);
    par.map(|par| text(par.is_exact).count(table.lang, &[par.score as u32])).unwrap_or_default()
}

pub fn draw_facts(table: &Table, scene: &mut Scene) {
    let (lang, colors) = (table.lang, table.now::<LightsOut>().colors());
    if table.is_in_play() {
        scene.enter(Slot::Counters);
        if table.moves_made() > 0 {
            scene.text("span", "count", &Message::Counter.count(lang, &[table.moves_made()]));
        }
        scene.text("span", "par muted", &par_text(table));
    }
    let mut cycle = String::new();
    for lamp in 0..colors + 1 {
        join(&mut cycle, " → ", color_name(lamp % colors, lang));
    }
    scene.help(&Message::HowToPlay.fill(lang, &[&cycle]));
    if table.is_editing {
        scene.help(Message::HowToEdit.text(lang));
    }
}

pub fn summary(table: &Table, tells_result: bool) -> String {
    let (lang, par) = (table.lang, par_text(table));
    let result =
        if table.is_won && tells_result { Message::SharedWin.text(lang) } else { Common::Challenge.text(lang) };
    let result = crate::text::fill_numbers(result, &[table.moves_made()]);
    if par.is_empty() || table.mode.is_figure() { result } else { concat(&[&result, " (", &par, ")"]) }
}
