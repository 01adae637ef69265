//! `xtask INPUT.wasm OUT_DIR` runs wasm-bindgen on the compiled binding.
//!
//! Calling it as a library lets Cargo.lock keep its version equal to the binding's.

mod imports;

use anyhow::{Context, Result, bail};
use std::{fs, path::Path};
use walrus::{ConstExpr, DataKind, ir::Value};
use wasm_bindgen_cli_support::{Bindgen, Output};

/// Parts of `core` that only word a message which nobody can read, because a trap follows it.
/// Floats and escapes are formatted by serde's errors alone, and `wire::from_js` traps on those.
const UNHEARD: [&str; 4] =
    ["::panicking::", "::slice_error_fail", "::fmt::float::", "::escape_debug"];

fn main() -> Result<()> {
    let mut args = std::env::args_os().skip(1);
    let (input, out_dir) =
        args.next().zip(args.next()).context("usage: xtask INPUT.wasm OUT_DIR")?;
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name("binding")
        .web(true)?
        .omit_default_module_path(true)
        .typescript(true)
        .remove_producers_section(true)
        .generate_output()?;
    trap_early(&mut output);
    blank_locations(&mut output)?;
    let glue = imports::shorten(&mut output)?;
    output.emit(&out_dir)?;
    Ok(fs::write(Path::new(&out_dir).join("binding.js"), glue)?)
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

/// Zeroes each `panic::Location` (the address and length of a path, a line and a column) and its
/// path. Only the unheard messages use them, and they name folders of the machine that builds.
fn blank_locations(output: &mut Output) -> Result<()> {
    let module = output.wasm_mut();
    let id = module.data.iter().next().context("no data")?.id();
    let segment = module.data.get_mut(id);
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind else {
        bail!("the read-only data has no fixed address");
    };
    let data = &mut segment.value;
    let mut spans = Vec::new();
    for at in (0..data.len().saturating_sub(15)).step_by(4) {
        let word = |n: usize| u32::from_le_bytes(data[at + 4 * n..][..4].try_into().unwrap());
        let start = word(0).wrapping_sub(base as u32) as usize;
        let name = start..start + word(1) as usize + 1;
        if data.get(name.clone()).is_some_and(is_source_path) {
            spans.extend([at..at + 16, name]);
        }
    }
    spans.into_iter().for_each(|span| data[span].fill(0));
    Ok(())
}

fn is_source_path(bytes: &[u8]) -> bool {
    let stem = bytes.strip_suffix(b".rs\0");
    stem.is_some_and(|stem| !stem.iter().any(u8::is_ascii_control))
}
