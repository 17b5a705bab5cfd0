//! Whose turn it is, how a puzzle is going, and the result.

use crate::game::{Turn, View};
use crate::games::reversi::messages::{self, side};
use crate::games::reversi::questions::Analyse;
use crate::games::reversi::settings::Aim;
use crate::games::reversi::{ReversiGame, review};
use crate::model::Activity;
use crate::scene::{Line, Tone};
use masume_core::{Game, Status};

pub fn line(view: &View<ReversiGame>) -> Line {
    let (lang, position) = (view.lang, view.position);
    if position.status() == Status::Over {
        return result(view);
    }
    if view.is(Activity::Reviewing) {
        return Line::plain(review::comment(view).unwrap_or_else(|| messages::analysing(lang).into()));
    }
    let (mover, is_at_start) = (side(lang, position.turn()), view.moves_made() == 0);
    match (view.attempt.settings.aim, can_win_puzzle(view)) {
        (Aim::Puzzle, Some(false)) if is_at_start => Line::plain(messages::no_win(lang, mover)),
        (Aim::Puzzle, _) if is_at_start => Line::new(messages::puzzle_aim(lang, mover), Tone::Idle),
        (_, Some(false)) => Line::new(messages::spoiled(lang), Tone::Bad),
        (_, Some(true)) if view.moves_made() <= 2 && !position.follows_pass() => {
            Line::new(messages::on_course(lang), Tone::Good)
        }
        _ if position.follows_pass() => Line::plain(messages::pass(lang, side(lang, position.turn().other()), mover)),
        _ if view.turn == Turn::Computer => Line::plain(messages::computer_thinking(lang)),
        (Aim::Wipeout, _) if is_at_start => Line::plain(messages::wipeout_aim(lang)),
        _ => Line::plain(messages::turn(lang, mover)),
    }
}

/// Whether the reader can still force a win, where that is in doubt and may be told. A dealt puzzle starts with one.
fn can_win_puzzle(view: &View<ReversiGame>) -> Option<bool> {
    let may_tell = if view.moves_made() == 0 { !view.attempt.is_dealt() } else { view.may_assist() };
    let is_readers_turn = view.turn == Turn::Reader && view.position.turn() == view.start().turn();
    if view.attempt.settings.aim != Aim::Puzzle || !may_tell || !is_readers_turn {
        return None;
    }
    let outlook = view.solvers.ask(Analyse::best_move(&view.problem()))?.found()?;
    outlook.is_exact.then_some(outlook.score > 0)
}

fn result(view: &View<ReversiGame>) -> Line {
    let (lang, winner) = (view.lang, view.position.winner());
    let result = winner.map_or_else(|| messages::draw(lang).into(), |winner| messages::wins(lang, side(lang, winner)));
    let tone = if view.is_won() { Tone::Good } else { Tone::Bad };
    let verdict = match (view.attempt.settings.aim, view.is_won()) {
        (Aim::Match, _) => return Line::new(result, if winner.is_some() { tone } else { Tone::Plain }),
        (Aim::Wipeout, true) => messages::wiped_out(lang, view.moves_made()),
        (Aim::Wipeout, false) => messages::not_wiped_out(lang).into(),
        (Aim::Puzzle, true) => messages::solved(lang).into(),
        (Aim::Puzzle, false) => messages::unsolved(lang).into(),
    };
    Line::new(format!("{result}{}{verdict}", lang.pick("", " ")), tone)
}
