//! The frame that every game and mode is drawn in.

use super::dress;
use super::state::Widget;
use crate::controller::date_of;
use crate::options::{MODES, ModeName};
use crate::scene::{Action, Scene, Slot, Tone, icons};
use crate::text::{Common, fill_numbers};
use masume_core::{Cell, text};

/// More than this may have to be scrolled, which a keyboard can do only with the focus.
const SHORT_TALK_BYTES: usize = 70;

impl Widget {
    pub fn scene(&self) -> Scene {
        let (controller, options) = (&self.controller, &self.options);
        let mut scene = Scene::new(controller.lang);
        scene.alert.clone_from(&self.alert);
        (scene.is_sheet_open, scene.hides_options) = (self.is_sheet_open, options.is("controls", "minimal"));
        self.dress_root(&mut scene);
        let caption = options.text("caption");
        if controller.brief.mode == ModeName::Diagram {
            scene.place(Slot::Stage, "stage");
            self.mode.draw(controller, &mut scene);
        } else {
            self.draw_whole(&mut scene);
        }

        let is_named = |words: &str| names_a_cell(words, &scene);
        let talk = scene.node_of(Slot::Details);
        let is_talked_of = talk > 0 && scene.nodes.iter().any(|node| node.parent == talk && is_named(&node.text));
        let is_wanted = controller.game.view.has_coordinates()
            || self.is_replay()
            || is_talked_of
            || is_named(&scene.status.text)
            || is_named(caption);
        if options.is("coordinates", "on") || (is_wanted && !options.is("coordinates", "off")) {
            scene.draw_coordinates();
        }
        scene.enter(Slot::Root);
        if !caption.is_empty() {
            scene.open_part("div", "caption");
            scene.close_with(caption);
        }
        if !self.misspelt.is_empty() {
            scene.open("div", "misspelt");
            scene.attribute("role", "note");
            scene.close_with(&self.misspelt);
        }
        scene
    }

    fn dress_root(&self, scene: &mut Scene) {
        let (controller, options) = (&self.controller, &self.options);
        let is_dark = options.is("theme", "dark") || (controller.context.is_dark && !options.is("theme", "light"));
        scene.attribute("class", "masume");
        scene.attribute("part", "widget");
        scene.attribute("role", "group");
        scene.attribute("aria-label", self.title());
        scene.attribute("lang", controller.lang.tag());
        scene.attribute("data-theme", if is_dark { "dark" } else { "light" });
        scene.attribute("data-mode", MODES[controller.brief.mode as usize]);
        scene.switch("data-minimal", scene.hides_options);
        let size = controller.position().size();
        let shape = fill_numbers("--wide:{0};", &[size.width.into()]);
        scene.attribute("style", &text::concat(&[&shape, &dress::variables(options)]));
    }

    fn draw_whole(&self, scene: &mut Scene) {
        let (lang, controller) = (scene.lang, &self.controller);
        self.draw_head(scene);
        scene.place(Slot::Stage, "stage");
        scene.open("div", "lower");
        scene.open("div", "middle");
        let talk = scene.open("div", "talk");
        let status = scene.open_part("div", "status");
        scene.attribute("role", "status");
        scene.close();
        scene.place(Slot::Details, "details");
        scene.close();
        scene.place(Slot::Aside, "aside");
        scene.close();
        scene.open_part("div", "controls");
        scene.place(Slot::Options, "options");
        scene.place(Slot::Buttons, "buttons");
        scene.close();
        scene.close();
        self.draw_sheet(scene);

        self.mode.draw(controller, scene);
        if let Some(mode) = self.daily_mode {
            let is_away = self.options.is("mode", mode);
            scene.enter(if is_away { Slot::More } else { Slot::Aside });
            scene.open_button("daily", Action::Today, true);
            scene.attribute("class", if is_away || controller.round.has_moved { "" } else { "primary" });
            scene.close_with(if is_away { Common::ToGame } else { Common::Today }.text(lang));
        }
        scene.help(Common::Keys.text(lang));
        scene.enter(Slot::Details);
        scene.draw_alert();

        let details = scene.node_of(Slot::Details);
        let said =
            scene.nodes.iter().filter(|node| node.parent == details).map(|node| node.text.len() + 20).sum::<usize>();
        let words = scene.status.text.clone();
        if said + words.len() > SHORT_TALK_BYTES {
            scene.reopen(talk);
            scene.attribute("tabindex", "0");
            scene.reopen(status);
            scene.attribute("data-reveal", &words);
        }
        let tone = match scene.status.tone {
            Tone::Good => "good",
            Tone::Bad => "bad",
            _ => "",
        };
        scene.reopen(status);
        scene.attribute("data-tone", tone);
        scene.close_with(&words);
        self.draw_overlays(scene);
    }

