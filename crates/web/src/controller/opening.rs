//! Opening a widget: its options, then a record, a link, a save or a checkpoint.

use super::brief::{Brief, identity};
use super::context::Surroundings;
use super::daily::date_of;
use super::round::{Origin, Round};
use super::state::{Controller, random_seed};
use super::store::{Store, rank_of};
use super::version_1;
use crate::model::{History, Trait};
use crate::options::ModeName;
use crate::rules::GameEntry;
use crate::solver::Solver;
use crate::text::lists::fingerprint;
use crate::text::{Common, Fields, Lang, Refusal};
use masume_core::Rng;
use masume_core::text::{self, concat, number};

impl Controller {
    /// Reads checked options. The mode then puts a game on the board, and [`resume`](Self::resume) follows.
    pub fn new(
        game: &'static GameEntry,
        options: &Fields,
        mode: ModeName,
        lang: Lang,
        around: &Surroundings,
    ) -> Result<Box<Self>, Refusal> {
        let (solver, mut entropy) = (Solver::new(&game.engine, lang), Rng::new(around.entropy));
        let day = options.is("seed", "daily").then(|| around.context.today());
        let mut brief = Brief::read(game, &dated(options, day), mode, &random_seed(&mut entropy), &solver)?;
        brief.day = day;
        let history = match &brief.history {
            Some(history) => history.clone(),
            None => History::new(game.setup.first_position(brief.params, lang)?),
        };
        let mut store = Store::new(around.storage.clone().filter(|_| !options.is("save", "off")), game.id);
        store.seconds = around.context.seconds;
        let (moment, drawings, new_moves, helped, named, keeping) = Default::default();
        let mut controller = Box::new(Self {
            game,
            lang,
            context: around.context,
            solver,
            round: Round::new(history, brief.params, Origin::Authors),
            chosen: brief.params,
            shows_insight: brief.assist && mode == ModeName::Play && options.is(game.insight.0, "on"),
            authors: brief.history.clone(),
            has_game: mode != ModeName::Play,
            brief,
            moment,
            drawings,
            draft: None,
            note: None,
            new_moves,
            has_ended: false,
            other: None,
            other_is_later: false,
            deal: None,
            helped,
            named,
            clock: None,
            store,
            keeping,
            entropy,
        });
        controller.calm();
        Ok(controller)
    }

    /// Opens whatever comes before the author's game. The inner error is a bad link's, which is not the author's fault.
    pub fn resume(&mut self, options: &Fields, page: &Fields) -> Result<Option<Refusal>, Refusal> {
        let (lang, mode) = (self.lang, self.brief.mode);
        if let Some(record) = options.get("record").filter(|_| !mode.is_figure()) {
            let mut round =
                self.foreign_round(record, Origin::Loaded).map_err(|refusal| refusal.about("record", record, lang))?;
            round.history.mark_line(Trait::Kept);
            self.authors = Some(round.history.clone());
            self.exchange(round);
        }
        let (mut link, mut linked, mut complaint) = (page.text("link"), None, None);
        if !link.is_empty() && matches!(mode, ModeName::Play | ModeName::Stages | ModeName::Solver | ModeName::Replay) {
            match self.foreign_round(link, Origin::Link) {
                Ok(round) => linked = Some(round),
                Err(refusal) => complaint = Some(Refusal::bad_input(Common::BadLink.fill(lang, &[&refusal.message]))),
            }
        }
        match &linked {
            Some(round) => _ = self.exchange(round.clone()),
            None => link = "",
        }
        if !matches!(mode, ModeName::Diagram | ModeName::Replay) {
            self.find_save(options, page, link)?;
        }
        // A link opens what was shared, and undo brings back what the reader went on to.
        if let Some(round) = linked.filter(|round| round.history.start() != self.history().start())
            && !self.revisit(round.history.start())
        {
            let base = round.history.depth() as u32;
            self.replace(Round { base, ..round });
            self.choose_own();
        }
        self.calm();
        Ok(complaint)
    }

    fn find_save(&mut self, options: &Fields, page: &Fields, link: &str) -> Result<(), Refusal> {
        let (identity, mode) = (identity(self.game, options, self.brief.mode)?, self.brief.mode);
        let key_at = |place: &str, link| self.store.save_key(&concat(&[place, "\n", link, "\n", &identity]));
        let place = match (self.brief.day, options.get("save-id")) {
            (Some(day), _) => date_of(day),
            (_, Some(name)) => concat(&["id:", name]),
            _ => page.text("place").into(),
        };
        let own_key = key_at(&place, "");
        let key = key_at(if self.brief.day.is_some() && !link.is_empty() { "daily" } else { &place }, link);
        let mut former_keys = vec![key_at(page.text("place"), link)];
        if let Some(identity) = version_1::identity(self.game, &dated(options, self.brief.day), mode, link) {
            for place in text::split(page.text("former"), b'\n') {
                former_keys.push(self.store.save_key(&concat(&[place, &identity])));
            }
        }
        let stored = self.store.get(&key);
        (self.keeping.key, self.keeping.own_key) = (key, own_key);

        // A checkpoint counts unless storage has moved on since.
        let expected =
            concat(&[&self.keeping.own_key, "\n", &number(fingerprint(stored.as_deref().unwrap_or_default())), "\n"]);
        if page.text("checkpoint").strip_prefix(expected.as_str()).and_then(|save| self.restore(save)).is_some() {
            self.keeping.seen = stored.unwrap_or_default();
            return Ok(());
        }
        self.follow_storage();
        if stored.as_deref().is_none_or(|stored| rank_of(stored) == 0) {
            self.adopt(&former_keys, stored.is_none());
        }
        Ok(())
    }

    /// Moves a save here from where this widget used to keep it.
    fn adopt(&mut self, former_keys: &[String], takes_unplayed: bool) {
        for key in former_keys {
            let former =
                self.store.get(key).filter(|save| *key != self.keeping.key && (takes_unplayed || rank_of(save) > 0));
            if former.and_then(|save| self.restore(&save)).is_some() {
                // It needs no more room than it had.
                let (save, seen) = (self.store.get(key).unwrap_or_default(), self.keeping.seen.clone());
                self.store.remove(key);
                self.save();
                if self.keeping.seen == seen {
                    self.store.write_save(key, &save);
                }
                return;
            }
        }
    }

    /// A link to today's puzzle is today's puzzle, with whatever the reader has done in it.
    pub(super) fn leave_link(&mut self) {
        self.keeping.key.clone_from(&self.keeping.own_key);
        self.keeping.seen.clear();
        self.follow_storage();
    }

    /// What a checkpoint begins with, so that it is taken up only by the same widget on the same day.
    pub fn checkpoint_name(&self) -> &str {
        &self.keeping.own_key
    }

    /// Keeps yesterday's unfinished game an undo away.
    pub fn inherit(&mut self, yesterday: Box<Self>) {
        if self.other.is_none() && yesterday.round.has_moved && !yesterday.is_over() {
            self.other = Some(yesterday.round);
        }
    }
}

/// The options with a daily's date for its seed.
fn dated(options: &Fields, day: Option<u32>) -> Fields {
    let mut options = options.clone();
    if let Some(day) = day {
        options.set("seed", &date_of(day));
    }
    options
}
