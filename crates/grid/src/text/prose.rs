//! Tells prose, which is skipped, from a damaged row, which must never be.

use super::field::{is_cell, is_packed_cell, is_value, is_word};
use super::line::Line;
use crate::MAX_SIDE;

/// How many fields there are, how many of them are cells, and how many are words.
pub fn census<'a>(fields: impl Iterator<Item = &'a str>) -> [usize; 3] {
    fields.take(MAX_SIDE + 1).fold([0; 3], |[all, cells, words], field| {
        [all + 1, cells + usize::from(is_cell(field)), words + usize::from(is_word(field))]
    })
}

/// Whether a line is a row, whole or damaged, even with no other row beside it.
pub fn is_mostly_cells(line: &Line) -> bool {
    if line.is_row() || line.packed || line.link {
        return line.is_row();
    }
    let [fields, cells, words] = census(line.fields());
    let values = || line.fields().take(fields).filter(|field| is_value(field)).count();
    let enough = if words == 0 { 2 * values() > fields } else { 3 * cells > 2 * fields };
    enough && fields >= 3 && cells > 0 && !line.body.contains(['=', '×'])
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
    let [fields, cells, words] = census(line.fields());
    let all: Vec<_> = line.fields().take(fields).collect();
    let streak = all.split(|field| !is_cell(field)).map(<[_]>::len).max().unwrap_or(0);
    if fields > 0 && (fields == width || fields + line.hashes == width) {
        // Language does not repeat itself as `x x x` does, nor go on after a 0.
        let is_odd = all.windows(2).any(|pair| pair[0] == pair[1] || pair[0] == "0");
        // A title starts with a word, and its numbers stand apart: `Test 1 of 2`.
        let title = words > 0 && !is_cell(all[0]) && streak < 2;
        let all_slips = all.iter().all(|field| is_value(field)) || (fields <= 2 && words == 0);
        return is_odd || if cells > 0 { !title } else { all_slips };
    }
    let trails_off = fields > 1 && is_cell(all[0]) && (words == 0 || streak >= 2);
    trails_off || (words == 0 && cells >= 2 && 2 * cells > fields) || streak >= width.max(3)
}

/// Whether a row may be a count, an answer, a heading (`# 1`, `[1]`, `#1 6`) or a banner of `#`.
pub fn is_label(row: &Line) -> bool {
    let own_cells = row.width() - row.hashes;
    let is_single = own_cells == 0 || row.lone_number().is_some();
    let is_pair = own_cells <= 2 && (row.bracketed || row.commented);
    row.is_row() && (is_pair || (is_single && (row.hashes <= 1 || row.packed)))
}
