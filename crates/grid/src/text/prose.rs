//! Tells prose, which is skipped, from a damaged row, which must never be.

use super::line::{Line, Tally};
use super::scanner::is_space;

/// What the rows of one grid look like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub width: usize,
    pub packed: bool,
}

impl Shape {
    pub fn of(row: &Line) -> Self {
        Self { width: row.width(), packed: row.packed }
    }

    pub fn is_about(self, width: usize) -> bool {
        self.width.abs_diff(width) <= if self.width < 4 { 1 } else { 2 }
    }
}

/// Whether a line next to a grid may be a row that the grid would otherwise lose.
pub fn is_nearly_row(line: &Line, shape: Shape) -> bool {
    let tally = tally(line, shape.packed);
    let Tally { cells, bad, words, figures, .. } = tally;
    let (width, hash) = (tally.width(), usize::from(line.hash));
    let about = shape.is_about(width) || shape.is_about(width + hash);
    let exact = width == shape.width || width + hash == shape.width;
    if holds_row(tally, shape) || (about && tally.repeats_itself() && (exact || cells > 0)) {
        true
    } else if words > 0 {
        // One cell among words is a title with a number in it.
        about && bad <= 2 && cells >= 2
    } else {
        cells >= 2 || (about && cells > 0) || (exact && width > 0 && (bad <= 2 || figures == bad))
    }
}

/// The same for a line after a grid that has all its rows, where labels are far more likely.
pub fn is_nearly_extra_row(line: &Line, shape: Shape) -> bool {
    let tally = tally(line, shape.packed && line.packed);
    let Tally { cells, bad, words, .. } = tally;
    let width = tally.width() + usize::from(line.hash);
    let like_row = if cells > bad {
        shape.is_about(width)
    } else {
        words == 0 && width == shape.width && !line.text.contains(['>', '=', ':', '→'])
    };
    like_row && bad <= 2
}

/// The width of a line that looks like a row even with no grid next to it.
pub fn width_as_damaged_row(line: &Line) -> Option<usize> {
    let tally = tally(line, line.packed);
    let width = tally.width() + usize::from(line.hash);
    let mostly_cells = match tally.words {
        0 => 2 * (tally.cells + tally.figures) > width,
        _ => tally.cells > 2 * tally.bad,
    };
    (mostly_cells && width >= 3 && line.bare_number().is_none()).then_some(width)
}

/// As in `board = """0 0 6`, where a whole row shares its line with something else.
fn holds_row(tally: Tally, shape: Shape) -> bool {
    shape.width >= 3 && tally.cells >= shape.width
}

/// Next to packed rows, every character is a field.
fn tally<'a>(line: &Line<'a>, by_character: bool) -> Tally<'a> {
    if line.embedded.is_some() {
        return Tally::default();
    }
    if !by_character {
        return line.tally;
    }
    let (mut tally, mut letters) = (Tally::default(), 0);
    let text = line.text.trim_start_matches(['"', '\'', '[', '{', '(']);
    for (at, c) in text.char_indices().filter(|&(_, c)| !is_space(c)).skip(line.hash.into()) {
        letters += usize::from(c.is_ascii_alphabetic() || c == ':');
        match c {
            '0'..='6' | '#' => tally.cells += 1,
            _ => tally.add_bad(&text[at..at + c.len_utf8()]),
        }
    }
    tally.words += usize::from(letters > 2);
    tally
}
