//! Hints, the verdict, the judging of a jump, and the ladder.

use super::questions::Solve;
use super::settings::PegsSettings;
use super::{PegsGame, messages};
use crate::game::{Advice, Hint, Problem, Ruling, Solution, Solutions, View, boards, keep_rest_of_solution};
use crate::model::{Activity, Note, Position, Stage};
use crate::scene::{Line, Tone};
use crate::text::{Lang, Refusal, common};
use masume_core::Outcome;
use masume_core::peg_solitaire::{self, Jump, PegSolitaire};

impl Solutions<Self> for PegsGame {
    fn solve(&self, problem: &Problem<Self>) -> Option<Outcome<Solution<Jump>>> {
        problem.solvers.ask(Solve::soon(problem))
    }

    fn follow(&self, before: &Problem<Self>, made: Jump, after: &PegSolitaire) {
        keep_rest_of_solution(before.solvers, &Solve::soon(before), made, &Solve::soon(&before.at(after)));
    }
}

fn verdict_in_play(outcome: &Outcome<Solution<Jump>>, lang: Lang) -> Line {
    match outcome {
        Outcome::Found(_) => Line::new(messages::winnable(lang), Tone::Good),
        Outcome::Impossible => Line::new(messages::lost(lang), Tone::Bad),
        Outcome::GaveUp => Line::plain(common::out_of_time(lang)),
    }
}

impl Advice for PegsGame {
    const SOLUTIONS: Option<&'static dyn Solutions<Self>> = Some(&Self);

    fn hint(problem: &Problem<Self>) -> Option<Hint<Jump>> {
        Some(match problem.solution()? {
            Outcome::Found(Solution { moves, .. }) if !moves.is_empty() => {
                Hint::saying(Some(moves[0]), messages::hint(problem.lang, moves[0].from, moves[0].to))
            }
            outcome => Hint::saying(None, verdict_in_play(&outcome, problem.lang).text),
        })
    }

    fn verdict(view: &View<Self>) -> Option<Line> {
        Some(match view.problem().solution()? {
            Outcome::Found(_) if view.is(Activity::Editing) => Line::new(messages::solvable(view.lang), Tone::Good),
            Outcome::Impossible if view.is(Activity::Editing) => Line::new(common::unsolvable(view.lang), Tone::Bad),
            outcome => verdict_in_play(&outcome, view.lang),
        })
    }

    fn question(lang: Lang, _: &PegSolitaire) -> String {
        messages::question(lang).into()
    }

    fn answers(problem: &Problem<Self>) -> Option<Result<Vec<Jump>, Refusal>> {
        problem.solvers.ask(Solve::for_certain(problem)).map(Solution::answer)
    }

    fn judge(problem: &Problem<Self>, made: Jump) -> Option<Ruling> {
        Some(match problem.solvers.ask(Solve::for_certain(&problem.at(&problem.position.after(made)?)))? {
            Outcome::Found(_) => Ruling::Right,
            Outcome::Impossible => Ruling::Wrong(Note::saying(messages::loses(problem.lang, made))),
            Outcome::GaveUp => Ruling::Wrong(Note::saying(messages::no_win_found(problem.lang, made))),
        })
    }

    fn built_in_stages(_: PegsSettings, lang: Lang) -> Result<Vec<Stage<PegSolitaire>>, Refusal> {
        boards::read_stages::<Self>(&peg_solitaire::ladder(lang == Lang::Ja), None)
    }
}
