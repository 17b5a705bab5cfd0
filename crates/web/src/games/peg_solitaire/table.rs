//! Playing: selection, jumps, and the help that the reader asks for.

use super::advice::{Advice, Verdict};
use super::jobs;
use super::messages::Message;
use super::presets::Preset;
use crate::context::Context;
use crate::fields::Fields;
use crate::language::Lang;
use crate::refusal::Refusal;
use crate::scene::Scene;
use crate::value::Value;
use crate::view::{Busy, Input, Share, State, View, read_move, read_record};
use masume_core::peg_solitaire::{Jump, PegSolitaire};
use masume_core::{Cell, Game, Playthrough, Status};

const REPLAY_STEP_MS: f64 = 700.0;

/// Where starts come from.
pub enum Source {
    Author,
    /// With the position that the seed deals.
    Seed(PegSolitaire),
    /// With the reader's choice.
    Picker(Preset),
}

/// The help that is under way or on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    Nothing,
    Hint,
    /// Looking for the last winnable position, to go back to it and perhaps replay a solution from there.
    Seeking {
        then_replay: bool,
    },
    /// The next jump is due at this time.
    Replay(f64),
    /// How the seeking ended.
    Report(Message),
}

pub struct Table {
    pub game: Playthrough<PegSolitaire>,
    pub source: Source,
    pub selected: Option<Cell>,
    /// The jump just made, and whether the peg still has to be seen to travel.
    pub landed: Option<(Jump, bool)>,
    pub help: Help,
    pub wants_verdict: bool,
    /// The picker shows a start that waits for the Start button.
    pub is_pick_waiting: bool,
    advice: Advice,
    has_replayed: bool,
}

impl Table {
    pub fn new(start: PegSolitaire, source: Source, wants_verdict: bool) -> Self {
        Self {
            game: Playthrough::new(start),
            source,
            selected: None,
            landed: None,
            help: Help::Nothing,
            wants_verdict,
            is_pick_waiting: false,
            advice: Advice::default(),
            has_replayed: false,
        }
    }

    pub fn status(&self) -> Status {
        self.game.current().status()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.advice.verdict(self.game.moves())
    }

    pub fn is_won_in_center(&self) -> bool {
        let position = self.game.current();
        position.peg_count() == 1 && position.center().and_then(|center| position.peg(center)) == Some(true)
    }

    /// The number of moves after which the solver's verdict is needed now.
    pub fn question(&self) -> Option<usize> {
        let moves = self.game.moves();
        let is_open = |&made: &usize| self.advice.verdict(&moves[..made]).is_none();
        let current = Some(moves.len()).filter(is_open);
        match self.help {
            // A win is found far sooner than a loss is proved, so the search goes forwards, and meets only one loss.
            Help::Seeking { .. } => {
                current.or(Some(self.advice.winnable_positions(moves).min(moves.len())).filter(is_open))
            }
            Help::Hint => current,
            _ => current.filter(|_| self.wants_verdict && self.status() == Status::Playing),
        }
    }

    fn begin(&mut self, game: Playthrough<PegSolitaire>) {
        (self.game, self.advice) = (game, Advice::default());
        (self.has_replayed, self.is_pick_waiting) = (false, false);
        self.calm();
    }

    fn calm(&mut self) {
        (self.selected, self.landed, self.help) = (None, None, Help::Nothing);
    }

    fn jump(&mut self, jump: Jump, travels: bool) -> bool {
        let is_legal = self.game.play(jump).is_ok();
        if is_legal {
            self.calm();
            self.landed = Some((jump, travels));
        }
        is_legal
    }

    /// Selects the peg at `cell`, if it can jump. That takes the game back from a replay.
    fn select(&mut self, cell: Cell) {
        if self.game.current().jumps().iter().any(|jump| jump.from == cell) {
            self.selected = Some(cell);
            if self.help != Help::Hint {
                self.help = Help::Nothing;
            }
        }
    }

    fn activate(&mut self, cell: Cell) {
        if self.selected == Some(cell) {
            self.selected = None;
        } else if !self.selected.is_some_and(|from| self.jump(Jump { from, to: cell }, true)) {
            self.select(cell);
        }
    }

    fn act(&mut self, action: &str, context: &mut Context) {
        let may_help = context.assist && self.status() != Status::Won;
        let mut help = Help::Nothing;
        match (action, &self.source) {
            ("hint", _) if may_help => help = Help::Hint,
            ("rewind" | "solve", _) if may_help => help = Help::Seeking { then_replay: action == "solve" },
            ("start", Source::Picker(preset)) => self.begin(Playthrough::new(preset.start(context))),
            ("start", Source::Seed(dealt)) => self.begin(Playthrough::new(dealt.clone())),
            ("reset", _) => {
                self.game.reset();
                self.has_replayed = false;
            }
            ("undo", _) => _ = self.game.undo(),
            ("redo", _) => _ = self.game.redo(),
            ("cancel", _) => {}
            _ => return,
        }
        self.calm();
        self.help = help;
    }

    fn pick(&mut self, name: &str) {
        if let (Source::Picker(chosen), Some(preset)) = (&mut self.source, Preset::named(name)) {
            *chosen = preset;
        }
    }

