//! Why input is refused, both as an English sentence and as data for other languages.

use crate::{Facing, MAX_CELLS, MAX_GRIDS, MAX_SIDE, MAX_TEXT_BYTES};
use std::fmt;

/// Longer pieces of the input are shortened in messages.
const QUOTED_CHARS: usize = 24;

/// Bad input: what is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What is wrong.
    pub fault: Fault,
    /// Where, unless it concerns the input as a whole.
    pub location: Option<Location>,
}

/// Where a fault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// In text.
    Text {
        /// From 1.
        line: usize,
        /// From 1, in Unicode code points.
        column: usize,
    },
    /// In an array of cells.
    Cell {
        /// From 0.
        row: usize,
        /// From 0.
        col: usize,
    },
}

impl Location {
    /// Where `text` ends.
    pub(crate) fn after(text: &str) -> Self {
        let (mut line, mut column, mut previous) = (1, 1, ' ');
        for c in text.chars() {
            match (std::mem::replace(&mut previous, c), c) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
        }
        Self::Text { line, column }
    }
}

/// What is wrong. Each variant's name, in kebab case, is its [`Coded::code`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields are")]
#[rustfmt::skip]
pub enum Fault {
    #[error("found a size of {rows} by {cols}, expected 1 to {MAX_SIDE} cells a side and at most {MAX_CELLS} in all")]
    BadSize { rows: usize, cols: usize },
    #[error("found {found} cells, expected {} for a grid of {rows} by {cols}", rows.saturating_mul(*cols))]
    CellCount { rows: usize, cols: usize, found: usize },
    #[error("found `{found}`, expected a cell from 0 to 6")]
    BadCell { found: String },
    #[error("found an empty field, expected a cell from 0 to 6 (floor is 0)")]
    EmptyCell,
    #[error("found a row of width {found}, expected {expected} like the first row")]
    RaggedRow { found: usize, expected: usize },

