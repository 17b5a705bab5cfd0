//! Finding and reading the saves of version 1, in which each game named its own settings. All of this is frozen.

use super::brief::read_record;
use super::round::{Origin, Round};
use super::state::Controller;
use crate::options::{Age, COMMON, ModeName};
use crate::rules::{GameEntry, Help};
use crate::text::Fields;
use masume_core::text::{self, concat};

/// What followed the place in a key's identity, unless version 1 had no such widget.
pub(super) fn identity(game: &GameEntry, options: &Fields, mode: ModeName, link: &str) -> Option<String> {
    let mut identity = concat(&["\n", link]);
    let had_mode = mode == ModeName::Play || game.first_modes.contains(&mode);
    for spec in COMMON.iter().chain(game.options).filter(|spec| spec.age == Age::Keyed) {
        if let Some(value) = options.get(spec.name) {
            identity.push_str(&concat(&["\n", spec.name, "=", text::trim(value)]));
        }
    }
    (had_mode && options.get("stages").is_none()).then_some(identity)
}

impl Controller {
    pub(super) fn restore_version_1(&mut self, record: &str, settings: &Fields) -> Option<()> {
        let history = read_record(self.game, record, self.authors.as_ref(), self.lang).ok()?;
        let is_on = |name| settings.is(name, "on");
        let mut sized = settings.clone();
        sized.set("tool", if is_on("flagging") { "flag" } else { "open" });
        if let Some(size) = settings.size("size") {
            sized.set_number("width", size.width.into());
            sized.set_number("height", size.height.into());
        }
        let [mut params, mut chosen] = [self.brief.params; 2];
        for (slot, setting) in self.game.settings.iter().enumerate() {
            let value_of = |name: &str| setting.spec.number(sized.text(name));
            let name = setting.spec.name;
            let dealt = value_of(&if name == "level" { "dealt".into() } else { concat(&["dealt-", name]) });
            for (params, value) in [(&mut params, dealt), (&mut chosen, value_of(&concat(&["next-", name])))] {
                if let Some(value) = value.or(value_of(name)) {
                    params[slot] = value;
                    self.game.setup.adjust(params, slot);
                }
            }
        }

        // Peg solitaire did not say, but could tell by the start, as links now do.
        let is_dealt = is_on("dealt") || is_on("own") || settings.number("dealt").is_some();
        let is_unsaid = settings.get("replayed").is_some() && self.has_daily();
        let origin = match self.brief.day {
            Some(_) if is_dealt && self.game.deciding(params) == self.game.deciding(self.brief.params) => Origin::Daily,
            _ if is_dealt => Origin::Dealt,
            _ if is_unsaid => Origin::Link,
            _ => Origin::Authors,
        };
        let mut round = Round::new(history, params, origin);
        round.help = match settings.number("helped") {
            Some(1) => Help::Hint,
            Some(2) => Help::Solution,
            _ if is_on("replayed") => Help::Solution,
            _ if settings.is("ranked", "off") => Help::Retry,
            _ => Help::None,
        };
        (round.base, round.day) = (0, self.brief.day.unwrap_or(0));
        (round.ms, round.variety) =
            (settings.number("ms").unwrap_or(0).into(), settings.number("variety").unwrap_or(0));
        (round.clicks, round.has_moved) = (round.history.depth() as u32, round.history.line().len() > 1);
        (round.is_precious, round.is_paused) = (round.has_moved, is_on("paused"));
        (round.is_reviewing, round.is_browsing) = (is_on("review"), is_on("review"));
        round.is_editing = settings.is("playing", "off");
        round.is_foreign = is_unsaid;
        if settings.get("dealt").is_none() {
            round.params = self.game.setup.params_of(round.history.start(), params, &self.solver).unwrap_or(params);
        }
        (self.round, self.chosen) = (round, chosen);
        self.shows_insight = ["odds", "scores", "verdict", "presses"].into_iter().any(is_on);
        Some(())
    }
}
