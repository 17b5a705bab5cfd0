//! Which games this script holds, and their options for the build.

use super::convert;
use crate::options::{COMMON, Kind, OptionSpec};
use crate::rules::GameEntry;
use crate::text::Value;
use std::cell::Cell;
use wasm_bindgen::prelude::*;

/// Kilobytes smaller than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static GAMES: Cell<&'static [&'static GameEntry]> = const { Cell::new(&[]) };
}

/// Says which games this script holds. Each script's `main` calls it.
pub fn register(games: &'static [&'static GameEntry]) {
    // Under `scripts/build` the strategy is `immediate-abort`, and a panic has no message to print.
    if cfg!(panic = "abort") {
        console_error_panic_hook::set_once();
    }
    GAMES.set(games);
}

pub fn find_game(id: &str) -> Result<&'static GameEntry, JsValue> {
    GAMES.get().iter().copied().find(|game| game.id == id).ok_or(JsValue::NULL)
}

/// Each game's options, for the build. The scripts are packed without this export.
#[wasm_bindgen]
pub fn schema() -> JsValue {
    let mut games = Value::Null;
    for game in GAMES.get() {
        games.set(game.id, Value::List(game.options.iter().chain(COMMON).map(describe).collect()));
    }
    convert::to_js(&games)
}

fn describe(spec: &OptionSpec) -> Value {
    let mut option = Value::Null;
    option.set_text("name", spec.name);
    let kind = match spec.kind {
        Kind::Choice(values) => {
            option.set("values", Value::List(values.iter().map(|&value| Value::Text(value.into())).collect()));
            "choice"
        }
        Kind::Number(least, most) | Kind::Limited(least, most) => {
            option.set_number("min", least.into());
            option.set_number("max", most.into());
            "number"
        }
        Kind::Size(most) => {
            option.set_number("max", most.into());
            "size"
        }
        Kind::Board => "board",
        Kind::Text | Kind::Prose => "text",
    };
    option.set_text("kind", kind);
    option
}
