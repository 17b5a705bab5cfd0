//! The counter, the status and what is shared.

use crate::games::peg_solitaire::messages::Message;
use crate::rules::Table;
use crate::scene::{Line, Scene, Slot, Tone};
use crate::text::Common;
use crate::text::lists::join;
use masume_core::peg_solitaire::{Lattice, PegSolitaire};
use masume_core::text::number;
use masume_core::{Game, Status};

fn is_won_in_center(position: &PegSolitaire) -> bool {
    position.peg_count() == 1 && position.center().and_then(|center| position.peg(center)) == Some(true)
}

pub fn line(table: &Table) -> Line {
    let position = table.now::<PegSolitaire>();
    let (message, tone) = match position.status() {
        _ if is_won_in_center(position) => (Message::WonInCenter, Tone::Good),
        Status::Won => (Message::Won, Tone::Good),
        Status::Lost => (Message::Stuck, Tone::Bad),
        _ => (Message::Aim, Tone::Idle),
    };
    Line::new(&message.count(table.lang, &[position.peg_count()]), tone)
}

pub fn announcement(table: &Table) -> String {
    let (lang, position) = (table.lang, table.now::<PegSolitaire>());
    let pegs = number(position.peg_count());
    match (table.selected, table.history.last_move().filter(|_| table.before.is_some())) {
        (Some(from), _) => {
            let mut landings = String::new();
            for jump in position.jumps().iter().filter(|jump| jump.from == from) {
                join(&mut landings, ", ", &jump.to.name());
            }
            Message::Selected.fill(lang, &[&from.name(), &landings])
        }
        (_, Some(jump)) => Message::Jumped.fill(lang, &[&pegs, &jump.source().name(), &jump.cell().name()]),
        _ => Message::Counter.fill(lang, &[&pegs]),
    }
}

pub fn draw_facts(table: &Table, scene: &mut Scene) {
    let (lang, position) = (table.lang, table.now::<PegSolitaire>());
    scene.enter(Slot::Counters);
    scene.text("span", "count", &Message::Counter.count(lang, &[position.peg_count()]));
    let directions = if position.lattice() == Lattice::Square { Message::SquareJumps } else { Message::TriangleJumps };
    scene.help(&Message::HowToPlay.fill(lang, &[directions.text(lang)]));
}

pub fn summary(table: &Table, tells_result: bool) -> String {
    let (start, position) = (table.start::<PegSolitaire>(), table.now::<PegSolitaire>());
    let message = match position.status() {
        _ if table.solver.target.is_some() => {
            return if table.is_won && tells_result { Common::Cleared } else { Common::Challenge }
                .text(table.lang)
                .into();
        }
        status if status == Status::Playing || !tells_result => Message::SharedPuzzle,
        _ if is_won_in_center(position) => Message::SharedCenter,
        _ => Message::SharedResult,
    };
    message.count(table.lang, &[start.peg_count(), position.peg_count()])
}
