//! `Masume.read`: whatever an author has pasted, as clean text.

use super::opening::checked;
use crate::controller::Brief;
use crate::model::{History, Mark, Note, ROOT};
use crate::options::ModeName;
use crate::rules::GameEntry;
use crate::solver::Solver;
use crate::text::{Fields, Lang, Refusal, Value};

pub fn read(game: &'static GameEntry, given: &Fields) -> Result<Value, Refusal> {
    let (lang, mut given) = (Lang::from_tag(given.text("lang")), given.clone());
    given.set("mode", "diagram");
    let (mut options, _) = checked(game, &given, lang)?;
    options.set("nth", given.get("nth").unwrap_or("1"));
    let brief = Brief::read(game, &options, ModeName::Diagram, "", &Solver::new(&game.engine, lang))?;
    let (mut read, Some(history)) = (Value::Null, &brief.history) else { return Ok(Value::Null) };
    history.start().describe(&mut read);
    read.set_text("board", &game.setup.authors_text(history.start()));
    for (name, player) in ["black", "white"].into_iter().zip(&brief.players).filter(|(_, player)| !player.is_empty()) {
        read.set_text(name, player);
    }
    if let Some(likelier) = given.get("board").and_then(|typed| game.setup.likelier(typed)) {
        read.set_text("likelier", &likelier);
    }
    read.set_number("games", brief.games.into());
    describe_note(&history.node(ROOT).note, &mut read);
    read.set("line", line_from(history, history.children(ROOT).first().copied(), true));
    Ok(read)
}

fn describe_note(note: &Note, into: &mut Value) {
    into.set_text("comment", &note.text);
    into.set_text("marks", &Mark::write_all(&note.marks));
}

/// The moves from a node on. Variations are listed with the first of the moves that could stand there.
fn line_from(history: &History, mut next: Option<usize>, mut is_first_choice: bool) -> Value {
    let mut line = Vec::new();
    while let Some(index) = next {
        let (node, mut made, mut variations) = (history.node(index), Value::Null, Vec::new());
        made.set_text("move", &node.made.text());
        made.set_text("suffix", &node.suffix);
        describe_note(&node.note, &mut made);
        for &other in history.children(node.parent).iter().skip(1).filter(|_| is_first_choice) {
            variations.push(line_from(history, Some(other), false));
        }
        made.set("variations", Value::List(variations));
        line.push(made);
        (next, is_first_choice) = (history.children(index).first().copied(), true);
    }
    Value::List(line)
}
