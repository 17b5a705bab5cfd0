//! What the author asked for.

use crate::model::{History, Params, Position, Trait, annotated, record};
use crate::options::{Age, ModeName};
use crate::rules::GameEntry;
use crate::solver::{Solver, Task};
use crate::text::lists::write_numbers;
use crate::text::{Common, Fields, Lang, Refusal};
use masume_core::text::{self, concat};

/// Enough for any standard puzzle. A figure has no worker to wait for.
const STEPS_TO_DEAL_AT_ONCE: u32 = 20_000_000;

pub struct Brief {
    pub mode: ModeName,
    pub params: Params,
    /// The author's own start and moves, at the position to open on.
    pub history: Option<History>,
    /// For `daily`, it is the date.
    pub seed: Option<String>,
    /// The day that the widget opened on, if it is a daily.
    pub day: Option<u32>,
    pub assist: bool,
    pub has_level: bool,
    pub players: [String; 2],
    /// How many games the moves held, of which one was chosen.
    pub games: u32,
}

fn authors_board(game: &GameEntry, options: &Fields, mode: ModeName, lang: Lang) -> Result<Option<Position>, Refusal> {
    let Some(board) = options.get("board") else { return Ok(None) };
    let detail = game.detail.number_in(options);
    let read = match mode {
        ModeName::Quiz => game.setup.read_puzzle(board, detail, lang),
        _ => game.setup.read_board(board, detail, !matches!(mode, ModeName::Play | ModeName::Replay), lang),
    };
    read.map(Some).map_err(|refusal| refusal.about("board", board, lang))
}

/// The options that decide the board, in a form that does not depend on how they were spelt.
pub fn identity(game: &GameEntry, options: &Fields, mode: ModeName) -> Result<String, Refusal> {
    let params = game.deciding(game.setup.read_params(options, Lang::En)?);
    let board = match authors_board(game, options, mode, Lang::En)? {
        Some(board) => board.setup(),
        None => concat(&[&write_numbers(&params.0), "\n", options.text("seed")]),
    };
    let mut identity = concat(&[options.get("mode").unwrap_or("play"), "\n", &board]);
    for name in ["record", "moves", "stages", "step", "answer", "target"] {
        identity.push_str(&concat(&["\n", &text::normalize(options.text(name))]));
    }
    Ok(identity)
}

impl Brief {
    /// Reads checked options. `any_seed` deals a figure that has no seed of its own.
    pub fn read(
        game: &GameEntry,
        options: &Fields,
        mode: ModeName,
        any_seed: &str,
        solver: &Solver,
    ) -> Result<Self, Refusal> {
        let lang = solver.lang;
        let mut brief = Self {
            mode,
            params: game.setup.read_params(options, lang)?,
            history: None,
            seed: options.get("seed").map(String::from),
            day: None,
            assist: !options.is("assist", "off"),
            has_level: options.get("level").is_some(),
            players: Default::default(),
            games: 1,
        };
        let mut board = authors_board(game, options, mode, lang)?;
        let typed = if mode == ModeName::Stages { "" } else { options.text("moves") };
        let blame = |refusal: Refusal| refusal.about("moves", typed, lang);
        let nth = options.number("nth").map(|nth| nth.saturating_sub(1));
        let (mut moves, mut may_be_plain) = (String::from(typed), mode == ModeName::Play);
        if let Some(import) = game.setup.import(typed, nth, lang).map_err(blame)? {
            (board, moves, brief.players, brief.games) =
                (import.start.or(board), import.moves, import.players, import.games);
            may_be_plain = false;
        }
        for (player, name) in brief.players.iter_mut().zip(["black", "white"]) {
            *player = options.get(name).unwrap_or(player).into();
        }
        if board.is_none() && moves.is_empty() && !mode.is_figure() {
            return Ok(brief);
        }

        let start = match board {
            Some(board) => board,
            None => brief.start_without_board(game, moves.is_empty(), any_seed, solver)?,
        };
        let mut history = read_moves(game, start, &moves, may_be_plain, lang).map_err(blame)?;
        if let Some(written) = options.get("record").filter(|_| mode.is_figure()) {
            history =
                read_record(game, written, None, lang).map_err(|refusal| refusal.about("record", written, lang))?;
            history.mark_line(Trait::Kept);
        }
        let is_puzzle = game.play.has_computer(brief.params) && !game.setup.are_seats(brief.params);
        if mode == ModeName::Solver || is_puzzle {
            history = History::new(history.current().clone());
        }
        match options.number("step").filter(|_| mode.is_figure()) {
            Some(step) if step as usize >= history.main_line().len() => {
                let reason = Common::AllowedNumbers.count(lang, &[0, history.main_line().len() as u32 - 1]);
                return Err(Refusal::bad_input(reason).about("step", options.text("step"), lang));
            }
            Some(step) => history.seek(step as usize),
            None if mode == ModeName::Replay => history.seek(0),
            None => {}
        }
        brief.history = Some(history);
        Ok(brief)
    }

    /// Moves mean nothing on a random board, so without a seed they begin from the blank one.
    fn start_without_board(
        &self,
        game: &GameEntry,
        may_be_random: bool,
        any_seed: &str,
        solver: &Solver,
    ) -> Result<Position, Refusal> {
        let (lang, is_quiz) = (solver.lang, self.mode == ModeName::Quiz);
        let blank = game.setup.first_position(self.params, lang)?;
        let wants_deal = self.seed.is_some() || (may_be_random && is_quiz);
        if !wants_deal || !game.setup.is_dealt(self.params, true) {
            return Ok(blank);
        }
        let mut request = solver.request_with(Task::Deal, &blank, self.params);
        (request.seed, request.is_seeded) = (self.seed.as_deref().unwrap_or(any_seed).into(), true);
        let dealt = solver.run_here(&request, STEPS_TO_DEAL_AT_ONCE).unwrap_or_default();
        (game.engine.read_setup)(&dealt.setup, lang).map_err(|_| Refusal::saying(Common::NoPuzzle, lang))
    }
}

/// Where a plain transcript was taken before annotations were, it keeps its reading.
pub(super) fn read_moves(
    game: &GameEntry,
    start: Position,
    moves: &str,
    may_be_plain: bool,
    lang: Lang,
) -> Result<History, Refusal> {
    let was_plain = may_be_plain && game.options.iter().any(|spec| spec.name == "moves" && spec.age != Age::Later);
    match was_plain.then(|| annotated::read_plain(start.clone(), moves, lang)) {
        Some(Ok(history)) => Ok(history),
        _ => annotated::read(start, moves, !game.play.has_flags(), lang),
    }
}

/// Reads a record, which joins the author's tree if it has the same start.
pub(super) fn read_record(
    game: &GameEntry,
    written: &str,
    authors: Option<&History>,
    lang: Lang,
) -> Result<History, Refusal> {
    let known =
        |start| Some(authors.filter(|known| *known.start() == start).cloned().unwrap_or_else(|| History::new(start)));
    record::read(game.id, game.engine.read_setup, written, &known, lang)
}
