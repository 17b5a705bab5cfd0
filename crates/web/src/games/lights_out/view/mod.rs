//! Draws Lights Puzzle: its status, counters and levels here, and its boards in [`board`].

mod board;

use super::LightsGame;
use super::advice::par;
use super::messages::{self, color_name};
use super::settings::{LEVEL, USUAL_LEVELS};
use crate::game::{Appearance, Choices, InsightSwitch, View};
use crate::model::Activity;
use crate::scene::controls::{radio, radio_group};
use crate::scene::{Board, Element, Line, Slots, Tone, element, span};
use crate::text::{Lang, Words, common};
use masume_core::Outcome;

impl Appearance for LightsGame {
    const TITLE: Words = messages::title;
    const INSIGHT: InsightSwitch = InsightSwitch { name: "left", label: messages::presses_left };

    fn board(view: &View<Self>) -> Board {
        board::lamps(view)
    }

    fn status(view: &View<Self>) -> Line {
        match par(view) {
            _ if view.is_won() => Line::new(common::cleared(view.lang), Tone::Good),
            Some(Outcome::Impossible) => Line::new(common::unsolvable(view.lang), Tone::Bad),
            _ => Line::new(messages::aim(view.lang), Tone::Idle),
        }
    }

    fn announcement(view: &View<Self>) -> Option<String> {
        let lit = view.position.lamps().values().iter().filter(|&&lamp| lamp > 0).count();
        Some(messages::pressed(view.lang, view.history().last_move()?, lit))
    }

    fn draw_facts(view: &View<Self>, slots: &mut Slots) {
        let (lang, presses) = (view.lang, view.moves_made());
        if view.is_in_play() {
            slots.counters.extend((presses > 0).then(|| span("count").text(messages::counter(lang, presses))));
            slots.counters.push(span("par muted").text(par_text(view).unwrap_or_default()));
        }
        let cycle: Vec<_> = (0..view.position.colors()).chain([0]).map(|lamp| color_name(lang, lamp)).collect();
        slots.help(&messages::how_to_play(lang, &cycle.join(" → ")));
        if view.is(Activity::Editing) {
            slots.help(messages::how_to_edit(lang));
        }
    }

    /// The radios are the usual levels that this board has, the author's, and the chosen one.
    fn draw_controls(view: &View<Self>, choices: &Choices<Self>, slots: &mut Slots) {
        if choices.is_board_fixed {
            return;
        }
        let chosen = choices.chosen;
        let is_usual = |level| USUAL_LEVELS.contains(&level) && level <= chosen.highest_level;
        let is_offered = |&level: &_| is_usual(level) || [choices.authors.level, chosen.level].contains(&level);
        // Counting up gives them in order, and each once.
        let levels = (0..=chosen.highest_level.max(choices.authors.level).max(chosen.level)).filter(is_offered);
        let radios = levels.map(|level| level_radio(view.lang, level, level == chosen.level));
        slots.option(radio_group("levels", common::level(view.lang)).children(radios));
    }

    fn summary(view: &View<Self>, tells_result: bool) -> String {
        let result = if view.is_won() && tells_result {
            messages::shared_win(view.lang, view.moves_made())
        } else {
            common::challenge(view.lang).into()
        };
        match par_text(view).filter(|_| !view.mode.is_figure()) {
            Some(par) => format!("{result} ({par})"),
            None => result,
        }
    }
}

pub fn par_text(view: &View<LightsGame>) -> Option<String> {
    let par = par(view)?.found().filter(|par| par.presses > 0)?;
    let message = if par.is_proved { messages::par } else { messages::par_at_most };
    Some(message(view.lang, par.presses))
}

/// A usual level has stars for its difficulty.
fn level_radio(lang: Lang, level: u32, is_checked: bool) -> Element {
    let stars = USUAL_LEVELS.iter().position(|&usual| usual == level).map(|place| "★".repeat(place + 1));
    let unit = messages::level_unit(lang, level) + if stars.is_some() { " " } else { "" };
    let difficulty =
        |stars| element("small").child(span("word").text(messages::difficulty(lang))).child(span("").text(stars));
    radio(&LEVEL, &level, is_checked)
        .child(span("").child(span("").text(level.to_string())).child(span("unit").text(unit)))
        .children(stars.map(difficulty))
}
