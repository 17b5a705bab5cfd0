//! What a game makes of its solver: hints, the judging of answers, and stages.

use super::setup::Setup;
use super::table::{Help, Table};
use crate::model::{Move, Note, Params, Position};
use crate::scene::{Line, Tone};
use crate::solver::{Advice, Solver, Step, Task, Verdict};
use crate::text::lists::{fingerprint, pieces, split_typed};
use crate::text::{Common, Lang, Refusal};
use masume_core::text::{self, concat, number};
use std::rc::Rc;

/// Whether an answer is right, or why not.
pub type Ruling = Result<(), Note>;

/// Where these return nothing, the solver has not answered yet.
pub trait Adviser: Sync {
    /// Whether a hint's line is a whole solution, which can be followed and replayed.
    fn has_solutions(&self) -> bool {
        true
    }

    /// A hint in words, in one step or several.
    fn hint(&self, table: &Table, advice: &Advice) -> Vec<Step> {
        let text = match (advice.best(), advice.verdict) {
            (Some(made), _) => Common::HintMove.fill(table.lang, &[&made.text()]),
            (_, Verdict::Unknown) => Common::OutOfTime.text(table.lang).into(),
            _ => Common::Unsolvable.text(table.lang).into(),
        };
        vec![Step { note: Note::saying(text), ..Step::default() }]
    }

    /// What the solver's view says of the position.
    fn verdict(&self, table: &Table) -> Option<Line> {
        let advice = table.solver.ask(Task::Solve, table.position)?;
        Some(Line::new(&self.hint(table, &advice)[0].note.text, Tone::Plain))
    }

    /// The solver's working.
    fn working(&self, table: &Table) -> Option<Rc<Advice>> {
        table.solver.ask(Task::Explain, table.position)
    }

    /// What to call the offer to repair a position that has no solution.
    fn repair(&self, _table: &Table) -> Option<String> {
        None
    }

    /// A quiz's question.
    fn question(&self, table: &Table) -> String {
        Common::Challenge.text(table.lang).into()
    }

    /// The moves that solve a quiz: one, or if [all are needed](Self::is_done) each of them.
    fn answers(&self, solver: &Solver, position: &Position) -> Option<Result<Vec<Move>, Common>> {
        let advice = solver.ask(Task::Prove, position)?;
        Some(match advice.best() {
            Some(made) if advice.is_exact => Ok(vec![made]),
            None if advice.verdict != Verdict::Unknown => Err(Common::NoAnswer),
            _ => Err(Common::Unproved),
        })
    }

    /// Judges a legal move in a quiz. Unless a game knows better, it is right if the game can still be won.
    fn judge(&self, solver: &Solver, position: &Position, made: Move) -> Option<Ruling> {
        let is_lost = solver.ask(Task::Prove, &position.after(made)?)?.verdict == Verdict::Impossible;
        Some(if is_lost { Err(Note::saying(Common::Wrong.fill(solver.lang, &[&made.text()]))) } else { Ok(()) })
    }

    /// In a game whose quiz needs every answer, whether a position shows that one was given.
    fn is_done(&self, _position: &Position, _answer: Move) -> Option<bool> {
        None
    }

    /// Why a stage cannot be cleared, if it cannot.
    fn check_stage(&self, solver: &Solver, start: &Position) -> Option<Result<(), Common>> {
        let is_lost = solver.ask(Task::Solve, start)?.verdict == Verdict::Impossible;
        Some(if is_lost { Err(Common::Unsolvable) } else { Ok(()) })
    }

    /// The stages for an author who gives none.
    fn ladder(&self, _params: Params, lang: Lang) -> Result<Vec<Stage>, Refusal> {
        Err(Refusal::bad_input(Common::MissingOption.fill(lang, &["stages"])))
    }

    /// The stars for a stage that has just been cleared.
    fn stars(&self, _table: &Table, help: Help) -> Option<u32> {
        Some([3, 2, 2, 1, 0][help as usize])
    }

    /// Why a clear has not earned every star, where the help that it had is not the reason.
    fn why_fewer_stars(&self, _help: Help, _lang: Lang) -> Option<&'static str> {
        None
    }

    fn about_stars(&self, lang: Lang) -> &'static str {
        Common::Stars.text(lang)
    }
}

pub struct Stage {
    pub name: String,
    pub start: Position,
    pub target: Option<Position>,
    /// Where its stars are kept.
    pub progress: String,
}

const MOST_STAGES: usize = 500;

/// Reads `name=board:target; …`.
pub fn read_pack(setup: &dyn Setup, pack: &str, detail: Option<u32>, lang: Lang) -> Result<Vec<Stage>, Refusal> {
    let (written, mut stages) = (pieces(pack, ';'), Vec::new());
    if written.len() > MOST_STAGES {
        return Err(Refusal::saying(Common::TooManyStages, lang));
    }
    for stage in written {
        let nth = number(stages.len() as u32 + 1);
        let blame = |refusal: Refusal| refusal.within(Common::BadStage, &nth, text::trim(stage), lang);
        stages.push(read_stage(setup, stage, detail, lang).map_err(blame)?);
    }
    if stages.is_empty() { Err(Refusal::saying(Common::Empty, lang)) } else { Ok(stages) }
}

fn read_stage(setup: &dyn Setup, written: &str, detail: Option<u32>, lang: Lang) -> Result<Stage, Refusal> {
    let (name, boards) = match split_typed(written, '=') {
        (name, Some(boards)) => (name, boards),
        (boards, None) => ("", boards),
    };
    let (board, target) = split_typed(boards, ':');
    let start = setup.read_puzzle(text::trim(board), detail, lang)?;
    let target = target.map(|target| setup.read_target(&start, text::trim(target), lang)).transpose()?;
    let identity = concat(&[&start.setup(), ":", &target.as_ref().map(|target| target.setup()).unwrap_or_default()]);
    let progress = concat(&["stage-", &number(fingerprint(&identity))]);
    Ok(Stage { name: name.trim_ascii().into(), start, target, progress })
}
