//! A description of everything that a widget shows, written top to bottom by its view.

mod board;
mod controls;

pub use board::{Board, Look};

use crate::language::Lang;

/// The places that a view draws into, from the top of the widget down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The widget itself, for attributes that its style sheet reads.
    Root,
    /// Beside the title.
    Counters,
    /// Boards, and whatever is laid over them.
    Stage,
    /// Buttons and radios that are always in view.
    Controls,
    /// Rare controls, folded away with the help.
    More,
    /// Paragraphs on how to play.
    Help,
}

/// An element. It holds a text or other nodes, never both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub parent: usize,
    pub tag: &'static str,
    /// The tag and the first attribute identify the element from one scene to the next: when either changes, it is
    /// made anew. So state that changes belongs in later attributes.
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
}

impl Node {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }
}

pub struct Scene {
    pub lang: Lang,
    /// A parent comes before its children. The first node is the root.
    pub nodes: Vec<Node>,
    pub boards: Vec<Board>,
    /// The game's message, which is shown and read out.
    pub status: String,
    /// Styles the status: `good`, `bad` or nothing.
    pub tone: &'static str,
    /// What just happened on the board, for screen readers alone.
    pub announcement: String,
    slots: [usize; 6],
    open: usize,
}

impl Scene {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            nodes: vec![Node::default()],
            boards: Vec::new(),
            status: String::new(),
            tone: "",
            announcement: String::new(),
            slots: [0; 6],
            open: 0,
        }
    }

    /// Draws into `slot` from here on.
    pub fn enter(&mut self, slot: Slot) {
        self.open = self.slots[slot as usize];
    }

    /// Adds an empty element that stands for `slot`.
    pub(crate) fn place(&mut self, slot: Slot, class: &str) {
        self.open("div", class);
        self.slots[slot as usize] = self.open;
        self.attribute("part", class);
        self.close();
    }

    /// Begins an element, whose first attribute is its class unless that is empty. SVG shapes work too.
    pub fn open(&mut self, tag: &'static str, class: &str) {
        self.nodes.push(Node { parent: self.open, tag, ..Node::default() });
        self.open = self.nodes.len() - 1;
        if !class.is_empty() {
            self.attribute("class", class);
        }
    }

    /// Sets an attribute of the open element. `style` is safe under a strict content security policy.
    pub fn attribute(&mut self, name: &'static str, value: &str) {
        if let Some(node) = self.nodes.get_mut(self.open) {
            node.attributes.push((name, value.into()));
        }
    }

    /// Sets the text of the open element, and closes it.
    pub fn close_with(&mut self, text: &str) {
        if let Some(node) = self.nodes.get_mut(self.open) {
            node.text = text.into();
            self.open = node.parent;
        }
    }

    pub fn close(&mut self) {
        self.close_with("");
    }

    /// An element with only a text.
    pub fn text(&mut self, tag: &'static str, class: &str, text: &str) {
        self.open(tag, class);
        self.close_with(text);
    }

    /// A board, in a frame that pans when it is too wide.
    pub fn board(&mut self, mut board: Board) {
        self.open("div", "frame");
        board.frame = self.open;
        self.boards.push(board);
        self.close();
    }
}
