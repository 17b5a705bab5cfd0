//! Reading boards, targets, stages and moves for any game, with whatever capabilities it has.

use super::WebGame;
use super::capabilities::Import;
use crate::model::notation::WrittenStage;
use crate::model::{Players, Position, Puzzle, Stage};
use crate::text::typed::pieces;
use crate::text::{Refusal, common};
use masume_core::{Game, Status, text};

const MOST_STAGES: usize = 500;

/// Whether the position holds only what a player sees, so that a solver must judge each move.
pub fn is_as_seen<G: WebGame>(position: &G::Position) -> bool {
    G::HIDDEN_BOARD.is_some_and(|hidden| hidden.is_as_seen(position))
}

/// Whether the reader has anything to think about yet.
pub fn has_begun<G: WebGame>(position: &G::Position) -> bool {
    G::HIDDEN_BOARD.is_none_or(|hidden| hidden.has_begun(position))
}

/// Whether one side has the turn in both positions, which is always so in a game for one.
pub fn is_same_turn<G: WebGame>(one: &G::Position, other: &G::Position) -> bool {
    G::TWO_SIDES.is_none_or(|sides| sides.is_same_turn(one, other))
}

/// Reads a board for looking at, which need not hold all that play needs.
pub fn read_as_drawn<G: WebGame>(board: &str, detail: Option<G::Detail>) -> Result<G::Position, Refusal> {
    G::HIDDEN_BOARD.map_or_else(|| G::read_board(board, detail), |hidden| hidden.read_as_drawn(board, detail))
}

/// Reads the board of a quiz or a stage. One that is drawn with its answer showing is read as for play.
pub fn read_puzzle<G: WebGame>(board: &str, detail: Option<G::Detail>) -> Result<G::Position, Refusal> {
    let drawn = read_as_drawn::<G>(board, detail)?;
    if drawn.status() == Status::Won { G::read_board(board, detail) } else { Ok(drawn) }
}

/// Reads a board to reach from `start`.
pub fn read_target<G: WebGame>(start: &G::Position, target: &str) -> Result<G::Position, Refusal> {
    if G::TARGETS.is_none() {
        return Err(Refusal::bad_input(common::no_targets));
    }
    let target = read_as_drawn::<G>(target, G::detail(start))?;
    if target.size() == start.size() { Ok(target) } else { Err(Refusal::bad_input(common::other_shape)) }
}

/// Reads `name=board:target; …`.
pub fn read_stages<G: WebGame>(pack: &str, detail: Option<G::Detail>) -> Result<Vec<Stage<G::Position>>, Refusal> {
    match pieces(pack, ';').take(MOST_STAGES + 1).count() {
        0 => Err(Refusal::bad_input(common::empty_board).at("stages")),
        1..=MOST_STAGES => (1..)
            .zip(pieces(pack, ';'))
            .map(|(number, stage)| {
                read_stage::<G>(stage, detail).map_err(|refusal| refusal.in_stage(number, text::trim(stage)))
            })
            .collect(),
        _ => Err(Refusal::too_large(common::too_many_stages).at("stages")),
    }
}

fn read_stage<G: WebGame>(written: &str, detail: Option<G::Detail>) -> Result<Stage<G::Position>, Refusal> {
    let WrittenStage { name, board, target } = WrittenStage::split(written);
    let start = read_puzzle::<G>(board, detail)?;
    let target = target.map(|target| read_target::<G>(&start, target)).transpose()?;
    Ok(Stage::new(name, Puzzle { start, target }))
}

/// Recognises a game in another program's format, if this game has any.
pub fn import<G: WebGame>(written: &str, nth: Option<u32>) -> Result<Option<Import<G::Position>>, Refusal> {
    // Most widgets have no moves, and open sooner for not trying every format on an empty text.
    G::FILES.filter(|_| !written.is_empty()).map_or(Ok(None), |files| files.import(written, nth))
}

/// As [`import`], but any other text is taken for annotated moves as it stands.
pub fn import_or_moves<G: WebGame>(written: &str, nth: Option<u32>) -> Result<Import<G::Position>, Refusal> {
    if let Some(import) = import::<G>(written, nth)? {
        return Ok(import);
    }
    text::check_length(written)?;
    Ok(Import { start: None, moves: written.into(), players: Players::default(), event: String::new(), games: 1 })
}
