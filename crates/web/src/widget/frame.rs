//! The frame that every game is drawn in.

use super::Widget;
use crate::messages::Common;
use crate::scene::{Scene, Slot};
use masume_core::text;

impl Widget {
    pub fn scene(&self) -> Scene {
        let lang = self.context.lang;
        let title = (self.game.title)(lang);
        let mut scene = Scene::new(lang);
        scene.attribute("class", "masume");
        scene.attribute("part", "widget");
        scene.attribute("role", "group");
        scene.attribute("aria-label", title);
        scene.attribute("lang", lang.tag());
        scene.attribute("data-theme", if self.is_dark.unwrap_or(self.page_is_dark) { "dark" } else { "light" });

        scene.open("div", "head");
        scene.open("span", "title");
        scene.attribute("part", "title");
        scene.close_with(title);
        scene.place(Slot::Counters, "counters");
        scene.close();
        scene.place(Slot::Stage, "stage");
        self.draw_progress(&mut scene);
        let status = scene.nodes.len();
        scene.open("div", "status");
        scene.attribute("role", "status");
        scene.attribute("part", "status");
        scene.close();
        scene.place(Slot::Controls, "controls");
        self.draw_daily(&mut scene);
        draw_foot(&mut scene);
        self.draw_messages(&mut scene);

        self.view.draw(&mut scene, &self.context);

        if let Some(node) = scene.nodes.get_mut(status) {
            node.text.clone_from(&scene.status);
            node.attributes.push(("data-tone", scene.tone.into()));
        }
        scene.enter(Slot::Help);
        scene.text("p", "", Common::Keys.text(lang));
        scene.enter(Slot::Root);
        scene.open("div", "unseen");
        scene.attribute("aria-live", "polite");
        scene.close_with(&scene.announcement.clone());
        scene
    }

    fn draw_progress(&self, scene: &mut Scene) {
        let Some(share) = self.progress else { return };
        scene.open("div", "progress");
        scene.attribute("role", "progressbar");
        scene.attribute("aria-label", Common::Progress.text(scene.lang));
        if share >= 0.0 {
            let percent = text::number((share * 100.0) as u32);
            scene.attribute("aria-valuenow", &percent);
            scene.attribute("style", &text::concat(&["width:", &percent, "%"]));
        }
        scene.close();
    }

    fn draw_daily(&self, scene: &mut Scene) {
        let Some(today) = self.daily() else { return };
        scene.open("div", "daily");
        scene.text("span", "", &Common::Daily.fill(scene.lang, &[&today.date]));
        let streak = self.context.streak();
        if streak > 0 {
            scene.text("b", "streak", &Common::Streak.count(scene.lang, &[streak]));
        }
        scene.close();
    }

    fn draw_messages(&self, scene: &mut Scene) {
        if !self.alert.is_empty() {
            scene.open("div", "alert");
            scene.attribute("role", "alert");
            scene.close_with(&self.alert);
        }
        scene.open("div", "note");
        scene.attribute("aria-live", "polite");
        scene.close_with(self.note.map_or("", |note| note.text(scene.lang)));
        if !self.uncopied.is_empty() {
            scene.open_field("textarea", "uncopied", Common::CopyThis.text(scene.lang), &self.uncopied);
            scene.attribute("readonly", "");
            scene.close();
            scene.close();
        }
    }
}

fn draw_foot(scene: &mut Scene) {
    scene.open("div", "foot");
    scene.open_button("share", true);
    scene.icon("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7");
    scene.text("span", "", Common::Share.text(scene.lang));
    scene.close();
    scene.open("details", "");
    scene.text("summary", "", Common::More.text(scene.lang));
    scene.place(Slot::More, "more");
    scene.text("b", "", Common::HowToPlay.text(scene.lang));
    scene.place(Slot::Help, "help");
    scene.close();
    scene.close();
}
