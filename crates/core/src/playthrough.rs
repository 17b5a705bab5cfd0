//! A game with its history.

use crate::record::Record;
use crate::{Error, Game, TextError};

/// A starting position and the moves made from it, with undo, redo and a text record.
#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough<G: Game> {
    start: G,
    current: G,
    /// The moves made, followed by those that were undone.
    line: Vec<G::Move>,
    made: usize,
}

impl<G: Game> Playthrough<G> {
    /// Begins at `start`.
    pub fn new(start: G) -> Self {
        Self { current: start.clone(), start, line: Vec::new(), made: 0 }
    }

    /// The position before any move.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The position now.
    pub fn current(&self) -> &G {
        &self.current
    }

    /// The moves that led here.
    pub fn moves(&self) -> &[G::Move] {
        &self.line[..self.made]
    }

    /// The moves that led here, followed by those that can be redone.
    pub fn line(&self) -> &[G::Move] {
        &self.line
    }

    /// Makes a move and forgets those that were undone. An illegal move changes nothing.
    pub fn play(&mut self, chosen: G::Move) -> Result<(), G::Fault> {
        self.current.play(chosen)?;
        self.line.truncate(self.made);
        self.line.push(chosen);
        self.made += 1;
        Ok(())
    }

    /// Takes back a move, if there is one.
    pub fn undo(&mut self) -> bool {
        self.made > 0 && self.seek(self.made - 1)
    }

    /// Makes the last undone move again, if there is one.
    pub fn redo(&mut self) -> bool {
        self.seek(self.made + 1)
    }

    /// Goes to the position after `count` moves of the [`line`](Self::line), if it is that long.
    pub fn seek(&mut self, count: usize) -> bool {
        if count > self.line.len() {
            return false;
        }
        if count < self.made {
            self.current = self.start.clone();
            self.made = 0;
        }
        for &earlier in &self.line[self.made..count] {
            let replayed = self.current.play(earlier);
            debug_assert!(replayed.is_ok(), "every move was checked when it joined the line");
        }
        self.made = count;
        true
    }

    /// Returns to the start and forgets every move.
    pub fn reset(&mut self) {
        self.seek(0);
        self.line.clear();
    }

    /// Writes everything, undone moves included, as versioned text that is safe in a URL.
    pub fn record(&self) -> String {
        let mut moves = String::new();
        for &chosen in &self.line {
            Record::append_move(&mut moves, &G::move_text(chosen));
        }
        Record { game: G::ID, setup: &self.start.setup_text(), moves: &moves, made: self.made }.write()
    }

    /// Reads a [`record`](Self::record) from this or any earlier release, and checks every move in it.
    pub fn from_record(text: &str) -> Result<Self, Error<G::Fault>> {
        let record = Record::read(text)?;
        if record.game != G::ID {
            return Err(TextError::OtherGame.into());
        }
        let mut playthrough = Self::new(G::parse_setup(record.setup)?);
        for (number, written) in (1..).zip(record.move_texts()) {
            playthrough.play(G::parse_move(&written)?).map_err(|fault| Error::Move { number, fault })?;
        }
        if playthrough.seek(record.made) { Ok(playthrough) } else { Err(TextError::DamagedRecord.into()) }
    }
}