    /// Goes back, once the solver has said all that is needed.
    fn finish_seeking(&mut self, then_replay: bool, now: f64) {
        let moves = self.game.moves();
        let winnable = self.advice.winnable_positions(moves);
        let is_proved = self.advice.verdict(&moves[..winnable.min(moves.len())]) != Some(Verdict::Unknown);
        self.help = match (winnable, is_proved) {
            (0, true) => Help::Report(Message::NeverWinnable),
            (0, false) => Help::Report(Message::Unknown),
            _ if then_replay => Help::Replay(now + REPLAY_STEP_MS),
            _ if winnable > moves.len() => Help::Report(Message::Winnable),
            (_, true) => Help::Report(Message::Rewound),
            (_, false) => Help::Report(Message::RewoundToKnown),
        };
        if let Some(made) = winnable.checked_sub(1) {
            self.game.seek(made);
        }
    }

    fn replay_next(&mut self, now: f64) {
        if let (Help::Replay(_), Some(Verdict::Winnable(next))) = (self.help, self.verdict()) {
            self.jump(next, true);
            self.has_replayed = true;
            if self.status() == Status::Playing {
                self.help = Help::Replay(now + REPLAY_STEP_MS);
            }
        }
    }
}

impl View for Table {
    fn handle(&mut self, input: Input, context: &mut Context) -> Result<(), Refusal> {
        match input {
            Input::Activate(cell) => self.activate(cell),
            Input::Key(..) => self.selected = None,
            Input::DragStart(cell) => self.select(cell),
            // A tap with a shaky finger is a drag that ends where it began, and leaves the peg selected.
            Input::Drop(from, to) if to != Some(from) => {
                self.jump(Jump { from, to: to.unwrap_or(from) }, false);
                self.selected = None;
            }
            Input::Play(written) => _ = self.jump(read_move(self.game.current(), written, context.lang)?, true),
            Input::Action(action, _) => self.act(action, context),
            Input::Setting("verdict", value) => self.wants_verdict = context.assist && value == "on",
            Input::Setting("preset", name) => {
                self.pick(name);
                self.is_pick_waiting = !self.game.line().is_empty() && self.status() == Status::Playing;
                if !self.is_pick_waiting {
                    self.act("start", context);
                }
            }
            Input::Load(record) => {
                self.begin(read_record(record, context.lang)?);
                return Ok(());
            }
            Input::Restore(record, settings) => {
                self.begin(read_record(record, context.lang)?);
                self.pick(settings.text("preset"));
                self.wants_verdict = context.assist && settings.is("verdict", "on");
                self.has_replayed = settings.is("replayed", "on");
                return Ok(());
            }
            Input::Answer(answer) => {
                if let Some(made) = self.question() {
                    self.advice.learn(&self.game.moves()[..made], answer);
                }
            }
            Input::Tick => self.replay_next(context.now),
            _ => {}
        }
        if let (Help::Seeking { then_replay }, None) = (self.help, self.question()) {
            self.finish_seeking(then_replay, context.now);
        }
        if self.is_dealt() && self.landed.is_some() && self.status() == Status::Won && !self.has_replayed {
            context.solved_dealt_puzzle();
        }
        Ok(())
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        super::drawing::draw(self, scene, context.assist);
    }

    fn state(&self) -> State {
        let (position, mut extra) = (self.game.current(), Value::Null);
        extra.set_text("lattice", jobs::lattice_name(position));
        State {
            board: position.text(),
            status: self.status(),
            moves: self.game.moves().len() as u32,
            busy: Busy::No,
            extra,
        }
    }

    fn record(&self) -> String {
        self.game.record()
    }

    fn settings(&self) -> Fields {
        let mut settings = Fields::default();
        if let Source::Picker(preset) = self.source {
            settings.set("preset", preset.name());
        }
        settings.set_switch("verdict", self.wants_verdict);
        settings.set_switch("replayed", self.has_replayed);
        settings
    }

    /// A finished game's jumps would spoil the puzzle, so its link opens at the start.
    fn share(&self, lang: Lang) -> Share {
        let (start, status) = (self.game.start(), self.status());
        let message = match status {
            Status::Playing => Message::SharedPuzzle,
            _ if self.has_replayed => Message::SharedPuzzle,
            _ if self.is_won_in_center() => Message::SharedCenter,
            _ => Message::SharedResult,
        };
        let record = if status == Status::Playing { self.record() } else { Playthrough::new(start.clone()).record() };
        Share { summary: message.count(lang, &[start.peg_count(), self.game.current().peg_count()]), record }
    }

    fn is_dealt(&self) -> bool {
        matches!(&self.source, Source::Seed(dealt) if dealt == self.game.start())
    }

    fn wanted_job(&self) -> Option<Fields> {
        let mut asked = self.game.start().clone();
        for &jump in &self.game.moves()[..self.question()?] {
            asked.play(jump).ok()?;
        }
        // Seeking asks many times, which would add up within one click.
        Some(jobs::request(&asked, !matches!(self.help, Help::Seeking { .. })))
    }

    fn wake_at(&self) -> Option<f64> {
        if let Help::Replay(due) = self.help { Some(due) } else { None }
    }
}
