//! Reads grids from text, by the four rules of `docs/formats.md`.
//!
//! 1. `unwrap` cuts the text into lines, without what was wrapped around them.
//! 2. `reader` looks among them for grids that declare themselves.
//! 3. `table` and `lists` read the other lines, but their grids count only if none is declared.
//! 4. Whatever has two fair readings is a `Refusal`.

mod field;
mod foreign;
mod labels;
mod line;
mod lists;
mod literal;
mod moving_ai;
mod one_line;
mod plain;
mod prose;
mod reader;
mod refusal;
mod rows;
mod saved;
mod size_line;
mod table;
mod token;
mod unwrap;

use crate::{Document, Error, Fault, Grid, MAX_GRIDS, MAX_TEXT_BYTES};
use refusal::Read;

/// Reads any text: grids in every form, saved files with their locks, and links. Never empty.
pub fn read(text: &str) -> Result<Vec<Document>, Error> {
    read_with(text, |text| reader::read(text, MAX_GRIDS + 1))
}

/// Like [`read`], for callers that can take only one grid. It stops at the second.
pub fn read_one(text: &str) -> Result<Document, Error> {
    match read_with(text, |text| reader::read(text, 2)) {
        Ok(mut documents) if documents.len() == 1 => Ok(documents.remove(0)),
        Err(error) if error.fault != Fault::TooManyGrids => Err(error),
        _ => Err(Fault::SeveralGrids { found: 2 }.into()),
    }
}

/// Like [`read`], without the locks.
pub fn parse(text: &str) -> Result<Vec<Grid>, Error> {
    Ok(read(text)?.into_iter().map(|document| document.into_parts().0).collect())
}

/// Reads a Moving AI map, and no other form.
pub fn read_map(text: &str) -> Result<Grid, Error> {
    read_with(text, moving_ai::read_alone)
}

fn read_with<T>(text: &str, reader: impl FnOnce(&str) -> Read<T>) -> Result<T, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong.into());
    }
    reader(text).map_err(|refusal| refusal.locate(text))
}
