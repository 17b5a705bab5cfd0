//! What every game provides.

use crate::Error;

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// There are moves to make.
    Playing,
    /// The puzzle is solved.
    Won,
    /// The puzzle can no longer be played.
    Lost,
    /// A game for two has ended; the position says who won.
    Over,
}

/// A position, with the rules that lead on from it.
pub trait Game: Clone {
    /// The game's name in records, such as `lights-out`.
    const ID: &'static str;
    /// One move.
    type Move: Copy + PartialEq;
    /// The rules that a move or a board can break.
    type Fault: Copy + std::fmt::Debug;

    /// Makes a move. An illegal one, and any move in a finished game, changes nothing.
    fn play(&mut self, chosen: Self::Move) -> Result<(), Self::Fault>;

    /// Whether the game goes on.
    fn status(&self) -> Status;

    /// Reads a move as people type it.
    fn parse_move(text: &str) -> Result<Self::Move, Error<Self::Fault>>;

    /// Writes a move in letters, digits, `-` and `!`.
    fn move_text(chosen: Self::Move) -> String;

    /// Writes this position as the start of a record, in letters, digits, `-` and `_`. Hidden facts are included.
    fn setup_text(&self) -> String;

    /// Reads what [`setup_text`](Self::setup_text) wrote, in this or any earlier release.
    fn parse_setup(text: &str) -> Result<Self, Error<Self::Fault>>;
}
