//! The starts that an author or a reader can pick.

use super::messages::Message;
use crate::context::Context;
use crate::scene::Scene;
use masume_core::Rng;
use masume_core::peg_solitaire::{Figure, Layout, PegSolitaire};

pub const LAYOUT_NAMES: &[&str] = &["english", "french", "wiegleb", "diamond", "triangle"];
pub const LAYOUTS: [Layout; 5] = [Layout::English, Layout::French, Layout::Wiegleb, Layout::Diamond, Layout::Triangle];

pub const FIGURE_NAMES: &[&str] = &["full", "cross", "plus", "fireplace", "pyramid", "arrow", "diamond"];
pub const FIGURES: [Figure; 7] =
    [Figure::Full, Figure::Cross, Figure::Plus, Figure::Fireplace, Figure::Pyramid, Figure::Arrow, Figure::Diamond];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Layout(Layout),
    Figure(Figure),
    /// A new position on the English board each time.
    Random,
}

/// The picker's entries. Saves hold the names.
const MENU: [(Preset, &str, Message); 12] = [
    (Preset::Layout(Layout::English), "english", Message::English),
    (Preset::Layout(Layout::French), "french", Message::French),
    (Preset::Layout(Layout::Wiegleb), "wiegleb", Message::Wiegleb),
    (Preset::Layout(Layout::Diamond), "diamond", Message::Diamond),
    (Preset::Layout(Layout::Triangle), "triangle", Message::Triangle),
    (Preset::Figure(Figure::Cross), "cross", Message::Cross),
    (Preset::Figure(Figure::Plus), "plus", Message::Plus),
    (Preset::Figure(Figure::Fireplace), "fireplace", Message::Fireplace),
    (Preset::Figure(Figure::Pyramid), "pyramid", Message::Pyramid),
    (Preset::Figure(Figure::Arrow), "arrow", Message::Arrow),
    (Preset::Figure(Figure::Diamond), "diamond-figure", Message::DiamondFigure),
    (Preset::Random, "random", Message::Random),
];

impl Preset {
    pub fn named(name: &str) -> Option<Self> {
        MENU.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }

    pub fn name(self) -> &'static str {
        MENU.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }

    pub fn start(self, context: &mut Context) -> PegSolitaire {
        match self {
            Self::Layout(layout) => PegSolitaire::layout(layout),
            Self::Figure(figure) => PegSolitaire::figure(figure),
            Self::Random => PegSolitaire::deal(Layout::English, Rng::from_text(&context.random_seed())),
        }
    }

    pub fn draw_picker(self, scene: &mut Scene) {
        scene.open_field("select", "preset", Message::Board.text(scene.lang), self.name());
        for &(preset, name, label) in &MENU {
            scene.open("option", "");
            scene.attribute("value", name);
            if preset == self {
                scene.attribute("selected", "");
            }
            scene.close_with(label.text(scene.lang));
        }
        scene.close();
        scene.close();
    }
}
