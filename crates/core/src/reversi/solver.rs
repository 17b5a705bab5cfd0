//! Choosing and scoring moves: the levels, and iterative deepening at the root.

use super::Reversi;
use super::board::{Board, Squares};
use super::eval::DISC;
use super::rules::cell_at;
use super::search::{CERTAIN, INFINITY, Mailbox, MoveList, NO_MOVE, Searcher, Task, Team};
use crate::{Budget, Cell, Outcome, Rng, Search};
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What a [`Solver`] found. Scores are the final lead in discs of the side to move, with empty cells going to the winner.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The chosen move, unless the game is over.
    pub best: Option<Cell>,
    /// Its score.
    pub score: i32,
    /// Whether the move is proved best and every score is proved, rather than estimated.
    pub exact: bool,
    /// From [`Solver::every_move`], the score of each legal move in reading order.
    pub scores: Vec<(Cell, i32)>,
    /// How many positions were searched or evaluated.
    pub nodes: u64,
}

/// How hard to look.
#[derive(Clone, Copy)]
struct Effort {
    /// The most plies to search before the endgame.
    depth: u32,
    /// With this many empty squares or fewer, the search goes to the end of the game.
    exact_from: u32,
    /// Each move's score is misjudged by up to this much, which makes for mistakes and for variety.
    noise: i32,
}

const NO_LIMIT: u32 = 64;
const LEVELS: [Effort; 6] = [
    Effort { depth: 1, exact_from: 0, noise: 3 * DISC },
    Effort { depth: 1, exact_from: 0, noise: 40 * DISC },
    Effort { depth: 2, exact_from: 4, noise: 37 * DISC / 2 },
    Effort { depth: 3, exact_from: 10, noise: 21 * DISC / 2 },
    Effort { depth: 6, exact_from: 14, noise: 11 * DISC / 2 },
    Effort { depth: NO_LIMIT, exact_from: NO_LIMIT, noise: DISC },
];
/// Level 6 needs variety only in the opening, and there it costs next to nothing.
const TOP_LEVEL_VARIES_ABOVE_EMPTIES: u32 = 52;
/// Level 6 stops after about a second's work, unless it is this near the end.
const TOP_LEVEL_STEPS: u64 = 7_000_000;
const TOP_LEVEL_IS_PERFECT_FROM: u32 = 20;
const PRUNING_CONFIDENCE: u8 = 9;
/// Once a search comes this near the end of the game, going all the way is no slower than going on deepening.
const PLIES_WORTH_SKIPPING: u32 = 12;
/// The top level may be stopped before it gets there, and a deeper estimate is then worth more than half a proof.
const TOP_LEVEL_SKIPS_PLIES: u32 = 4;
/// From this many empty squares, a pruned search to the end comes before the exact one.
const SELECTIVE_PASS_FROM: u32 = 16;
/// A smaller proof is over before other threads could help, and a larger one would keep them all busy for hours.
const SHARED_EMPTIES: RangeInclusive<u32> = 19..=30;

/// What the search is for.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// The move that turns over the most discs, as a beginner plays.
    MostFlips,
    /// The best move as far as the search can see.
    GoodMove,
    /// The move that is proved best, or nothing.
    ProvedMove,
    /// A score for each legal move.
    EveryMove,
}

/// Looks for the best move. If its budget runs out, it answers from the deepest search that it finished.
///
/// ```
/// use masume_core::reversi::{Color, Reversi, Solver};
/// use masume_core::{Budget, Search};
///
/// let board = "XXOO-O-XOOOOOOX-OOXXOXX-OOOXXOX-XOOXOXXXOOOOOX-X-XXOO--XX-X-O---";
/// let analysis = Solver::exact(&Reversi::parse(board, Color::Black)?).run(Budget::unlimited()).found().unwrap();
/// assert_eq!((analysis.best.unwrap().name().as_str(), analysis.score), ("d8", 4));
/// # Ok::<(), masume_core::Error<masume_core::reversi::Fault>>(())
/// ```
pub struct Solver {
    task: Task<()>,
    latest: LatestAnalysis,
    /// Only a search that others can help has one.
    mailbox: Option<Mailbox>,
    aim: Aim,
    most_steps: u64,
}

impl Solver {
    /// Plays at a level from 1, a beginner, to 6. Other levels count as the nearest. `rng` varies its choices.
    pub fn at_level(position: &Reversi, level: u8, rng: Rng) -> Self {
        let mut effort = LEVELS[usize::from(level.clamp(1, 6)) - 1];
        if level >= 6 && position.empties() <= TOP_LEVEL_VARIES_ABOVE_EMPTIES {
            effort.noise = 0;
        }
        let solver = Self::new(position, if level <= 1 { Aim::MostFlips } else { Aim::GoodMove }, effort, rng);
        let is_capped = position.empties() > TOP_LEVEL_IS_PERFECT_FROM;
        Self { most_steps: if is_capped { TOP_LEVEL_STEPS } else { u64::MAX }, ..solver }
    }

