//! A game in progress, and what each action does to it.

use super::FELTS;
use super::jobs::Advice;
use super::review::Review;
use super::seats::Seats;
use crate::context::Context;
use crate::fields::Fields;
use masume_core::reversi::{Color, Reversi};
use masume_core::{Cell, Game, Playthrough, Status, text};

/// The computer lets the discs finish turning, and waits longer when there is a pass to read about.
const REPLY_PAUSE_MS: f64 = 500.0;
const PASS_PAUSE_MS: f64 = 1600.0;
const FIREWORKS_MS: f64 = 15_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Play,
    Wipeout,
    Puzzle,
}

/// What is known of the position on the board. Any change of position forgets it.
#[derive(Default)]
pub struct Moment {
    pub wants_hint: bool,
    pub hint: Option<Advice>,
    pub scores: Option<Advice>,
    /// The computer's move, which waits for `reply_due`.
    pub reply: Option<Advice>,
    pub reply_due: f64,
    /// A move led here just now, so its discs turn over.
    pub is_fresh: bool,
    /// The computer has proved that the reader can no longer win.
    pub is_spoiled: bool,
    pub fireworks_end: Option<f64>,
    /// What the reader has typed over the transcript.
    pub draft: Option<String>,
}

pub struct Table {
    pub mode: Mode,
    pub game: Playthrough<Reversi>,
    /// Where Start leads. Without it, Start deals a puzzle.
    pub home: Option<Playthrough<Reversi>>,
    pub seats: Seats,
    /// What the radios say, which may be waiting for Start.
    pub chosen: Seats,
    /// Decides the computer's random choices in this game.
    pub variety: u32,
    /// The seed of the puzzle that is being dealt.
    pub dealing: Option<String>,
    pub is_dealt: bool,
    /// What perfect play makes of a puzzle that was not dealt, and so may have no win.
    pub outlook: Option<Advice>,
    pub author_felt: usize,
    pub felt: usize,
    pub shows_scores: bool,
    pub review: Option<Review>,
    pub moment: Moment,
}

impl Table {
    pub fn open(mode: Mode, home: Option<Playthrough<Reversi>>, options: &Fields, context: &mut Context) -> Self {
        let (seats, felt) = (Seats::read(options, ""), options.choice("felt", FELTS));
        let mut table = Self {
            mode,
            game: Playthrough::new(Reversi::default()),
            home,
            seats,
            chosen: seats,
            variety: 0,
            dealing: None,
            is_dealt: false,
            outlook: None,
            author_felt: felt,
            felt,
            shows_scores: false,
            review: None,
            moment: Moment::default(),
        };
        table.start(context);
        table
    }

    pub fn position(&self) -> &Reversi {
        self.game.current()
    }

    pub fn is_over(&self) -> bool {
        self.position().status() == Status::Over
    }

    /// The reader's side, if the computer has the other.
    pub fn reader(&self) -> Option<Color> {
        match self.mode {
            Mode::Play => self.seats.has_computer.then_some(self.seats.side),
            Mode::Wipeout => None,
            Mode::Puzzle => Some(self.game.start().turn()),
        }
    }

    fn is_computers_turn(&self, position: &Reversi) -> bool {
        self.review.is_none() && self.reader() == Some(position.turn().other()) && position.status() == Status::Playing
    }

    pub fn is_thinking(&self) -> bool {
        self.dealing.is_none() && self.is_computers_turn(self.position())
    }

    /// Whether a click on the board may make a move.
    pub fn awaits_reader(&self) -> bool {
        self.dealing.is_none() && !self.is_thinking() && !self.is_over()
    }

    /// Whether the game has ended in something to celebrate.
    pub fn is_won(&self) -> bool {
        self.position().winner().is_some_and(|winner| match self.mode {
            Mode::Wipeout => self.position().count(winner.other()) == 0,
            _ => self.reader() != Some(winner.other()),
        })
    }