    fn draw_head(&self, scene: &mut Scene) {
        scene.open("div", "head");
        if let Some(date) = self.controller.day().map(date_of) {
            let (year, day) = date.split_at_checked(5).unwrap_or_default();
            scene.open("time", "date");
            scene.attribute("datetime", &date);
            scene.text("span", "year", year);
            scene.text("span", "", day);
            scene.close();
        }
        scene.open("span", if self.options.get("title").is_some() { "title" } else { "title usual" });
        scene.attribute("part", "title");
        scene.close_with(self.title());
        scene.place(Slot::Counters, "counters");
        scene.close();
    }

    /// Help and rare controls, which open over the board.
    fn draw_sheet(&self, scene: &mut Scene) {
        scene.open("details", "");
        scene.switch("open", self.is_sheet_open);
        scene.open("summary", "");
        let (label, icon) =
            (Common::More.text(scene.lang), if self.is_sheet_open { icons::CLOSE } else { icons::MORE });
        scene.close_button("compact", label, icon);
        scene.open("div", "sheet");
        scene.attribute("tabindex", "0");
        if !self.uncopied.is_empty() {
            scene.open_field("textarea", "uncopied", Common::CopyThis.text(scene.lang), &self.uncopied);
            scene.attribute("readonly", "");
            scene.close_field("uncopied");
        }
        scene.place(Slot::More, "more");
        scene.place(Slot::Help, "help");
        scene.close();
        scene.close();
    }

    /// What is laid over the frame, and comes after the board for the keyboard.
    fn draw_overlays(&self, scene: &mut Scene) {
        let lang = scene.lang;
        scene.enter(Slot::Root);
        if !scene.has_share {
            scene.icon_button("compact share", Action::Share, Common::Share.text(lang), icons::SHARE, true);
        }
        if let Some(share) = self.progress.filter(|_| !self.controller.solver.is_idle()) {
            scene.open("div", "progress");
            scene.attribute("role", "progressbar");
            scene.attribute("aria-label", Common::Progress.text(lang));
            if share >= 0.0 {
                let percent = text::number((share * 100.0) as u32);
                scene.attribute("aria-valuenow", &percent);
                scene.attribute("style", &text::concat(&["width:", &percent, "%"]));
            }
            scene.close();
        }
        for (class, words) in
            [("note", self.controller.note.map_or("", |note| note.text(lang))), ("unseen", &scene.announcement.clone())]
        {
            scene.open("div", class);
            scene.attribute("aria-live", "polite");
            scene.close_with(words);
        }
    }
}

fn names_a_cell(words: &str, scene: &Scene) -> bool {
    let is_cell = |word: String| {
        Cell::parse(&word).is_ok_and(|cell| scene.boards.first().is_some_and(|board| board.look(cell).is_some()))
    };
    let (plain, mut word) = (text::normalize(words), String::new());
    for symbol in plain.chars().chain([' ']) {
        if symbol.is_ascii_alphanumeric() {
            word.push(symbol);
        } else if is_cell(std::mem::take(&mut word)) {
            return true;
        }
    }
    false
}
