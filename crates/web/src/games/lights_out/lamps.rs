//! Drawing a board of lamps.

use super::messages::{Message, color_name};
use crate::language::Lang;
use crate::scene::Board;
use masume_core::lights_out::LightsOut;
use masume_core::text::{concat, number};

/// Describes `lights`, with a ring and the words of `mark` on the lamps that `is_marked` picks.
pub fn board(
    lights: &LightsOut,
    label: Message,
    mark: Message,
    is_marked: &dyn Fn(usize) -> bool,
    lang: Lang,
) -> Board {
    let class = if lights.colors() > 2 { "lamps shaped" } else { "lamps" };
    let mut board = Board::new(lights.lamps().size(), label.text(lang), class);
    for (index, &lamp) in lights.lamps().values().iter().enumerate() {
        let (ring, words) = if is_marked(index) { (" marked", mark.text(lang)) } else { ("", "") };
        let class = concat(&[if lamp > 0 { "lit c" } else { "c" }, &number(lamp.into()), ring]);
        board.cell(&class, "", &concat(&[color_name(lamp, lang), words]));
    }
    board
}

/// Such as "off → red → green → off".
pub fn color_cycle(colors: u8, lang: Lang) -> String {
    let mut cycle = String::from(color_name(0, lang));
    for lamp in 1..=colors {
        cycle.push_str(" → ");
        cycle.push_str(color_name(lamp % colors.max(1), lang));
    }
    cycle
}
