//! Draws the field and what is laid over it.

use super::hints::percent;
use super::messages::Message;
use super::table::Table;
use crate::language::{Lang, fill_numbers};
use crate::scene::{Board, Scene, Slot};
use masume_core::minesweeper::Face;
use masume_core::text::{concat, number};
use masume_core::{Cell, Game, Status};

const NUMBERS: [(&str, &str); 9] = [
    ("open", "0"),
    ("open n1", "1"),
    ("open n2", "2"),
    ("open n3", "3"),
    ("open n4", "4"),
    ("open n5", "5"),
    ("open n6", "6"),
    ("open n7", "7"),
    ("open n8", "8"),
];

/// A field with more rows or columns than this may pan.
const ALWAYS_FITS: u8 = 10;

/// A class for a cell that is pointed out, and what screen readers are told of it.
type Mark = Option<(&'static str, Message)>;

impl Table {
    pub fn draw_field(&self, scene: &mut Scene) {
        let (lang, field) = (scene.lang, self.field());
        let (size, status) = (field.size(), field.status());
        scene.enter(Slot::Root);
        scene.attribute("style", &fill_numbers("--width:{0}px", &[(u32::from(size.width) * 30 + 24).max(400)]));

        let mut board = Board::new(size, Message::Title.text(lang), "minefield");
        (board.has_secondary, board.keys) = (true, "fchp");
        board.spotlight = self.spotlight();
        let marks = self.marks();
        let risks = if self.shows_odds { self.round.advice.risks() } else { &[] };
        for (index, mark) in marks.into_iter().enumerate() {
            if self.round.is_paused {
                board.cell("", "", Message::Paused.text(lang));
                continue;
            }
            let face = field.face(index);
            let (class, shown, label) =
                look(if status == Status::Won && face == Face::Hidden { Face::Flag } else { face }, lang);
            let risk = risks.get(index).and_then(|risk| risk.number()).filter(|_| face == Face::Hidden).map(percent);
            if mark.is_none() && risk.is_none() {
                board.cell(class, shown, label);
                continue;
            }
            let (mark, remark) = mark.map_or(("", ""), |(mark, remark)| (mark, remark.text(lang)));
            let (odds, shown, chance) = match risk {
                Some(risk) => {
                    let odds = [" odds low", " odds", " odds high"][usize::from(risk > 0) + usize::from(risk >= 50)];
                    (odds, number(risk), Message::RiskLabel.count(lang, &[risk]))
                }
                None => ("", shown.into(), String::new()),
            };
            board.cell(&concat(&[class, mark, odds]), &shown, &concat(&[label, remark, &chance]));
        }
        scene.enter(Slot::Stage);
        scene.board(board);

        let (class, action, message) = match status {
            Status::Won => ("overlay won", "again", Message::Cleared),
            Status::Lost => ("overlay lost", "again", Message::GameOver),
            _ if self.round.is_paused => ("overlay paused", "resume", Message::Paused),
            _ => return,
        };
        scene.open("div", class);
        scene.attribute("part", "overlay");
        scene.attribute("data-action", action);
        // Letting the pointer through keeps a wide field panning. A click on a cell then does what one here does.
        if self.round.guarded_until.is_none() && size.width.max(size.height) <= ALWAYS_FITS {
            scene.attribute("data-solid", "true");
        }
        scene.text("b", "", message.text(lang));
        scene.close();
    }

    /// The hinted cell, or else the start of a field that the reader did not choose the first click of.
    fn spotlight(&self) -> Option<Cell> {
        self.round.advice.hinted_cell().or(self.field().start().filter(|_| self.round.game.moves().is_empty()))
    }

    /// After a loss, the nearest cell that was certainly safe.
    pub fn missed_safe_cell(&self) -> Option<Cell> {
        let (last, mut nearest, mut least) = (self.last_cell()?, None, u8::MAX);
        for (index, risk) in self.round.advice.risks().iter().enumerate() {
            let cell = self.field().size().cell(index);
            let distance = cell.row.abs_diff(last.row) + cell.column.abs_diff(last.column);
            if risk.number() == Some(0.0) && distance < least {
                (nearest, least) = (Some(cell), distance);
            }
        }
        nearest.filter(|_| !self.is_playing())
    }

    fn marks(&self) -> Vec<Mark> {
        let (size, advice) = (self.field().size(), &self.round.advice);
        let mut marks = vec![None; size.area()];
        let mut mark = |cell: Option<Cell>, class, remark| {
            if let Some(mark) = cell.and_then(|cell| marks.get_mut(size.index(cell)?)) {
                *mark = Some((class, remark));
            }
        };
        for &mine in advice.named_mines.iter().filter(|_| self.is_playing()) {
            mark(Some(mine), " named", Message::DangerLabel);
        }
        for index in advice.hint.get("numbers").list() {
            mark(index.number().map(|index| size.cell(index as usize)), " clue", Message::ClueLabel);
        }
        let (class, remark) = match advice.hint.get("kind").text() {
            "safe" => (" hint safe", Message::SafeLabel),
            "danger" => (" hint named", Message::DangerLabel),
            _ => (" hint guess", Message::GuessLabel),
        };
        mark(advice.hinted_cell(), class, remark);
        let start = self.field().start().filter(|_| self.awaits_first_click());
        mark(start.or(self.missed_safe_cell()), " hint safe", Message::SafeLabel);
        marks
    }
}

/// A cell's class, text and label.
pub fn look(face: Face, lang: Lang) -> (&'static str, &'static str, &'static str) {
    let (class, label) = match face {
        Face::Number(count) => {
            let (class, digit) = NUMBERS[usize::from(count) % NUMBERS.len()];
            return (class, if count == 0 { "" } else { digit }, digit);
        }
        Face::Hidden => ("", Message::Hidden),
        Face::Flag => ("flag", Message::Flag),
        Face::Exploded => ("open bomb exploded", Message::Exploded),
        Face::Mine => ("open bomb", Message::Mine),
        Face::FlaggedMine => ("flag", Message::FlaggedMine),
        Face::WrongFlag => ("flag wrong", Message::WrongFlag),
    };
    (class, "", label.text(lang))
}
