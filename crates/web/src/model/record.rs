//! A history as text: the record of its current line, and the branches that only saves add.

use super::history::{History, ROOT};
use super::moves::Move;
use super::position::Position;
use crate::text::lists::{join, read_numbers, write_numbers};
use crate::text::{Common, Lang, Refusal};
use masume_core::record::Record;
use masume_core::text::{self, concat, number};

pub type SetupReader = fn(&str, Lang) -> Result<Position, Refusal>;

pub fn write(game: &str, history: &History) -> String {
    let mut moves = String::new();
    for &node in &history.line()[1..] {
        Record::append_move(&mut moves, &history.node(node).made.text());
    }
    Record { game, setup: &history.start().setup(), moves: &moves, made: history.depth() }.write()
}

/// Reads a record. Where `known` has the same start, the line joins its tree.
pub fn read(
    game: &str,
    read_setup: SetupReader,
    written: &str,
    known: &dyn Fn(Position) -> Option<History>,
    lang: Lang,
) -> Result<History, Refusal> {
    let record = Record::read(written).map_err(|error| Refusal::of_text(error, lang))?;
    if record.game != game {
        return Err(Refusal::saying(Common::OtherGame, lang));
    }
    let damaged = || Refusal::saying(Common::DamagedRecord, lang);
    let mut history = known(read_setup(record.setup, lang)?).ok_or_else(damaged)?;
    history.go(ROOT);
    for typed in record.move_texts() {
        let nth = number(history.depth() as u32 + 1);
        let played = history.current().parse_move(&typed, lang).and_then(|made| history.play(made, lang));
        played.map_err(|refusal| refusal.within(Common::BadMove, &nth, &typed, lang))?;
    }
    history.end_line();
    history.go(*history.line().get(record.made).ok_or_else(damaged)?);
    Ok(history)
}

/// Every node as its parent, traits and move, or nothing where the record says it all.
pub fn write_branches(history: &History) -> String {
    let mut written = String::new();
    if history.line().len() < history.nodes.len() || history.nodes[1..].iter().any(|node| node.traits != 0) {
        for node in &history.nodes[1..] {
            let numbers = write_numbers(&[node.parent as u32, node.traits]);
            join(&mut written, ",", &concat(&[&numbers, ":", &node.made.text()]));
        }
    }
    written
}

pub fn read_branches(start: Position, written: &str) -> Option<History> {
    let mut history = History::new(start);
    for node in text::split(written, b',').filter(|_| !written.is_empty()) {
        let (numbers, made) = text::split_once(node, b':')?;
        let &[parent, traits] = read_numbers(numbers).as_slice() else { return None };
        history.nodes.get(parent as usize)?;
        history.go(parent as usize);
        history.append(Move::parse(made)?, Lang::En).ok()?;
        history.here_mut().traits = traits;
    }
    Some(history)
}