    /// Proves the best move and its score, or gives up. Each two more empty cells take about five times as long.
    /// With 19 to 30 empty cells, several threads can [share the work](Search::take_findings).
    pub fn exact(position: &Reversi) -> Self {
        Self::new(position, Aim::ProvedMove, Effort { depth: NO_LIMIT, exact_from: NO_LIMIT, noise: 0 }, Rng::new(0))
    }

    /// Scores every legal move, `depth` plies deep, or exactly if at most `exact_from` cells are empty.
    pub fn every_move(position: &Reversi, depth: u32, exact_from: u32) -> Self {
        Self::new(position, Aim::EveryMove, Effort { depth, exact_from, noise: 0 }, Rng::new(0))
    }

    fn new(position: &Reversi, aim: Aim, effort: Effort, mut rng: Rng) -> Self {
        let board = position.board;
        let latest = LatestAnalysis::default();
        let mut root = Root {
            board,
            aim,
            scores: [0; 64],
            biases: [0; 64],
            best: NO_MOVE,
            earlier_score: None,
            latest: latest.clone(),
        };
        for square in Squares(board.moves()) {
            root.biases[square as usize] = rng.below(effort.noise as u32) as i32;
        }
        let empties = board.empties();
        let expects_the_end = aim == Aim::ProvedMove || empties <= effort.exact_from.min(TOP_LEVEL_IS_PERFECT_FROM);
        let table_bits = if expects_the_end { empties.clamp(10, 21) - 2 } else { effort.depth.min(10) + 8 };
        let mailbox = (aim == Aim::ProvedMove && SHARED_EMPTIES.contains(&empties)).then(Mailbox::default);
        let team = mailbox.clone().map(|mailbox| Team::new(mailbox, empties));
        let task = Task::new(|step_counter| async move {
            let mut searcher = Searcher::new(step_counter, table_bits);
            searcher.team = team;
            root.deepen(&mut searcher, effort).await
        });
        Self { task, latest, mailbox, aim, most_steps: u64::MAX }
    }
}

impl Search for Solver {
    type Answer = Analysis;

    fn resume(&mut self, budget: &mut Budget) -> Option<Outcome<Analysis>> {
        while self.task.advance(budget).is_none() && self.task.steps < self.most_steps {
            if budget.is_spent() {
                return None;
            }
        }
        self.most_steps = 0;
        Some(self.give_up())
    }

    fn give_up(&mut self) -> Outcome<Analysis> {
        // The first iteration takes microseconds, and means that there is always a move to play.
        while self.latest.lock().is_none() {
            self.task.advance(&mut Budget::unlimited());
        }
        let analysis = self.latest.lock().clone().filter(|analysis| analysis.exact || self.aim != Aim::ProvedMove);
        analysis.map_or(Outcome::GaveUp, Outcome::Found)
    }

    fn take_findings(&mut self) -> Option<Vec<u8>> {
        self.mailbox.as_ref().map(Mailbox::collect)
    }

    fn add_findings(&mut self, findings: &[u8]) {
        self.mailbox.iter().for_each(|mailbox| mailbox.deliver(findings));
    }

    fn become_helper(&mut self, number: u8) {
        self.mailbox.iter().for_each(|mailbox| mailbox.set_helper_number(number));
    }
}

/// The last result that the search has handed to its [`Solver`].
#[derive(Clone, Default)]
struct LatestAnalysis(Arc<Mutex<Option<Analysis>>>);

