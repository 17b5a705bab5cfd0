//! A question for a game's solver.

use crate::model::record::SetupReader;
use crate::model::{Move, Params, Position};
use crate::text::lists::{read_numbers, write_numbers};
use crate::text::{Common, Lang, Refusal};
use masume_core::text::{self, concat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A puzzle, for a blank position. A move is the first one, which the puzzle must allow.
    Deal,
    /// What to do next. Moves are those that earlier hints have named.
    Solve,
    /// The same, but proved or not at all.
    Prove,
    /// The computer's move.
    Reply,
    /// A number for each cell.
    Survey,
    /// Steps that teach. A move is the one to explain.
    Explain,
    /// The nearest position that has a solution.
    Repair,
}

const TASKS: [Task; 7] = [Task::Deal, Task::Solve, Task::Prove, Task::Reply, Task::Survey, Task::Explain, Task::Repair];

#[derive(Clone)]
pub struct Request {
    pub task: Task,
    pub position: Position,
    /// What to reach instead of a win.
    pub target: Option<Position>,
    pub moves: Vec<Move>,
    pub params: Params,
    pub seed: String,
    /// Whether the seed is the author's, so that the answer must be the same for ever.
    pub is_seeded: bool,
    pub lang: Lang,
    /// It is first tried for this many steps on the main thread, so that easy work is done within its click.
    pub quick_steps: u32,
    pub time_ms: u32,
}

/// A reader who is waiting would rather have a good answer soon.
const PATIENCE_MS: u32 = 3000;

impl Request {
    pub fn new(task: Task, position: Position, lang: Lang) -> Box<Self> {
        let (moves, params, seed) = Default::default();
        Box::new(Self {
            task,
            position,
            target: None,
            moves,
            params,
            seed,
            is_seeded: false,
            lang,
            quick_steps: 0,
            time_ms: PATIENCE_MS,
        })
    }

    /// All that the answer depends on. The seed comes last, as it may hold anything.
    pub fn write(&self) -> String {
        let target = self.target.as_ref().map(|target| target.setup()).unwrap_or_default();
        let head = write_numbers(&[self.task as u32, self.is_seeded.into()]);
        let (params, moves) = (write_numbers(&self.params.0), Move::write_all(&self.moves));
        concat(&[&head, " ", &params, "\n", &self.position.setup(), "\n", &target, "\n", &moves, "\n", &self.seed])
    }

    pub fn read(mut written: &str, read_setup: SetupReader, lang: Lang) -> Result<Box<Self>, Refusal> {
        let mut line = || {
            let first;
            (first, written) = text::split_once(written, b'\n').unwrap_or_default();
            first
        };
        let numbers = read_numbers(line());
        let [task, is_seeded, params @ ..] = numbers.as_slice() else {
            return Err(Refusal::saying(Common::Unreadable, lang));
        };
        let mut request = Self::new(TASKS[*task as usize % TASKS.len()], read_setup(line(), lang)?, lang);
        (request.params, request.is_seeded) = (Params::of(params), *is_seeded == 1);
        request.target = read_setup(line(), lang).ok();
        request.moves = Move::parse_all(line());
        request.seed = written.into();
        Ok(request)
    }
}
