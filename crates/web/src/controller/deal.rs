//! New games: Start, Reset, the radios, records and pastes. Whatever is replaced can be brought back.

use super::brief::{read_moves, read_record};
use super::round::{Origin, Round};
use super::state::{Controller, Deal, random_seed};
use crate::model::{History, Move, Params, Position, Trait};
use crate::options::ModeName;
use crate::rules::{Help, Timing};
use crate::solver::{Request, Task};
use crate::text::{Common, Refusal};
use masume_core::text;

impl Controller {
    /// Puts a round on the board, and keeps the last one if it would be missed.
    pub fn replace(&mut self, fresh: Round) {
        let old = self.exchange(fresh);
        if old.is_precious {
            self.other = Some(old);
        }
        self.other_is_later = false;
    }

    pub(super) fn exchange(&mut self, fresh: Round) -> Round {
        self.note_help();
        let old = std::mem::replace(&mut self.round, fresh);
        self.recall_help();
        self.chosen = self.game.overlay(self.chosen, self.brief.params, Timing::ThisGame);
        (self.deal, self.draft, self.has_game) = (None, None, true);
        self.named.clear();
        self.calm();
        old
    }

    /// Sets the radios to the game on the board.
    pub(super) fn choose_own(&mut self) {
        self.chosen = self.game.overlay(self.round.params, self.chosen, Timing::Now);
        self.chosen = self.game.overlay(self.chosen, self.brief.params, Timing::ThisGame);
    }

    /// A history from `start`, which has the author's line if that begins there too.
    fn history_from(&self, start: Position) -> History {
        self.authors
            .as_ref()
            .filter(|known| *known.start() == start)
            .map_or_else(|| History::new(start), History::afresh)
    }

    pub fn start(&mut self) -> Result<(), Refusal> {
        let seed = self.brief.seed.clone().unwrap_or_else(|| random_seed(&mut self.entropy));
        let history = match &self.brief.history {
            Some(history) => history.clone(),
            None if self.game.setup.is_dealt(self.chosen, self.brief.seed.is_some()) => {
                self.deal = Some(Deal { request: self.deal_request(self.chosen, &seed)?, params: self.chosen });
                return Ok(());
            }
            None => self.history_from(self.game.setup.first_position(self.chosen, self.lang)?),
        };
        let mut fresh = Round::new(history, self.chosen, Origin::Authors);
        fresh.variety = text::hash(seed.as_bytes()) as u32;
        self.replace(fresh);
        Ok(())
    }

    pub(super) fn deal_request(&self, params: Params, seed: &str) -> Result<Box<Request>, Refusal> {
        let blank = self.game.setup.first_position(params, self.lang)?;
        let mut request = self.solver.request_with(Task::Deal, &blank, params);
        (request.seed, request.is_seeded) = (seed.into(), self.brief.seed.is_some());
        if request.is_seeded {
            // A seed must give the same puzzle on the slowest phone, so only the dealer's own limit ends the search.
            request.time_ms = 1_000_000;
        }
        Ok(request)
    }

    /// Asks for a position that allows a first move.
    pub(super) fn deal_around(&mut self, first: Move) -> Result<(), Refusal> {
        let (params, seed) = (self.round.params, random_seed(&mut self.entropy));
        let blank = self.game.setup.first_position(params, self.lang)?;
        let mut request = self.solver.request_with(Task::Deal, &blank, params);
        (request.seed, request.moves) = (seed, vec![first]);
        self.deal = Some(Deal { request, params });
        Ok(())
    }

    /// Takes the deal, if it is done.
    pub(super) fn take_deal(&mut self) -> Result<(), Refusal> {
        while let Some(advice) = self.deal.as_ref().and_then(|deal| self.solver.answer(&deal.request)) {
            let Some(Deal { request, params }) = self.deal.take() else { break };
            if let Ok(start) = self.read_setup(&advice.setup) {
                return self.begin_dealt(start, &request, params);
            }
            let may_change = !self.has_game && !self.brief.has_level;
            let mended =
                self.game.setup.mend(params, &advice, may_change, self.lang).inspect_err(|_| self.choose_own())?;
            (self.brief.params, self.chosen) = (mended, mended);
            self.start()?;
        }
        Ok(())
    }

    fn begin_dealt(&mut self, start: Position, request: &Request, params: Params) -> Result<(), Refusal> {
        let mut fresh = Round::new(self.history_from(start), params, Origin::Dealt);
        let Some(&first) = request.moves.first() else {
            if let Some(day) =
                self.brief.day.filter(|_| self.game.deciding(params) == self.game.deciding(self.brief.params))
            {
                (fresh.origin, fresh.day) = (Origin::Daily, day);
            }
            self.replace(fresh);
            return Ok(());
        };
        // To the reader this is the same game, so the moves made on the blank go with it.
        for made in self.history().moves() {
            let _ = fresh.history.play(made, self.lang);
        }
        (fresh.clicks, fresh.pan) = (self.round.clicks, self.round.pan);
        self.round.is_precious &= *self.history().start() != request.position;
        let chosen = self.chosen;
        self.replace(fresh);
        self.chosen = chosen;
        self.play(first)
    }