impl LatestAnalysis {
    fn lock(&self) -> MutexGuard<'_, Option<Analysis>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The top of the search tree, where each legal move is searched ever more deeply.
struct Root {
    board: Board,
    aim: Aim,
    /// By square: the latest score, or a bound on it.
    scores: [i32; 64],
    /// By square: what is added to the score in choosing a move.
    biases: [i32; 64],
    /// The square of the best move so far.
    best: u32,
    /// The best score one ply less deep, if the next is to be averaged with it.
    earlier_score: Option<i32>,
    latest: LatestAnalysis,
}

impl Root {
    /// Searches one ply deeper each time, and then to the end of the game if `effort` asks for that.
    async fn deepen(&mut self, searcher: &mut Searcher, effort: Effort) {
        let empties = self.board.empties();
        if self.board.is_over() {
            self.latest.lock().replace(Analysis {
                score: self.board.final_score(),
                exact: true,
                ..Analysis::default()
            });
            return;
        }
        let goes_to_the_end = empties <= effort.exact_from;
        let last_depth = match goes_to_the_end {
            true if self.aim == Aim::GoodMove && effort.depth == NO_LIMIT => {
                empties.saturating_sub(TOP_LEVEL_SKIPS_PLIES)
            }
            true => empties.saturating_sub(PLIES_WORTH_SKIPPING),
            false => effort.depth.min(empties - 1),
        };
        let mut depth = 1;
        let mut confidence = PRUNING_CONFIDENCE;
        loop {
            searcher.confidence = confidence;
            self.iterate(searcher, depth).await;
            // Whoever moves last in a search looks half a disc too good, so two depths are better than one.
            let is_averaged = depth < last_depth && effort.depth == NO_LIMIT && self.aim != Aim::EveryMove;
            self.earlier_score = is_averaged.then_some(self.scores[self.best as usize & 63]);
            if depth < last_depth {
                depth += 1;
            } else if !goes_to_the_end || confidence == CERTAIN {
                return;
            } else {
                confidence = if depth < empties && empties >= SELECTIVE_PASS_FROM { confidence } else { CERTAIN };
                depth = empties;
                self.biases = [0; 64];
            }
        }
    }

    /// Searches each move, the best so far first. The others need a score only if they turn out better.
    async fn iterate(&mut self, searcher: &mut Searcher, depth: u32) {
        let mut list = MoveList::new();
        for square in Squares(self.board.moves()) {
            list.push(square, if square == self.best { -2 * INFINITY } else { -self.scores[square as usize] });
        }
        let mut to_beat = None;
        while let Some(square) = list.pop_cheapest() {
            let next = self.board.play(square);
            let index = square as usize;
            if searcher.is_shared(self.board, depth) {
                // Until the first move has a score, the one that is expected of it will do.
                self.work_ahead(searcher, next, list.clone(), to_beat.unwrap_or(self.scores[index])).await;
            }
            // These two are from the opponent's side, as `next` is.
            let mut guess = -self.scores[index] - 1;
            let mut upper = INFINITY - 1;
            if let Some(to_beat) = to_beat.filter(|_| depth > 1 && self.aim != Aim::EveryMove) {
                let alpha: i32 = to_beat - self.biases[index];
                upper = searcher.search(next, depth - 1, !alpha, -alpha).await;
                guess = upper;
                self.scores[index] = -upper;
                if -upper <= alpha {
                    continue;
                } else if depth < self.board.empties() {
                    // A pruned search may not find the same bound twice.
                    upper = !alpha;
                }
            }
            self.scores[index] = -searcher.score(next, depth - 1, guess, upper).await;
            let merit = match self.aim {
                Aim::MostFlips => next.other.count_ones() as i32 * DISC,
                _ => self.scores[index],
            };
            if to_beat < Some(merit + self.biases[index]) {
                to_beat = Some(merit + self.biases[index]);
                self.best = square;
                if depth > 1 && self.aim != Aim::EveryMove {
                    self.publish(searcher, false);
                }
            }
            searcher.pause_if_due(0).await;
        }
        self.publish(searcher, searcher.confidence == CERTAIN);
    }

    /// While `next` is left to another search of the team, tries the later moves, whose results then wait in the table.
    /// Moves are still decided in their order, so a search with helpers chooses the move that it would alone.
    async fn work_ahead(&self, searcher: &mut Searcher, next: Board, mut later: MoveList, alpha: i32) {
        while (searcher.is_taken(next) || searcher.is_helper())
            && let Some(square) = later.pop_cheapest()
        {
            let other = self.board.play(square);
            if !searcher.is_taken(other) && -searcher.search(other, NO_LIMIT, !alpha, -alpha).await > alpha {
                return;
            }
        }
    }

    /// Hands the best move so far to the [`Solver`], which may have to answer at any pause.
    fn publish(&self, searcher: &Searcher, exact: bool) {
        let discs = |square: u32| {
            let score = self.scores[square as usize & 63];
            (score + self.earlier_score.unwrap_or(score) + DISC).div_euclid(2 * DISC)
        };
        let scored = if self.aim == Aim::EveryMove { self.board.moves() } else { 0 };
        self.latest.lock().replace(Analysis {
            best: Some(cell_at(self.best)),
            score: discs(self.best),
            exact,
            scores: Squares(scored).map(|square| (cell_at(square), discs(square))).collect(),
            nodes: searcher.nodes,
        });
    }
}
