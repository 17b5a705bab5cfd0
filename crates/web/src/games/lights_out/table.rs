//! Playing one puzzle: presses, par, hints and the replay. By itself, it is the view of an author's board.

use super::jobs::{self, Verdict};
use super::lamps;
use super::messages::Message;
use crate::context::Context;
use crate::fields::Fields;
use crate::language::Lang;
use crate::messages::Common;
use crate::refusal::Refusal;
use crate::scene::{Scene, Slot};
use crate::value::Value;
use crate::view::{Busy, Input, Share, State, View, read_move, read_record};
use masume_core::lights_out::LightsOut;
use masume_core::text::{concat, number};
use masume_core::{Cell, Game, Playthrough, Status};

const REPLAY_STEP_MS: f64 = 550.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Par {
    Wanted,
    Exact(u32),
    AtMost(u32),
    Impossible,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Showing {
    Nothing,
    Hint,
    /// The next press is due at this time.
    Replay(f64),
}

/// The most help that the reader has had since the puzzle was last reset.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Helped {
    No,
    Hint,
    Replay,
}

pub struct Table {
    pub game: Playthrough<LightsOut>,
    pub helped: Helped,
    par: Par,
    /// A solution from the current board, if one was asked for.
    plan: Option<Verdict>,
    showing: Showing,
}

impl Table {
    pub fn new(puzzle: LightsOut, par: Option<u32>) -> Self {
        let par = par.map_or(Par::Wanted, Par::Exact);
        Self { game: Playthrough::new(puzzle), helped: Helped::No, par, plan: None, showing: Showing::Nothing }
    }

    pub fn par(&self) -> Option<u32> {
        if let Par::Exact(par) = self.par { Some(par) } else { None }
    }

    pub fn is_won(&self) -> bool {
        self.game.current().status() == Status::Won
    }

    pub fn presses_made(&self) -> u32 {
        self.game.moves().len() as u32
    }

    /// The first press of the plan.
    fn next_press(&self) -> Option<Cell> {
        let Some(Verdict::Solved { presses, .. }) = &self.plan else { return None };
        Some(self.game.current().lamps().size().cell(presses.iter().position(|&times| times > 0)?))
    }

    /// A press that belongs to the plan leaves the rest of it as good as it was, so hints never go round in circles.
    fn press(&mut self, cell: Cell) {
        if self.game.play(cell).is_err() {
            return;
        }
        let index = self.game.current().lamps().size().index(cell);
        if let (Some(Verdict::Solved { presses, count, .. }), Some(index)) = (&mut self.plan, index)
            && let Some(times @ 1..) = presses.get_mut(index)
        {
            (*times, *count) = (*times - 1, count.saturating_sub(1));
        } else {
            self.plan = None;
        }
        self.showing = Showing::Nothing;
    }

    fn act(&mut self, action: &str, context: &Context) {
        let may_help = context.assist && !self.is_won();
        match action {
            "hint" if may_help => return self.show(Showing::Hint, Helped::Hint),
            "solve" if may_help => return self.show(Showing::Replay(context.now), Helped::Replay),
            "undo" => _ = self.game.undo(),
            "redo" => _ = self.game.redo(),
            "reset" => {
                self.game.reset();
                self.helped = Helped::No;
            }
            "cancel" => {}
            _ => return,
        }
        (self.plan, self.showing) = (None, Showing::Nothing);
    }

    fn show(&mut self, showing: Showing, helped: Helped) {
        self.showing = showing;
        if helped > self.helped {
            self.helped = helped;
        }
    }

    fn take_answer(&mut self, answer: &Value) {
        let verdict = Verdict::read(answer);
        if self.par != Par::Wanted {
            self.plan = Some(verdict);
            return;
        }
        self.par = match verdict {
            Verdict::Solved { count, is_optimal: true, .. } => Par::Exact(count),
            Verdict::Solved { count, .. } => Par::AtMost(count),
            Verdict::Impossible => Par::Impossible,
            Verdict::Unknown => Par::Unknown,
        };
    }

    fn load(&mut self, record: &str, settings: &Fields, lang: Lang) -> Result<(), Refusal> {
        let game = read_record(record, lang)?;
        *self = Self { game, ..Self::new(self.game.start().clone(), settings.number("par")) };
        self.helped = [Helped::No, Helped::Hint, Helped::Replay][settings.choice("helped", &["0", "1", "2"])];
        Ok(())
    }

