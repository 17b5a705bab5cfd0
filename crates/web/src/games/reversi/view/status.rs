//! The counts, the status, what screen readers hear of each move, and what is shared.

use super::review;
use crate::games::reversi::messages::Message;
use crate::games::reversi::params::{Aim, COLORS, Plan};
use crate::rules::Table;
use crate::scene::{Line, Scene, Slot, Tone};
use crate::solver::Task;
use masume_core::reversi::{self, Color, Reversi};
use masume_core::text::{concat, number};
use masume_core::{Cell, Game, Status};

/// The fewest moves that erase a colour from the standard start.
const WIPEOUT_PAR: u32 = 9;
/// An opening is named for this many moves after the game has left it.
const OPENING_LINGERS: usize = 4;

pub fn cells_played(table: &Table) -> Vec<Cell> {
    table.history.moves().iter().map(|made| made.cell()).collect()
}

pub fn line(table: &Table) -> Line {
    let (lang, position, aim) = (table.lang, table.now::<Reversi>(), Plan::of(table.params).aim);
    let sides = [Message::side(position.turn(), lang), Message::side(position.turn().other(), lang)];
    let is_at_start = table.moves_made() == 0;
    if position.status() == Status::Over {
        return result(table, position, aim);
    } else if table.is_reviewing {
        return Line::new(&review::comment(table).unwrap_or(Message::Analysing.text(lang).into()), Tone::Plain);
    }
    // A puzzle that was dealt is known to have a win.
    let is_in_doubt =
        aim == Aim::Puzzle && table.awaits_reader && if is_at_start { !table.is_dealt } else { table.assist };
    let outlook = is_in_doubt.then(|| table.solver.ask(Task::Solve, table.position)).flatten();
    let is_readers = position.turn() == table.start::<Reversi>().turn();
    let can_win = outlook.filter(|outlook| outlook.is_exact && is_readers).map(|outlook| outlook.score > 0);
    let (message, tone) = match (aim, can_win) {
        (Aim::Puzzle, Some(false)) if is_at_start => (Message::NoWin, Tone::Plain),
        (Aim::Puzzle, _) if is_at_start => (Message::PuzzleAim, Tone::Idle),
        (_, Some(false)) => (Message::Spoiled, Tone::Bad),
        (_, Some(true)) if table.moves_made() <= 2 && !position.follows_pass() => (Message::OnCourse, Tone::Good),
        _ if position.follows_pass() => (Message::Pass, Tone::Plain),
        _ if table.is_thinking => (Message::ComputerThinking, Tone::Plain),
        (Aim::Wipeout, _) if is_at_start => (Message::WipeoutAim, Tone::Plain),
        _ => (Message::Turn, Tone::Plain),
    };
    Line::new(&message.fill(lang, &sides), tone)
}

fn result(table: &Table, position: &Reversi, aim: Aim) -> Line {
    let lang = table.lang;
    let result = match position.winner() {
        Some(winner) => Message::Wins.fill(lang, &[Message::side(winner, lang)]),
        None => Message::Draw.text(lang).into(),
    };
    let tone = if table.is_won { Tone::Good } else { Tone::Bad };
    let verdict = match (aim, table.is_won) {
        (Aim::Game, _) => return Line::new(&result, if position.winner().is_some() { tone } else { Tone::Plain }),
        (Aim::Wipeout, true) => Message::WipedOut,
        (Aim::Wipeout, false) => Message::NotWipedOut,
        (Aim::Puzzle, true) => Message::Solved,
        (Aim::Puzzle, false) => Message::Unsolved,
    };
    Line::new(&concat(&[&result, lang.pick("", " "), &verdict.count(lang, &[table.moves_made()])]), tone)
}

pub fn announcement(table: &Table) -> Option<String> {
    let (lang, made, after) = (table.lang, table.history.last_move()?, table.now::<Reversi>());
    let before = *table.history.position_at(table.history.here().parent).of::<Reversi>();
    let flips = after.count(before.turn()).checked_sub(before.count(before.turn()) + 1)?;
    let tally = Message::Tally.count(lang, &[after.count(Color::Black), after.count(Color::White)]);
    Some(Message::Moved.fill(lang, &[Message::side(before.turn(), lang), &made.text(), &number(flips), &tally]))
}

pub fn draw_facts(table: &Table, scene: &mut Scene) {
    let (lang, position, aim) = (table.lang, table.now::<Reversi>(), Plan::of(table.params).aim);
    let is_standard = *table.start::<Reversi>() == Reversi::default();
    scene.enter(Slot::Counters);
    if aim == Aim::Wipeout {
        let counter = if is_standard { Message::MovesAndPar } else { Message::Moves };
        scene.text("span", "par muted", &counter.count(lang, &[table.moves_made(), WIPEOUT_PAR]));
    }
    for (color, player) in [Color::Black, Color::White].into_iter().zip(table.players) {
        scene.open("span", &concat(&["tally ", COLORS[color as usize]]));
        scene.switch("data-turn", position.turn() == color && position.status() == Status::Playing);
        scene.text("span", "unseen", Message::side(color, lang));
        if !player.is_empty() {
            scene.text("span", "player", player);
        }
        scene.text("b", "", &number(position.count(color)));
        scene.close();
    }

    let cells = cells_played(table);
    let opening =
        reversi::opening(&cells).filter(|opening| is_standard && cells.len() <= opening.length + OPENING_LINGERS);
    if let Some(opening) = opening.filter(|_| aim == Aim::Game && table.mode != crate::options::ModeName::Quiz) {
        scene.detail("opening muted", &Message::Opening.fill(lang, &[lang.pick(opening.japanese, opening.english)]));
    }
    if position.winner().is_some() && position.empties() > 0 && !table.is_editing {
        let black = (32 + position.lead(Color::Black) / 2) as u32;
        scene.detail("muted", &Message::Tournament.count(lang, &[black, 64 - black]));
    }
    scene.help(Message::HowToPlay.text(lang));
    match aim {
        Aim::Game => {}
        Aim::Wipeout => return scene.help(Message::HowToWipeOut.text(lang)),
        Aim::Puzzle => scene.help(Message::HowToSolve.text(lang)),
    }
    if table.assist {
        scene.help(Message::AboutScores.text(lang));
    }
}

pub fn summary(table: &Table, tells_result: bool) -> String {
    let (lang, position, plan) = (table.lang, table.now::<Reversi>(), Plan::of(table.params));
    let message = match (plan.aim, table.is_won && tells_result) {
        (Aim::Game, _) => {
            let tally = Message::Tally.count(lang, &[position.count(Color::Black), position.count(Color::White)]);
            let against =
                |side| Message::SharedAgainst.fill(lang, &[Message::side(side, lang), &number(plan.level.into())]);
            return concat(&[&tally, &plan.reader(table.start()).map(against).unwrap_or_default()]);
        }
        (Aim::Wipeout, true) => Message::WipedOut,
        (Aim::Wipeout, false) => Message::WipeoutAim,
        (Aim::Puzzle, true) => Message::SharedSolved,
        (Aim::Puzzle, false) => Message::SharedPuzzle,
    };
    message.count(lang, &[table.moves_made(), table.start::<Reversi>().empties()])
}
