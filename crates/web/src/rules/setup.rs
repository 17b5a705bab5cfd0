//! Where a game's positions and parameters come from.

use crate::model::{Params, Position};
use crate::solver::{Advice, Solver};
use crate::text::{Common, Fields, Lang, Refusal};
use masume_core::Status;

/// A game in another program's format.
#[derive(Default)]
pub struct Import {
    pub start: Option<Position>,
    /// Annotated moves.
    pub moves: String,
    pub players: [String; 2],
    pub games: u32,
}

pub trait Setup: Sync {
    /// Reads board text. One that is `as_drawn` is for looking at, and need not hold all that play needs.
    fn read_board(&self, board: &str, detail: Option<u32>, as_drawn: bool, lang: Lang) -> Result<Position, Refusal>;

    /// Reads checked options.
    fn read_params(&self, _options: &Fields, _lang: Lang) -> Result<Params, Refusal> {
        Ok(Params::default())
    }

    /// The start of a game, or the blank that a deal begins from.
    fn first_position(&self, params: Params, lang: Lang) -> Result<Position, Refusal>;

    /// Whether a game waits for [`Task::Deal`](crate::solver::Task::Deal).
    fn is_dealt(&self, _params: Params, _is_seeded: bool) -> bool {
        true
    }

    /// Brings the other parameters in line after one has changed.
    fn adjust(&self, _params: &mut Params, _slot: usize) {}

    /// The parameters that would have led to a start from elsewhere, once they are known.
    fn params_of(&self, _start: &Position, params: Params, _solver: &Solver) -> Option<Params> {
        Some(params)
    }

    /// Whether the parameters only say who plays, and so can change around a position.
    fn are_seats(&self, _params: Params) -> bool {
        false
    }

    /// After a deal has found nothing: other parameters to try if it `may_change` them, or else the error.
    fn mend(&self, _params: Params, _failure: &Advice, _may_change: bool, lang: Lang) -> Result<Params, Refusal> {
        Err(Refusal::saying(Common::NoPuzzle, lang))
    }

    /// The mode that has a daily puzzle, if these parameters have none.
    fn daily_mode(&self, _params: Params) -> Option<&'static str> {
        None
    }

    /// A position as the `board` option gives it, hidden facts included.
    fn authors_text(&self, position: &Position) -> String {
        position.board_text()
    }

    /// A start as a friend gets it.
    fn shared_start(&self, start: &Position) -> Position {
        start.clone()
    }

    /// Recognises moves in another program's format. `nth` picks one of several games.
    fn import(&self, _written: &str, _nth: Option<u32>, _lang: Lang) -> Result<Option<Import>, Refusal> {
        Ok(None)
    }

    /// Whether a board can be an aim in place of a win.
    fn has_targets(&self) -> bool {
        false
    }

    /// What a board that was accepted more likely meant.
    fn likelier(&self, _board: &str) -> Option<String> {
        None
    }
}

impl dyn Setup + '_ {
    /// Reads a puzzle's board. One that is drawn with its answer is read as for play.
    pub fn read_puzzle(&self, board: &str, detail: Option<u32>, lang: Lang) -> Result<Position, Refusal> {
        let drawn = self.read_board(board, detail, true, lang)?;
        if drawn.status() == Status::Won { self.read_board(board, detail, false, lang) } else { Ok(drawn) }
    }

    /// Reads a board to reach from `start`.
    pub fn read_target(&self, start: &Position, target: &str, lang: Lang) -> Result<Position, Refusal> {
        if !self.has_targets() {
            return Err(Refusal::saying(Common::NoTargets, lang));
        }
        let target = self.read_board(target, start.detail(), true, lang)?;
        if target.size() == start.size() { Ok(target) } else { Err(Refusal::saying(Common::OtherShape, lang)) }
    }
}
