//! Looking back over a game: the graph, the costliest moves, and a comment on each move.

use crate::games::reversi::messages::{Message, signed};
use crate::games::reversi::params::Plan;
use crate::model::{Move, Position};
use crate::rules::Table;
use crate::scene::{Action, Scene, Slot};
use crate::solver::{Advice, Task};
use crate::text::{Lang, fill_numbers};
use masume_core::reversi::{Color, Reversi};
use masume_core::text::{concat, number};
use masume_core::{Game, Status};
use std::rc::Rc;

/// Estimates are rough, so a smaller loss is not called a mistake.
const LEAST_MISTAKE: i32 = 2;
const MISTAKES_LISTED: usize = 3;
/// The graph shows at least this many discs either way.
const LEAST_RANGE: i32 = 16;

/// A position of the current line, the move made from it, and what the engine has said so far.
struct Point {
    position: Reversi,
    played: Option<Move>,
    advice: Option<Rc<Advice>>,
}

impl Point {
    fn ask(table: &Table, position: &Position, played: Option<Move>) -> Self {
        let advice = (position.status() == Status::Playing).then(|| table.solver.ask(Task::Survey, position)).flatten();
        Self { position: *position.of(), played, advice }
    }

    /// How many discs the move gave away.
    fn loss(&self) -> Option<i32> {
        let advice = self.advice.as_ref()?;
        Some(advice.score - advice.at(Reversi::SIZE.index(self.played?.cell())?)?)
    }

    fn black_lead(&self) -> Option<i32> {
        match self.position.turn() {
            _ if self.position.status() == Status::Over => Some(self.position.lead(Color::Black)),
            Color::Black => Some(self.advice.as_ref()?.score),
            Color::White => Some(-self.advice.as_ref()?.score),
        }
    }

    /// On its move, which had `made` before it.
    fn describe(&self, made: usize, lang: Lang) -> Option<String> {
        let (advice, side) = (self.advice.as_ref()?, Message::side(self.position.turn(), lang));
        let passer = Message::side(self.position.turn().other(), lang);
        let pass = if self.position.follows_pass() { Message::AfterPass.fill(lang, &[passer]) } else { String::new() };
        let (Some(played), Some(loss)) = (self.played, self.loss()) else {
            return Some(concat(&[&pass, &Message::Turn.fill(lang, &[side])]));
        };
        let comment = match (loss, advice.is_exact) {
            (..=0, _) => Message::BestMove,
            (..LEAST_MISTAKE, _) => Message::GoodMove,
            (_, true) => Message::Mistake,
            (_, false) => Message::LikelyMistake,
        };
        let (nth, best) = (number(made as u32 + 1), advice.best()?.text());
        Some(concat(&[&pass, &comment.fill(lang, &[&nth, side, &played.text(), &number(loss as u32), &best])]))
    }
}

/// The move that the current line goes on with.
pub fn played(table: &Table) -> Option<Move> {
    table.history.line().get(table.history.depth() + 1).map(|&node| table.history.node(node).made)
}

pub fn comment(table: &Table) -> Option<String> {
    Point::ask(table, table.position, played(table)).describe(table.history.depth(), table.lang)
}

fn points(table: &Table) -> Vec<Point> {
    let (line, mut position, mut points) = (table.history.line(), table.history.start().clone(), Vec::new());
    loop {
        let played = line.get(points.len() + 1).map(|&node| table.history.node(node).made);
        points.push(Point::ask(table, &position, played));
        let Some(next) = played.and_then(|played| position.after(played)) else { return points };
        position = next;
    }
}

/// The costliest moves, in the sheet, and a button that goes to each in turn. Against the computer, only the reader's.
pub fn draw_mistakes(table: &Table, scene: &mut Scene) {
    let (lang, points, reader) = (table.lang, points(table), Plan::of(table.params).reader(table.start()));
    let mut listed = Vec::new();
    for _ in 0..MISTAKES_LISTED {
        let mut worst = (LEAST_MISTAKE - 1, None);
        for (made, point) in points.iter().enumerate() {
            let loss = point.loss().unwrap_or(0);
            if loss > worst.0 && reader != Some(point.position.turn().other()) && !listed.contains(&made) {
                worst = (loss, Some(made));
            }
        }
        listed.extend(worst.1);
    }
    let is_done = points.iter().all(|point| point.black_lead().is_some());
    let after_this = listed.iter().position(|&made| made == table.history.depth()).map_or(0, |place| place + 1);
    match listed.get(after_this).or(listed.first()).filter(|_| is_done) {
        Some(&made) => {
            scene.open_button("costly", Action::Scrub, true);
            scene.attribute("data-value", &number(made as u32));
            scene.close_with(Message::Costly.text(lang));
        }
        None => scene.detail("muted", if is_done { Message::NoMistakes.text(lang) } else { "" }),
    }
    scene.enter(Slot::More);
    for made in listed {
        scene.open_button_for(Action::Scrub, made);
        scene.attribute("class", "listed");
        scene.close_with(&points[made].describe(made, lang).unwrap_or_default());
    }
}

/// Black's lead after each move. A slider lies over it, for pointers, keys and screen readers alike.
pub fn draw_graph(table: &Table, scene: &mut Scene) {
    let (lang, points, made) = (table.lang, points(table), table.moves_made());
    let range = points.iter().fold(LEAST_RANGE, |range, point| range.max(point.black_lead().unwrap_or(0).abs()));
    let (middle, length) = (range as u32, points.len() as u32 - 1);
    let mut outline = fill_numbers("M0 {0}", &[middle]);
    for (count, point) in (0..).zip(&points) {
        if let Some(lead) = point.black_lead() {
            outline.push_str(&fill_numbers(" {0} {1}", &[count, (range - lead) as u32]));
        }
    }
    outline.push_str(&fill_numbers("V{0}z", &[middle]));

    scene.open("div", "graph");
    scene.switch("aria-busy", points.iter().any(|point| point.black_lead().is_none()));
    scene.open("svg", "");
    scene.attribute("aria-hidden", "true");
    scene.attribute("preserveAspectRatio", "none");
    scene.attribute("viewBox", &fill_numbers("0 0 {0} {1}", &[length.max(1), 2 * middle]));
    for (class, path) in [("lead", outline), ("cursor", fill_numbers("M{0} 0v128", &[made]))] {
        scene.open("path", class);
        scene.attribute("d", &path);
        scene.close();
    }
    scene.close();
    let lead = points.get(made as usize).and_then(Point::black_lead).map(signed).unwrap_or_default();
    scene.text("span", "", &concat(&[Message::Black.text(lang), " ", &lead]));
    scene.open("input", "");
    scene.attribute("name", "step");
    scene.attribute("type", "range");
    scene.attribute("max", &number(length));
    scene.attribute("value", &number(made));
    scene.attribute("aria-label", Message::Graph.text(lang));
    scene.attribute("aria-valuetext", &Message::GraphPoint.fill(lang, &[&number(made), &lead]));
    scene.close();
    scene.close();
}
