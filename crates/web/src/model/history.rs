//! The moves of a game as a tree, so that trying one line never costs another.

use super::marks::Note;
use super::moves::Move;
use super::position::Position;
use crate::text::{Lang, Refusal};
use masume_core::Cell;

/// The node of the first position. As a child or a sibling, it stands for none.
pub const ROOT: usize = 0;
/// Going back replays from the nearest position that was kept, so a step takes the same time in any game.
const SNAPSHOT_EVERY: usize = 64;

/// What is known of a move. Saves hold these numbers.
#[derive(Clone, Copy)]
pub enum Trait {
    /// The author's, or pasted. It outlasts Reset.
    Kept = 1,
    /// Part of a game that the reader has looked back over.
    Reviewed = 2,
    /// Made by the reader for the computer's side.
    Foul = 4,
    Hinted = 8,
}

#[derive(Clone)]
pub struct Node {
    pub parent: usize,
    pub made: Move,
    pub depth: usize,
    pub traits: u32,
    /// Such as `!?`.
    pub suffix: String,
    pub note: Note,
    pub follows_pass: bool,
    first_child: usize,
    sibling: usize,
    /// The child that the current line goes on with.
    next: usize,
    snapshot: Option<Position>,
}

impl Node {
    pub fn is(&self, known: Trait) -> bool {
        self.traits & known as u32 != 0
    }

    /// Whether a try beside it is a branch, with a way back.
    pub fn is_main(&self) -> bool {
        self.is(Trait::Kept) || self.is(Trait::Reviewed)
    }
}

#[derive(Clone)]
pub struct History {
    pub nodes: Vec<Node>,
    at: usize,
    start: Position,
    current: Position,
}

impl History {
    pub fn new(start: Position) -> Self {
        let mut history = Self { nodes: Vec::new(), at: ROOT, current: start.clone(), start };
        history.push(Move::At(Cell::default()), 0);
        history
    }

