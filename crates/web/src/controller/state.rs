//! What the controller holds, and what follows from it.

use super::brief::Brief;
use super::context::Context;
use super::round::{Origin, Round};
use super::store::Store;
use crate::model::{History, Move, Params, Position, Trait, record};
use crate::options::ModeName;
use crate::rules::{GameEntry, Help, Table};
use crate::solver::{Request, Solver};
use crate::text::{Common, Lang, Refusal};
use masume_core::{Cell, Rng, Status, text};

/// The help that is under way or on show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Guide {
    #[default]
    Nothing,
    Hint,
    /// Looking for the last winnable position, to go back to it and perhaps play a solution from there.
    Seeking {
        winnable: usize,
        then_play: bool,
    },
    /// The solution's next move is due at this time, once it is known.
    Playing(Option<f64>),
    /// How the seeking ended.
    Report(Common),
}

/// What holds only of the position on the board. Any change of position forgets it.
#[derive(Default)]
pub struct Moment {
    pub before: Option<Position>,
    pub was_dragged: bool,
    pub selected: Option<Cell>,
    pub refused: Option<Cell>,
    pub guide: Guide,
    /// Which step of a hint or of the solver's working is shown.
    pub step: usize,
    /// The computer lets the last move be seen until then.
    pub reply_due: f64,
    /// When a move ended the game.
    pub ended_at: Option<f64>,
    pub celebrates: bool,
    pub is_new_best: bool,
}

/// A new game that is on its way.
pub(super) struct Deal {
    pub request: Box<Request>,
    pub params: Params,
}

/// Where a widget's game is kept.
#[derive(Default)]
pub(super) struct Keeping {
    /// Empty where nothing is to be stored.
    pub key: String,
    /// Where it would be kept but for a link.
    pub own_key: String,
    /// What was last seen under the key, to tell when another tab has written.
    pub seen: String,
    /// The game as it was last written or read.
    pub body: String,
    pub has_complained: bool,
}

pub struct Controller {
    pub game: &'static GameEntry,
    pub lang: Lang,
    pub brief: Brief,
    pub context: Context,
    pub solver: Solver,
    pub round: Round,
    /// What the radios say, which may be waiting for Start.
    pub chosen: Params,
    pub shows_insight: bool,
    pub moment: Moment,
    /// The solver's earlier drawings, for undo.
    pub drawings: Vec<String>,
    /// What the reader has typed into the paste box.
    pub draft: Option<String>,
    pub note: Option<Common>,
    /// New moves, and whether the last ended the game, until the page has been told.
    pub new_moves: Vec<Move>,
    pub has_ended: bool,
    /// The author's line in a `record`, or else in `moves`.
    pub(super) authors: Option<History>,
    /// The game that this one replaced, or after an undo the one that replaced it.
    pub(super) other: Option<Round>,
    pub(super) other_is_later: bool,
    pub(super) deal: Option<Deal>,
    /// False until the first deal is done.
    pub(super) has_game: bool,
    /// Pairs of a puzzle's fingerprint and the help that it has had, the latest last.
    pub(super) helped: Vec<u32>,
    pub(super) named: Vec<Move>,
    /// When the running clock was last read.
    pub(super) clock: Option<f64>,
    pub(super) store: Store,
    pub(super) keeping: Keeping,
    pub(super) entropy: Rng,
}

pub(super) fn random_seed(entropy: &mut Rng) -> String {
    let bits = entropy.next_u64();
    text::concat(&[&text::number(bits as u32), "-", &text::number((bits >> 32) as u32)])
}

impl Controller {
    pub fn history(&self) -> &History {
        &self.round.history
    }

    pub fn position(&self) -> &Position {
        self.round.history.current()
    }

    pub fn record(&self) -> String {
        record::write(self.game.id, self.history())
    }

    pub fn read_setup(&self, setup: &str) -> Result<Position, Refusal> {
        (self.game.engine.read_setup)(setup, self.lang)
    }

    pub fn is_dealing(&self) -> bool {
        self.deal.is_some()
    }

    pub fn has_game(&self) -> bool {
        self.has_game
    }

    pub fn has_seats(&self) -> bool {
        self.game.setup.are_seats(self.round.params)
    }

