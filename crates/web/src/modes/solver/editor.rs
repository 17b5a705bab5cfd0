//! What each command does to the position that is being drawn.

use super::drawing::{Drawing, GAP};
use crate::controller::{Command, Controller, Dimension, Origin, Round};
use crate::model::{History, Move, Position, ROOT, annotated};
use crate::rules::{Solving, Touch};
use crate::scene::Action;
use crate::solver::Task;
use crate::text::{Common, Refusal};
use masume_core::{Cell, Size, Status};

pub const WIDTH: &str = "width";
pub const HEIGHT: &str = "height";
const DRAWINGS_KEPT: usize = 200;

pub struct Solver {
    /// The symbol that a click paints.
    pub brush: u8,
    pub shows_steps: bool,
    /// Set while the reader types: the board's detail before they began, so that a typo leaves no trace.
    typing_from: Option<Option<u32>>,
}

/// The symbols that a board can have. Where a click moves a cell on, its detail says how many there are.
fn symbols(controller: &Controller, detail: Option<u32>) -> &'static [u8] {
    let editor = &controller.game.editor;
    let count = detail.filter(|_| editor.brush_name.is_none()).map(|count| count as usize);
    count.and_then(|count| editor.symbols.as_bytes().get(..count)).unwrap_or(editor.symbols.as_bytes())
}

pub fn can_play(controller: &Controller) -> bool {
    !controller.position().needs_judge() && controller.position().status() == Status::Playing
}

/// Where a pasted game ends, if the text is one.
fn after_moves(controller: &Controller, typed: &str) -> Result<Option<Position>, Refusal> {
    let (setup, lang) = (controller.game.setup, controller.lang);
    let import = setup.import(typed, None, lang)?;
    let (start, moves) = import.as_ref().map_or((None, typed), |import| (import.start.clone(), &import.moves));
    let start = start.map_or_else(|| setup.first_position(controller.brief.params, lang), Ok)?;
    match annotated::read(start, moves, true, lang) {
        Ok(history) => Ok((history.depth() > 0).then(|| history.current().clone())),
        Err(refusal) => import.map_or(Ok(None), |_| Err(refusal)),
    }
}

fn show(controller: &mut Controller, position: Position) {
    let mut round = Round::new(History::new(position), controller.brief.params, Origin::Authors);
    round.is_editing = true;
    controller.replace(round);
    controller.shows_insight = false;
}

impl Solver {
    pub fn open(controller: &mut Controller) -> Self {
        // What the solver is shown holds nothing hidden.
        if let Ok(drawn) = Drawing::of(controller.position()).position(controller) {
            controller.round.history = History::new(drawn);
        }
        controller.round.is_editing = true;
        Self { brush: controller.game.editor.symbols.as_bytes()[1], shows_steps: false, typing_from: None }
    }

    fn edit(&mut self, controller: &mut Controller, position: Position) {
        if position == *controller.position() {
            return controller.draft = None;
        }
        if self.typing_from.is_none() {
            if controller.drawings.len() == DRAWINGS_KEPT {
                controller.drawings.remove(0);
            }
            controller.drawings.push(controller.position().setup());
        }
        self.shows_steps = false;
        show(controller, position);
    }

    fn redraw(&mut self, controller: &mut Controller, drawing: &Drawing) -> Result<(), Refusal> {
        drawing.position(controller).map(|position| self.edit(controller, position))
    }

    /// Paints a cell with a typed symbol, or else as a click does.
    fn paint(&mut self, controller: &mut Controller, cell: Cell, typed: Option<u8>) -> Result<(), Refusal> {
        let mut drawing = Drawing::of(controller.position());
        let symbols = symbols(controller, drawing.detail);
        let symbol = drawing.symbol_mut(cell).ok_or_else(|| Refusal::saying(Common::OffBoard, controller.lang))?;
        *symbol = match (typed, controller.game.editor.brush_name) {
            (Some(typed), _) if symbols.contains(&typed) => typed,
            (Some(_), _) => *symbol,
            (_, Some(_)) if *symbol == self.brush => symbols[0],
            (_, Some(_)) => self.brush,
            _ => {
                symbols[symbols.iter().position(|known| known == symbol).map_or(0, |place| (place + 1) % symbols.len())]
            }
        };
        self.redraw(controller, &drawing)
    }

    fn reshape(
        &mut self,
        controller: &mut Controller,
        dimension: Dimension,
        value: Option<u32>,
    ) -> Result<(), Refusal> {
        let mut drawing = Drawing::of(controller.position());
        let (Size { width, height }, side) = (drawing.size, value.unwrap_or(1) as u8);
        let blank = controller.game.editor.symbols.as_bytes()[0];
        match dimension {
            Dimension::Width => drawing.resize(Size::new(side, height), blank),
            Dimension::Height => drawing.resize(Size::new(width, side), blank),
            Dimension::Detail => {
                let symbols = symbols(controller, value);
                for symbol in drawing.cells.iter_mut().filter(|symbol| !symbols.contains(symbol)) {
                    *symbol = symbols[symbols.len() - 1];
                }
                drawing.detail = value;
            }
        }
        let field = [WIDTH, HEIGHT, controller.game.detail.name][dimension as usize];
        self.redraw(controller, &drawing).map_err(|refusal| refusal.at(field))
    }

