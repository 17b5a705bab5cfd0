//! `mode=replay`: the author's moves, with their comments and variations.

use super::figure::Figure;
use super::mode::Mode;
use super::panel;
use crate::controller::{Command, Controller};
use crate::model::{History, Move, Node, ROOT, Trait};
use crate::scene::{Action, Scene, Slot, Tone, icons};
use crate::text::lists::join;
use crate::text::{Common, Fields, Refusal};
use masume_core::text::{concat, number};

/// The list holds the page of moves that the reader is on and those beside it, so that a step costs the same in any game.
const MOVES_A_PAGE: usize = 40;

pub struct Replay(Figure);

impl Replay {
    pub fn open(options: &Fields, controller: &Controller) -> Result<Self, Refusal> {
        Figure::read(options, controller).map(Self)
    }
}

fn line_here(history: &History) -> Vec<usize> {
    history.line_through(history.at(), true)
}

fn is_try(history: &History, node: usize) -> bool {
    node != ROOT && !history.node(node).is(Trait::Kept)
}

/// Where the reader's try, or else the variation, began.
fn way_back(history: &History) -> Option<usize> {
    let mut node = history.at();
    while is_try(history, node) {
        node = history.node(node).parent;
    }
    if node == history.at() { history.abandoned().map(|main| history.node(main).parent) } else { Some(node) }
}

fn name_of(node: &Node) -> String {
    concat(&[&node.made.name(), &node.suffix])
}

impl Mode for Replay {
    fn handle(&mut self, controller: &mut Controller, command: Command) -> Result<(), Refusal> {
        let history = controller.history();
        let node = match command {
            Command::Act(Action::First | Action::Reset | Action::Start, _) => Some(ROOT),
            Command::Act(Action::Previous | Action::Undo, _) => Some(history.here().parent),
            Command::Act(Action::Next | Action::Redo, _) => line_here(history).get(history.depth() + 1).copied(),
            Command::Act(Action::Last, _) => line_here(history).last().copied(),
            Command::Act(Action::Back, _) => way_back(history),
            Command::Act(Action::Go, node) => (node < history.nodes.len()).then_some(node),
            Command::Act(Action::Seek | Action::Scrub, _)
            | Command::Insight(_)
            | Command::Choose(..)
            | Command::Load(_) => {
                return controller.handle(command);
            }
            _ => None,
        };
        if let Some(node) = node.filter(|&node| node != history.at()) {
            controller.browse(node);
        }
        Ok(())
    }

    /// One of the author's moves is a step. Any other is a try.
    fn play(&mut self, controller: &mut Controller, made: Move) -> Result<(), Refusal> {
        let history = controller.history();
        let is_authors = |&&child: &&usize| history.node(child).made == made && !is_try(history, child);
        match history.children(history.at()).iter().find(is_authors) {
            Some(&child) => controller.browse(child),
            None => controller.play(made)?,
        }
        Ok(())
    }

    fn draw(&self, controller: &Controller, scene: &mut Scene) {
        let (lang, history, table) = (scene.lang, controller.history(), controller.table());
        let (line, here) = (line_here(history), history.here());
        let next = line.get(here.depth + 1).map(|&node| history.node(node));
        let mut status = match here.depth {
            0 => Common::FirstPosition.text(lang).into(),
            depth => Common::MoveMade.fill(lang, &[&number(depth as u32), &name_of(here)]),
        };
        if here.follows_pass {
            join(&mut status, " · ", Common::Pass.text(lang));
        }
        match next {
            Some(next) => join(&mut status, " · ", &Common::NextMove.fill(lang, &[&next.made.name()])),
            None if controller.is_over() => join(&mut status, " · ", &controller.game.view.status(&table).text),
            None => {}
        }
        scene.say(&status, Tone::Plain);
        scene.enter(Slot::Details);
        scene.open_part("div", "comment");
        scene.attribute("aria-live", "polite");
        scene.close_with(&here.note.text);

        panel::draw_board(controller, &table, &self.0.marks(controller), scene);
        if table.shows_insight && !controller.is_over() {
            let verdict = controller.game.adviser.verdict(&table);
            scene.detail("insight", verdict.as_ref().map_or(Common::Thinking.text(lang), |verdict| &verdict.text));
        }
        scene.enter(Slot::Aside);
        for child in history.children(history.at()) {
            if !is_try(history, child) && line.get(here.depth + 1) != Some(&child) {
                scene.open_button_for(Action::Go, child);
                scene.close_with(&concat(&["(", &name_of(history.node(child)), ")"]));
            }
        }
        if way_back(history).is_some() {
            scene.offer(Action::Back, Common::BackToLine.text(lang));
        }

        scene.enter(Slot::Options);
        if !(table.shows_insight && controller.game.view.draw_review(&table, scene)) {
            draw_moves(history, &line, scene);
        }
        scene.enter(Slot::Buttons);
        for (action, label, icon, is_enabled) in [
            (Action::First, Common::First, icons::FIRST, here.depth > 0),
            (Action::Previous, Common::Previous, icons::PREVIOUS, here.depth > 0),
            (Action::Next, Common::Next, icons::NEXT, next.is_some()),
            (Action::Last, Common::Last, icons::LAST, next.is_some()),
        ] {
            let class = if action == Action::Next { "compact wide primary" } else { "compact wide" };
            scene.icon_button(class, action, label.text(lang), icon, is_enabled);
        }
        if table.assist {
            let (name, label) = controller.game.insight;
            scene.checkbox(name, label(lang), table.shows_insight);
        }
        scene.help(Common::ReplayKeys.text(lang));
    }
}

fn draw_moves(history: &History, line: &[usize], scene: &mut Scene) {
    let first = (history.depth() / MOVES_A_PAGE).saturating_sub(1) * MOVES_A_PAGE + 1;
    scene.open("div", "moves");
    scene.attribute("role", "group");
    scene.attribute("aria-label", Common::Moves.text(scene.lang));
    for &shown in line.iter().skip(first).take(3 * MOVES_A_PAGE) {
        let node = history.node(shown);
        let label = concat(&[&number(node.depth as u32), ".", &name_of(node)]);
        draw_move(history, shown, if is_try(history, shown) { "try" } else { "" }, &label, scene);
        for other in history.children(node.parent) {
            if other != shown && !is_try(history, other) {
                draw_move(history, other, "variation", &concat(&["(", &name_of(history.node(other)), ")"]), scene);
            }
        }
        if node.follows_pass {
            scene.text("span", "muted", Common::Pass.text(scene.lang));
        }
    }
    scene.close();
}

fn draw_move(history: &History, node: usize, class: &str, label: &str, scene: &mut Scene) {
    scene.open_button_for(Action::Go, node);
    scene.attribute("class", class);
    scene.switch("data-comment", !history.node(node).note.text.is_empty());
    // The list is one stop for Tab, and the arrow keys move along it.
    if node == history.at() || (history.at() == ROOT && node == 1) {
        scene.switch("aria-current", node == history.at());
        scene.attribute("data-reveal", label);
    } else {
        scene.attribute("tabindex", "-1");
    }
    scene.close_with(label);
}