    #[error("found no grid, expected a line `rows cols` and then rows of cells from 0 to 6")]
    NoGrid,
    #[error("found a second grid, expected one; use `parse` to get them all")]
    SeveralGrids { found: usize },
    #[error("found a row of width {found}, but the size line says {rows} by {cols}")]
    RowLength { rows: usize, cols: usize, found: usize },
    #[error("found a grid of {found_rows} by {found_cols}, but the size line says {rows} by {cols}")]
    SizeMismatch { rows: usize, cols: usize, found_rows: usize, found_cols: usize },
    #[error("found a grid of {cols} by {rows}, but the size line says {rows} by {cols}; they look swapped: rows come first")]
    SizeSwapped { rows: usize, cols: usize },
    #[error("found `{found}` right after a grid of {rows} by 1, which is ambiguous: an extra row, or an answer? Remove it, or label it as in `ans {found}`")]
    AmbiguousNumber { rows: usize, found: String },
    #[error("found a `#` that is ambiguous: a comment mark, or watched floor? Add a size line `rows cols`, or remove the marks")]
    AmbiguousHash,
    #[error("found a single row set apart from other rows, which is ambiguous: part of that grid, or a grid of its own? Remove the blank line, or add size lines")]
    AmbiguousRow,
    #[error("found a line with two readings: it may give a size, or be a row of cells. Put the size `rows cols` on a line of its own above each grid")]
    AmbiguousSize,
    #[error("found an outer row or column that counts up or down, which is ambiguous: labels, or cells? Remove the labels (in pandas, `header=False, index=False`), or add a size line `rows cols`")]
    AmbiguousLabels,
    #[error("found an empty row or a wide gap within a table, which is ambiguous: one grid, or two? Remove it, or put each grid under a size line `rows cols`")]
    AmbiguousGap,
    #[error("found a list that is ambiguous: a table of directions in code, or a grid? Put a size line `rows cols` above each list that is a grid")]
    AmbiguousList,
    #[error("found rows that are ambiguous: records such as `row,col,type`, which are not read, or a grid? Write out every cell, under a size line `rows cols`")]
    AmbiguousRecords,
    #[error("found `-1` or `#`, which mean watched floor, in a grid with no camera; write 6 for a wall and 0 for floor")]
    NoCamera,
    #[error("found a picture file, expected a grid as text")]
    PictureFile,
    #[error("found a binary file, expected a grid as text; save it as CSV or plain text, in UTF-8")]
    BinaryFile,
    #[error("found a tile map, whose numbers are tiles and not cells; write it as rows with 0 for floor and 6 for a wall")]
    TileMap,
    #[error("found HTML with no grid in its text; open it in a browser and copy the grid from there")]
    Html,
    #[error("found a picture with `.`, in which `#` usually means a wall, while in this problem it means watched floor; write 0 for floor and 6 for a wall")]
    DotPicture,
    #[error("found `{found}`, expected `{expected}`")]
    Unexpected { found: String, expected: &'static str },
    #[error("found the end of the text, expected `{expected}`")]
    UnexpectedEnd { expected: &'static str },
    #[error("found brackets nested too deeply, expected a list of rows")]
    TooDeep,
    #[error("found more than {} MiB of text, which is the limit", MAX_TEXT_BYTES >> 20)]
    TooLong,
    #[error("found more than {MAX_GRIDS} grids, or links to more than {MAX_TEXT_BYTES} cells, which is the limit; split the text")]
    TooManyGrids,

    #[error("the lock at row {row}, column {col} is off the grid of {rows} by {cols}")]
    LockOffGrid { row: usize, col: usize, rows: usize, cols: usize },
    #[error("the lock at row {row}, column {col} is on a {found}, expected a camera from 1 to 5")]
    LockNotCamera { row: usize, col: usize, found: u8 },
    #[error("the lock at row {row}, column {col} faces {found}, expected one of {expected} for a camera of type {camera}")]
    LockFacing { row: usize, col: usize, camera: u8, found: Facing, expected: String },
    #[error("the camera at row {row}, column {col} is locked to both {first} and {second}")]
    LockConflict { row: usize, col: usize, first: Facing, second: Facing },

    #[error("the link is damaged or cut short; copy the whole of it again")]
    DamagedLink,
    #[error("this was saved in format {found} by a later Gamsi, and this one reads up to format {expected}; update Gamsi to open it")]
    LaterVersion { found: usize, expected: usize },
}

/// The value of one of [`Coded::details`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail<'a> {
    /// A count, a size or a position.
    Number(usize),
    /// A piece of the input, or of the syntax. Never a word of English.
    Text(&'a str),
}

/// An error that is also data, so that a host can word it in any language.
pub trait Coded: fmt::Display {
    /// A stable name for this kind of error.
    fn code(&self) -> &'static str;

    /// The facts behind the message, by their names in camel case.
    fn details(&self) -> Vec<(&'static str, Detail<'_>)>;
}

impl Coded for Error {
    fn code(&self) -> &'static str {
        self.fault.describe().0
    }

    fn details(&self) -> Vec<(&'static str, Detail<'_>)> {
        let mut details = self.fault.describe().1;
        let location = match self.location {
            Some(Location::Text { line, column }) => [("line", line), ("column", column)],
            Some(Location::Cell { row, col }) => [("row", row), ("col", col)],
            None => return details,
        };
        details.extend(location.map(|(name, value)| (name, Detail::Number(value))));
        details
    }
}

impl Fault {
    /// This fault, in an array of cells.
    pub fn at_cell(self, row: usize, col: usize) -> Error {
        Error { fault: self, location: Some(Location::Cell { row, col }) }
    }