    fn clear(&mut self, controller: &mut Controller) -> Result<(), Refusal> {
        let (mut drawing, symbols) = (Drawing::of(controller.position()), controller.game.editor.symbols.as_bytes());
        for symbol in drawing.cells.iter_mut().filter(|symbol| **symbol != GAP) {
            *symbol = symbols[0];
        }
        // A game that has no empty board keeps one piece.
        if drawing.position(controller).is_err() {
            let middle = drawing.cells.len() / 2;
            drawing.cells[middle] = symbols[1];
        }
        self.redraw(controller, &drawing)
    }

    fn paste(&mut self, controller: &mut Controller, typed: &str) -> Result<(), Refusal> {
        let detail = self.typing_from.unwrap_or(controller.position().detail());
        let read = |detail| controller.game.setup.read_board(typed, detail, true, controller.lang);
        let pasted = read(detail)
            .or_else(|_| read(None))
            .or_else(|refusal| after_moves(controller, typed)?.ok_or(refusal))
            .and_then(|position| Drawing::of(&position).position(controller));
        let result = pasted.map(|position| {
            let is_new = position != *controller.position();
            self.edit(controller, position);
            self.typing_from = self.typing_from.or(is_new.then_some(detail));
        });
        controller.draft = Some(typed.into());
        result.map_err(|refusal| refusal.at("board"))
    }

    fn undo(&mut self, controller: &mut Controller) -> Result<(), Refusal> {
        let Some(setup) = controller.drawings.pop() else { return controller.handle(Command::Act(Action::Undo, 0)) };
        let earlier = controller.read_setup(&setup)?;
        if !controller.revisit(&earlier) {
            show(controller, earlier);
        }
        Ok(())
    }

    fn leave(controller: &mut Controller) {
        (controller.round.is_editing, controller.shows_insight) = (false, false);
        controller.calm();
    }

    pub fn take(&mut self, controller: &mut Controller, command: Command) -> Result<(), Refusal> {
        if !matches!(command, Command::Type(_) | Command::Refresh) {
            self.typing_from = None;
        }
        if !controller.round.is_editing {
            if !matches!(command, Command::Act(Action::Edit, 0)) {
                return controller.handle(command);
            }
            controller.go(ROOT);
            controller.round.is_editing = true;
            return Ok(());
        }
        match (command, controller.game.editor.solving) {
            (Command::Touch(Touch::Activate, cell), _) => self.paint(controller, cell, None)?,
            (Command::Touch(Touch::Key(key), cell), _) => self.paint(controller, cell, Some(key as u8))?,
            (Command::Touch(Touch::Secondary, cell), _) => self.make(controller, Move::Flag(cell)).unwrap_or(()),
            (Command::Brush(brush), _) if symbols(controller, None).contains(&brush) => self.brush = brush,
            (Command::Reshape(dimension, value), _) => self.reshape(controller, dimension, value)?,
            (Command::Type(typed), _) => self.paste(controller, typed)?,
            (Command::Act(Action::Clear, _), _) => self.clear(controller)?,
            (Command::Act(Action::Undo, _), _) => self.undo(controller)?,
            (Command::Act(Action::Repair, _), _) => {
                let repair = controller.solver.ask(Task::Repair, controller.position());
                if let Some(Ok(repaired)) = repair.map(|repair| controller.read_setup(&repair.setup)) {
                    self.edit(controller, repaired);
                }
            }
            (Command::Act(Action::Play, _), _) if can_play(controller) => Self::leave(controller),
            (Command::Act(Action::Solve, _), Solving::Play) if can_play(controller) => {
                Self::leave(controller);
                controller.seek_win(true);
            }
            (Command::Act(Action::Solve, _), Solving::Reveal) => {
                (controller.shows_insight, self.shows_steps) = (true, false)
            }
            (Command::Act(Action::Solve, _), Solving::Steps) => {
                let count =
                    controller.game.adviser.working(&controller.table()).map_or(0, |working| working.steps.len());
                controller.moment.step = (controller.moment.step + 1) % count.max(1);
            }
            (Command::Act(Action::Step, step), _) => (controller.moment.step, self.shows_steps) = (step, true),
            (Command::Act(Action::Seek, _) | Command::Load(_), _) => {
                let drawn = controller.position().setup();
                controller.handle(command)?;
                if controller.history().start().setup() != drawn {
                    controller.drawings.push(drawn);
                }
                controller.round.is_editing &= controller.history().at() == ROOT || controller.position().needs_judge();
            }
            _ => {}
        }
        Ok(())
    }

    /// A move is a click where that moves a cell on, an edit where nothing can be played, and otherwise plays on.
    pub fn make(&mut self, controller: &mut Controller, made: Move) -> Result<(), Refusal> {
        if !controller.round.is_editing {
            return controller.play(made);
        } else if controller.game.editor.brush_name.is_none() {
            return self.paint(controller, made.cell(), None);
        }
        let mut after = controller.position().clone();
        after.play(made, controller.lang)?;
        if after.needs_judge() {
            self.edit(controller, after);
            return Ok(());
        }
        Self::leave(controller);
        controller.play(made)
    }
}
