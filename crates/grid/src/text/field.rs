//! What a single field means.

use crate::FLOOR;

/// Longer fields are shortened in messages.
const QUOTED_CHARS: usize = 24;

/// The value of a cell. `#` and `-1` are watched floor.
#[inline]
pub fn cell(word: &str) -> Option<u8> {
    match word.as_bytes() {
        [digit @ b'0'..=b'6'] => Some(digit - b'0'),
        b"#" | b"-1" | b"-1.0" => Some(FLOOR),
        [digit @ b'0'..=b'6', rest @ ..] if is_zero_fraction(rest) => Some(digit - b'0'),
        _ => None,
    }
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

/// The value of a word of digits alone. One that is too large to hold is past every limit anyway.
pub fn number(word: &str) -> Option<usize> {
    let push = |value: usize, byte: u8| {
        let digit = char::from(byte).to_digit(10)?;
        Some(value.saturating_mul(10).saturating_add(digit as usize))
    };
    word.bytes().try_fold(0, push).filter(|_| !word.is_empty())
}

/// Whether a character belongs in a number, or is the `.` of a picture.
pub fn is_figure(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９' | '.' | '-')
}

/// Whether a field reads as language, and not as a slip of the finger.
pub fn is_word(field: &str) -> bool {
    let long = field.chars().nth(1).is_some() && !field.starts_with(is_figure);
    long || field.contains(|c| matches!(c, '\u{4e00}'..='\u{d7a3}'))
}

/// A piece of the input for a message: short, and with no character that a terminal would obey.
pub fn quote(text: &str) -> String {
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