    #[rustfmt::skip]
    fn describe(&self) -> (&'static str, Vec<(&'static str, Detail<'_>)>) {
        use Detail::{Number as N, Text as T};
        let (code, details): (_, &[_]) = match *self {
            Self::BadSize { rows, cols } => ("bad-size", &[("rows", N(rows)), ("cols", N(cols))]),
            Self::CellCount { rows, cols, found } =>
                ("cell-count", &[("rows", N(rows)), ("cols", N(cols)), ("found", N(found))]),
            Self::BadCell { ref found } => ("bad-cell", &[("found", T(found))]),
            Self::EmptyCell => ("empty-cell", &[]),
            Self::RaggedRow { found, expected } =>
                ("ragged-row", &[("found", N(found)), ("expected", N(expected))]),
            Self::NoGrid => ("no-grid", &[]),
            Self::SeveralGrids { found } => ("several-grids", &[("found", N(found))]),
            Self::RowLength { rows, cols, found } =>
                ("row-length", &[("rows", N(rows)), ("cols", N(cols)), ("found", N(found))]),
            Self::SizeMismatch { rows, cols, found_rows, found_cols } => ("size-mismatch", &[
                ("rows", N(rows)), ("cols", N(cols)), ("foundRows", N(found_rows)), ("foundCols", N(found_cols)),
            ]),
            Self::SizeSwapped { rows, cols } => ("size-swapped", &[("rows", N(rows)), ("cols", N(cols))]),
            Self::AmbiguousNumber { rows, ref found } =>
                ("ambiguous-number", &[("rows", N(rows)), ("found", T(found))]),
            Self::AmbiguousHash => ("ambiguous-hash", &[]),
            Self::AmbiguousRow => ("ambiguous-row", &[]),
            Self::AmbiguousSize => ("ambiguous-size", &[]),
            Self::AmbiguousLabels => ("ambiguous-labels", &[]),
            Self::AmbiguousGap => ("ambiguous-gap", &[]),
            Self::AmbiguousList => ("ambiguous-list", &[]),
            Self::AmbiguousRecords => ("ambiguous-records", &[]),
            Self::NoCamera => ("no-camera", &[]),
            Self::PictureFile => ("picture-file", &[]),
            Self::BinaryFile => ("binary-file", &[]),
            Self::TileMap => ("tile-map", &[]),
            Self::Html => ("html", &[]),
            Self::TooManyGrids => ("too-many-grids", &[]),
            Self::DotPicture => ("dot-picture", &[]),
            Self::Unexpected { ref found, expected } =>
                ("unexpected", &[("found", T(found)), ("expected", T(expected))]),
            Self::UnexpectedEnd { expected } => ("unexpected-end", &[("expected", T(expected))]),
            Self::TooDeep => ("too-deep", &[]),
            Self::TooLong => ("too-long", &[]),
            Self::LockOffGrid { row, col, rows, cols } =>
                ("lock-off-grid", &[("row", N(row)), ("col", N(col)), ("rows", N(rows)), ("cols", N(cols))]),
            Self::LockNotCamera { row, col, found } =>
                ("lock-not-camera", &[("row", N(row)), ("col", N(col)), ("found", N(found.into()))]),
            Self::LockFacing { row, col, camera, found, ref expected } => ("lock-facing", &[
                ("row", N(row)), ("col", N(col)), ("camera", N(camera.into())),
                ("found", T(found.name())), ("expected", T(expected)),
            ]),
            Self::LockConflict { row, col, first, second } => ("lock-conflict", &[
                ("row", N(row)), ("col", N(col)), ("first", T(first.name())), ("second", T(second.name())),
            ]),
            Self::DamagedLink => ("damaged-link", &[]),
            Self::LaterVersion { found, expected } =>
                ("later-version", &[("found", N(found)), ("expected", N(expected))]),
        };
        (code, details.to_vec())
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { fault, location: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.location {
            Some(Location::Text { line, column }) => write!(f, "line {line}, column {column}: ")?,
            Some(Location::Cell { row, col }) => write!(f, "row {row}, column {col}: ")?,
            None => {}
        }
        self.fault.fmt(f)
    }
}

impl std::error::Error for Error {}

/// A piece of the input for a message: short, and with no character that a terminal would obey.
pub(crate) fn quote(text: &str) -> String {
    let visible = |c: char| match c {
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or(c),
        '\x7f'..='\u{9f}' => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let mut chars = text.chars();
    let mut quoted: String = chars.by_ref().take(QUOTED_CHARS).map(visible).collect();
    quoted.extend(chars.next().map(|_| '…'));
    quoted
}
