//! The buttons and fields that games share.

use super::Scene;
use crate::messages::Common;
use masume_core::{Game, Playthrough, text};

impl Scene {
    /// Begins a button. A disabled one keeps the focus, so that a reader who undoes everything is not thrown out.
    pub fn open_button(&mut self, action: &str, is_enabled: bool) {
        self.open_button_with_class("", action, is_enabled);
    }

    fn open_button_with_class(&mut self, class: &str, action: &str, is_enabled: bool) {
        self.open("button", class);
        self.attribute("data-action", action);
        self.attribute("type", "button");
        self.attribute("part", "button");
        if !is_enabled {
            self.attribute("aria-disabled", "true");
        }
    }

    pub fn button(&mut self, action: &str, label: &str, is_enabled: bool) {
        self.changing_button("", action, label, is_enabled);
    }

    /// A button that is known by its `class`, so that it keeps the keyboard's focus when its action changes.
    pub fn changing_button(&mut self, class: &str, action: &str, label: &str, is_enabled: bool) {
        self.open_button_with_class(class, action, is_enabled);
        self.close_with(label);
    }

    /// Hint, which turns into Cancel while help `is_running`.
    pub fn hint_button(&mut self, is_running: bool, can_hint: bool) {
        let (action, label) = if is_running { ("cancel", Common::Cancel) } else { ("hint", Common::Hint) };
        self.changing_button("helper", action, label.text(self.lang), is_running || can_hint);
    }

    /// A button that shows only a line drawing.
    pub fn icon_button(&mut self, action: &str, label: &str, path: &str, is_enabled: bool) {
        self.open_button(action, is_enabled);
        self.attribute("class", "compact");
        self.attribute("title", label);
        self.icon(path);
        self.text("span", "unseen", label);
        self.close();
    }

    /// A line drawing, from an SVG path within 24 by 24.
    pub fn icon(&mut self, path: &str) {
        self.open("svg", "icon");
        self.attribute("viewBox", "0 0 24 24");
        self.attribute("aria-hidden", "true");
        self.open("path", "");
        self.attribute("d", path);
        self.close();
        self.close();
    }

    pub fn history_buttons<G: Game>(&mut self, game: &Playthrough<G>) {
        self.undo_and_redo(!game.moves().is_empty(), game.moves().len() < game.line().len());
    }

    pub fn undo_button(&mut self, can_undo: bool) {
        self.icon_button("undo", Common::Undo.text(self.lang), "M9 14 4 9l5-5M4 9h10a5 5 0 0 1 0 11h-3", can_undo);
    }

    pub fn undo_and_redo(&mut self, can_undo: bool, can_redo: bool) {
        self.undo_button(can_undo);
        self.icon_button("redo", Common::Redo.text(self.lang), "m15 14 5-5-5-5m5 5H10a5 5 0 0 0 0 11h3", can_redo);
    }

    /// Begins a group of [radios](Self::radio). With the class `choices bare`, only screen readers get the legend.
    pub fn open_choices(&mut self, class: &str, legend: &str) {
        self.open("fieldset", class);
        self.text("legend", "", legend);
    }

    pub fn radio(&mut self, name: &str, value: &str, label: &str, is_checked: bool) {
        self.tickable("radio", name, value, label, is_checked);
    }

    pub fn checkbox(&mut self, name: &str, label: &str, is_checked: bool) {
        self.tickable("checkbox", name, "on", label, is_checked);
    }

    fn tickable(&mut self, kind: &str, name: &str, value: &str, label: &str, is_checked: bool) {
        self.open("label", kind);
        self.open("input", "");
        self.attribute("name", name);
        self.attribute("type", kind);
        self.attribute("value", value);
        self.attribute("checked", if is_checked { "on" } else { "" });
        self.close();
        self.text("span", "", label);
        self.close();
    }

    /// Sends its setting when the reader has finished with it.
    pub fn number_field(&mut self, name: &str, label: &str, value: u32, least: u32, most: u32) {
        self.open_field("input", name, label, &text::number(value));
        self.attribute("type", "number");
        self.attribute("min", &text::number(least));
        self.attribute("max", &text::number(most));
        self.close();
        self.close();
    }

    /// Sends its setting at every keystroke. What the reader typed stays until `value` changes.
    pub fn text_field(&mut self, name: &str, label: &str, value: &str) {
        self.open_field("textarea", name, label, value);
        self.attribute("spellcheck", "false");
        self.attribute("autocapitalize", "off");
        self.close();
        self.close();
    }

    /// Begins a label and the field inside it, which take a [`close`](Self::close) each.
    pub fn open_field(&mut self, tag: &'static str, name: &str, label: &str, value: &str) {
        self.open("label", if tag == "textarea" { "field wide" } else { "field" });
        self.text("span", "", label);
        self.open(tag, "");
        self.attribute("name", name);
        self.attribute("value", value);
    }
}
