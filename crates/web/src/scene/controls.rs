//! The buttons and fields that games share.

use super::actions::Action;
use super::tree::{Scene, Slot};
use crate::options::{Kind, OptionSpec};
use masume_core::text::number;

impl Scene {
    /// Begins a button. It is known by its `key`, so that it keeps the keyboard's focus when its action changes, and a
    /// disabled one keeps the focus too, so that a reader who undoes everything is not thrown out.
    pub fn open_button(&mut self, key: &str, action: Action, is_enabled: bool) {
        self.open("button", "");
        self.attribute("data-key", if key.is_empty() { action.name() } else { key });
        self.attribute("data-action", action.name());
        self.attribute("type", "button");
        self.attribute("part", "button");
        self.switch("aria-disabled", !is_enabled);
    }

    /// Begins one of several buttons that differ in their value.
    pub fn open_button_for(&mut self, action: Action, value: usize) {
        let value = number(value as u32);
        self.open_button(&value, action, true);
        self.attribute("data-value", &value);
    }

    pub fn button(&mut self, action: Action, label: &str, is_enabled: bool) {
        self.open_button("", action, is_enabled);
        self.close_with(label);
    }

    /// Ends a button with words and a drawing. Which is seen depends on its `class` and the room: `compact` shows the
    /// drawing, `primary` is the loud one, and any other shows the words where they fit.
    pub fn close_button(&mut self, class: &str, label: &str, icon: &str) {
        self.attribute("class", class);
        self.attribute("title", label);
        self.icon(icon);
        self.text("span", "", label);
        self.close();
    }

    pub fn icon_button(&mut self, class: &str, action: Action, label: &str, icon: &str, is_enabled: bool) {
        self.open_button("", action, is_enabled);
        self.close_button(class, label, icon);
    }

    /// A small button beside the status.
    pub fn offer(&mut self, action: Action, label: &str) {
        self.enter(Slot::Aside);
        self.button(action, label, true);
    }

    pub fn icon(&mut self, path: &str) {
        self.open("svg", "icon");
        self.attribute("viewBox", "0 0 24 24");
        self.attribute("aria-hidden", "true");
        self.open("path", "");
        self.attribute("d", path);
        self.close();
        self.close();
    }

    /// Begins a group of [radios](Self::radio). Only screen readers get the legend.
    pub fn open_choices(&mut self, class: &str, legend: &str) {
        self.open("fieldset", class);
        self.text("legend", "unseen", legend);
    }

    /// A radio for each of an option's values.
    pub fn radios(&mut self, class: &str, legend: &str, spec: &OptionSpec, labels: &[&str], chosen: u32) {
        self.open_choices(class, legend);
        for (place, label) in labels.iter().enumerate() {
            let value = match spec.kind {
                Kind::Choice(values) => values[place],
                _ => label,
            };
            self.radio(spec.name, value, label, spec.number(value) == Some(chosen));
        }
        self.close();
    }

    pub fn radio(&mut self, name: &str, value: &str, label: &str, is_checked: bool) {
        self.open_tickable("radio", name, value, is_checked);
        self.text("span", "", label);
        self.close();
    }

    pub fn checkbox(&mut self, name: &str, label: &str, is_checked: bool) {
        self.open_tickable("checkbox", name, "on", is_checked);
        self.text("span", "", label);
        self.close();
    }

    /// Begins the label of a radio or a checkbox.
    pub fn open_tickable(&mut self, kind: &str, name: &str, value: &str, is_checked: bool) {
        self.open("label", kind);
        self.open("input", "");
        self.attribute("name", name);
        self.attribute("type", kind);
        self.attribute("value", value);
        self.attribute("checked", if is_checked { "on" } else { "" });
        self.close();
    }

    /// Sends its setting when the reader has finished with it.
    pub fn number_field(&mut self, spec: &OptionSpec, label: &str, value: Option<u32>) {
        self.open_field("input", spec.name, label, &value.map(number).unwrap_or_default());
        self.attribute("type", "number");
        if let Kind::Number(least, most) | Kind::Limited(least, most) = spec.kind {
            self.attribute("min", &number(least));
            self.attribute("max", &number(most));
        }
        self.close_field(spec.name);
    }

    /// Sends its setting at every keystroke. What the reader typed stays until `value` changes.
    pub fn text_field(&mut self, name: &str, label: &str, value: &str) {
        self.open_field("textarea", name, label, value);
        self.attribute("spellcheck", "false");
        self.attribute("autocapitalize", "off");
        self.close_field(name);
    }

    /// Begins a label and the field inside it.
    pub fn open_field(&mut self, tag: &'static str, name: &str, label: &str, value: &str) {
        self.open("label", if tag == "textarea" { "field wide" } else { "field" });
        self.text("span", "", label);
        self.open(tag, "");
        self.attribute("name", name);
        self.attribute("value", value);
    }

    /// Ends a field, and puts any error that it caused right after it.
    pub fn close_field(&mut self, name: &str) {
        let is_blamed = self.is_sheet_open && self.alert.as_ref().is_some_and(|alert| alert.option == name);
        self.switch("aria-invalid", is_blamed);
        self.close();
        self.close();
        if is_blamed {
            self.draw_alert();
        }
    }
}
