//! Reads grids from text. `docs/formats.md` gives the grammar.
//!
//! Text is cut into tokens (`scanner`) and gathered into lines (`lines`). `reader` finds where each
//! grid starts, and hands it to the reader of its form.

mod bare;
mod field;
mod line;
mod lines;
mod moving_ai;
mod nested;
mod prose;
mod reader;
mod rows;
mod saved;
mod scanner;
mod size;
mod sized;

use crate::link::is_link;
use crate::{Document, Error, Fault, Grid};

/// The most text that is read, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// Reads any text: grids in every form, saved files with their locks, or a link. Never empty.
pub fn read(text: &str) -> Result<Vec<Document>, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong.into());
    }
    let trimmed = text.trim_matches(scanner::is_space);
    if is_link(trimmed) {
        return Ok(vec![Document::from_link(trimmed)?]);
    }
    reader::read_all(text)
}

/// Like [`read`], for callers that can take only one grid.
pub fn read_one(text: &str) -> Result<Document, Error> {
    match <[Document; 1]>::try_from(read(text)?) {
        Ok([document]) => Ok(document),
        Err(all) => Err(Fault::SeveralGrids { found: all.len() }.into()),
    }
}

/// Like [`read`], without the locks.
pub fn parse(text: &str) -> Result<Vec<Grid>, Error> {
    let documents = read(text)?.into_iter();
    Ok(documents.map(|document| document.into_parts().0).collect())
}
