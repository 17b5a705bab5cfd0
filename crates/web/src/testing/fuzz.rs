//! What the fuzz targets check. `tests/fuzz.rs` runs the same checks on the seeds and on every finding.
//!
//! Each takes a text whose first line is a game's name, or failing that, anything that picks one.

use super::Page;
use crate::fields::Fields;
use crate::games::ALL;
use crate::job;
use crate::view::{GameEntry, Input};
use masume_core::{Budget, text};

fn split_game(input: &str) -> (&'static GameEntry, &str) {
    let (name, rest) = input.split_once('\n').unwrap_or(("", input));
    (ALL.iter().find(|game| game.id == name).unwrap_or(&ALL[name.len() % ALL.len()]), rest)
}

/// Whatever was accepted can be drawn, and its record opens to the same position.
fn check_reloads(mut page: Page) {
    page.widget.scene();
    let position = |page: &Page| ["board", "status", "moves"].map(|field| page.state(field));
    if page.failure.is_none() && !page.state("busy").is_true() {
        let (record, before) = (page.widget.record(), position(&page));
        page.call(Input::Load(&record)).unwrap_or_else(|refusal| panic!("{record}: {}", refusal.message));
        assert_eq!(position(&page), before, "{record}");
    }
}

/// Board text, as an option and in a request to the solver.
pub fn board(input: &str) {
    let (game, board) = split_game(input);
    let request = Fields::of(&[("task", "solve"), ("board", board), ("mines", "5"), ("level", "1")]);
    if let Ok((mut job, _)) = job::start(game, request) {
        assert!(job.work(&mut Budget::steps(500), true).is_some());
    }
    if let Ok(page) = Page::open(game, &[("board", board)]) {
        check_reloads(page);
    }
}

/// A record, as it is and with a right check number, since a fuzzer would never guess one.
pub fn record(input: &str) {
    let (game, body) = split_game(input);
    let checked = format!("{body}.{}", text::hash(body.as_bytes()) % 100_000);
    let mut page = Page::open(game, &[]).expect("a game opens with no options");
    for record in [body, &checked] {
        let before = page.widget.record();
        if page.call(Input::Load(record)).is_ok() {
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
        if page.call(Input::Play(word)).is_err() {
            assert_eq!(page.widget.record(), before);
        }
    }
    check_reloads(page);
}
