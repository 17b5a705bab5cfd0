//! `mode=solver`: draw or paste a board, see whether it can be solved and how, and play it.

use super::jobs::{self, Verdict};
use super::lamps;
use super::messages::Message;
use super::table::{Table, state_of};
use crate::context::Context;
use crate::fields::Fields;
use crate::language::Lang;
use crate::messages::Common;
use crate::options::{Kind, OptionSpec};
use crate::refusal::Refusal;
use crate::scene::{Board, Scene, Slot};
use crate::view::{Input, Share, State, View};
use masume_core::lights_out::{Fault, LightsOut};
use masume_core::text::{number, parse_number};
use masume_core::{Cell, Error, Game, Playthrough, Size, Status};

const SIDE: Kind = Kind::Limited(1, LightsOut::MOST_SIDE as u32);
const DIMENSIONS: [(OptionSpec, Message); 3] = [
    (OptionSpec::new("width", SIDE), Message::Width),
    (OptionSpec::new("height", SIDE), Message::Height),
    (super::COLORS, Message::Colors),
];
const EDITS_KEPT: usize = 200;

pub struct Editor {
    board: LightsOut,
    /// Earlier boards as setup text, for undo.
    earlier: Vec<String>,
    /// The contents of the text box, which stay as the reader typed them.
    typed: String,
    verdict: Option<Verdict>,
    /// For an unsolvable board, once it has been looked for: the nearest solvable one.
    repaired: Option<Option<LightsOut>>,
    shows_presses: bool,
    playing: Option<Table>,
}

impl Editor {
    pub fn new(board: LightsOut) -> Self {
        let typed = board.lamps().text(b"012345", '\n');
        Self { board, earlier: Vec::new(), typed, verdict: None, repaired: None, shows_presses: false, playing: None }
    }

    fn edit(&mut self, board: LightsOut) {
        let mut earlier = std::mem::take(&mut self.earlier);
        if board != self.board {
            if earlier.len() == EDITS_KEPT {
                earlier.remove(0);
            }
            earlier.push(self.board.setup_text());
        }
        *self = Self { earlier, ..Self::new(board) };
    }

    fn cycle(&mut self, cell: Cell) {
        let mut board = self.board.clone();
        board.cycle_lamp(cell);
        self.edit(board);
    }

    fn dimensions(&self) -> [u8; 3] {
        let Size { width, height } = self.board.lamps().size();
        [width, height, self.board.colors()]
    }

    /// Changes the width, height or colours, and keeps the lamps that still fit.
    fn set_dimension(&mut self, name: &str, typed: &str, lang: Lang) -> Result<(), Refusal> {
        let mut dimensions = self.dimensions();
        for (dimension, (spec, _)) in dimensions.iter_mut().zip(&DIMENSIONS) {
            if spec.name == name {
                *dimension = parse_number(&spec.check(typed, lang)?).unwrap_or(0) as u8;
            }
        }
        let [width, height, colors] = dimensions;
        let mut board = LightsOut::dark(Size::new(width, height), colors).map_err(|error| Refusal::of(error, lang))?;
        for (index, &lamp) in self.board.lamps().values().iter().enumerate() {
            jobs::set_lamp(&mut board, self.board.lamps().size().cell(index), lamp);
        }
        self.edit(board);
        Ok(())
    }

    fn paste(&mut self, typed: &str, lang: Lang) -> Result<(), Refusal> {
        let board = LightsOut::parse(typed, Some(self.board.colors())).or_else(|_| LightsOut::parse(typed, None));
        self.edit(board.map_err(|error| Refusal::of(error, lang))?);
        self.typed = typed.into();
        Ok(())
    }

    fn act(&mut self, action: &str) {
        let board = match action {
            "solve" => return self.shows_presses = true,
            "play" if self.can_play() => return self.playing = Some(Table::new(self.board.clone(), None)),
            "undo" => {
                if let Some(Ok(board)) = self.earlier.pop().map(|setup| LightsOut::parse_setup(&setup)) {
                    self.board = board.clone();
                    self.edit(board);
                }
                return;
            }
            "clear" => LightsOut::dark(self.board.lamps().size(), self.board.colors()).ok(),
            "repair" => self.repaired.clone().flatten(),
            _ => None,
        };
        if let Some(board) = board {
            self.edit(board);
        }
    }

