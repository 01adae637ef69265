//! `xtask INPUT.wasm OUT_DIR` runs wasm-bindgen on the compiled binding.
//!
//! Calling it as a library lets Cargo.lock keep its version equal to the binding's.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::{Bindgen, Output};

/// Parts of `core` that only word a message which nobody can read, because a trap follows it.
/// Floats are formatted by serde's errors alone, and `wire::from_js` traps on those.
const UNHEARD: [&str; 3] = ["::panicking::", "::slice_error_fail", "::fmt::float::"];

fn main() -> Result<()> {
    let mut args = std::env::args_os().skip(1);
    let (input, out_dir) = args
        .next()
        .zip(args.next())
        .context("usage: xtask INPUT.wasm OUT_DIR")?;
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name("binding")
        .web(true)?
        .omit_default_module_path(true)
        .typescript(true)
        .remove_producers_section(true)
        .generate_output()?;
    trap_early(&mut output);
    output.emit(out_dir)
}

/// Makes the [`UNHEARD`] functions trap at once, so that wasm-opt can drop all that they call.
fn trap_early(output: &mut Output) {
    for function in output.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if name.starts_with("core") && UNHEARD.iter().any(|part| name.contains(part)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