    pub fn status(&self) -> Status {
        let position = self.position();
        match &self.solver.target {
            _ if !self.has_game || self.round.is_editing => Status::Playing,
            _ if self.round.is_cleared => Status::Won,
            Some(target) if target == position => Status::Won,
            Some(_) if position.can_go_on() => Status::Playing,
            Some(_) => Status::Lost,
            None => position.status(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// Whether the reader moved for the computer on the way here.
    pub fn is_foul(&self) -> bool {
        let history = self.history();
        self.faces_computer() && history.path(history.at()).iter().any(|&node| history.node(node).is(Trait::Foul))
    }

    pub fn is_won(&self) -> bool {
        match self.status() {
            Status::Over => {
                self.game.play.is_won(self.round.params, self.history().start(), self.position()) && !self.is_foul()
            }
            status => status == Status::Won,
        }
    }

    pub(super) fn faces_computer(&self) -> bool {
        self.game.play.has_computer(self.round.params)
    }

    pub(super) fn is_computers_turn(&self, position: &Position) -> bool {
        self.faces_computer() && self.game.play.is_computers_turn(self.round.params, self.history().start(), position)
    }

    /// Whether the computer would move if the reader were not browsing.
    pub fn holds_computer(&self) -> bool {
        self.round.is_browsing && self.is_computers_turn(self.position())
    }

    pub fn is_thinking(&self) -> bool {
        !self.is_dealing() && !self.round.is_browsing && self.is_computers_turn(self.position())
    }

    pub fn is_busy(&self) -> bool {
        self.is_dealing() || self.is_thinking()
    }

    /// Whether the radios say something that the game on the board does not.
    pub fn waits_for_start(&self) -> bool {
        let has_choice = self.brief.history.is_none() || self.has_seats();
        has_choice && !self.is_dealing() && self.game.deciding(self.chosen) != self.game.deciding(self.round.params)
    }

    pub fn raise_help(&mut self, help: Help) {
        self.round.help = self.round.help.max(help);
    }

    /// Forgets what was shown of the last position.
    pub fn calm(&mut self) {
        const REPLY_PAUSE_MS: f64 = 500.0;
        const PASS_PAUSE_MS: f64 = 1600.0;
        let pause = if self.position().follows_pass() { PASS_PAUSE_MS } else { REPLY_PAUSE_MS };
        self.moment = Moment { reply_due: self.context.now + pause, ..Moment::default() };
        self.solver.params = self.round.params;
    }

    /// A number that this game keeps for the whole site. It is read afresh, so code that compares before it
    /// [remembers](Self::remember) never overwrites a better one from another widget or tab.
    pub fn recall(&self, name: &str) -> Option<u32> {
        self.store.recall(name)
    }

    pub fn remember(&mut self, name: &str, value: u32) {
        self.store.remember(name, value);
    }

    pub fn table(&self) -> Table<'_> {
        let (round, moment) = (&self.round, &self.moment);
        Table {
            lang: self.lang,
            mode: self.brief.mode,
            position: self.position(),
            history: self.history(),
            before: moment.before.as_ref(),
            was_dragged: moment.was_dragged,
            solver: &self.solver,
            params: round.params,
            chosen: self.chosen,
            authors: self.brief.params,
            players: &self.brief.players,
            is_dealt: matches!(round.origin, Origin::Dealt | Origin::Daily),
            is_fixed: self.brief.history.is_some() || self.brief.mode != ModeName::Play,
            selected: moment.selected,
            refused: moment.refused,
            hint: None,
            named: &self.named,
            assist: self.brief.assist,
            shows_insight: self.shows_insight,
            awaits_reader: !self.is_busy() && !self.is_over() && self.brief.mode != ModeName::Diagram,
            is_thinking: self.is_thinking(),
            is_won: self.is_won(),
            is_settled: self.context.now >= self.guarded_until(),
            draft: self.draft.as_deref(),
            is_paused: round.is_paused,
            is_editing: round.is_editing,
            is_browsing: round.is_browsing,
            is_reviewing: round.is_reviewing,
            is_touch: self.context.is_touch,
            ms: round.ms as u32,
            clicks: round.clicks,
            best_time: self.game.play.best_time_name(self.chosen).and_then(|name| self.recall(&name)),
            is_new_best: moment.is_new_best,
        }
    }
}
