//! A position of any game. Hiding its type means that the code above is compiled once, however many games a script has.

use super::moves::Move;
use crate::text::lists::pieces;
use crate::text::{Common, Explain, Lang, Refusal, Value};
use masume_core::{Error, Game, ReadMoves, Size, Status};
use std::any::Any;
use std::ops::Deref;

/// The moves in a stretch of text, up to any that is bad, with how that one was written and why it fails.
pub type Stretch = (Vec<Move>, Option<(String, Refusal)>);

/// What a [`Game`] adds to be shown in a widget.
pub trait Playable: Game<Fault: Explain> + 'static {
    fn own_move(made: Move) -> Option<Self::Move>;

    fn common_move(made: Self::Move) -> Move;

    fn size(&self) -> Size;

    /// What `widget.state()` calls the board.
    fn board_text(&self) -> String;

    /// The one fact that board text leaves out, as a number: the colours, the mines, the turn or the lattice.
    fn detail(&self) -> Option<u32> {
        None
    }

    /// Adds the game's own fields to `widget.state()`.
    fn describe(&self, _state: &mut Value) {}

    fn make(&mut self, made: Self::Move) -> Result<(), Self::Fault> {
        self.play(made)
    }

    /// Whether a move can be made, which matters where the aim is a target rather than a win.
    fn can_go_on(&self) -> bool {
        self.status() == Status::Playing
    }

    /// Whether the rules cannot tell a good move from a bad one, so that a solver must judge each.
    fn needs_judge(&self) -> bool {
        false
    }

    /// Whether the side to move has the turn because the other passed.
    fn follows_pass(&self) -> bool {
        false
    }

    /// Reads moves with white space between them. A game with [`ReadMoves`] calls [`read_stretch`] instead.
    fn read_line(&self, stretch: &str, lang: Lang) -> Stretch {
        let mut moves = Vec::new();
        for word in pieces(stretch, ' ') {
            match Self::parse_move(word) {
                Ok(made) => moves.push(Self::common_move(made)),
                Err(error) => return (moves, Some((word.into(), Refusal::of(error, lang)))),
            }
        }
        (moves, None)
    }
}

pub fn read_stretch<G: Playable + ReadMoves>(position: &G, stretch: &str, lang: Lang) -> Stretch {
    let (mut own, mut moves) = (Vec::new(), Vec::new());
    let failure = position.clone().read_moves(stretch, &mut own).err();
    for made in own {
        moves.push(G::common_move(made));
    }
    (moves, failure.map(|bad| (bad.written, Refusal::of(bad.error, lang))))
}

/// [`Playable`], without its types.
pub trait AnyGame: Any {
    fn copy(&self) -> Position;
    fn play(&mut self, made: Move, lang: Lang) -> Result<(), Refusal>;
    fn parse_move(&self, typed: &str, lang: Lang) -> Result<Move, Refusal>;
    fn read_line(&self, stretch: &str, lang: Lang) -> Stretch;
    fn status(&self) -> Status;
    fn size(&self) -> Size;
    fn board_text(&self) -> String;
    fn setup(&self) -> String;
    fn detail(&self) -> Option<u32>;
    fn describe(&self, state: &mut Value);
    fn can_go_on(&self) -> bool;
    fn needs_judge(&self) -> bool;
    fn follows_pass(&self) -> bool;
}

/// Keeps the methods of [`AnyGame`] from clashing with the game's own.
struct Erased<G>(G);

impl<G: Playable> AnyGame for Erased<G> {
    fn copy(&self) -> Position {
        Position::new(self.0.clone())
    }

    fn play(&mut self, made: Move, lang: Lang) -> Result<(), Refusal> {
        let own = G::own_move(made).ok_or_else(|| Refusal::saying(Common::NotAMove, lang))?;
        self.0.make(own).map_err(|fault| Refusal::bad_input(fault.explain(lang)))
    }

    fn parse_move(&self, typed: &str, lang: Lang) -> Result<Move, Refusal> {
        G::parse_move(typed).map(G::common_move).map_err(|error| Refusal::of(error, lang))
    }

    fn read_line(&self, stretch: &str, lang: Lang) -> Stretch {
        self.0.read_line(stretch, lang)
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn size(&self) -> Size {
        self.0.size()
    }

    fn board_text(&self) -> String {
        self.0.board_text()
    }

    fn setup(&self) -> String {
        self.0.setup_text()
    }

    fn detail(&self) -> Option<u32> {
        self.0.detail()
    }

    fn describe(&self, state: &mut Value) {
        self.0.describe(state);
    }

    fn can_go_on(&self) -> bool {
        self.0.can_go_on()
    }

    fn needs_judge(&self) -> bool {
        self.0.needs_judge()
    }

    fn follows_pass(&self) -> bool {
        self.0.follows_pass()
    }
}

pub struct Position(Box<dyn AnyGame>);

impl Position {
    pub fn new<G: Playable>(game: G) -> Self {
        Self(Box::new(Erased(game)))
    }

    /// What the core crate read, or why it could not.
    pub fn read<G: Playable>(parsed: Result<G, Error<G::Fault>>, lang: Lang) -> Result<Self, Refusal> {
        parsed.map(Self::new).map_err(|error| Refusal::of(error, lang))
    }

    pub fn from_setup<G: Playable>(setup: &str, lang: Lang) -> Result<Self, Refusal> {
        Self::read(G::parse_setup(setup), lang)
    }

    /// The game's own type again.
    pub fn of<G: Playable>(&self) -> &G {
        let any: &dyn Any = &*self.0;
        &any.downcast_ref::<Erased<G>>().expect("a game is handed only its own positions").0
    }

    pub fn play(&mut self, made: Move, lang: Lang) -> Result<(), Refusal> {
        self.0.play(made, lang)
    }

    /// The position after a move, if it is legal.
    pub fn after(&self, made: Move) -> Option<Self> {
        let mut next = self.clone();
        next.play(made, Lang::En).ok().map(|()| next)
    }
}

impl Deref for Position {
    type Target = dyn AnyGame;

    fn deref(&self) -> &dyn AnyGame {
        &*self.0
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.setup() == other.setup()
    }
}
