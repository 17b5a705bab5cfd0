//! Hints, the best line, the judging of a move, and the ladder.

use super::messages::{self, outlook, side};
use super::questions::{Analyse, Analysis, FindWipeout, PERFECT_FROM_EMPTIES};
use super::settings::{Aim, ReversiSettings};
use super::{ReversiGame, review};
use crate::game::{Advice, Hint, Problem, Ruling, View, boards};
use crate::jobs::Solvers;
use crate::model::{Mark, Note, Position, Shape, Stage, Step, Tint};
use crate::scene::Line;
use crate::text::{Lang, Refusal, common};
use masume_core::reversi::{self, Reversi};
use masume_core::{Cell, Game, Outcome, Status};

/// An estimate means less with every move, while a proved line goes to the end.
const LONGEST_ESTIMATED_LINE: usize = 8;

/// Every move's score, once that is known.
pub fn scores(solvers: &Solvers, position: &Reversi) -> Option<Analysis> {
    solvers.ask(Analyse::every_move(position))?.found()
}

/// The proved result, or an error if the position is too far from the end.
fn proof(solvers: &Solvers, position: &Reversi) -> Option<Result<Analysis, Refusal>> {
    let is_near_end = position.empties() <= PERFECT_FROM_EMPTIES;
    let analysis = if is_near_end { solvers.ask(Analyse::exact(position))?.found() } else { None };
    Some(analysis.filter(|analysis| analysis.is_exact).ok_or_else(|| Refusal::bad_input(common::unproved)))
}

fn recommend(outcome: Outcome<Analysis>, position: &Reversi, lang: Lang) -> Hint<Cell> {
    match outcome.found() {
        Some(Analysis { best: Some(best), score: lead, is_exact, .. }) => {
            Hint::saying(Some(best), messages::hint(lang, best, &outlook(lang, position.turn(), lead, is_exact)))
        }
        _ => Hint::saying(None, common::out_of_time(lang)),
    }
}

impl Advice for ReversiGame {
    fn hint(problem: &Problem<Self>) -> Option<Hint<Cell>> {
        let lang = problem.lang;
        if problem.settings.aim != Aim::Wipeout {
            return Some(recommend(problem.solvers.ask(Analyse::best_move(problem))?, problem.position, lang));
        }
        Some(match problem.solvers.ask(FindWipeout(*problem.position))? {
            Outcome::Found(line) if !line.is_empty() => {
                Hint::saying(Some(line[0]), messages::wipeout_hint(lang, line[0], line.len()))
            }
            Outcome::Impossible => Hint::saying(None, messages::wipeout_impossible(lang)),
            _ => Hint::saying(None, messages::wipeout_not_near(lang)),
        })
    }

    fn verdict(view: &View<Self>) -> Option<Line> {
        Some(Line::plain(if view.position.status() != Status::Playing {
            messages::game_over(view.lang).into()
        } else if view.mode.is_figure() && view.history().next_move().is_some() {
            review::comment(view)?
        } else {
            recommend(view.solvers.ask(Analyse::every_move(view.position))?, view.position, view.lang)
                .steps
                .pop()?
                .note
                .text
        }))
    }

    /// The best line, as far as it has come in. Its first step sums it up.
    fn working(problem: &Problem<Self>) -> Option<Vec<Step>> {
        if problem.position.status() != Status::Playing {
            return Some(Vec::new());
        }
        let (lang, line) = (problem.lang, best_line(problem.solvers, *problem.position));
        let moves: Vec<_> = line.iter().map(|(_, best, _)| best.to_string()).collect();
        let step = |(index, (position, best, analysis)): (usize, &(Reversi, Cell, Analysis))| {
            let outlook = outlook(lang, position.turn(), analysis.score, analysis.is_exact);
            let text = match index {
                0 => messages::best_line(lang, *best, &outlook, &moves.join(" ")),
                _ => messages::line_move(lang, index + 1, side(lang, position.turn()), *best, &outlook),
            };
            let marks = vec![Mark::tinted(*best, Shape::Ring, Tint::Yellow)];
            Step { note: Note { text, marks }, setup: (index > 0).then(|| position.setup_text()) }
        };
        (!line.is_empty()).then(|| line.iter().enumerate().map(step).collect())
    }

    fn question(lang: Lang, position: &Reversi) -> String {
        messages::question(lang, side(lang, position.turn()))
    }

    fn answers(problem: &Problem<Self>) -> Option<Result<Vec<Cell>, Refusal>> {
        if problem.position.status() != Status::Playing {
            return Some(Err(Refusal::bad_input(common::no_answer)));
        }
        Some(proof(problem.solvers, problem.position)?.map(|analysis| analysis.best.into_iter().collect()))
    }

    /// Where nothing can be proved, the author's answer stands without a reason.
    fn judge(problem: &Problem<Self>, made: Cell) -> Option<Ruling> {
        let (lang, mover, after) = (problem.lang, problem.position.turn(), problem.position.after(made)?);
        let Ok(best) = proof(problem.solvers, problem.position)? else { return Some(Ruling::Right) };
        let (lead, reply) = if after.status() == Status::Playing {
            let Ok(reply) = proof(problem.solvers, &after)? else { return Some(Ruling::Right) };
            (if after.turn() == mover { reply.score } else { -reply.score }, reply.best)
        } else {
            (after.lead(mover), None)
        };
        if lead >= best.score {
            return Some(Ruling::Right);
        }
        let answered = reply.map(|cell| messages::reply(lang, side(lang, after.turn()), cell)).unwrap_or_default();
        Some(Ruling::Wrong(Note {
            text: messages::loses(lang, made, best.score - lead, &answered),
            marks: reply.map(|cell| Mark::tinted(cell, Shape::Ring, Tint::Red)).into_iter().collect(),
        }))
    }

    fn check_stage(problem: &Problem<Self>) -> Option<Result<(), Refusal>> {
        let is_won = |best: Analysis| if best.score > 0 { Ok(()) } else { Err(Refusal::bad_input(common::unsolvable)) };
        Some(proof(problem.solvers, problem.position)?.and_then(is_won))
    }

    fn built_in_stages(_: ReversiSettings, lang: Lang) -> Result<Vec<Stage<Reversi>>, Refusal> {
        boards::read_stages::<Self>(&reversi::ladder(lang == Lang::Ja), None)
    }
}

/// Each position that best play leads through, with its best move, as far as the engine has answered.
fn best_line(solvers: &Solvers, mut position: Reversi) -> Vec<(Reversi, Cell, Analysis)> {
    let mut line: Vec<(Reversi, Cell, Analysis)> = Vec::new();
    while position.status() == Status::Playing
        && (line.len() < LONGEST_ESTIMATED_LINE || line.last().is_some_and(|(_, _, last)| last.is_exact))
        && let Some(analysis) = scores(solvers, &position)
        && let Some(best) = analysis.best
        && let Some(after) = position.after(best)
    {
        line.push((position, best, analysis));
        position = after;
    }
    line
}
