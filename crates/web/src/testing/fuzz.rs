//! What the fuzz targets check. `tests/fuzz.rs` runs the same checks on the seeds and on every finding.
//!
//! Each takes a text whose first line is a game's name, or failing that, anything that picks one.

use super::page::Page;
use crate::games::ALL;
use crate::model::Mark;
use crate::options::Options;
use crate::widget::{Command, GameEntry};
use masume_core::{Budget, text};

fn split_game(input: &str) -> (&'static GameEntry, &str) {
    let (name, rest) = input.split_once('\n').unwrap_or(("", input));
    (ALL.iter().find(|game| game.id == name).unwrap_or(&ALL[name.len() % ALL.len()]), rest)
}

/// Whatever was accepted can be drawn, and its record opens to the same position.
fn check_reloads(mut page: Page) {
    let position = |page: &Page| ["board", "status", "moves"].map(|field| page.state(field));
    if page.failure.is_none() && !page.is_busy() {
        let (record, before) = (page.widget.record(), position(&page));
        page.call(Command::Load(&record)).unwrap_or_else(|refusal| panic!("{record}: {refusal}"));
        assert_eq!(position(&page), before, "{record}");
    }
}

/// A program's request is answered in the documented form, and a solution that a widget plays out wins.
fn check_answers(game: &'static GameEntry, board: &str) {
    let request = Options::from_pairs(&[("task", "solve"), ("board", board), ("mines", "5"), ("level", "1")]);
    if let Ok(mut job) = (game.start_job)(&request) {
        let answer = job.work(&mut Budget::steps(500)).unwrap_or_else(|| job.give_up());
        let has_solution = answer.as_object().is_some_and(|fields| fields.len() > 1);
        assert_eq!(answer["result"] == "solved", has_solution, "{answer}");
    }
    let Ok(mut page) = Page::open(game, &[("board", board)]) else { return };
    page.press("solve");
    page.wait(60_000.0);
    if page.moves() > 0 && page.widget.wake_at().is_none() {
        assert_eq!(page.state("status"), "won", "{}", page.widget.record());
    }
}

/// Board text, as an option in each kind of mode and in a request to the solver.
pub fn board(input: &str) {
    let (game, board) = split_game(input);
    check_answers(game, board);
    for mode in ["play", "diagram"] {
        if let Ok(page) = Page::open(game, &[("mode", mode), ("board", board)]) {
            check_reloads(page);
        }
    }
}

/// A record, as it is and with a right check number, since a fuzzer would never guess one.
pub fn record(input: &str) {
    let (game, body) = split_game(input);
    let checked = format!("{body}.{}", text::hash(body.as_bytes()) % 100_000);
    let mut page = Page::open(game, &[]).expect("a game opens with no options");
    for record in [body, &checked] {
        let before = page.widget.record();
        if page.call(Command::Load(record)).is_ok() {
            return check_reloads(page);
        }
        assert_eq!(page.widget.record(), before);
    }
}

/// Options, with `name=value` on each line.
pub fn options(input: &str) {
    let (game, lines) = split_game(input);
    let options: Vec<_> = lines.lines().filter_map(|line| line.split_once('=')).collect();
    if let Ok(page) = Page::open(game, &options) {
        check_reloads(page);
    }
}

/// A transcript, as the `moves` option and then word by word through `play`.
pub fn transcript(input: &str) {
    let (game, moves) = split_game(input);
    if let Ok(page) = Page::open(game, &[("moves", moves)]) {
        check_reloads(page);
    }
    let mut page = Page::open(game, &[]).expect("a game opens with no options");
    for word in moves.split(' ').take(64) {
        let before = page.widget.record();
        if page.call(Command::Play(word)).is_err() {
            assert_eq!(page.widget.record(), before);
        }
    }
    check_reloads(page);
}

/// Annotated moves. A replay of them can be stepped to its end and back, a move at a time.
pub fn annotated(input: &str) {
    let (game, moves) = split_game(input);
    let Ok(mut page) = Page::open(game, &[("mode", "replay"), ("moves", moves)]) else { return };
    let first = page.widget.state().clone();
    page.press("last");
    for left in (0..page.moves()).rev().take(100) {
        page.press("previous");
        assert_eq!(page.moves(), left);
    }
    page.press("first");
    assert_eq!((page.widget.state(), page.events.contains(&"move")), (&first, false));
}

/// Marks. What is read is written back to the same marks.
pub fn marks(input: &str) {
    let (game, written) = split_game(input);
    let size = masume_core::Size::new(8, 8);
    if let Ok(marks) = Mark::parse_all(written, size) {
        assert_eq!(Mark::parse_all(&Mark::write_all(&marks), size), Ok(marks));
    }
    for name in ["marks", "shade"] {
        if let Err(refusal) = Page::open(game, &[("mode", "diagram"), (name, written)]) {
            assert_eq!(refusal.option(), Some(name));
        }
    }
}

/// A pack of stages. One that opens shows a stage that is still to be cleared, and one that does not blames the pack.
pub fn stages(input: &str) {
    let (game, pack) = split_game(input);
    match Page::open(game, &[("mode", "stages"), ("stages", pack)]) {
        Ok(page) if page.failure.is_none() => assert_eq!(page.state("status"), "playing"),
        Ok(Page { failure: Some(refusal), .. }) | Err(refusal) => assert_eq!(refusal.option(), Some("stages")),
        Ok(_) => {}
    }
}