    pub fn reset(&mut self) {
        let old = &self.round;
        let mut fresh = Round::new(old.history.afresh(), old.params, old.origin);
        (fresh.day, fresh.variety, fresh.is_foreign) = (old.day, old.variety, old.is_foreign);
        // The computer waits rather than play into a pasted game.
        fresh.is_browsing = old.origin == Origin::Loaded && fresh.history.nodes.len() > 1;
        self.replace(fresh);
    }

    /// A radio takes effect at once, unless that would end a game in progress.
    pub(super) fn choose(&mut self, slot: usize, value: u32) -> Result<(), Refusal> {
        self.chosen[slot] = value;
        self.game.setup.adjust(&mut self.chosen, slot);
        let setting = &self.game.settings[slot];
        if setting.timing != Timing::Start {
            return Ok(());
        }
        self.game.setup.first_position(self.chosen, self.lang).map_err(|refusal| refusal.at(setting.spec.name))?;
        let round = &self.round;
        let is_elsewhere = round.origin != Origin::Authors && !round.is_precious;
        if self.has_seats() && (round.is_browsing || is_elsewhere) {
            self.round.params = self.chosen;
            self.calm();
        } else if !round.is_precious || self.is_over() || self.is_dealing() {
            self.start()?;
        }
        Ok(())
    }

    /// A round for a game from elsewhere.
    pub(super) fn foreign_round(&self, record: &str, origin: Origin) -> Result<Round, Refusal> {
        let history = read_record(self.game, record, self.authors.as_ref(), self.lang)?;
        let mut round = Round::new(history, self.chosen, origin);
        (round.base, round.variety, round.is_foreign) = (0, self.round.variety, true);
        round.is_precious = round.history.line().len() > 1;
        if origin == Origin::Link && round.is_precious && !self.has_seats() {
            round.help = Help::Hint;
        }
        // A puzzle that was shared opens to be played, and one that was loaded to be worked on.
        let is_drawing = round.history.start().needs_judge() || (origin == Origin::Loaded && !round.is_precious);
        round.is_editing = self.brief.mode == ModeName::Solver && is_drawing;
        Ok(round)
    }

    pub(super) fn load(&mut self, record: &str) -> Result<(), Refusal> {
        let round = self.foreign_round(record, Origin::Loaded)?;
        self.replace(round);
        Ok(())
    }

    /// Opens the moves in the paste box.
    pub(super) fn paste(&mut self) -> Result<(), Refusal> {
        let (lang, typed) = (self.lang, self.draft.as_deref().unwrap_or_default());
        if text::trim(typed).is_empty() {
            return Err(Refusal::saying(Common::PasteFirst, lang));
        }
        let import = self.game.setup.import(typed, None, lang)?;
        let start = import.as_ref().and_then(|import| import.start.as_ref()).unwrap_or(self.history().start());
        let moves = import.as_ref().map_or(typed, |import| &import.moves);
        let mut history = read_moves(self.game, start.clone(), moves, import.is_none(), lang)?;
        history.mark_line(Trait::Kept);
        let mut round = Round::new(history, self.round.params, Origin::Loaded);
        (round.base, round.is_precious, round.has_moved, round.is_browsing) = (0, true, true, true);
        self.replace(round);
        self.brief.players = import.map(|import| import.players).unwrap_or_default();
        Ok(())
    }

    /// Sets the radios to a game from elsewhere, and sees whether a link is today's puzzle.
    pub(super) fn recognise(&mut self) {
        let start = self.history().start();
        if !self.round.is_foreign {
            return;
        }
        let Some(params) = self.game.setup.params_of(start, self.round.params, &self.solver) else { return };
        let mut is_todays = false;
        if let (Origin::Link, Some(seed), true) = (self.round.origin, &self.brief.seed, self.has_daily())
            && let Ok(request) = self.deal_request(self.brief.params, seed)
        {
            let Some(todays) = self.solver.answer(&request) else { return };
            is_todays = todays.setup == start.setup();
        }
        let was_chosen = self.waits_for_start();
        (self.round.params, self.round.is_foreign) = (params, false);
        if is_todays {
            (self.round.params, self.round.origin) = (self.brief.params, Origin::Daily);
            self.round.day = self.brief.day.unwrap_or_default();
        }
        self.solver.params = self.round.params;
        if !was_chosen {
            self.chosen = self.game.overlay(self.round.params, self.chosen, Timing::Now);
        }
        if is_todays && !self.round.is_precious {
            self.leave_link();
        }
    }
}
