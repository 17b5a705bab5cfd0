//! The part of the `wasm-bindgen` command that Trunk calls. The whole command has four times as many crates to compile.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.omit_default_module_path(false);
    let mut folder = None;
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').filter(|_| argument.starts_with("--")).unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version().split(' ').next().unwrap_or_default());
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--out-dir", path) => folder = Some(path.to_owned()),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--no-typescript", _) => _ = bindgen.typescript(false),
            (path, _) if !path.starts_with("--") => _ = bindgen.input_path(path),
            _ => return Err(format!("{argument} needs the whole command: cargo install wasm-bindgen-cli").into()),
        }
    }
    Ok(bindgen.generate(folder.ok_or("--out-dir is missing")?)?)
}
