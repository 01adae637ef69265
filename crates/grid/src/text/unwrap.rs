//! Gives the lines of a text that are not blank, freed from string literals, HTML and a gutter.

use super::field::number;
use super::line::Line;
use super::literal::Pieces;
use super::one_line;
use super::token::{from, is_padding, trim_start};
use crate::link::Links;
use crate::{MAX_TEXT_BYTES, WALL};

/// The bytes that may end a line, or start an escape, a literal, a tag or a link.
static NOTABLE: [bool; 256] = {
    let (mut table, mut bytes) = ([false; 256], b"\n\r\x0b\xa8\xa9\x85\\\"'`<g".as_slice());
    while let [byte, rest @ ..] = bytes {
        (table[*byte as usize], bytes) = (true, rest);
    }
    table
};

/// The lines of a text, with the next one in view.
pub struct Lines<'a> {
    pub text: &'a str,
    next: Option<Line<'a>>,
    rest: Box<dyn Iterator<Item = Line<'a>> + 'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let is_numbered = has_gutter(cut_lines(text).map(|line| line.0));
        let rest = cut_lines(text).flat_map(move |(line, is_plain)| {
            let line = is_numbered.then(|| split_number(line)).flatten().map_or(line, |cut| cut.2);
            let link = |text| Line { text, body: text, link: true, ..Line::default() };
            let links = Links(if is_plain { "" } else { line }).map(link);
            links.chain(Pieces::new(line, is_plain).map(Line::new))
        });
        let mut lines = Self { text, next: None, rest: Box::new(rest) };
        lines.next = lines.read(0);
        lines
    }

    pub fn peek(&self) -> Option<&Line<'a>> {
        self.next.as_ref()
    }

    pub fn take_if(&mut self, wanted: impl FnOnce(&Line<'a>) -> bool) -> Option<Line<'a>> {
        let line = self.next.take_if(|line| wanted(line))?;
        let has_body = line.bad.is_some() || line.width() > line.hashes + 1;
        self.next = self.read(if has_body { line.hashes } else { 0 });
        Some(line)
    }

    /// The next line's text, or the empty end of the whole text.
    pub fn position(&self) -> &'a str {
        self.peek().map_or(&self.text[self.text.len()..], |line| line.text)
    }

    /// Under a line that starts with some `hashes`, as many alone are a blank line of a comment.
    fn read(&mut self, hashes: usize) -> Option<Line<'a>> {
        let (mut blanks, mut divided) = (0, false);
        loop {
            let line = self.rest.next()?;
            let body = trim_start(from(line.text, line.body));
            // `-----` is a blank line, but `|---|---|` and `,,,` may stand within a table.
            let stroke = |c| matches!(c, '-' | '=' | '_' | '~' | '\u{2500}'..='\u{257f}');
            let joint = |c| matches!(c, ',' | ';' | '|' | '+');
            let is_drawn = body.chars().all(|c| stroke(c) || joint(c) || c == ':' || is_padding(c));
            let strokes = if is_drawn { body.matches(stroke).count() } else { 1 };
            if strokes != 1 && body.contains(joint) && (line.hashes == 0 || strokes > 1) {
                divided = true;
            } else if strokes > 1 || (body.is_empty() && line.hashes <= hashes && !line.packed) {
                blanks += 1;
            } else {
                return Some(Line { blanks, divided, ..line });
            }
        }
    }
}

/// The lines as the text has them, and whether each is plain: with nothing in it to take apart.
fn cut_lines(mut rest: &str) -> impl Iterator<Item = (&str, bool)> + Clone {
    std::iter::from_fn(move || {
        let bytes = Some(rest.as_bytes()).filter(|bytes| !bytes.is_empty())?;
        let notable = |byte: u8| NOTABLE[usize::from(byte)];
        let dull = |&&[a, b, c, d]: &&[u8; 4]| !(notable(a) | notable(b) | notable(c) | notable(d));
        let skipped = 4 * bytes.as_chunks().0.iter().take_while(dull).count();
        let plain = skipped + bytes[skipped..].iter().take_while(|&&byte| !notable(byte)).count();
        let end = plain + bytes[plain..].iter().take_while(|&&b| b != b'\n' && b != b'\r').count();
        let (line, after) = rest.split_at(end);
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or(after);
        Some((line, plain == end))
    })
}

/// Whether every line starts with its number, in a way that cells could not.
fn has_gutter<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let lines = || lines.clone().filter(|line| !trim_start(line).is_empty());
    let top = lines().next().unwrap_or_default();
    let Some((first, ..)) = split_number(top) else { return false };
    let counts = |(at, line)| split_number(line).is_some_and(|found| found.0 == first + at);
    if first > MAX_TEXT_BYTES || !lines().enumerate().all(counts) || lines().count() < 2 {
        return false;
    }
    let filled = || lines().filter_map(split_number).filter(|line| !line.2.trim_ascii().is_empty());
    // As in `2: 0 1 0`.
    let set_off = filled().all(|(_, mark, rest)| mark.is_some_and(|mark| !rest.contains(mark)))
        && filled().any(|(.., rest)| rest.trim_ascii().contains([' ', ',']));
    // As in `1 2 3` above `2 0 1 0`, where the first line is no size line.
    let top = Line::new(top);
    let is_size = top.two_numbers().is_some() && top.fields().nth(2).and_then(number).is_none();
    let mut widths = filled().map(|(.., rest)| Line::new(rest).fields().count());
    let uneven = !is_size && widths.next().is_some_and(|top| widths.any(|width| width != top));
    filled().count() > 1
        && (set_off || first > WALL.into() || (first == 1 && uneven))
        && !lines().all(|line| matches!(one_line::read(&Line::new(line)), Some(Ok(_))))
}

/// The number that starts a line, the mark that sets it off, and the rest.
fn split_number(line: &str) -> Option<(usize, Option<char>, &str)> {
    let line = trim_start(line);
    let (digits, after) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
    let rest = after.trim_start_matches(' ');
    let mark = match rest.as_bytes() {
        &[mark @ (b':' | b'|' | b',' | b';' | b')' | b'\t'), ..] => Some(char::from(mark)),
        [b'.'] | [b'.', b' ', ..] => Some('.'),
        _ if rest.is_empty() || rest.len() < after.len() => None,
        _ => return None,
    };
    Some((number(digits)?, mark, &rest[usize::from(mark.is_some())..]))
}
