//! The widget around the board: the counter, the status and the controls.

use super::advice::Verdict;
use super::holes;
use super::messages::Message;
use super::table::{Help, Source, Table};
use crate::messages::Common;
use crate::scene::{Scene, Slot};
use masume_core::Status;
use masume_core::peg_solitaire::{Jump, Lattice};
use masume_core::text::number;

pub fn draw(table: &Table, scene: &mut Scene, assist: bool) {
    let (lang, position) = (scene.lang, table.game.current());
    let hinted = match (table.help, table.verdict()) {
        (Help::Hint | Help::Replay(_), Some(Verdict::Winnable(jump))) => Some(jump),
        _ => None,
    };
    scene.enter(Slot::Counters);
    scene.text("span", "count", &Message::Counter.count(lang, &[position.peg_count()]));
    scene.enter(Slot::Stage);
    holes::draw(table, hinted, scene);
    draw_status(table, hinted, scene);
    announce(table, scene);
    draw_controls(table, scene, assist);
    scene.enter(Slot::Help);
    let directions = if position.lattice() == Lattice::Square { Message::SquareJumps } else { Message::TriangleJumps };
    scene.text("p", "", &Message::HowToPlay.fill(lang, &[directions.text(lang)]));
}

fn draw_status(table: &Table, hinted: Option<Jump>, scene: &mut Scene) {
    let (lang, status) = (scene.lang, table.status());
    let shows_verdict = table.wants_verdict || table.help == Help::Hint;
    let message = match (table.help, table.verdict()) {
        _ if table.is_won_in_center() => Message::WonInCenter,
        _ if status == Status::Won => Message::Won,
        _ if table.question().is_some() => return scene.status = Common::Thinking.text(lang).into(),
        (Help::Report(message), _) => message,
        (Help::Replay(_), _) => Message::Replaying,
        _ if status == Status::Lost => Message::Stuck,
        _ if hinted.is_some() => Message::Hint,
        (_, Some(Verdict::Winnable(_))) if shows_verdict => Message::Winnable,
        (_, Some(Verdict::Lost)) if shows_verdict => Message::Lost,
        (_, Some(Verdict::Unknown)) if shows_verdict => Message::Unknown,
        _ => Message::Aim,
    };
    let Jump { from, to } = hinted.unwrap_or_default();
    scene.status = message.fill(lang, &[&number(table.game.current().peg_count()), &from.name(), &to.name()]);
    scene.tone = match message {
        Message::WonInCenter | Message::Won | Message::Winnable => "good",
        Message::Stuck | Message::Lost | Message::NeverWinnable => "bad",
        _ => "",
    };
}

fn announce(table: &Table, scene: &mut Scene) {
    let (lang, position) = (scene.lang, table.game.current());
    let pegs = number(position.peg_count());
    scene.announcement = match (table.selected, table.landed) {
        (Some(from), _) => {
            let mut landings = String::new();
            for jump in position.jumps() {
                if jump.from == from {
                    landings.push_str(if landings.is_empty() { "" } else { ", " });
                    landings.push_str(&jump.to.name());
                }
            }
            Message::Selected.fill(lang, &[&from.name(), &landings])
        }
        (_, Some((jump, _))) => Message::Jumped.fill(lang, &[&pegs, &jump.from.name(), &jump.to.name()]),
        _ => Message::Counter.fill(lang, &[&pegs]),
    };
}

fn draw_controls(table: &Table, scene: &mut Scene, assist: bool) {
    let (lang, status) = (scene.lang, table.status());
    scene.enter(Slot::Controls);
    scene.open("div", "row");
    scene.button("reset", Message::Reset.text(lang), true);
    if assist {
        let is_waiting = table.help != Help::Nothing && table.question().is_some();
        scene.hint_button(is_waiting || matches!(table.help, Help::Replay(_)), status == Status::Playing);
    }
    scene.history_buttons(&table.game);
    scene.close();
    if assist {
        scene.open("div", "row advice");
        scene.checkbox("verdict", Message::LiveVerdict.text(lang), table.wants_verdict);
        scene.button("rewind", Message::Rewind.text(lang), status != Status::Won && !table.game.moves().is_empty());
        scene.close();
    }

    scene.enter(Slot::More);
    match &table.source {
        Source::Picker(preset) => {
            scene.open("div", "row picker");
            preset.draw_picker(scene);
            scene.button("start", Common::Start.text(lang), true);
            scene.close();
            if table.is_pick_waiting {
                scene.text("span", "muted", Common::AppliesOnStart.text(lang));
            }
        }
        // A link or a record has put another game on the board.
        Source::Seed(dealt) if dealt != table.game.start() => scene.button("start", Common::Start.text(lang), true),
        _ => {}
    }
    if assist {
        scene.button("solve", Message::Replay.text(lang), status != Status::Won);
    }
}