    fn push(&mut self, made: Move, depth: usize) {
        self.nodes.push(Node {
            parent: self.at,
            made,
            depth,
            traits: 0,
            suffix: String::new(),
            note: Note::default(),
            follows_pass: self.current.follows_pass(),
            first_child: ROOT,
            sibling: ROOT,
            next: ROOT,
            snapshot: depth.is_multiple_of(SNAPSHOT_EVERY).then(|| self.current.clone()),
        });
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn current(&self) -> &Position {
        &self.current
    }

    pub fn at(&self) -> usize {
        self.at
    }

    #[inline(never)]
    pub fn node(&self, index: usize) -> &Node {
        &self.nodes[index]
    }

    #[inline(never)]
    fn node_mut(&mut self, index: usize) -> &mut Node {
        &mut self.nodes[index]
    }

    pub fn here(&self) -> &Node {
        self.node(self.at)
    }

    pub fn here_mut(&mut self) -> &mut Node {
        self.node_mut(self.at)
    }

    pub fn depth(&self) -> usize {
        self.here().depth
    }

    pub fn last_move(&self) -> Option<Move> {
        (self.at != ROOT).then(|| self.here().made)
    }

    pub fn children(&self, node: usize) -> Vec<usize> {
        let (mut children, mut child) = (Vec::new(), self.node(node).first_child);
        while child != ROOT {
            children.push(child);
            child = self.node(child).sibling;
        }
        children
    }

    /// Makes a move on a new branch, even if there is one like it.
    pub fn append(&mut self, made: Move, lang: Lang) -> Result<(), Refusal> {
        self.current.play(made, lang)?;
        let added = self.nodes.len();
        match self.children(self.at).last() {
            Some(&youngest) => self.node_mut(youngest).sibling = added,
            None => self.here_mut().first_child = added,
        }
        self.here_mut().next = added;
        self.push(made, self.depth() + 1);
        self.at = added;
        Ok(())
    }

    /// Makes a move, along the branch that has it if there is one.
    pub fn play(&mut self, made: Move, lang: Lang) -> Result<(), Refusal> {
        match self.children(self.at).iter().find(|&&child| self.node(child).made == made) {
            Some(&child) => self.go(child),
            None => self.append(made, lang)?,
        }
        Ok(())
    }

    /// Makes the current line end here. What followed stays in the tree.
    pub fn end_line(&mut self) {
        self.here_mut().next = ROOT;
    }

    pub fn position_at(&self, node: usize) -> Position {
        let (mut moves, mut earlier) = (Vec::new(), node);
        let mut position = loop {
            match &self.node(earlier).snapshot {
                _ if earlier == self.at => break self.current.clone(),
                Some(snapshot) => break snapshot.clone(),
                None => moves.push(self.node(earlier).made),
            }
            earlier = self.node(earlier).parent;
        };
        while let Some(made) = moves.pop() {
            let replayed = position.play(made, Lang::En);
            debug_assert!(replayed.is_ok(), "every move was checked when it joined the tree");
        }
        position
    }

    /// Shows a node's position, and bends the current line through it.
    pub fn go(&mut self, node: usize) {
        self.current = self.position_at(node);
        let mut child = node;
        while child != ROOT && child != self.at {
            let parent = self.node(child).parent;
            self.node_mut(parent).next = child;
            child = parent;
        }
        self.at = node;
    }

    /// Makes a line from the root the current one, without moving along it.
    pub fn bend(&mut self, line: &[usize]) {
        for &node in &line[1..] {
            let parent = self.node(node).parent;
            self.node_mut(parent).next = node;
        }
    }

    /// The nodes from the root to `node`, so that each one's place is its depth.
    pub fn path(&self, node: usize) -> Vec<usize> {
        let (mut path, mut earlier) = (vec![ROOT; self.node(node).depth + 1], node);
        while earlier != ROOT {
            path[self.node(earlier).depth] = earlier;
            earlier = self.node(earlier).parent;
        }
        path
    }

    fn main_child(&self, node: usize) -> Option<usize> {
        let mut child = self.node(node).first_child;
        while child != ROOT && !self.node(child).is_main() {
            child = self.node(child).sibling;
        }
        (child != ROOT).then_some(child)
    }

    /// The path to `node` and on from it: along the main moves if it `prefers_main`, and else as last played.
    pub fn line_through(&self, node: usize, prefers_main: bool) -> Vec<usize> {
        let (mut line, mut later) = (self.path(node), node);
        loop {
            later = self.main_child(later).filter(|_| prefers_main).unwrap_or(self.node(later).next);
            if later == ROOT {
                return line;
            }
            line.push(later);
        }
    }

    /// The moves made, then those that redo would make.
    pub fn line(&self) -> Vec<usize> {
        self.line_through(self.at, false)
    }

    pub fn main_line(&self) -> Vec<usize> {
        self.line_through(ROOT, true)
    }

    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for &node in &self.path(self.at)[1..] {
            moves.push(self.node(node).made);
        }
        moves
    }

    /// The main move that the way here last turned away from.
    pub fn abandoned(&self) -> Option<usize> {
        let mut node = self.at;
        while node != ROOT {
            let parent = self.node(node).parent;
            if let Some(main) = self.main_child(parent).filter(|&main| main != node) {
                return Some(main);
            }
            node = parent;
        }
        None
    }

    pub fn mark_line(&mut self, known: Trait) {
        for node in self.line() {
            self.node_mut(node).traits |= known as u32;
        }
    }

    /// The same start, with only the moves that are kept, and none of them made.
    pub fn afresh(&self) -> Self {
        let (mut fresh, mut renamed) = (Self::new(self.start.clone()), vec![ROOT; self.nodes.len()]);
        for (index, node) in self.nodes.iter().enumerate().skip(1).filter(|(_, node)| node.is(Trait::Kept)) {
            fresh.go(renamed[node.parent]);
            let _ = fresh.append(node.made, Lang::En);
            fresh.here_mut().traits = Trait::Kept as u32;
            renamed[index] = fresh.at;
        }
        fresh.seek(0);
        fresh
    }

    /// Goes to the position after `count` moves of the main line, or to its end.
    pub fn seek(&mut self, count: usize) {
        let line = self.main_line();
        self.go(line[count.min(line.len() - 1)]);
        self.bend(&line);
    }
}
