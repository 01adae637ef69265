//! Tells prose, which is skipped, from a damaged row, which must never be.

use super::field::{cell, is_figure, is_missing, is_packed_cell, is_word};
use super::line::Line;

/// A line that has no row beside it to compare with is judged by this many fields.
const SAMPLE: usize = 32;

/// How many fields of each kind a line has, after its leading `#`s.
#[derive(Default)]
pub struct Census {
    pub fields: usize,
    pub cells: usize,
    pub words: usize,
    /// Numbers that are no cells, missing values, and the dots of a picture.
    figures: usize,
    /// The most cells side by side.
    streak: usize,
    starts_with_cell: bool,
    /// Language does not repeat itself as `x x x` does, nor go on after a 0.
    is_odd: bool,
}

impl Census {
    pub fn of<'a>(fields: impl Iterator<Item = &'a str>) -> Self {
        let (mut census, mut streak, mut other, mut after_zero) = (Self::default(), 0, None, false);
        for field in fields {
            census.fields += 1;
            census.is_odd |= std::mem::replace(&mut after_zero, field == "0");
            streak = if cell(field).is_some() { streak + 1 } else { 0 };
            census.streak = census.streak.max(streak);
            census.starts_with_cell |= streak == census.fields;
            if streak > 0 {
                census.cells += 1;
                continue;
            }
            census.words += usize::from(is_word(field));
            census.figures += usize::from(field.starts_with(is_figure) || is_missing(field));
            census.is_odd |= other.replace(field) == Some(field);
        }
        census
    }
}

/// Whether a line is a row, whole or damaged, even with no other row beside it.
pub fn is_mostly_cells(line: &Line) -> bool {
    if line.is_row() || line.packed || line.link {
        return line.is_row();
    }
    let Census { fields, cells, words, figures, .. } = Census::of(line.fields().take(SAMPLE));
    let enough = if words == 0 { 2 * (cells + figures) > fields } else { 3 * cells > 2 * fields };
    enough && fields >= 3 && cells > 0 && !line.body.contains('=')
}

/// Whether a line beside rows of this width may be a row that the grid would otherwise lose.
pub fn is_partly_cells(line: &Line, width: usize, packed: bool) -> bool {
    if packed {
        // Every character is a field. A whole row may share its line with words.
        let alone = line.fields().nth(1).is_none();
        return line.fields().any(|word| {
            let (length, cells) = (word.chars().count(), word.matches(is_packed_cell).count());
            let fits = alone && (length..=length + line.hashes).contains(&width);
            let is_damaged = alone && 2 * length > width && 2 * cells >= length;
            cells >= width.max(2) || is_damaged || (fits && !is_word(word))
        });
    }
    let census @ Census { fields, cells, words, streak, .. } = Census::of(line.fields());
    if fields > 0 && (fields == width || fields + line.hashes == width) {
        // A title starts with a word, and its numbers stand apart: `Test 1 of 2`.
        let title = words > 0 && !census.starts_with_cell && streak < 2 && !census.is_odd;
        let all_slips = census.is_odd || census.figures == fields || (fields <= 2 && words == 0);
        return if cells > 0 { !title } else { all_slips };
    }
    let trails_off = census.starts_with_cell && fields > 1 && (words == 0 || streak >= 2);
    trails_off || (words == 0 && cells >= 2 && 2 * cells > fields) || streak >= width.max(3)
}

/// Whether a row may be a count, an answer, a heading (`# 1`, `[1]`, `#1 6`) or a banner of `#`.
pub fn is_label(row: &Line) -> bool {
    let own_cells = row.width() - row.hashes;
    let is_single = own_cells == 0 || row.lone_number().is_some();
    let is_pair = own_cells <= 2 && (row.bracketed || row.commented);
    row.is_row() && (is_pair || (is_single && (row.hashes <= 1 || row.packed)))
}
