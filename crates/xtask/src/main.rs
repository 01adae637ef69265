//! `xtask INPUT.wasm OUT_DIR` runs wasm-bindgen on a compiled binding.
//!
//! Calling it as a library lets Cargo.lock keep its version equal to the binding's.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut args = std::env::args_os().skip(1);
    let (input, out_dir) =
        args.next().zip(args.next()).context("usage: xtask INPUT.wasm OUT_DIR")?;
    Bindgen::new()
        .input_path(input)
        .out_name("binding")
        .web(true)?
        .omit_default_module_path(true)
        .typescript(true)
        .generate(out_dir)
}
