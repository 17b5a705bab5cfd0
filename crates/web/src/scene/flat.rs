//! A finished scene: the tree of elements as a list, which is easy to compare with the last one.

use super::board::Board;
use super::element::{Content, Element};
use super::plate;
use crate::text::Lang;

/// An element. It holds a text or other nodes, never both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// Its parent's place among the scene's nodes.
    pub parent: usize,
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
}

impl Node {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }
}

/// A board's cells are not nodes, since there may be 10,000 of them. The grid component draws them.
pub struct PlacedBoard {
    pub board: Board,
    /// The place of the node that holds its grid. That node's parent is the frame that pans.
    pub plate: usize,
}

#[derive(Default)]
pub struct Scene {
    /// A parent comes before its children. The first node is the root.
    pub nodes: Vec<Node>,
    pub boards: Vec<PlacedBoard>,
}

impl Scene {
    pub fn new(root: Element, lang: Lang) -> Self {
        let mut scene = Self::default();
        scene.add(root, 0, lang);
        scene
    }

    fn add(&mut self, Element(element): Element, parent: usize, lang: Lang) {
        let place = self.nodes.len();
        self.nodes.push(Node { parent, tag: element.tag, attributes: element.attributes, text: String::new() });
        match element.content {
            Content::Text(text) => self.nodes[place].text = text,
            Content::Children(children) => {
                for child in children {
                    self.add(child, place, lang);
                }
            }
            Content::Board(mut board) => {
                let plate = self.nodes.len();
                self.add(plate::draw(&mut board, lang), place, lang);
                self.boards.push(PlacedBoard { board: *board, plate });
            }
        }
    }
}
