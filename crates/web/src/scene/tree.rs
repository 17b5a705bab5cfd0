//! The elements of a scene, written top to bottom into the slots of the frame.

use super::board::Board;
use crate::text::{Lang, Refusal};

/// The places to draw into, from the top of the widget down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The widget itself, for attributes that its style sheet reads.
    Root,
    /// Beside the title.
    Counters,
    /// Boards, and whatever is laid over them.
    Stage,
    /// Lines under the status. They scroll with it.
    Details,
    /// Beside the status: what the moment offers.
    Aside,
    /// One row of radios, or the like.
    Options,
    /// One row of buttons.
    Buttons,
    /// Rare controls, on the sheet that opens over the board.
    More,
    /// Paragraphs on how to play, on the same sheet.
    Help,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// It only repeats the aim, so anything else may take its place.
    Idle,
    #[default]
    Plain,
    Good,
    Bad,
}

/// The one visible message.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
}

impl Line {
    pub fn new(text: &str, tone: Tone) -> Self {
        Self { text: text.into(), tone }
    }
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
    /// It is shown and read out.
    pub status: Line,
    /// What just happened on the board, for screen readers alone.
    pub announcement: String,
    /// An error that has not found its place yet. The field that it blames takes it.
    pub alert: Option<Refusal>,
    pub is_sheet_open: bool,
    /// Set where the options' row is wanted for something else, which sends them to the sheet.
    pub hides_options: bool,
    /// Set where Share is the button of the moment, and so leaves the header.
    pub has_share: bool,
    slots: [usize; 9],
    open: usize,
}

impl Scene {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            nodes: vec![Node::default()],
            boards: Vec::new(),
            status: Line::default(),
            announcement: String::new(),
            alert: None,
            is_sheet_open: false,
            hides_options: false,
            has_share: false,
            slots: [0; 9],
            open: 0,
        }
    }

    /// Draws into `slot` from here on.
    pub fn enter(&mut self, slot: Slot) {
        let slot = if slot == Slot::Options && self.hides_options { Slot::More } else { slot };
        self.open = self.node_of(slot);
    }

    pub fn node_of(&self, slot: Slot) -> usize {
        self.slots[slot as usize]
    }

    /// Draws into an earlier element from here on.
    pub fn reopen(&mut self, node: usize) {
        self.open = node;
    }

    /// Adds an empty element that stands for `slot`.
    pub fn place(&mut self, slot: Slot, class: &str) {
        self.slots[slot as usize] = self.open_part("div", class);
        self.close();
    }

    /// Begins an element, whose first attribute is its class unless that is empty. SVG shapes work too.
    pub fn open(&mut self, tag: &'static str, class: &str) -> usize {
        self.nodes.push(Node { parent: self.open, tag, ..Node::default() });
        self.open = self.nodes.len() - 1;
        if !class.is_empty() {
            self.attribute("class", class);
        }
        self.open
    }

    /// Begins an element that a page can style through `::part`.
    pub fn open_part(&mut self, tag: &'static str, name: &str) -> usize {
        self.open(tag, name);
        self.attribute("part", name);
        self.open
    }

    /// Sets an attribute of the open element. `style` is safe under a strict content security policy.
    pub fn attribute(&mut self, name: &'static str, value: &str) {
        if let Some(node) = self.nodes.get_mut(self.open) {
            node.attributes.push((name, value.into()));
        }
    }

    /// Sets an attribute to `true`, or leaves it out.
    pub fn switch(&mut self, name: &'static str, is_on: bool) {
        if is_on {
            self.attribute(name, "true");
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

    /// A line under the status, unless it is empty.
    pub fn detail(&mut self, class: &str, text: &str) {
        if !text.is_empty() {
            self.enter(Slot::Details);
            self.text("div", class, text);
        }
    }

    pub fn help(&mut self, text: &str) {
        self.enter(Slot::Help);
        self.text("p", "", text);
    }

    pub fn say(&mut self, text: &str, tone: Tone) {
        self.status = Line::new(text, tone);
    }

    /// Shows the error here, if there is one that has no place yet.
    pub fn draw_alert(&mut self) {
        if let Some(alert) = self.alert.take() {
            self.open("div", "alert");
            self.attribute("role", "alert");
            self.attribute("data-reveal", &alert.message);
            self.close_with(&alert.message);
        }
    }
}