    /// Draws the puzzle, with a button for the mode's own action at the head of the row if it has one.
    pub fn draw_with(&self, scene: &mut Scene, context: &Context, first_button: Option<(&str, &str)>) {
        let (lang, lights) = (scene.lang, self.game.current());
        scene.enter(Slot::Counters);
        scene.text("span", "count", &Message::Counter.count(lang, &[self.presses_made()]));
        match self.par {
            Par::Exact(par) => scene.text("span", "muted", &Message::Par.count(lang, &[par])),
            Par::AtMost(par) => scene.text("span", "muted", &Message::ParAtMost.count(lang, &[par])),
            _ => {}
        }

        scene.enter(Slot::Stage);
        let shown = self.next_press().filter(|_| self.showing != Showing::Nothing);
        let is_shown = |index| Some(lights.lamps().size().cell(index)) == shown;
        let mut board = lamps::board(lights, Message::Title, Message::Hinted, &is_shown, lang);
        board.spotlight = shown;
        scene.board(board);
        self.draw_status(scene, shown);

        scene.enter(Slot::Controls);
        scene.open("div", "row");
        if let Some((action, label)) = first_button {
            scene.changing_button("lead", action, label, true);
        }
        scene.button("reset", Common::Reset.text(lang), true);
        if context.assist {
            let is_waiting = self.showing != Showing::Nothing && self.plan.is_none();
            scene.hint_button(is_waiting || matches!(self.showing, Showing::Replay(_)), !self.is_won());
        }
        scene.history_buttons(&self.game);
        scene.close();
        if context.assist {
            scene.enter(Slot::More);
            scene.button("solve", Message::Replay.text(lang), !self.is_won());
        }
        scene.enter(Slot::Help);
        scene.text("p", "", &Message::HowToPlay.fill(lang, &[&lamps::color_cycle(lights.colors(), lang)]));
    }

    fn draw_status(&self, scene: &mut Scene, shown: Option<Cell>) {
        let lang = scene.lang;
        if let Some(last) = self.game.moves().last() {
            let lit = self.game.current().lamps().values().iter().filter(|&&lamp| lamp > 0).count();
            scene.announcement = Message::Pressed.fill(lang, &[&last.name(), &number(lit as u32)]);
        }
        let (status, tone) = match (self.showing, &self.plan, shown) {
            _ if self.is_won() => (Message::Cleared.text(lang), "good"),
            _ if self.par == Par::Impossible => (Message::Unsolvable.text(lang), "bad"),
            (Showing::Nothing, ..) => (Message::Aim.text(lang), ""),
            (_, None, _) => (Common::Thinking.text(lang), ""),
            (Showing::Hint, Some(Verdict::Solved { count, is_optimal, .. }), Some(cell)) => {
                let hint = if *is_optimal { Message::Hint } else { Message::UnprovedHint };
                scene.status = hint.fill(lang, &[&cell.name(), &number(*count)]);
                return;
            }
            (_, _, Some(_)) => (Message::Replaying.text(lang), ""),
            (_, Some(Verdict::Impossible), _) => (Message::Unsolvable.text(lang), "bad"),
            _ => (Message::OutOfTime.text(lang), ""),
        };
        (scene.status, scene.tone) = (status.into(), tone);
    }
}

impl View for Table {
    fn handle(&mut self, input: Input, context: &mut Context) -> Result<(), Refusal> {
        match input {
            Input::Activate(cell) => self.press(cell),
            Input::Play(written) => self.press(read_move(self.game.current(), written, context.lang)?),
            Input::Action(action, _) => self.act(action, context),
            Input::Load(record) => self.load(record, &Fields::default(), context.lang)?,
            Input::Restore(record, settings) => self.load(record, settings, context.lang)?,
            Input::Answer(answer) => self.take_answer(answer),
            _ => {}
        }
        match (input, self.showing, self.next_press()) {
            (Input::Tick, Showing::Replay(_), Some(cell)) => {
                self.press(cell);
                if !self.is_won() {
                    self.showing = Showing::Replay(context.now + REPLAY_STEP_MS);
                }
            }
            // The first press is ringed for a moment too.
            (Input::Answer(_) | Input::Action("solve", _), Showing::Replay(_), _) => {
                self.showing = Showing::Replay(context.now + REPLAY_STEP_MS);
            }
            _ => {}
        }
        Ok(())
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        self.draw_with(scene, context, None);
    }

    fn state(&self) -> State {
        let mut state = state_of(self.game.current());
        (state.status, state.moves) = (self.game.current().status(), self.presses_made());
        state
    }

    fn record(&self) -> String {
        self.game.record()
    }

    fn settings(&self) -> Fields {
        let mut settings = Fields::default();
        settings.set_number("helped", self.helped as u32);
        if let Some(par) = self.par() {
            settings.set_number("par", par);
        }
        settings
    }

    /// A finished game's presses would spoil the puzzle, so its link opens at the start.
    fn share(&self, lang: Lang) -> Share {
        let par = self.par().map(|par| concat(&[" (", &Message::Par.count(lang, &[par]), ")"])).unwrap_or_default();
        let (message, record) = if self.is_won() {
            (Message::SharedWin, Playthrough::new(self.game.start().clone()).record())
        } else {
            (Message::SharedPuzzle, self.record())
        };
        Share { summary: concat(&[&message.count(lang, &[self.presses_made()]), &par]), record }
    }

    fn wanted_job(&self) -> Option<Fields> {
        if self.par == Par::Wanted {
            return Some(jobs::request("solve", self.game.start()));
        }
        (self.showing != Showing::Nothing && self.plan.is_none()).then(|| jobs::request("solve", self.game.current()))
    }

    fn wake_at(&self) -> Option<f64> {
        if let Showing::Replay(due) = self.showing { self.next_press().map(|_| due) } else { None }
    }
}

/// The state of a board that nobody has played yet.
pub fn state_of(lights: &LightsOut) -> State {
    let mut extra = Value::Null;
    extra.set_number("colors", lights.colors().into());
    State { board: lights.text(), status: Status::Playing, moves: 0, busy: Busy::No, extra }
}
