//! Opening a widget, and opening it anew for another day.

use super::dress;
use super::state::Widget;
use crate::controller::{Controller, Surroundings, identity};
use crate::modes::{self, Mode};
use crate::options::{Age, COMMON, ModeName, check_all};
use crate::rules::GameEntry;
use crate::text::lists::fingerprint;
use crate::text::{Common, Fields, Lang, Refusal};
use masume_core::text;

/// Whether version 1 had this mode of this game, so that pages may have names of their own on its div.
fn is_released(game: &GameEntry, options: &Fields) -> bool {
    ModeName::of(options) == ModeName::Play || game.first_modes.contains(&ModeName::of(options))
}

/// The options that the game knows, in plain form.
pub(super) fn checked(game: &GameEntry, given: &Fields, lang: Lang) -> Result<(Fields, ModeName), Refusal> {
    let mut options = Fields::default();
    for spec in game.options.iter().chain(COMMON) {
        options.set(spec.name, given.text(spec.name));
        match check_all(&mut options, &[*spec], lang) {
            Err(_) if spec.age == Age::Later && (spec.name == "mode" || is_released(game, &options)) => {
                options.set(spec.name, "")
            }
            result => result?,
        }
    }
    if text::normalize(options.text("seed")) == "daily" {
        options.set("seed", "daily");
    }
    if let Some(accent) =
        options.get("accent").filter(|accent| dress::accent(accent).is_none() && !is_released(game, &options))
    {
        return Err(Refusal::saying(Common::AllowedColors, lang).about("accent", accent, lang));
    }
    // A pack has several boards, or rows or names. Anything else is a page's own.
    if is_released(game, &options)
        && !options.text("stages").chars().any(|symbol| matches!(text::fold(symbol), '/' | ';' | '='))
    {
        options.set("stages", "");
    }
    let is_lone_board =
        options.get("board").is_some() && options.get("stages").is_none() && is_released(game, &options);
    let mode = match ModeName::of(&options) {
        ModeName::Stages if is_lone_board => ModeName::Play,
        mode => mode,
    };
    Ok((options, mode))
}

/// A name that widgets share if the same options decide their board.
pub fn identify(game: &GameEntry, given: &Fields) -> u32 {
    let named = checked(game, given, Lang::En).and_then(|(options, mode)| identity(game, &options, mode));
    named.map_or(0, |identity| fingerprint(&identity))
}

type Parts = (Box<Controller>, Box<dyn Mode>, Option<Refusal>);

fn assemble(
    game: &'static GameEntry,
    options: &Fields,
    mode: ModeName,
    lang: Lang,
    around: &Surroundings,
) -> Result<Parts, Refusal> {
    let mut controller = Controller::new(game, options, mode, lang, around)?;
    let mode = modes::open(options, &mut controller)?;
    let complaint = controller.resume(options, &around.page)?;
    Ok((controller, mode, complaint))
}

impl Widget {
    pub fn open(game: &'static GameEntry, given: &Fields, around: Surroundings) -> Result<Box<Self>, Refusal> {
        let lang = match text::normalize(given.text("lang")).as_str() {
            tag @ ("ja" | "en") => Lang::from_tag(tag),
            _ => Lang::from_tag(around.page.text("lang")),
        };
        let (mut options, mode) = checked(game, given, lang)?;
        let has_new_moves = game.options.iter().any(|spec| spec.name == "moves" && spec.age == Age::Later);
        let (controller, mode, alert) = match assemble(game, &options, mode, lang, &around) {
            Err(refusal) if refusal.option == "moves" && has_new_moves && is_released(game, &options) => {
                options.set("moves", "");
                assemble(game, &options, mode, lang, &around)
            }
            parts => parts,
        }?;
        let misspelt = dress::misspellings(game, given, lang);
        let mut widget = Box::new(Self::new(controller, mode, options, around, misspelt));
        widget.alert = alert;
        // A link to the day's puzzle may come to a widget that opens on something else.
        let controller = &widget.controller;
        let is_elsewhere = game
            .setup
            .first_position(controller.brief.params, lang)
            .is_ok_and(|usual| usual != *controller.history().start());
        if widget.daily_mode.is_some() && is_elsewhere && widget.around.page.get("link").is_some() {
            widget.switch_daily();
        }
        widget.settle();
        Ok(widget)
    }

    /// Opens the same options on the day that it now is.
    pub(super) fn reopen(&mut self) {
        let (game, lang, mode) = (self.controller.game, self.controller.lang, self.controller.brief.mode);
        self.around.context = self.controller.context;
        self.around.page.set("checkpoint", "");
        if let Ok((controller, mode, _)) = assemble(game, &self.options, mode, lang, &self.around) {
            let old = std::mem::replace(&mut self.controller, controller);
            if old.brief.day != self.controller.brief.day {
                self.controller.inherit(old);
            }
            self.mode = mode;
        }
    }

    /// Goes between the game that the author chose and the mode that has a daily puzzle.
    pub(super) fn switch_daily(&mut self) {
        if let Some(mode) = self.daily_mode {
            self.options.set("mode", if self.options.is("mode", mode) { "" } else { mode });
        }
        self.reopen();
    }
}
