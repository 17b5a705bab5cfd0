//! The options that only change how the frame looks.

use crate::options::{COMMON, near_miss};
use crate::rules::GameEntry;
use crate::text::lists::join;
use crate::text::{Common, Fields, Lang};
use masume_core::text::{self, concat};

/// CSS variables for `accent` and `cell`.
pub fn variables(options: &Fields) -> String {
    let mut style = accent(options.text("accent")).unwrap_or_default();
    if let Some(cell) = options.get("cell").filter(|_| options.is("mode", "diagram")) {
        style.push_str(&concat(&["--cell:", cell, "px"]));
    }
    style
}

/// A hex colour, with whichever of black and white is more readable on it.
pub fn accent(typed: &str) -> Option<String> {
    let plain = text::normalize(typed);
    let hex = plain.strip_prefix('#').unwrap_or(&plain);
    let mut luminance = 0.0;
    for (channel, weight) in [0.2126, 0.7152, 0.0722].into_iter().enumerate() {
        let digit = |place: usize| char::from(*hex.as_bytes().get(place)?).to_digit(16);
        let value = match hex.len() {
            3 => digit(channel)? * 17,
            6 => digit(2 * channel)? * 16 + digit(2 * channel + 1)?,
            _ => return None,
        };
        // A cubic that follows sRGB's curve to within 0.002.
        let share = value as f32 / 255.0;
        luminance += weight * share * (share * (share * 0.305 + 0.682) + 0.0125);
    }
    Some(concat(&["--masume-accent:#", hex, ";--masume-on-accent:", if luminance > 0.179 { "#000;" } else { "#fff;" }]))
}

/// A note on each name that is nearly an option's.
pub fn misspellings(game: &GameEntry, options: &Fields, lang: Lang) -> String {
    let (mut note, specs) = (String::new(), || game.options.iter().chain(COMMON));
    for (typed, _) in options.pairs() {
        if let Some(meant) =
            specs().find(|spec| near_miss(typed, spec.name)).filter(|_| specs().all(|spec| spec.name != typed))
        {
            join(&mut note, " ", &Common::Misspelt.fill(lang, &[typed, meant.name]));
        }
    }
    note
}
