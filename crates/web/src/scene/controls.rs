//! The buttons and fields that games share.

use super::action::Action;
use super::element::{Element, element, span};
use crate::options::{Choice, Field, FieldValue, Kind};

/// A button that is told from its neighbours by its value, or else by its action.
pub fn button(action: Action) -> Element {
    keyed_button(&action.value().map_or_else(|| action.name().into(), |value| value.to_string()), action)
}

/// A button that stays the same element, and so keeps the keyboard's focus, when its action changes.
pub fn keyed_button(key: &str, action: Action) -> Element {
    let button = element("button")
        .attribute("data-key", key)
        .attribute("data-action", action.name())
        .attribute("type", "button")
        .attribute("part", "button");
    match action.value() {
        Some(value) => button.attribute("data-value", value),
        None => button,
    }
}

impl Element {
    /// A button that is not enabled can still hold the focus, so a reader who undoes everything keeps their place.
    pub fn enabled(self, is_enabled: bool) -> Self {
        self.flag("aria-disabled", !is_enabled)
    }

    /// Gives a button words and a drawing. Which is seen depends on its `class` and the room: `compact` shows the
    /// drawing, `primary` is the loud one, and any other shows the words where they fit.
    pub fn labelled(self, class: &str, label: &str, drawing: &str) -> Self {
        self.attribute("class", class).attribute("title", label).child(icon(drawing)).child(span("").text(label))
    }
}

pub fn icon(drawing: &str) -> Element {
    element("svg")
        .class("icon")
        .attribute("viewBox", "0 0 24 24")
        .attribute("aria-hidden", "true")
        .child(element("path").attribute("d", drawing))
}

/// A group of radios. Only screen readers get the legend.
pub fn radio_group(class: &str, legend: &str) -> Element {
    element("fieldset").class(class).child(element("legend").class("unseen").text(legend))
}

/// A radio for each value of a choice.
pub fn radios<T: Choice>(field: &Field<T>, chosen: Option<T>, label: impl Fn(T) -> &'static str) -> Vec<Element> {
    T::values().map(|value| radio(field, &value, Some(value) == chosen).child(span("").text(label(value)))).collect()
}

/// A radio inside its label, to which the caller adds what is shown.
pub fn radio<T: FieldValue>(field: &Field<T>, value: &T, is_checked: bool) -> Element {
    tickable("radio", field.name(), &value.to_plain(), is_checked)
}

pub fn checkbox(name: &str, label: &str, is_checked: bool) -> Element {
    tickable("checkbox", name, "on", is_checked).child(span("").text(label))
}

fn tickable(kind: &str, name: &str, value: &str, is_checked: bool) -> Element {
    element("label").class(kind).child(
        element("input")
            .attribute("name", name)
            .attribute("type", kind)
            .attribute("value", value)
            .attribute("checked", if is_checked { "on" } else { "" }),
    )
}

/// It sends its value when the reader has finished with it.
pub fn number_field<T: FieldValue>(field: &Field<T>, label: &str, value: Option<T>) -> Element {
    let value = value.map(|value| value.to_plain()).unwrap_or_default();
    let mut input = named("input", field.name(), &value).attribute("type", "number");
    if let Kind::Number(least, most) | Kind::Limited(least, most) = field.spec.kind {
        input = input.attribute("min", least).attribute("max", most);
    }
    labelled_field(label, input)
}

/// It sends its value at every keystroke. What the reader typed stays until `value` changes.
pub fn text_field(name: &str, label: &str, value: &str) -> Element {
    let input = named("textarea", name, value).attribute("spellcheck", "false").attribute("autocapitalize", "off");
    labelled_field(label, input)
}

pub fn named(tag: &'static str, name: &str, value: &str) -> Element {
    element(tag).attribute("name", name).attribute("value", value)
}

pub fn labelled_field(label: &str, input: Element) -> Element {
    let class = if input.0.tag == "textarea" { "field wide" } else { "field" };
    element("label").class(class).child(span("").text(label)).child(input)
}
