//! Takes apart a line that holds other lines: string literals, or HTML.

use super::field::is_figure;
use super::token::is_padding;

/// Those that may stand around a row or a grid.
const TAGS: [&str; 7] = ["br", "pre", "code", "p", "div", "li", "textarea"];

/// What ends a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// The line's own start or end.
    Edge,
    /// `\n`, a tag, or a word processor's line break.
    LineEnd,
    Quote,
}

/// The lines within a line, of which one that `is_plain` has no others. An empty one is blank.
pub fn pieces(line: &str, is_plain: bool) -> impl Iterator<Item = &str> {
    let is_escaped = || line.contains("\\n") || line.contains("\\r");
    let at_quotes = !is_plain && (is_escaped() || quotes_rows(line));
    let (mut rest, mut before) = (Some(line), Cut::Edge);
    let pieces = std::iter::from_fn(move || {
        let text = rest.take()?;
        let found = if is_plain { None } else { first_cut(text, at_quotes) };
        let (piece, cut) = found.map_or((text, Cut::Edge), |(piece, cut, _)| (piece, cut));
        rest = found.map(|(.., rest)| rest);
        Some((piece, [std::mem::replace(&mut before, cut), cut]))
    });
    pieces.filter_map(|(piece, sides)| {
        let may_be_code = sides.contains(&Cut::Quote) && !sides.contains(&Cut::LineEnd);
        let signs = if sides[0] == Cut::Edge { "+.&<#" } else { "+.&<" };
        let joins = |c| is_padding(c) || c == '\t' || (may_be_code && signs.contains(c));
        let is_line = sides == [Cut::Edge; 2] || sides[1] == Cut::LineEnd || line.ends_with('\r');
        // Code such as `text.append(` sets literals apart no more than a blank line does.
        let line = if may_be_code && is_code(piece) { &piece[..0] } else { piece };
        (is_line || !piece.chars().all(joins)).then_some(line)
    })
}

/// The first cut in `text`, with what comes before and after it.
fn first_cut(text: &str, at_quotes: bool) -> Option<(&str, Cut, &str)> {
    (0..text.len()).find_map(|at| {
        let (cut, length) = match text.as_bytes()[at..] {
            [b'\\', b'r', b'\\', b'n', ..] => (Cut::LineEnd, 4),
            [b'\\', b'n' | b'r', ..] | [0xc2, 0x85, ..] => (Cut::LineEnd, 2),
            [0xe2, 0x80, 0xa8 | 0xa9, ..] => (Cut::LineEnd, 3),
            [b'\r' | 0x0b, ..] => (Cut::LineEnd, 1),
            [b'<', ..] => (Cut::LineEnd, tag_length(&text[at..])?),
            [b'"' | b'\'' | b'`', ..] if at_quotes => (Cut::Quote, 1),
            _ => return None,
        };
        Some((&text[..at], cut, &text[at + length..]))
    })
}

/// The length of the tag that `text` starts with.
fn tag_length(text: &str) -> Option<usize> {
    let inside = text[1..].split_inclusive(['<', '>']).next()?.strip_suffix('>')?;
    let name = inside.trim_start_matches('/').split([' ', '/']).next()?;
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)).then_some(inside.len() + 2)
}

/// Whether something in quotes is a whole row, as in `"0 1 0"`, `"0,1,0"` or `"010"`.
fn quotes_rows(line: &str) -> bool {
    let cell_like = |c: char| c.is_ascii_digit() || c == '#';
    let in_row = |c| cell_like(c) || " ,-\t".contains(c);
    let is_cells = |piece: &&str| piece.ends_with(cell_like) && piece.chars().all(in_row);
    let pieces = || line.split(['"', '\'', '`']).filter(is_cells).map(str::trim_ascii_start);
    let is_spaced = line.contains(' ') && pieces().any(|piece| piece.contains(' '));
    let is_row = is_spaced || pieces().all(|piece| piece.matches(cell_like).count() > 2);
    is_row && pieces().next().is_some() && !(line.contains('>') && line.contains("=\""))
}

/// Whether a piece ends no list, and has no number except in further arguments or a remark.
fn is_code(piece: &str) -> bool {
    let mut words = piece.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let is_number = |word: &str| word.starts_with(is_figure);
    let goes_on = [", ", " + //", "; //"].iter().any(|start| piece.starts_with(start));
    !piece.contains(['[', ']', '{', '}', '#']) && (goes_on || !words.any(is_number))
}
