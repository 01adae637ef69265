//! What a single field means.

use crate::WALL;

/// Stands for `#` and `-1` until a whole grid has been read. They then become floor.
pub const WATCHED: u8 = WALL + 1;

pub fn cell(field: &str) -> Option<u8> {
    match field.as_bytes() {
        b"#" => Some(WATCHED),
        [b'-', b'1', rest @ ..] if is_zero_fraction(rest) => Some(WATCHED),
        [digit @ b'0'..=b'6', rest @ ..] if is_zero_fraction(rest) => Some(digit - b'0'),
        _ => None,
    }
}

pub fn is_cell(field: &str) -> bool {
    cell(field).is_some()
}

pub fn is_packed_cell(c: char) -> bool {
    matches!(c, '0'..='6' | '#')
}

/// What may follow a whole number: nothing, or from NumPy and spreadsheets `.0` or `.00E+00`.
fn is_zero_fraction(text: &[u8]) -> bool {
    let fraction = text.strip_suffix(b"e+00").or(text.strip_suffix(b"E+00")).unwrap_or(text);
    let is_zero = |digits: &[u8]| digits.iter().all(|&digit| digit == b'0');
    text != b"." && (fraction.is_empty() || fraction.strip_prefix(b".").is_some_and(is_zero))
}

/// The value of a field of digits alone. One that is too large to hold is past every limit anyway.
pub fn number(field: &str) -> Option<usize> {
    let is_digits = !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| field.parse().unwrap_or(usize::MAX))
}

/// Whether a character belongs in a number, or is the `.` of a picture.
pub fn is_figure(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９' | '.' | '-')
}

/// Whether a field is a cell, a number, or how programs write a cell that has no value.
pub fn is_value(field: &str) -> bool {
    let mut missing = "# nan inf null none nil na n/a undefined true false".split(' ');
    field.starts_with(is_figure) || missing.any(|word| word.eq_ignore_ascii_case(field))
}

/// Whether a field reads as language, and not as a cell gone wrong. `N M` is the problem's size.
pub fn is_word(field: &str) -> bool {
    (field.chars().nth(1).is_some() && !is_value(field))
        || matches!(field, "N" | "M" | "=" | ":" | "(" | "->" | "→")
        || field.contains(|c| matches!(c, '\u{4e00}'..='\u{d7a3}'))
}

/// Whether labels count from their start, as `0 1 2`, `A B C` and `c1 c2 c3` do.
pub fn counts(labels: &[&str]) -> bool {
    let Some(Some((before, start, after))) = labels.first().map(|l| place(l)) else { return false };
    let in_place = |(at, label): (usize, &&str)| place(label) == Some((before, start + at, after));
    start <= 1 && labels.iter().enumerate().all(in_place)
}

/// A label's number, with what stands before and after it. Letters count as in a spreadsheet.
fn place(label: &str) -> Option<(&str, usize, &str)> {
    if (1..=3).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Some(("A", label.bytes().fold(0, |at, it| at * 26 + usize::from(it & 31)), "A"));
    }
    let start = label.find(|c: char| c.is_ascii_digit())?;
    let end = start + label[start..].bytes().take_while(u8::is_ascii_digit).count();
    Some((&label[..start], number(&label[start..end])?, &label[end..]))
}
