//! The parts that modes share: the board with its hint, the status, and the row of buttons.

use crate::controller::{Controller, Guide};
use crate::model::{Mark, Position};
use crate::rules::Table;
use crate::scene::{Action, Board, Line, Scene, Slot, Tone, icons};
use crate::solver::Step;
use crate::text::{Common, fill_numbers};

pub fn board_with(controller: &Controller, table: &Table, marks: &[Mark]) -> Board {
    let mut board = controller.game.view.board(table);
    board.marks.extend_from_slice(marks);
    board.spotlight = board.spotlight.or(marks.last().map(|mark| mark.cell));
    board.pan = controller.round.pan;
    board
}

/// The board, its counters, any target, and the celebration of a win.
pub fn draw_board(controller: &Controller, table: &Table, marks: &[Mark], scene: &mut Scene) {
    let view = controller.game.view;
    scene.enter(Slot::Stage);
    scene.board(board_with(controller, table, marks));
    scene.announcement = view.announcement(table);
    if let Some(target) = &controller.solver.target {
        draw_target(controller, target, scene);
    }
    view.draw_facts(table, scene);
    scene.enter(Slot::Root);
    scene.switch("data-won", controller.moment.celebrates);
    if controller.fireworks_until() > controller.context.now {
        scene.enter(Slot::Stage);
        scene.open("div", "fireworks");
        for _ in 0..6 {
            scene.text("i", "", "");
        }
        scene.close();
        scene.offer(Action::Dismiss, Common::Stop.text(scene.lang));
    }
}

/// A position other than the one in play, with nothing selected, offered or moving.
pub fn still<'a>(controller: &'a Controller, position: &'a Position) -> Table<'a> {
    let table = controller.table();
    Table { position, before: None, selected: None, awaits_reader: false, shows_insight: false, ..table }
}

fn draw_target(controller: &Controller, target: &Position, scene: &mut Scene) {
    let mut board = controller.game.view.board(&still(controller, target));
    (board.label, board.is_read_only, board.is_still) = (Common::Target.text(scene.lang), true, true);
    scene.enter(Slot::Aside);
    scene.open("div", "target");
    scene.text("span", "muted", board.label);
    scene.board(board);
    scene.close();
}

/// The step on show, with buttons for the others.
pub fn draw_stepper<'a>(controller: &Controller, steps: &'a [Step], scene: &mut Scene) -> Option<&'a Step> {
    let (lang, at) = (scene.lang, controller.moment.step.min(steps.len().checked_sub(1)?));
    if steps.len() > 1 {
        scene.enter(Slot::Aside);
        scene.open("div", "stepper");
        for (key, to, label, icon) in [
            ("earlier", at.wrapping_sub(1), Common::Previous, icons::PREVIOUS),
            ("later", at + 1, Common::Next, icons::NEXT),
        ] {
            scene.open_button(key, Action::Step, to < steps.len());
            scene.attribute("data-value", &fill_numbers("{0}", &[to as u32]));
            scene.close_button("compact", label.text(lang), icon);
        }
        scene.text("span", "muted", &fill_numbers("{0}/{1}", &[at as u32 + 1, steps.len() as u32]));
        scene.close();
    }
    scene.say(&steps[at].note.text, Tone::Plain);
    Some(&steps[at])
}

/// A game in play, with whatever help is on show.
pub fn draw_game(controller: &Controller, marks: &[Mark], scene: &mut Scene) {
    let (lang, guide, advice) = (scene.lang, controller.moment.guide, controller.guidance());
    let (mut table, mut marks) = (controller.table(), marks.to_vec());
    table.hint = advice.as_ref().and_then(|advice| advice.best());
    let thinking = Line::new(Common::Thinking.text(lang), Tone::Plain);
    scene.status = match (guide, &advice) {
        _ if controller.is_dealing() => Line::new(Common::Dealing.text(lang), Tone::Plain),
        _ if table.is_paused => controller.game.view.status(&table),
        (Guide::Report(report), _) => Line::new(report.text(lang), Tone::Plain),
        (Guide::Playing(_), Some(_)) => Line::new(Common::Replaying.text(lang), Tone::Plain),
        (Guide::Hint, Some(advice)) => {
            let steps = controller.game.adviser.hint(&table, advice);
            if let Some(step) = draw_stepper(controller, &steps, scene) {
                marks.clone_from(&step.note.marks);
            }
            scene.hides_options |= steps.len() > 1 || !marks.is_empty();
            // The answer is not given away before its reasons.
            table.hint = table.hint.filter(|_| controller.moment.step + 1 >= steps.len());
            scene.status.clone()
        }
        (Guide::Nothing, _) if controller.solver.target.is_some() => target_status(controller),
        (Guide::Nothing, _) => match controller.game.view.status(&table) {
            Line { tone: Tone::Idle, .. } if table.shows_insight && controller.game.play.has_begun(table.position) => {
                controller.game.adviser.verdict(&table).unwrap_or(thinking)
            }
            status => status,
        },
        _ => thinking,
    };
    draw_board(controller, &table, &marks, scene);
    if controller.history().abandoned().is_some() {
        scene.offer(Action::Back, Common::BackToLine.text(lang));
    }
    scene.detail("muted", &controller.lost_credit());
}

pub fn target_status(controller: &Controller) -> Line {
    let (message, tone) = match (controller.is_won(), controller.is_over()) {
        (true, _) => (Common::Cleared, Tone::Good),
        (_, true) => (Common::OffTarget, Tone::Bad),
        _ => (Common::ReachTarget, Tone::Idle),
    };
    Line::new(message.text(controller.lang), tone)
}

/// The button that leads the row.
pub struct Lead {
    pub action: Action,
    pub label: Common,
    pub icon: &'static str,
    pub is_primary: bool,
}

pub fn draw_buttons(controller: &Controller, lead: Lead, scene: &mut Scene) {
    let (lang, table, view) = (scene.lang, controller.table(), controller.game.view);
    scene.enter(Slot::Buttons);
    if scene.has_share {
        scene.icon_button("primary", Action::Share, Common::Share.text(lang), icons::SHARE, true);
    } else {
        view.draw_tools(&table, scene);
    }
    scene.open_button("lead", lead.action, true);
    scene.close_button(if lead.is_primary { "primary" } else { "" }, lead.label.text(lang), lead.icon);
    scene.icon_button("", Action::Reset, view.reset_label(&table), icons::RESET, true);

    let is_working = controller.awaits_guide() || matches!(controller.moment.guide, Guide::Playing(_));
    if is_working || (controller.is_dealing() && controller.has_game()) {
        scene.open_button("helper", Action::Cancel, true);
        scene.close_button("helper", Common::Cancel.text(lang), icons::CLOSE);
    } else if controller.brief.assist {
        scene.open_button("helper", Action::Hint, controller.may_help() && !controller.is_over());
        scene.close_button("helper", Common::Hint.text(lang), icons::HINT);
    }
    scene.icon_button("compact", Action::Undo, Common::Undo.text(lang), icons::UNDO, controller.can_undo());
    scene.icon_button("compact", Action::Redo, Common::Redo.text(lang), icons::REDO, controller.can_redo());

    if controller.brief.assist && controller.game.adviser.has_solutions() {
        scene.enter(Slot::More);
        scene.button(Action::Solve, Common::Solution.text(lang), controller.may_help());
    }
}
