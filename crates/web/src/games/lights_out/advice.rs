//! Hints, par, the judging of a press, and the stages.

use super::questions::{Repair, ShowWorking, Solve};
use super::rules::Lamps;
use super::settings::LightsSettings;
use super::{LightsGame, messages};
use crate::game::{Advice, Hint, Problem, Ruling, Solution, Solutions, Stars, View, keep_rest_of_solution};
use crate::model::{Help, Note, Position, Puzzle, Stage, Step};
use crate::scene::{Line, Tone};
use crate::text::{Lang, Refusal, Words, common};
use masume_core::{Cell, Game, Outcome, Status, lights_out};

/// How many presses over par still earn two stars.
const NEAR_PAR: usize = 4;

/// The fewest presses that solve a puzzle from its start.
#[derive(Clone, Copy)]
pub struct Par {
    pub presses: usize,
    /// Otherwise fewer might do.
    pub is_proved: bool,
}

pub fn par(view: &View<LightsGame>) -> Option<Outcome<Par>> {
    if view.attempt.is_dealt() {
        return Some(Outcome::Found(Par { presses: view.attempt.settings.level as usize, is_proved: true }));
    }
    Some(match view.problem().at(view.start()).solution()? {
        Outcome::Found(solution) => {
            Outcome::Found(Par { presses: solution.moves.len(), is_proved: solution.is_shortest })
        }
        Outcome::Impossible => Outcome::Impossible,
        Outcome::GaveUp => Outcome::GaveUp,
    })
}

/// The lamps to change, each with its new colour, if the board has no solution.
pub fn repairs(problem: &Problem<LightsGame>) -> Option<Vec<(Cell, u8)>> {
    let is_unsolvable = problem.solution()? == Outcome::Impossible;
    is_unsolvable.then(|| problem.solvers.ask(Repair(problem.position.clone())))??.found().filter(|it| !it.is_empty())
}

impl Solutions<Self> for LightsGame {
    fn solve(&self, problem: &Problem<Self>) -> Option<Outcome<Solution<Cell>>> {
        problem.solvers.ask(Solve::new(problem.position, problem.target))
    }

    fn follow(&self, before: &Problem<Self>, made: Cell, after: &Lamps) {
        let question = |lamps| Solve::new(lamps, before.target);
        keep_rest_of_solution(before.solvers, &question(before.position), made, &question(after));
    }
}

impl Advice for LightsGame {
    const SOLUTIONS: Option<&'static dyn Solutions<Self>> = Some(&Self);
    const STARS: &'static dyn Stars<Self> = &StarsByPar;

    fn hint(problem: &Problem<Self>) -> Option<Hint<Cell>> {
        let lang = problem.lang;
        Some(match problem.solution()? {
            Outcome::Found(Solution { moves, is_shortest }) if !moves.is_empty() => {
                let message = if is_shortest { messages::hint } else { messages::unproved_hint };
                Hint::saying(Some(moves[0]), message(lang, moves[0], moves.len()))
            }
            Outcome::Impossible => Hint::saying(None, common::unsolvable(lang)),
            _ => Hint::saying(None, common::out_of_time(lang)),
        })
    }

    fn verdict(view: &View<Self>) -> Option<Line> {
        let lang = view.lang;
        if view.position.status() == Status::Won {
            return Some(Line::plain(messages::draw_a_board(lang)));
        }
        Some(match view.problem().solution()? {
            Outcome::Found(Solution { moves, is_shortest }) => {
                let message = if is_shortest { messages::solvable } else { messages::solvable_at_most };
                Line::new(message(lang, moves.len()), Tone::Good)
            }
            Outcome::Impossible => Line::new(common::unsolvable(lang), Tone::Bad),
            Outcome::GaveUp => Line::plain(common::out_of_time(lang)),
        })
    }

    fn working(problem: &Problem<Self>) -> Option<Vec<Step>> {
        Some(problem.solvers.ask(ShowWorking(problem.position.clone(), problem.lang))?.found().unwrap_or_default())
    }

    fn question(lang: Lang, _: &Lamps) -> String {
        messages::question(lang).into()
    }

    fn judge(problem: &Problem<Self>, made: Cell) -> Option<Ruling> {
        let (before, after) = (problem.solution()?, problem.at(&problem.position.after(made)?).solution()?);
        let (Outcome::Found(before), Outcome::Found(after)) = (before, after) else { return Some(Ruling::Right) };
        let (least, total) = (before.moves.len(), after.moves.len() + 1);
        Some(if total <= least {
            Ruling::Right
        } else {
            Ruling::Wrong(Note::saying(messages::costs(problem.lang, made, total - least, total, least)))
        })
    }

    fn built_in_stages(
        LightsSettings { size, colors, .. }: LightsSettings,
        _: Lang,
    ) -> Result<Vec<Stage<Lamps>>, Refusal> {
        let stage = |number| {
            let (board, _) = lights_out::stage(size, colors, number)?;
            let progress_name = format!("stars-{size}-{colors}-{number}");
            Some(Stage { name: String::new(), puzzle: Puzzle::to_win(Lamps(board)), progress_name })
        };
        let stages: Vec<_> = (1..).map_while(stage).collect();
        if stages.is_empty() {
            return Err(Refusal::bad_input(messages::no_stages).about("size", &size.to_string()));
        }
        Ok(stages)
    }
}

struct StarsByPar;

impl Stars<LightsGame> for StarsByPar {
    fn earned(&self, view: &View<LightsGame>) -> Option<u32> {
        let over_par = view.moves_made().saturating_sub(par(view)?.found().map_or(0, |par| par.presses));
        Some(match (view.attempt.help, over_par) {
            (Help::Solution, _) => 0,
            (Help::Hint, _) => 1,
            (_, 0) => 3,
            (_, ..=NEAR_PAR) => 2,
            _ => 1,
        })
    }

    fn why_fewer(&self, help: Help) -> Option<Words> {
        if help < Help::Hint { Some(messages::because_over_par) } else { help.as_reason() }
    }

    fn explain(&self, lang: Lang) -> &'static str {
        messages::about_stars(lang)
    }
}