    fn can_play(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Solved { count: 1.., .. }))
    }

    fn load(&mut self, input: Input, context: &mut Context) -> Result<(), Refusal> {
        let mut table = Table::new(self.board.clone(), None);
        table.handle(input, context)?;
        self.edit(table.game.start().clone());
        let settings = if let Input::Restore(_, settings) = input { settings } else { &Fields::default() };
        self.shows_presses = settings.is("presses", "on");
        self.playing = (settings.is("playing", "on") || !table.game.line().is_empty()).then_some(table);
        Ok(())
    }

    /// Whether the repair changes the lamp at `index`.
    fn is_to_change(&self, index: usize) -> bool {
        let lamp = |board: &LightsOut| board.lamps().values().get(index).copied();
        matches!(&self.repaired, Some(Some(repaired)) if lamp(repaired) != lamp(&self.board))
    }

    fn draw_boards(&self, scene: &mut Scene) {
        let (lang, size) = (scene.lang, self.board.lamps().size());
        let input =
            lamps::board(&self.board, Message::Input, Message::ToChange, &|index| self.is_to_change(index), lang);
        let mut output = Board::new(size, Message::Output.text(lang), "presses");
        output.is_read_only = true;
        for index in 0..size.area() {
            let times = match &self.verdict {
                Some(Verdict::Solved { presses, .. }) if self.shows_presses => presses.get(index).copied().unwrap_or(0),
                _ => 0,
            };
            let (class, digit) = if times > 0 { ("press", number(times.into())) } else { ("", String::new()) };
            output.cell(class, &digit, &Message::PressTimes.count(lang, &[times.into()]));
        }
        scene.enter(Slot::Stage);
        scene.open("div", "pair");
        scene.attribute("data-stacked", if size.width > 5 { "true" } else { "false" });
        for board in [input, output] {
            scene.open("div", "");
            scene.text("div", "muted", &board.label);
            scene.board(board);
            scene.close();
        }
        scene.close();
    }

    fn draw_controls(&self, scene: &mut Scene) {
        let lang = scene.lang;
        scene.enter(Slot::Controls);
        scene.open("div", "row");
        scene.open_button("solve", true);
        scene.attribute("class", "primary");
        scene.close_with("START");
        scene.button("clear", "CLEAR", true);
        scene.button("play", Message::PlayIt.text(lang), self.can_play());
        scene.undo_button(!self.earlier.is_empty());
        scene.close();
        let changes = (0..self.board.lamps().size().area()).filter(|&index| self.is_to_change(index)).count();
        if changes > 0 {
            scene.button("repair", &Message::Repair.count(lang, &[changes as u32]), true);
        }

        scene.enter(Slot::More);
        scene.open("div", "row");
        for (value, (spec, label)) in self.dimensions().into_iter().zip(&DIMENSIONS) {
            if let Kind::Limited(least, most) = spec.kind {
                scene.number_field(spec.name, label.text(lang), value.into(), least, most);
            }
        }
        scene.text_field("board", Message::BoardText.text(lang), &self.typed);
        scene.close();
        scene.enter(Slot::Help);
        scene.text("p", "", Message::HowToEdit.text(lang));
    }
}

impl View for Editor {
    fn handle(&mut self, input: Input, context: &mut Context) -> Result<(), Refusal> {
        let lang = context.lang;
        match (input, &mut self.playing) {
            (Input::Load(_) | Input::Restore(..), _) => self.load(input, context)?,
            (Input::Action("edit", _), _) => self.playing = None,
            (_, Some(table)) => table.handle(input, context)?,
            (Input::Activate(cell), _) => self.cycle(cell),
            (Input::Play(written), _) => {
                let on_board = |cell| self.board.lamps().get(cell).map(|_| cell).ok_or(Error::Rule(Fault::OffBoard));
                let cell = LightsOut::parse_move(written).and_then(on_board);
                self.cycle(cell.map_err(|error| Refusal::of(error, lang).about("move", written, lang))?);
            }
            (Input::Action(action, _), _) => self.act(action),
            (Input::Setting("board", typed), _) => self.paste(typed, lang)?,
            (Input::Setting(name, typed), _) => self.set_dimension(name, typed, lang)?,
            (Input::Answer(answer), _) if self.verdict.is_none() => self.verdict = Some(Verdict::read(answer)),
            (Input::Answer(answer), _) => self.repaired = Some(jobs::answered_board(answer)),
            _ => {}
        }
        Ok(())
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        let lang = scene.lang;
        if let Some(table) = &self.playing {
            return table.draw_with(scene, context, Some(("edit", Message::Edit.text(lang))));
        }
        self.draw_boards(scene);
        self.draw_controls(scene);
        (scene.status, scene.tone) = match self.verdict {
            _ if self.board.status() == Status::Won => (Message::DrawABoard.text(lang).into(), ""),
            None => (Common::Thinking.text(lang).into(), ""),
            Some(Verdict::Solved { count, is_optimal: true, .. }) => (Message::Solvable.count(lang, &[count]), "good"),
            Some(Verdict::Solved { count, .. }) => (Message::SolvableAtMost.count(lang, &[count]), "good"),
            Some(Verdict::Impossible) => (Message::Unsolvable.text(lang).into(), "bad"),
            Some(Verdict::Unknown) => (Message::OutOfTime.text(lang).into(), ""),
        };
    }

    fn state(&self) -> State {
        self.playing.as_ref().map_or_else(|| state_of(&self.board), Table::state)
    }

    fn record(&self) -> String {
        self.playing.as_ref().map_or_else(|| Playthrough::new(self.board.clone()).record(), Table::record)
    }

    fn settings(&self) -> Fields {
        let mut settings = self.playing.as_ref().map(Table::settings).unwrap_or_default();
        settings.set_switch("playing", self.playing.is_some());
        settings.set_switch("presses", self.shows_presses);
        settings
    }

    fn share(&self, lang: Lang) -> Share {
        match &self.playing {
            Some(table) => table.share(lang),
            None => Share { summary: Message::SharedPuzzle.text(lang).into(), record: self.record() },
        }
    }

    fn wanted_job(&self) -> Option<Fields> {
        match (&self.playing, &self.verdict, &self.repaired) {
            (Some(table), ..) => table.wanted_job(),
            (_, None, _) => Some(jobs::request("solve", &self.board)),
            (_, Some(Verdict::Impossible), None) => Some(jobs::request("repair", &self.board)),
            _ => None,
        }
    }

    fn wake_at(&self) -> Option<f64> {
        self.playing.as_ref()?.wake_at()
    }
}
