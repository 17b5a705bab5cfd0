//! Opening a widget: its options, then a link, a save or a checkpoint.

use super::Widget;
use crate::context::{Context, Today};
use crate::fields::Fields;
use crate::language::Lang;
use crate::messages::Common;
use crate::options::{COMMON, check_all};
use crate::refusal::Refusal;
use crate::store::{Save, Storage, Store};
use crate::view::{GameEntry, Input};
use masume_core::{Rng, text};

/// What a widget is told of its page.
#[derive(Default)]
pub struct Surroundings {
    /// `lang`: the page's language. `place`: which page this is, and which of its widgets for this game.
    /// `link`: the record in a link to this widget. `checkpoint`: what it showed before a crash or its removal.
    pub page: Fields,
    pub today: Today,
    pub now: f64,
    pub seconds_since_1970: u32,
    pub entropy: u64,
    pub storage: Option<Box<dyn Storage>>,
}

impl Widget {
    pub fn open(game: &'static GameEntry, mut options: Fields, around: Surroundings) -> Result<Self, Refusal> {
        let lang = match text::normalize(options.text("lang")).as_str() {
            tag @ ("ja" | "en") => Lang::from_tag(tag),
            _ => Lang::from_tag(around.page.text("lang")),
        };
        check_all(&mut options, COMMON, lang)?;
        check_all(&mut options, game.options, lang)?;
        let daily = (text::normalize(options.text("seed")) == "daily").then_some(around.today);
        if let Some(today) = &daily {
            options.set("seed", &today.date);
        }

        let mut context = Context {
            lang,
            now: around.now,
            assist: !options.is("assist", "off"),
            seed: options.get("seed").map(String::from),
            daily,
            entropy: Rng::new(around.entropy),
            store: Store::new(around.storage.filter(|_| !options.is("save", "off")), game.id),
            text_to_copy: None,
        };
        context.store.seconds = around.seconds_since_1970;
        let mut view = (game.open)(&options, &mut context)?;
        if let Some(record) = options.get("record") {
            view.handle(Input::Load(record), &mut context).map_err(|refusal| refusal.about("record", record, lang))?;
        }

        let mut widget = Self {
            game,
            state: view.state(),
            view,
            context,
            is_dark: options.get("theme").filter(|&theme| theme != "auto").map(|theme| theme == "dark"),
            page_is_dark: false,
            save_key: None,
            saved: Save::default(),
            is_ready: false,
            job: None,
            progress: None,
            alert: String::new(),
            note: None,
            uncopied: String::new(),
            effects: Vec::new(),
        };
        let link = widget.follow_link(around.page.text("link"));
        widget.resume(&identity(game, &options, around.page.text("place"), link), around.page.text("checkpoint"));
        widget.settle(false);
        Ok(widget)
    }

    /// Returns the link if it opened. A bad one is not the author's fault, so the game starts all the same.
    fn follow_link<'a>(&mut self, link: &'a str) -> &'a str {
        if !link.is_empty()
            && let Err(refusal) = self.view.handle(Input::Load(link), &mut self.context)
        {
            self.alert = Common::BadLink.fill(self.context.lang, &[&refusal.message]);
            return "";
        }
        link
    }

    fn resume(&mut self, identity: &str, checkpoint: &str) {
        let key = self.context.store.save_key(identity);
        if !self.restore(checkpoint)
            && let Some(written) = self.context.store.read_save(&key)
            && !self.restore(&written)
        {
            self.note = Some(Common::SaveSetAside);
            if !self.context.store.set_aside(&key, &written) {
                // With nowhere to put it, it is safest where it is.
                return;
            }
        }
        self.save_key = Some(key);
    }

    fn restore(&mut self, written: &str) -> bool {
        let Some(save) = Save::read(written) else { return false };
        let is_restored = self.view.handle(Input::Restore(&save.record, &save.settings), &mut self.context).is_ok();
        if is_restored {
            // So that merely opening a page does not rewrite its save.
            self.effects.push(super::Effect::Checkpoint(written.into()));
            self.saved = save;
        }
        is_restored
    }
}

/// What a save belongs to. An edit to the options gives a new identity, and a link's game is kept apart from the reader's own.
fn identity(game: &GameEntry, options: &Fields, place: &str, link: &str) -> String {
    let mut identity = text::concat(&[place, "\n", link]);
    for spec in COMMON.iter().chain(game.options) {
        if let Some(value) = options.get(spec.name).filter(|_| !spec.is_cosmetic) {
            identity.push_str(&text::concat(&["\n", spec.name, "=", value]));
        }
    }
    identity
}
