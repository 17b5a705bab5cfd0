//! The counters, the status, the result and what is shared.

use super::board::{last_odds, look, missed_safe_cell};
use crate::games::minesweeper::input::{awaits_first_click, face_at};
use crate::games::minesweeper::messages::{Message, seconds};
use crate::games::minesweeper::params::Plan;
use crate::model::Move;
use crate::options::ModeName;
use crate::rules::Table;
use crate::scene::{Line, Scene, Slot, Tone};
use crate::text::{Common, integer};
use masume_core::minesweeper::{Face, Minesweeper};
use masume_core::text::{concat, number};
use masume_core::{Game, Status};

pub fn line(table: &Table) -> Line {
    let (lang, field) = (table.lang, table.now::<Minesweeper>());
    let (message, tone) = match field.status() {
        Status::Won if table.is_new_best => (Message::ClearedInBestTime, Tone::Good),
        Status::Won => return Line::new(Common::Cleared.text(lang), Tone::Good),
        Status::Lost => {
            let review = match missed_safe_cell(table) {
                Some(cell) => Message::MissedSafeCell.fill(lang, &[&cell.name()]),
                None => last_odds(table).map_or("", |_| Message::NoSafeCell.text(lang)).into(),
            };
            return Line::new(&Message::GameOverStatus.fill(lang, &[&review]), Tone::Plain);
        }
        _ if table.is_paused => (Message::PausedStatus, Tone::Plain),
        _ if !field.is_laid() => (Message::FirstClickIsSafe, Tone::Idle),
        _ if awaits_first_click(field) => (Message::SameField, Tone::Idle),
        _ if field.is_logical() => (Message::Logical, Tone::Idle),
        _ if field.start().is_some() && !Plan::of(table.params).allows_guessing => (Message::NotLogical, Tone::Bad),
        _ => (Message::Aim, Tone::Idle),
    };
    Line::new(&message.fill(lang, &[table.tap()]), tone)
}

pub fn announcement(table: &Table) -> Option<String> {
    let (made, field, before) =
        (table.history.last_move()?, table.now::<Minesweeper>(), table.before?.of::<Minesweeper>());
    let face = face_at(field, made.cell())?;
    let message = match (made, face) {
        (Move::Flag(_), Face::Hidden) => Message::Unflagged,
        (Move::Flag(_), _) => Message::Flagged,
        _ => Message::Opened,
    };
    let label = if field.is_as_seen() { Message::Safe.text(table.lang) } else { look(face, table.lang).2 };
    Some(message.fill(table.lang, &[&made.cell().name(), &number(field.opened() - before.opened()), label]))
}

pub fn draw_facts(table: &Table, scene: &mut Scene) {
    let (lang, field) = (table.lang, table.now::<Minesweeper>());
    if field.total().is_some() {
        let left = if field.status() == Status::Won { 0 } else { field.mines_left() };
        scene.enter(Slot::Counters);
        scene.text("span", "unseen", Message::MinesLeft.text(lang));
        scene.text("span", "count", &Message::Counter.fill(lang, &[&integer(left)]));
    }
    if table.mode == ModeName::Play && field.status() != Status::Playing && table.clicks > 0 {
        let whole = table.start::<Minesweeper>().clicks_needed();
        let done = whole.saturating_sub(field.clicks_needed());
        let figures = Message::Figures.count(lang, &[done, whole, (done * 200 / table.clicks).div_ceil(2)]);
        scene.detail("result muted", &concat(&[&seconds(table.ms, lang), &figures]));
    }
    scene.help(Message::HowToPlay.text(lang));
    scene.help(if table.is_editing { Message::HowToEdit } else { Message::HowToFlag }.text(lang));
}

pub fn summary(table: &Table, tells_result: bool) -> String {
    let (lang, field) = (table.lang, table.now::<Minesweeper>());
    if table.mode != ModeName::Play {
        return if table.is_won && tells_result { Common::Cleared } else { Common::Challenge }.text(lang).into();
    }
    let message = if table.is_won && tells_result { Message::SharedWin } else { Message::SharedField };
    message.fill(lang, &[&Plan::of(table.params).for_field(field).name(lang), &seconds(table.ms, lang)])
}
