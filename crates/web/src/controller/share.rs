//! What a reader shares.

use super::daily::date_of;
use super::round::Origin;
use super::state::Controller;
use crate::model::{History, Trait, record};
use crate::options::ModeName;
use crate::rules::Help;
use crate::text::Common;
use crate::text::lists::join;
use masume_core::text::concat;

const SQUARES_A_LINE: usize = 8;
const MOST_SQUARES: usize = 3 * SQUARES_A_LINE - 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Share {
    pub text: String,
    /// What the link opens. Without it, the text is only copied.
    pub record: String,
    /// It is a daily or a result, which the post itself shows as well as any link.
    pub is_result: bool,
}

impl Controller {
    /// `lead` goes before the summary.
    pub fn share(&self, title: &str, lead: &str) -> Share {
        let (lang, round, mode) = (self.lang, &self.round, self.brief.mode);
        let (is_daily, is_over) = (round.origin == Origin::Daily, self.is_over());
        let tells_result = round.help < Help::Solution && !mode.is_figure();
        let mut text = String::from(title);
        join(&mut text, " ", &self.day().map(date_of).unwrap_or_default());
        text.push_str(&concat(&["\n", lead, &self.game.view.summary(&self.table(), tells_result)]));
        text.push_str(match round.help {
            _ if !is_over || mode.is_figure() => "",
            Help::Solution => Common::WithSolution.text(lang),
            Help::Hint => Common::WithHints.text(lang),
            Help::Retry | Help::Probe if self.game.play.is_timed() => Common::WithRetry.text(lang),
            _ => "",
        });
        if is_daily && is_over && tells_result {
            join(&mut text, "\n", &self.trail());
            join(&mut text, "\n", &self.streak_text());
        }
        let may_have_moves = matches!(mode, ModeName::Play | ModeName::Solver) && !is_daily;
        let record = if mode == ModeName::Replay
            || (may_have_moves && self.game.play.shares_moves(round.params, self.position()))
        {
            self.record()
        } else {
            record::write(self.game.id, &History::new(self.game.setup.shared_start(self.history().start())))
        };
        Share { text, record, is_result: is_daily || is_over }
    }

    pub fn streak_text(&self) -> String {
        match self.calendar().streak {
            0 => String::new(),
            1 => Common::FirstDay.text(self.lang).into(),
            days => Common::Streak.count(self.lang, &[days]),
        }
    }

    /// A square for each move, or each few: green, yellow where it took another try, and blue after a hint.
    fn trail(&self) -> String {
        let history = self.history();
        let (path, mut trail) = (history.path(history.at()), String::new());
        let grade = |&node: &usize| match history.node(node) {
            made if made.is(Trait::Hinted) => 2,
            made => usize::from(history.children(made.parent).len() > 1),
        };
        for (index, moves) in path[1..].chunks(history.depth().div_ceil(MOST_SQUARES).max(1)).enumerate() {
            trail.push_str(if index > 0 && index % SQUARES_A_LINE == 0 { "\n" } else { "" });
            trail.push_str(["🟩", "🟨", "🟦"][moves.iter().map(grade).fold(0, usize::max)]);
        }
        concat(&[&trail, if self.is_won() { "🎉" } else { "💥" }])
    }
}
