//! Takes apart a line that holds other lines: string literals, HTML or LaTeX.

use super::field::is_figure;
use super::token::is_padding;

/// Those that may stand around a row or a grid.
const TAGS: [&str; 7] = ["br", "pre", "code", "p", "div", "li", "textarea"];

/// What ends a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// The line's own start or end.
    Edge,
    /// `\n`, `<br>`, `\\`, or a word processor's line break.
    LineEnd,
    Quote,
    Tag,
}

/// The lines within a line. An empty one is blank.
pub struct Pieces<'a> {
    rest: Option<&'a str>,
    before: Cut,
    /// Whether quotes stand around rows, and not around single cells.
    at_quotes: bool,
    /// Whether there is surely nothing to cut at.
    is_plain: bool,
}

impl<'a> Pieces<'a> {
    pub fn new(line: &'a str, is_plain: bool) -> Self {
        let is_escaped = || line.contains('\\') && (line.contains("\\n") || line.contains("\\r"));
        let at_quotes = !is_plain && (is_escaped() || quotes_rows(line));
        Self { rest: Some(line), before: Cut::Edge, at_quotes, is_plain }
    }

    /// The first cut in `text`: its kind, where it starts and where it ends.
    fn cut(&self, text: &str) -> (Cut, usize, usize) {
        let cut_at = |at: usize| match text.as_bytes()[at..] {
            [b'\\', b'r', b'\\', b'n', ..] => Some((Cut::LineEnd, at, at + 4)),
            [b'\\', b'n' | b'r', ..] | [0xc2, 0x85, ..] => Some((Cut::LineEnd, at, at + 2)),
            // These are escapes in a literal within a literal, or LaTeX's `\\[2pt]`.
            [b'\\', b'\\', b'n' | b'r' | b't' | b'"' | b'\'' | b'\\' | b'[', ..] => None,
            [b'\\', b'\\', ..] => Some((Cut::LineEnd, at, at + 2)),
            [b'\\', ..] => command(&text[at + 1..]).map(|length| (Cut::Tag, at, at + length)),
            [0xe2, 0x80, 0xa8 | 0xa9, ..] => Some((Cut::LineEnd, at, at + 3)),
            [0x0b, ..] => Some((Cut::LineEnd, at, at + 1)),
            [b'"' | b'\'' | b'`', ..] if self.at_quotes => Some((Cut::Quote, at, at + 1)),
            [b'<', ..] => tag(&text[at + 1..]).map(|(cut, length)| (cut, at, at + length)),
            _ => None,
        };
        let end = if self.is_plain { 0 } else { text.len() };
        (0..end).find_map(cut_at).unwrap_or((Cut::Edge, text.len(), text.len()))
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            let rest = self.rest.take()?;
            let (cut, start, end) = self.cut(rest);
            let piece = &rest[..start];
            let sides = [std::mem::replace(&mut self.before, cut), cut];
            self.rest = (cut != Cut::Edge).then(|| &rest[end..]);

            let may_be_code = sides.contains(&Cut::Quote) && !sides.contains(&Cut::LineEnd);
            let joins = |c| is_padding(c) || c == '\t' || (may_be_code && "+.&<".contains(c));
            if sides == [Cut::Edge; 2] || !piece.chars().all(joins) {
                // Code such as `text.append(` sets literals apart no more than a blank line does.
                return Some(if may_be_code && is_code(piece) { &piece[..0] } else { piece });
            } else if cut == Cut::LineEnd || sides.contains(&Cut::Tag) {
                return Some(&piece[..0]);
            }
        }
    }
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

/// Whether a piece has no number, and ends no list.
fn is_code(piece: &str) -> bool {
    let mut words = piece.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    !words.any(|word| word.starts_with(is_figure)) && !piece.contains(['[', ']', '{', '}', '#'])
}

/// The whole length of the LaTeX command that goes on with `text`, if it stands around rows.
fn command(text: &str) -> Option<usize> {
    let name = ["begin{", "end{", "hline"].into_iter().find(|name| text.starts_with(name));
    name.map(|_| 1 + text.bytes().take_while(|byte| matches!(byte, b'a'..=b'}')).count())
}

/// The tag that goes on with `text` after its `<`, and its whole length.
fn tag(text: &str) -> Option<(Cut, usize)> {
    let end = text.find(['<', '>']).filter(|&end| text[end..].starts_with('>'))?;
    let name = text[..end].trim_start_matches('/').split([' ', '/']).next()?;
    let index = TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(name))?;
    Some((if index == 0 { Cut::LineEnd } else { Cut::Tag }, end + 2))
}
