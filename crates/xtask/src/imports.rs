//! Short names for the module's imports. wasm-bindgen's end in hashes, which do not compress.

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Output;

/// Renames the imports in the module, and returns the glue that supplies them by the new names.
pub fn shorten(output: &mut Output) -> Result<String> {
    let mut glue = output.js().to_owned();
    for (index, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let key = format!("{}:", import.name);
        ensure!(glue.contains(&key), "the glue lacks the key {key}");
        import.name = format!("i{index}");
        glue = glue.replace(&key, &format!("{}:", import.name));
    }
    Ok(glue)
}
