//! Turns the names and values of buttons and fields into commands.

use super::state::Widget;
use crate::controller::{Command, Dimension};
use crate::modes::{HEIGHT, WIDTH};
use crate::options::{Kind, OptionSpec};
use crate::scene::Action;
use crate::text::Refusal;
use masume_core::text::parse_number;

impl Widget {
    /// A click on something with `data-action`, and its `data-value`.
    pub fn press(&mut self, action: &str, value: &str) {
        if let Some(action) = Action::named(action) {
            self.input(Command::Act(action, parse_number(value).unwrap_or(0) as usize));
        }
    }

    /// A field's new value, unchecked. A checkbox is `on` or `off`.
    pub fn set(&mut self, name: &str, typed: &str) {
        match self.read_field(name, typed) {
            Ok(command) => self.input(command),
            Err(refusal) => self.alert = Some(refusal),
        }
    }

    fn read_field<'a>(&self, name: &str, typed: &'a str) -> Result<Command<'a>, Refusal> {
        let (game, lang) = (self.controller.game, self.controller.lang);
        let side =
            |name| OptionSpec::new(name, Kind::Limited(1, game.editor.most_side.into())).read_number(typed, lang);
        let is_editing = self.controller.round.is_editing;
        Ok(match name {
            "board" | "transcript" => Command::Type(typed),
            "brush" => Command::Brush(typed.bytes().next().unwrap_or(0)),
            "step" => Command::Act(Action::Scrub, parse_number(typed).unwrap_or(0) as usize),
            WIDTH if is_editing => Command::Reshape(Dimension::Width, Some(side(WIDTH)?)),
            HEIGHT if is_editing => Command::Reshape(Dimension::Height, Some(side(HEIGHT)?)),
            _ if is_editing && name == game.detail.name => {
                let detail = if typed.is_empty() { None } else { Some(game.detail.read_number(typed, lang)?) };
                Command::Reshape(Dimension::Detail, detail)
            }
            _ if name == game.insight.0 => Command::Insight(typed == "on"),
            _ => match game.settings.iter().position(|setting| setting.spec.name == name) {
                Some(slot) => Command::Choose(slot, game.settings[slot].spec.read_number(typed, lang)?),
                None => Command::Refresh,
            },
        })
    }
}
