//! Draws the editor, or the game that is played on from it.

use super::drawing::Drawing;
use super::editor::{HEIGHT, Solver, WIDTH, can_play};
use crate::controller::{Command, Controller};
use crate::model::Move;
use crate::modes::mode::Mode;
use crate::modes::panel::{self, Lead};
use crate::options::{Kind, OptionSpec};
use crate::rules::{Solving, Table};
use crate::scene::{Action, Line, Scene, Slot, Tone, icons};
use crate::solver::Step;
use crate::text::{Common, Refusal};

impl Mode for Solver {
    fn handle(&mut self, controller: &mut Controller, command: Command) -> Result<(), Refusal> {
        self.take(controller, command)
    }

    fn play(&mut self, controller: &mut Controller, made: Move) -> Result<(), Refusal> {
        self.make(controller, made)
    }

    fn draw(&self, controller: &Controller, scene: &mut Scene) {
        let (lang, game) = (scene.lang, controller.game);
        if !controller.round.is_editing {
            panel::draw_game(controller, &[], scene);
            scene.enter(Slot::Root);
            scene.switch(
                "data-halved",
                game.editor.solving == Solving::Reveal && controller.position().size().width <= WIDEST_PAIR,
            );
            let lead = Lead { action: Action::Edit, label: Common::Edit, icon: icons::PREVIOUS, is_primary: false };
            return panel::draw_buttons(controller, lead, scene);
        }
        let mut table = controller.table();
        table.shows_insight |= game.editor.solving != Solving::Reveal;
        let shows_steps = self.shows_steps || game.editor.solving == Solving::Steps;
        let working = shows_steps.then(|| game.adviser.working(&table)).flatten();
        let steps = working.as_ref().map_or(&[][..], |working| &working.steps);
        let step = panel::draw_stepper(controller, steps, scene);
        if step.is_none() {
            let verdict = game.adviser.verdict(&table).filter(|_| working.is_some() || !shows_steps);
            scene.status = verdict.unwrap_or(Line::new(Common::Thinking.text(lang), Tone::Plain));
            if let Some(label) = game.adviser.repair(&table) {
                scene.offer(Action::Repair, &label);
            }
        }
        draw_boards(controller, &table, step, scene);
        self.draw_brushes(controller, scene);
        draw_buttons(controller, scene);
        draw_fields(controller, scene);
        if scene.is_sheet_open {
            for (index, step) in steps.iter().enumerate().filter(|(_, step)| !step.title.is_empty()) {
                scene.open_button_for(Action::Step, index);
                scene.attribute("class", "listed");
                scene.close_with(&step.title);
            }
        }
        scene.help(Common::HowToEdit.text(lang));
    }
}

/// Wider boards stand one above the other.
const WIDEST_PAIR: u8 = 5;

fn draw_boards(controller: &Controller, table: &Table, step: Option<&Step>, scene: &mut Scene) {
    let shown = step.and_then(|step| controller.read_setup(&step.setup).ok());
    let table = &shown.as_ref().map_or(*table, |position| panel::still(controller, position));
    let mut board = panel::board_with(controller, table, step.map_or(&[], |step| &step.note.marks));
    (board.keys, board.is_read_only) = (controller.game.editor.symbols, shown.is_some());
    controller.game.view.draw_facts(table, scene);
    scene.enter(Slot::Stage);
    let Some(answer) = controller.game.view.answer_board(table, &board) else { return scene.board(board) };
    scene.open("div", if board.size.width > WIDEST_PAIR { "pair stacked" } else { "pair" });
    for board in [board, answer] {
        let label = board.label;
        scene.open("div", "");
        scene.board(board);
        scene.text("div", "muted", label);
        scene.close();
    }
    scene.enter(Slot::Root);
    scene.switch("data-paired", true);
}

fn draw_buttons(controller: &Controller, scene: &mut Scene) {
    let (lang, editor) = (scene.lang, &controller.game.editor);
    let is_original = editor.solving == Solving::Reveal;
    scene.enter(Slot::Buttons);
    scene.icon_button("primary", Action::Solve, (editor.solve_label)(lang), icons::HINT, true);
    scene.icon_button(
        "",
        Action::Clear,
        if is_original { "CLEAR" } else { Common::Clear.text(lang) },
        icons::ERASE,
        true,
    );
    if !controller.position().needs_judge() {
        scene.icon_button("", Action::Play, Common::PlayIt.text(lang), icons::PLAY, can_play(controller));
    }
    if is_original {
        scene.icon_button("", Action::Step, Common::Working.text(lang), icons::NEXT, true);
    }
    scene.icon_button("compact", Action::More, Common::Paste.text(lang), icons::PASTE, true);
    let can_undo = !controller.drawings.is_empty() || controller.can_undo();
    scene.icon_button("compact", Action::Undo, Common::Undo.text(lang), icons::UNDO, can_undo);
}

impl Solver {
    fn draw_brushes(&self, controller: &Controller, scene: &mut Scene) {
        let (lang, game) = (scene.lang, controller.game);
        scene.enter(Slot::Options);
        if let Some(name) = game.editor.brush_name {
            scene.open_choices("brushes", Common::Brush.text(lang));
            for symbol in game.editor.symbols.bytes().skip(1) {
                scene.radio("brush", &String::from(char::from(symbol)), name(symbol, lang), symbol == self.brush);
            }
            scene.close();
        }
        if let (Kind::Choice(_), [legend, labels @ ..]) = (game.detail.kind, (game.editor.detail_labels)(lang)) {
            scene.radios("details", legend, &game.detail, &labels, controller.position().detail().unwrap_or(0));
        }
    }
}

/// Leaves the scene in the sheet.
fn draw_fields(controller: &Controller, scene: &mut Scene) {
    let (lang, game, drawing) = (scene.lang, controller.game, Drawing::of(controller.position()));
    scene.enter(Slot::More);
    scene.text_field("board", Common::BoardText.text(lang), controller.draft.as_ref().unwrap_or(&drawing.text('\n')));
    if let Some(likelier) = controller.draft.as_ref().and_then(|typed| game.setup.likelier(typed)) {
        scene.open("div", "likelier");
        scene.attribute("data-reveal", &likelier);
        scene.close_with(&Common::Likelier.fill(lang, &[&likelier]));
    }
    scene.open("div", "row");
    for (name, label, side) in
        [(WIDTH, Common::Width, drawing.size.width), (HEIGHT, Common::Height, drawing.size.height)]
    {
        if game.editor.most_side > 0 {
            let spec = OptionSpec::new(name, Kind::Limited(1, game.editor.most_side.into()));
            scene.number_field(&spec, label.text(lang), Some(side.into()));
        }
    }
    if matches!(game.detail.kind, Kind::Number(..) | Kind::Limited(..)) {
        scene.number_field(&game.detail, (game.editor.detail_labels)(lang)[0], drawing.detail);
    }
    scene.close();
}
