//! Which games this script holds, and their options for the build.

use super::convert::to_js;
use crate::options::{Kind, OptionSpec};
use crate::widget::GameEntry;
use serde_json::{Value, json};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

/// It is smaller and faster than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static GAMES: Cell<&'static [&'static GameEntry]> = const { Cell::new(&[]) };
}

/// Says which games this script holds. Each script's `main` calls it.
pub fn register(games: &'static [&'static GameEntry]) {
    console_error_panic_hook::set_once();
    GAMES.set(games);
}

pub fn find_game(id: &str) -> Result<&'static GameEntry, JsError> {
    GAMES.get().iter().copied().find(|game| game.id == id).ok_or_else(|| JsError::new("This script lacks that game."))
}

/// Nothing else is known to panic, and a browser test must see that a panic's message reaches the console.
#[wasm_bindgen]
pub fn panic_for_test() {
    panic!("a test asked for this panic");
}

/// Each game's options, from which the build makes the builder, the block and the reference.
#[wasm_bindgen]
pub fn schema() -> JsValue {
    let mut games = json!({});
    for game in GAMES.get() {
        games[game.id] = game.options().map(describe).collect();
    }
    to_js(&games)
}

fn describe(&OptionSpec { name, kind }: &OptionSpec) -> Value {
    match kind {
        Kind::Choice(values) => json!({ "name": name, "kind": "choice", "values": values() }),
        Kind::Number(min, max) | Kind::Limited(min, max) => {
            json!({ "name": name, "kind": "number", "min": min, "max": max })
        }
        Kind::Size(max) => json!({ "name": name, "kind": "size", "max": max }),
        Kind::Board => json!({ "name": name, "kind": "board" }),
        Kind::Text | Kind::Prose => json!({ "name": name, "kind": "text" }),
    }
}
