//! Puts a lesson into sentences and marks.

use crate::games::minesweeper::messages::{Message, percent};
use crate::model::{Move, Note, Shape, Tint};
use crate::solver::{Advice, Step};
use crate::text::Lang;
use crate::text::lists::join;
use masume_core::Cell;
use masume_core::minesweeper::{self, Basis, Face, Group, Lesson, Reason, Seen, Source, StepKind};
use masume_core::text::{concat, number};

/// More would tint the whole field.
const MOST_SHADED: usize = 24;
const MOST_NAMED: usize = 3;

pub fn describe(lesson: &Lesson, seen: &Seen, lang: Lang, advice: &mut Advice) {
    let (hint, cell) = (&lesson.hint, lesson.hint.cell);
    advice.line.push(if hint.is_mine { Move::Flag(cell) } else { Move::At(cell) });
    advice.is_exact = !lesson.steps.is_empty();
    if let Reason::Guess(choice) = hint.reason {
        let (message, wins) = match choice.basis {
            _ if seen.total().is_none() => (Message::NothingCertain, 0.0),
            Basis::CoinToss => (Message::CoinToss, 0.0),
            Basis::Perfect { wins } => (Message::PerfectGuess, wins),
            _ => (Message::Guess, 0.0),
        };
        let text = message.fill(lang, &[&cell.name(), &number(percent(1.0 - choice.risk)), &number(percent(wins))]);
        advice.steps.push(Step { note: Note::saying(text), ..Step::default() });
    }
    for (index, step) in lesson.steps.iter().enumerate() {
        let is_last = index + 1 == lesson.steps.len();
        let mut note = explain(step, if is_last { std::slice::from_ref(&cell) } else { &step.cells }, lang);
        // The hinted cell has a fill and an outline of its own.
        note.marks.retain(|mark| !is_last || mark.cell != cell);
        if is_last && !hint.is_mine && seen.face(cell) == Some(Face::Flag) {
            note.text.push_str(Message::WrongFlagHint.text(lang));
        }
        for &decided in step.cells.iter().filter(|&&decided| !is_last || decided != cell).take(MOST_SHADED) {
            if let Some(are_mines) = step.verdict {
                note.mark(decided, Shape::Ring, if are_mines { Tint::Red } else { Tint::Green });
            }
        }
        advice.steps.push(Step { note, ..Step::default() });
    }
}

fn explain(step: &minesweeper::Step, concluded: &[Cell], lang: Lang) -> Note {
    let (mut note, mut names) = (Note::default(), [String::new(), String::new()]);
    for (index, group) in step.groups.iter().enumerate() {
        let place = usize::from(index == 1 && step.kind != StepKind::Together);
        let tint = [Tint::Blue, Tint::Yellow][place];
        names[place] = name_of(group, [Message::Blue, Message::Yellow][place].text(lang), lang);
        for &cell in group.cells.iter().filter(|_| group.cells.len() <= MOST_SHADED && step.kind != StepKind::Together)
        {
            note.mark(cell, Shape::Shade, tint);
        }
        if let Source::Number(cell, _) = group.source {
            note.mark(cell, Shape::Ring, tint);
        }
    }
    let (reason, bound) = match (step.kind, step.verdict) {
        (StepKind::Single, Some(false)) => (Message::NumberIsMet, Message::AtMostElsewhere),
        (StepKind::Single, _) => (Message::NumberIsFull, Message::AtLeastElsewhere),
        (StepKind::AtMost, _) => (Message::AllowsAtMost, Message::AtLeastElsewhere),
        (StepKind::AtLeast, _) => (Message::PutsAtLeast, Message::AtMostElsewhere),
        (StepKind::Together, _) => (Message::Together, Message::AtMostElsewhere),
    };
    let needed = number(step.groups.last().map_or(0, |group| group.mines));
    let reason = reason.fill(lang, &[&names[0], &names[1], &number(step.shared_mines), &needed]);
    let mut cells = String::new();
    for cell in concluded.iter().take(MOST_NAMED) {
        join(&mut cells, ", ", &cell.name());
    }
    cells.push_str(if concluded.len() > MOST_NAMED { "…" } else { "" });
    let conclusion = match (step.verdict, concluded.len()) {
        (None, _) => bound.count(lang, &[step.mines]),
        (Some(true), 1) => Message::IsMine.fill(lang, &[&cells]),
        (Some(true), _) => Message::AreMines.fill(lang, &[&cells]),
        (Some(false), 1) => Message::IsSafe.fill(lang, &[&cells]),
        (Some(false), _) => Message::AreSafe.fill(lang, &[&cells]),
    };
    let pattern = step.pattern.map(|pattern| Message::Pattern.fill(lang, &[pattern])).unwrap_or_default();
    note.text = concat(&[&pattern, &reason, &conclusion]);
    note
}

fn name_of(group: &Group, color: &str, lang: Lang) -> String {
    match group.source {
        Source::Number(cell, shown) => {
            let message = if u32::from(shown) == group.mines || group.mines == 0 {
                Message::Clue
            } else {
                Message::ClueLessFlags
            };
            message.fill(lang, &[color, &number(shown.into()), &cell.name(), &number(group.mines)])
        }
        Source::Total => Message::TheTotal.text(lang).into(),
        Source::Step(step) => Message::EarlierStep.fill(lang, &[color, &number(step as u32 + 1)]),
    }
}
