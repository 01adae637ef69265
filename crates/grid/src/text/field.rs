//! What a single field means.

use crate::WALL;

/// Stands for `#` and `-1` until a whole grid has been read. They then become floor.
pub const WATCHED: u8 = WALL + 1;

#[inline]
pub fn cell(field: &str) -> Option<u8> {
    match field.as_bytes() {
        [digit @ b'0'..=b'6'] => Some(digit - b'0'),
        b"#" => Some(WATCHED),
        [b'-', b'1', rest @ ..] if rest.is_empty() || is_zero_fraction(rest) => Some(WATCHED),
        [digit @ b'0'..=b'6', rest @ ..] if is_zero_fraction(rest) => Some(digit - b'0'),
        _ => None,
    }
}

pub fn is_packed_cell(c: char) -> bool {
    matches!(c, '0'..='6' | '#')
}

/// What NumPy and spreadsheets put after a whole number: `.0`, `E+00` or `.000e+00`.
fn is_zero_fraction(text: &[u8]) -> bool {
    match text {
        [b'e' | b'E', b'+', b'0', b'0'] => true,
        [b'.', zeros @ .., b'e' | b'E', b'+', b'0', b'0'] | [b'.', b'0', zeros @ ..] => {
            zeros.iter().all(|&byte| byte == b'0')
        }
        _ => false,
    }
}

/// The value of a field of digits alone. One that is too large to hold is past every limit anyway.
pub fn number(field: &str) -> Option<usize> {
    let push = |value: usize, byte: u8| {
        let digit = char::from(byte).to_digit(10)?;
        Some(value.saturating_mul(10).saturating_add(digit as usize))
    };
    field.bytes().try_fold(0, push).filter(|_| !field.is_empty())
}

/// Whether a character belongs in a number, or is the `.` of a picture.
pub fn is_figure(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９' | '.' | '-')
}

/// Whether a field is how programs and spreadsheets write a cell that has no value.
pub fn is_missing(field: &str) -> bool {
    "nan inf null none nil na n/a undefined".split(' ').any(|word| word.eq_ignore_ascii_case(field))
}

/// Whether a field reads as language, and not as a cell gone wrong. `N M` is the problem's size.
pub fn is_word(field: &str) -> bool {
    let long = field.chars().nth(1).is_some() && !field.starts_with(is_figure);
    (long && !is_missing(field))
        || matches!(field, "N" | "M" | "=" | ":" | "(" | "->" | "→")
        || field.contains(|c| matches!(c, '\u{4e00}'..='\u{d7a3}'))
}