    /// The position after each number of moves, undone ones included.
    pub fn positions(&self) -> Vec<Reversi> {
        let mut position = *self.game.start();
        let mut positions = vec![position];
        for &cell in self.game.line() {
            _ = position.play(cell);
            positions.push(position);
        }
        positions
    }

    /// Where undo leads: against the computer, to the reader's last turn.
    pub fn undo_target(&self) -> Option<usize> {
        self.positions().iter().take(self.game.moves().len()).rposition(|position| !self.is_computers_turn(position))
    }

    /// Where redo leads: past the replies that the computer made.
    pub fn redo_target(&self) -> Option<usize> {
        let (positions, last) = (self.positions(), self.game.line().len());
        (self.game.moves().len() + 1..last + 1)
            .find(|&count| count == last || !self.is_computers_turn(&positions[count]))
    }

    pub fn seek(&mut self, count: Option<usize>, context: &Context) {
        if count.is_some_and(|count| self.game.seek(count)) {
            self.arrive(context);
        }
    }

    /// Must follow every change of position, or of whose turn it is.
    pub fn arrive(&mut self, context: &Context) {
        let pause = if self.position().follows_pass() { PASS_PAUSE_MS } else { REPLY_PAUSE_MS };
        self.moment = Moment { reply_due: context.now + pause, ..Moment::default() };
    }

    /// Makes a move if it is legal. A move in a review plays on from there.
    pub fn play(&mut self, cell: Cell, context: &mut Context) {
        if self.game.play(cell).is_err() {
            return;
        }
        self.review = None;
        self.arrive(context);
        self.moment.is_fresh = true;
        if self.is_won() {
            self.moment.fireworks_end = Some(context.now + FIREWORKS_MS);
            if self.is_dealt {
                context.solved_dealt_puzzle();
            }
        }
    }

    pub fn replace_game(&mut self, game: Playthrough<Reversi>, context: &Context) {
        if game.start() != self.game.start() {
            (self.is_dealt, self.outlook) = (false, None);
        }
        (self.game, self.dealing, self.review) = (game, None, None);
        self.arrive(context);
    }

    pub fn start(&mut self, context: &mut Context) {
        let seed = context.seed();
        (self.seats, self.variety) = (self.chosen, text::hash(seed.as_bytes()) as u32);
        self.replace_game(self.home.as_ref().unwrap_or(&self.game).clone(), context);
        self.dealing = self.home.is_none().then_some(seed);
    }

    /// The author's moves are kept, to be stepped through.
    pub fn reset(&mut self, context: &Context) {
        let mut game = self.game.clone();
        if self.home_line() == game.line() {
            game.seek(0);
        } else {
            game.reset();
        }
        self.replace_game(game, context);
    }

    fn home_line(&self) -> &[Cell] {
        self.home.as_ref().map_or(&[], Playthrough::line)
    }

    /// A radio takes effect at once, unless that would lose a game in progress.
    pub fn choose(&mut self, name: &str, value: &str, context: &mut Context) {
        self.chosen.set(name, value);
        let is_home = self.home.as_ref().is_none_or(|home| home.start() == self.game.start());
        let reader_has_moved = match self.game.line().strip_prefix(self.home_line()) {
            Some([]) => false,
            Some([_]) => !self.home.as_ref().is_some_and(|home| self.is_computers_turn(home.current())),
            _ => true,
        };
        let is_untouched = is_home && !reader_has_moved;
        if self.mode == Mode::Play && (self.review.is_some() || (!is_home && self.game.line().is_empty())) {
            self.seats = self.chosen;
            self.arrive(context);
        } else if is_untouched || self.is_over() || self.dealing.is_some() {
            self.start(context);
        }
    }

    pub fn transcript(&self) -> String {
        let mut transcript = String::new();
        for cell in self.game.moves() {
            transcript.push_str(&cell.name());
        }
        transcript
    }
}
