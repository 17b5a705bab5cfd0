//! Hints, the judging of a quiz, and the course.

use super::questions::{Odds, Risks, Taught, Teach};
use super::rules::awaits_first_click;
use super::settings::MinesSettings;
use super::{MinesGame, messages};
use crate::game::capabilities::HiddenBoard;
use crate::game::{Advice, Hint, Problem, Ruling, View, boards};
use crate::model::{BoardMove, Mark, Note, Shape, Stage, Step, Tint};
use crate::scene::{Line, Tone};
use crate::text::{Lang, Refusal, common};
use masume_core::minesweeper::{self, Minesweeper, Move};
use masume_core::{Cell, Outcome};

pub const SAFE: Option<u8> = Some(0);
const MINE: Option<u8> = Some(100);

pub fn odds(problem: &Problem<MinesGame>) -> Option<Outcome<Risks>> {
    problem.solvers.ask(Odds(problem.position.clone()))
}

/// The mines that earlier hints have pointed to. Later hints build on them, so a reader who places no flags is helped on.
pub fn named_mines(earlier_hints: &[Move]) -> impl Iterator<Item = Cell> {
    earlier_hints.iter().filter_map(|&hint| if let Move::Flag(cell) = hint { Some(cell) } else { None })
}

/// The next move and its reasons, or those for the cell that it is `about`.
pub fn lesson(problem: &Problem<MinesGame>, about: Option<Cell>) -> Option<Outcome<Taught>> {
    let (field, lang) = (problem.position, problem.lang);
    if awaits_first_click(field) {
        // No solver is needed, as the mines make way for any first click.
        let cell = field.start().unwrap_or(Cell::new(field.size().width / 2, field.size().height / 2));
        let steps = vec![Note::saying(messages::first_click_hint(lang, cell)).into()];
        return Some(Outcome::Found(Taught { made: Move::Open(cell), is_guess: false, steps }));
    }
    let known_mines = named_mines(problem.earlier_hints).filter(|_| about.is_none()).collect();
    problem.solvers.ask(Teach { field: field.clone(), about, known_mines, lang })
}

impl Advice for MinesGame {
    fn hint(problem: &Problem<Self>) -> Option<Hint<Move>> {
        Some(match lesson(problem, None)? {
            Outcome::Found(Taught { made, steps, .. }) => Hint { made: Some(made), steps },
            Outcome::Impossible => Hint::saying(None, messages::nothing_left(problem.lang)),
            Outcome::GaveUp => Hint::saying(None, messages::too_hard(problem.lang)),
        })
    }

    fn verdict(view: &View<Self>) -> Option<Line> {
        Some(match odds(&view.problem())? {
            Outcome::Found(risks) => {
                let count = |wanted| risks.iter().filter(|&&risk| risk == wanted).count();
                Line::plain(messages::certain(view.lang, count(SAFE), count(MINE)))
            }
            Outcome::Impossible => Line::new(messages::contradiction(view.lang), Tone::Bad),
            Outcome::GaveUp => Line::plain(messages::too_hard(view.lang)),
        })
    }

    fn working(problem: &Problem<Self>) -> Option<Vec<Step>> {
        Some(lesson(problem, None)?.found().map(|taught| taught.steps).unwrap_or_default())
    }

    fn question(lang: Lang, _: &Minesweeper) -> String {
        messages::question(lang).into()
    }

    fn answers(problem: &Problem<Self>) -> Option<Result<Vec<Move>, Refusal>> {
        let risks = match odds(problem)? {
            Outcome::GaveUp => return Some(Err(Refusal::bad_input(common::unproved))),
            outcome => outcome.found().unwrap_or_default(),
        };
        let answer = |(index, risk)| match (risk, problem.position.size().cell(index)) {
            (SAFE, cell) => Some(Move::Open(cell)),
            (MINE, cell) => Some(Move::Flag(cell)),
            _ => None,
        };
        let answers: Vec<_> = risks.into_iter().enumerate().filter_map(answer).collect();
        let has_nothing_to_find = answers.iter().all(|&answer| Self.shows_answer(problem.position, answer));
        Some(if has_nothing_to_find { Err(Refusal::bad_input(common::no_answer)) } else { Ok(answers) })
    }

    fn judge(problem: &Problem<Self>, made: Move) -> Option<Ruling> {
        let (lang, cell) = (problem.lang, made.shape().cell());
        let index = problem.position.size().index(cell)?;
        let mut note = match (odds(problem)?.found().and_then(|risks| risks[index]), made) {
            (SAFE, Move::Open(_)) | (MINE, Move::Flag(_)) => return Some(Ruling::Right),
            (SAFE | MINE, _) => {
                let proof = lesson(problem, Some(cell))?.found().and_then(|mut taught| taught.steps.pop());
                let Note { text, marks } = proof.map(|step| step.note).unwrap_or_default();
                Note { text: messages::no(lang, &text), marks }
            }
            _ => Note::saying(messages::not_certain(lang, cell)),
        };
        note.marks.push(Mark::tinted(cell, Shape::Label("✕".into()), Tint::Red));
        Some(Ruling::Wrong(note))
    }

    /// Any field with its mines in it can be cleared, with luck.
    fn check_stage(_: &Problem<Self>) -> Option<Result<(), Refusal>> {
        Some(Ok(()))
    }

    fn built_in_stages(_: MinesSettings, lang: Lang) -> Result<Vec<Stage<Minesweeper>>, Refusal> {
        boards::read_stages::<Self>(&minesweeper::course(lang == Lang::Ja), None)
    }
}
