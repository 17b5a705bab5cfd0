//! What a game gives the widget: a pure view that takes input and describes a scene.

use crate::context::Context;
use crate::fields::Fields;
use crate::job::Job;
use crate::language::Lang;
use crate::options::OptionSpec;
use crate::refusal::{Explain, Refusal};
use crate::scene::Scene;
use crate::value::Value;
use masume_core::{Cell, Error, Game, Playthrough, Status};

pub type Opened = Result<Box<dyn View>, Refusal>;
pub type Started = Result<Box<dyn Job>, Refusal>;

/// A game's registration.
pub struct GameEntry {
    pub id: &'static str,
    pub title: fn(Lang) -> &'static str,
    /// Its options, besides the common ones.
    pub options: &'static [OptionSpec],
    /// Starts a view from checked options. A `record` option arrives afterwards, as [`Input::Load`].
    pub open: fn(&Fields, &mut Context) -> Opened,
    /// The fields of a request that are checked before `job` sees them.
    pub request_options: &'static [OptionSpec],
    /// Makes the job for a request. Its `task` is `solve` for `Masume.solve`; a view may ask for others.
    pub job: fn(&Fields, Lang) -> Started,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    /// A click, a tap, Enter or Space on a cell.
    Activate(Cell),
    /// A right-click or a long press, on a board that `has_secondary`.
    Secondary(Cell),
    /// A middle click or both buttons, on a board that `has_secondary`.
    Chord(Cell),
    /// One of the board's `keys`, in lower case. Escape is `\x1b`.
    Key(Cell, char),
    /// A draggable cell is picked up.
    DragStart(Cell),
    /// It is let go, over this cell if any.
    Drop(Cell, Option<Cell>),
    /// A click on something with `data-action`, and its `data-value`. `widget.undo()` is the action `undo`.
    Action(&'a str, &'a str),
    /// A field's name and new value, unchecked. A checkbox is `on` or `off`.
    Setting(&'a str, &'a str),
    /// `widget.play()`. It never arrives while the view is busy.
    Play(&'a str),
    /// A record to open, from `widget.load()`, a link or the `record` option.
    Load(&'a str),
    /// The record and [settings](View::settings) of a save.
    Restore(&'a str, &'a Fields),
    /// The answer to the [job that the view wants](View::wanted_job).
    Answer(&'a Value),
    /// The [time that the view waits for](View::wake_at) has come.
    Tick,
    /// The page is now hidden, or shown.
    Hidden(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Busy {
    No,
    /// The widget is not ready until its first deal is done, and an error in that deal is an error in its options.
    Dealing,
    /// The computer is to move.
    Thinking,
}

/// What `widget.state()` reports.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub board: String,
    pub status: Status,
    pub moves: u32,
    pub busy: Busy,
    /// A map of the game's own fields.
    pub extra: Value,
}

pub struct Share {
    /// One line on how it went, without spoilers. The widget adds the title.
    pub summary: String,
    /// What the link opens.
    pub record: String,
}

pub trait View {
    /// Takes one input. An error leaves the game as it was: a program gets it thrown, and a reader sees it as an alert.
    /// A click that merely does nothing is not an error.
    fn handle(&mut self, input: Input, context: &mut Context) -> Result<(), Refusal>;

    fn draw(&self, scene: &mut Scene, context: &Context);

    fn state(&self) -> State;

    fn record(&self) -> String;

    /// What a save holds besides the record. Values are single lines.
    fn settings(&self) -> Fields;

    fn share(&self, lang: Lang) -> Share;

    /// Whether the game on the board was dealt from the seed, which with `seed=daily` makes it today's puzzle.
    fn is_dealt(&self) -> bool {
        false
    }

    /// The request whose answer the view needs now, with a `task` and perhaps a `timeMs`.
    ///
    /// The widget cancels a job as soon as this changes, so a request that names its board cannot get a stale answer.
    /// One that is still wanted after its answer runs again. With `quickSteps`, it is first tried for that many steps
    /// on the main thread, so that easy work is done within the click that asked for it.
    fn wanted_job(&self) -> Option<Fields> {
        None
    }

    /// When the view next needs a [`Tick`](Input::Tick), on the clock of [`Context::now`].
    fn wake_at(&self) -> Option<f64> {
        None
    }
}

/// Reads a record, or says why not.
pub fn read_record<G: Game<Fault: Explain>>(record: &str, lang: Lang) -> Result<Playthrough<G>, Refusal> {
    Playthrough::from_record(record).map_err(|error| Refusal::of(error, lang))
}

/// Reads a move and checks that it is legal in `position`, or says why not.
pub fn read_move<G: Game<Fault: Explain>>(position: &G, written: &str, lang: Lang) -> Result<G::Move, Refusal> {
    G::parse_move(written)
        .and_then(|chosen| position.clone().play(chosen).map(|()| chosen).map_err(Error::Rule))
        .map_err(|error| Refusal::of(error, lang).about("move", written, lang))
}
