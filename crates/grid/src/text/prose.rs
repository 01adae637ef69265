//! Tells prose, which is skipped, from a damaged row, which must never be, and finds sizes in it.

use super::field::{counts, is_cell, is_packed_cell, is_word, number};
use super::line::Line;
use super::rows::Size;
use super::token::{before, between};

/// The letters that end before a size's first number, and all those between its two numbers.
#[rustfmt::skip]
const SIZE_NAMES: [(&str, &str); 14] = [
    ("n", "m"), ("n", "intm"), ("nm", ""), ("size", ""), ("shape", ""), ("", "rows"),
    ("", "rowsand"), ("rows", "cols"), ("rows", "columns"), ("height", "width"),
    ("width", "height"), ("크기", ""), ("", "행"), ("세로", "가로"),
];

/// Whether a line is a row, whole or damaged, whatever stands beside it.
pub fn is_rowlike(line: &Line) -> bool {
    if line.is_row() || line.packed || line.link {
        return line.is_row();
    }
    let fields = line.all_fields();
    let is_wordless = fields.len() > 2 && streak(&fields) > 0 && !line.has_word();
    let is_size = fields.len() == 3 && stated_size(line.body).is_some();
    // Three cells start it, or follow its label.
    (is_wordless && !is_size) || streak(&fields[..fields.len().min(4)]) >= 3
}

/// Whether a line beside rows of this width may be a row that the grid would otherwise lose.
pub fn may_be_row(line: &Line, width: usize, packed: bool) -> bool {
    if packed {
        return may_be_packed_row(line, width);
    }
    let fields = line.all_fields();
    let Some(first) = fields.first() else { return false };
    let (fits, streak) = (line.is_as_wide_as(width), streak(&fields));
    if fields.len() == 1 {
        return fits && (first.len() == 1 || !is_word(first));
    }
    if !line.has_word() {
        return is_cell(first) || streak > 1 || (fits && !counts(&fields));
    }
    // Language does not repeat a word, nor go on after a 0. A title's numbers stand apart.
    let is_odd = fields.windows(2).any(|it| it[0] == it[1] || (it[0] == "0" && it[1] != "of"));
    let is_title = !is_cell(first) && streak < 2 && !is_odd;
    (fits && !is_title) || line.width() >= line.hashes + 2 || streak >= width.max(3)
}

/// The same among packed rows, where each character is a field.
fn may_be_packed_row(line: &Line, width: usize) -> bool {
    let fields = line.all_fields();
    let holds_row = |word: &&str| word.matches(is_packed_cell).count() >= width.max(2);
    let [word] = fields[..] else { return fields.iter().any(holds_row) };
    let cells: Vec<_> = word.chars().map(is_packed_cell).collect();
    let fits = (cells.len()..=cells.len() + line.hashes).contains(&width);
    let has_pair = |of: bool| cells.windows(2).any(|pair| pair == [of; 2]);
    let is_title = is_word(word) && has_pair(false) && !has_pair(true);
    (fits && !is_title) || cells.starts_with(&[true; 2]) || holds_row(&word)
}

/// The most cells that stand side by side.
fn streak(fields: &[&str]) -> usize {
    fields.split(|field| !is_cell(field)).map(<[_]>::len).max().unwrap_or(0)
}

/// Whether a row may be a count, an answer, a heading (`# 1`, `[1]`, `#1 6`) or a banner of `#`.
pub fn may_be_aside(row: &Line) -> bool {
    let own_cells = row.width() - row.hashes;
    let is_single = own_cells == 0 || row.lone_number().is_some();
    let is_pair = own_cells <= 2 && (row.bracketed || row.commented);
    let has_blanks = || [",,", ";;", "\t\t"].iter().any(|gap| row.text.ends_with(gap));
    row.is_row() && (is_pair || (is_single && (row.hashes <= 1 || row.packed))) && !has_blanks()
}

/// The last size that `prose` states, as in `a 4x6 office` or `N = 4, M = 6`.
pub fn stated_size(prose: &str) -> Option<Size<'_>> {
    let mut numbers = prose.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let mut first = numbers.next()?;
    let (mut lead, mut found) = (before(prose, first), None);
    for second in numbers {
        let (rows, joint, cols) = (number(first)?, between(prose, first, second), number(second)?);
        // The problem's statement says that a cell is 1×1.
        if rows.saturating_mul(cols) > 1 && is_size(lead, joint) {
            found = Some(Size { rows, cols, text: first, hashes: 0 });
        }
        (lead, first) = (joint, second);
    }
    found
}

/// Whether two numbers are a size, by what stands before and between them.
fn is_size(lead: &str, joint: &str) -> bool {
    let letters = |text: &str| String::from_iter(text.matches(char::is_alphabetic));
    let [left, right] = [lead, joint].map(|text| letters(text).to_ascii_lowercase());
    // As in `x1 x2`, `plan_800x600` and `4^8*64`.
    let is_attached = lead.ends_with(|c: char| c.is_ascii_alphabetic() || "_^/".contains(c));
    match joint.trim_matches(' ') {
        "x" | "X" | "×" | "*" | "by" => !is_attached && joint != " * ",
        _ => SIZE_NAMES.iter().any(|names| right == names.1 && left.ends_with(names.0)),
    }
}
