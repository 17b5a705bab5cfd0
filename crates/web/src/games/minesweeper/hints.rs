//! Puts a hint into a sentence.

use super::messages::Message;
use crate::language::Lang;
use crate::value::Value;
use masume_core::Cell;
use masume_core::minesweeper::{Basis, Face, Hint, Reason, Seen};
use masume_core::text::{concat, number};

/// A whole percentage that is 0 or 100 only when that is certain.
pub fn percent(chance: f64) -> u32 {
    let rounded = (chance * 100.0 + 0.5) as u32;
    rounded.max(u32::from(chance > 0.0)).min(99 + u32::from(chance >= 1.0))
}

/// Adds `message`, `cell`, `kind` (`safe`, `danger` or `guess`) and the places of the `numbers` in reading order.
pub fn describe(hint: &Hint, seen: &Seen, lang: Lang, answer: &mut Value) {
    let (cell, mut numbers) = (hint.cell.name(), Vec::new());
    for &clue in &hint.numbers {
        numbers.push(Value::Number(seen.size().index(clue).unwrap_or(0) as f64));
    }
    let (kind, message) = if let Reason::Guess(choice) = hint.reason {
        let (message, wins) = match choice.basis {
            Basis::CoinToss => (Message::CoinToss, 0.0),
            Basis::Perfect { wins } => (Message::PerfectGuess, wins),
            _ => (Message::Guess, 0.0),
        };
        ("guess", message.fill(lang, &[&cell, &number(percent(1.0 - choice.risk)), &number(percent(wins))]))
    } else {
        (if hint.is_mine { "danger" } else { "safe" }, proof(hint, seen, lang))
    };
    answer.set_text("message", &message);
    answer.set_text("cell", &cell);
    answer.set_text("kind", kind);
    answer.set("numbers", Value::List(numbers));
}

fn proof(hint: &Hint, seen: &Seen, lang: Lang) -> String {
    let reason = match (hint.reason, hint.numbers.len(), hint.is_mine) {
        (Reason::Total, 0, _) => Message::ByTotal,
        (Reason::Total, ..) => Message::ByTotalAndNumbers,
        (_, 1, false) => Message::NumberIsMet,
        (_, 1, true) => Message::NumberIsFull,
        (_, 2, false) => Message::PairClears,
        (_, 2, true) => Message::PairForces,
        _ => Message::ByNumbers,
    };
    let clue = |nth: usize| {
        let cell: Cell = hint.numbers.get(nth).copied().unwrap_or_default();
        let shown = if let Some(Face::Number(shown)) = seen.face(cell) { shown } else { 0 };
        Message::Clue.fill(lang, &[&cell.name(), &number(shown.into())])
    };
    let cell = hint.cell.name();
    let verdict = if hint.is_mine { Message::IsMine } else { Message::IsSafe };
    let sentence = reason.fill(lang, &[&verdict.fill(lang, &[&cell]), &clue(0), &clue(1)]);
    if seen.face(hint.cell) == Some(Face::Flag) {
        concat(&[&Message::WrongFlagHint.fill(lang, &[&cell]), &sentence])
    } else {
        sentence
    }
}
