//! Reads grids from text.

use crate::document::{HEADER, check_version};
use crate::link::is_link;
use crate::{Document, Error, Facing, Fault, Grid, Lock};

/// The most text that is read, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// Reads any text: grids in every form, saved files with their locks, or a link. Never empty.
pub fn read(text: &str) -> Result<Vec<Document>, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong.into());
    }
    if is_link(text) {
        return Ok(vec![Document::from_link(text)?]);
    }
    let mut words = text
        .strip_prefix(HEADER)
        .unwrap_or(text)
        .split_whitespace()
        .peekable();
    let number = |word: Option<&str>| {
        let word = word.ok_or(Fault::NoGrid)?;
        word.parse::<u8>()
            .map(usize::from)
            .or_else(|_| word.parse())
            .map_err(|_| Fault::BadCell { found: word.into() })
    };
    if text.starts_with(HEADER) {
        check_version(number(words.next())?)?;
    }
    let mut documents = Vec::new();
    while documents.is_empty() || words.peek().is_some() {
        let (rows, cols) = (number(words.next())?, number(words.next())?);
        Grid::check_size(rows, cols)?;
        let cells = words
            .by_ref()
            .take(rows * cols)
            .map(|word| Ok(number(Some(word))?.min(255) as u8));
        let grid = Grid::new(rows, cols, cells.collect::<Result<_, Fault>>()?)?;
        let mut locks = Vec::new();
        while words.next_if_eq(&"lock").is_some() {
            let (row, col) = (number(words.next())?, number(words.next())?);
            let facing = words
                .next()
                .and_then(Facing::from_name)
                .ok_or(Fault::NoGrid)?;
            locks.push(Lock { row, col, facing });
        }
        words.next_if_eq(&"end");
        documents.push(Document::new(grid, &locks)?);
    }
    Ok(documents)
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
