//! Looking back over a game: the graph, the costliest moves, and a comment on each move.

use super::jobs::Advice;
use super::messages::Message;
use crate::language::{Lang, fill_numbers};
use crate::scene::Scene;
use masume_core::reversi::{Color, Reversi};
use masume_core::text::{concat, number};
use masume_core::{Game, Playthrough, Status};

/// Estimates are rough, so a smaller loss is not called a mistake.
const LEAST_MISTAKE: i32 = 2;
const MISTAKES_LISTED: usize = 3;
/// The graph shows at least this many discs either way.
const LEAST_RANGE: i32 = 16;

pub struct Review {
    /// The position after each number of moves.
    positions: Vec<Reversi>,
    /// The scores of every move in each position, as far as they have come in.
    advice: Vec<Advice>,
}

impl Review {
    pub fn new(positions: Vec<Reversi>) -> Self {
        Self { positions, advice: Vec::new() }
    }

    /// The position that is still to be scored.
    pub fn next_position(&self) -> Option<&Reversi> {
        self.positions.get(self.advice.len())
    }

    pub fn add(&mut self, advice: Advice) {
        self.advice.push(advice);
    }

    pub fn advice(&self, count: usize) -> Option<&Advice> {
        self.advice.get(count)
    }

    /// How many discs the move made after `count` moves gave away.
    fn loss(&self, game: &Playthrough<Reversi>, count: usize) -> Option<i32> {
        let advice = self.advice(count)?;
        Some(advice.score() - advice.score_of(*game.line().get(count)?)?)
    }

    fn describe(&self, game: &Playthrough<Reversi>, count: usize, lang: Lang) -> Option<String> {
        let (loss, advice) = (self.loss(game, count)?, self.advice(count)?);
        let comment = match (loss, advice.is_exact()) {
            (0, _) => Message::BestMove,
            (..LEAST_MISTAKE, _) => Message::GoodMove,
            (_, true) => Message::Mistake,
            (_, false) => Message::LikelyMistake,
        };
        let (side, played) = (Message::side(self.positions.get(count)?.turn(), lang), game.line().get(count)?.name());
        Some(
            comment
                .fill(lang, &[&number(count as u32 + 1), side, &played, &number(loss as u32), &advice.best()?.name()]),
        )
    }

    /// On the move that was made from the position on the board.
    pub fn comment(&self, game: &Playthrough<Reversi>, lang: Lang) -> String {
        let count = game.moves().len();
        let otherwise = if count < self.advice.len() { Message::Turn } else { Message::Analysing };
        self.describe(game, count, lang)
            .unwrap_or_else(|| otherwise.fill(lang, &[Message::side(game.current().turn(), lang)]))
    }

    fn black_lead(&self, count: usize) -> Option<i32> {
        let (position, score) = (self.positions.get(count)?, self.advice(count)?.score());
        Some(match position.turn() {
            _ if position.status() == Status::Over => position.lead(Color::Black),
            Color::Black => score,
            Color::White => -score,
        })
    }

    /// Against the computer, only the `reader`'s mistakes are listed.
    pub fn draw(&self, scene: &mut Scene, game: &Playthrough<Reversi>, reader: Option<Color>) {
        let lang = scene.lang;
        scene.open("div", "review");
        self.draw_graph(scene, game.moves().len() as u32, game.line().len() as u32);
        if self.next_position().is_some() {
            scene.text("div", "muted", Message::Analysing.text(lang));
            return scene.close();
        }
        let mut listed = Vec::new();
        for _ in 0..MISTAKES_LISTED {
            let mut worst = (LEAST_MISTAKE - 1, None);
            for (count, position) in self.positions.iter().enumerate() {
                let loss = self.loss(game, count).unwrap_or(0);
                if loss > worst.0 && reader != Some(position.turn().other()) && !listed.contains(&count) {
                    worst = (loss, Some(count));
                }
            }
            let Some(count) = worst.1 else { break };
            listed.push(count);
        }
        scene.text("div", "muted", if listed.is_empty() { Message::NoMistakes } else { Message::Costliest }.text(lang));
        for count in listed {
            scene.open_button("seek", true);
            scene.attribute("data-value", &number(count as u32));
            scene.close_with(&self.describe(game, count, lang).unwrap_or_default());
        }
        scene.close();
    }

    /// Black's lead after each move. A slider lies over it, for pointers, keys and screen readers alike.
    fn draw_graph(&self, scene: &mut Scene, made: u32, length: u32) {
        let lang = scene.lang;
        let range = (0..self.advice.len())
            .fold(LEAST_RANGE, |range, count| range.max(self.black_lead(count).unwrap_or(0).abs()));
        let middle = range as u32;
        let mut outline = fill_numbers("M0 {0}", &[middle]);
        for count in 0..self.advice.len() {
            let height = range - self.black_lead(count).unwrap_or(0);
            outline.push_str(&fill_numbers(" {0} {1}", &[count as u32, height as u32]));
        }
        outline.push_str(&fill_numbers("V{0}z", &[middle]));

        scene.open("div", "graph");
        scene.open("svg", "");
        scene.attribute("aria-hidden", "true");
        scene.attribute("preserveAspectRatio", "none");
        scene.attribute("viewBox", &fill_numbers("0 0 {0} {1}", &[length, 2 * middle]));
        for (class, path) in [("lead", outline), ("cursor", fill_numbers("M{0} 0v128", &[made]))] {
            scene.open("path", class);
            scene.attribute("d", &path);
            scene.close();
        }
        scene.close();
        for color in [Color::Black, Color::White] {
            scene.text("span", "", &concat(&[Message::side(color, lang), " +", &number(middle)]));
        }
        let lead = self.black_lead(made as usize).map(super::messages::signed).unwrap_or_default();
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
}
