//! Gives the lines of a text that are not blank, freed from string literals, HTML and a gutter.

use super::field::number;
use super::line::Line;
use super::refusal::{Read, Refusal};
use super::token::{from, is_padding, trim_start};
use super::{literal, one_line};
use crate::link::Links;
use crate::{MAX_TEXT_BYTES, WALL};

/// The lines of a text, with the next one in view.
pub struct Lines<'a> {
    text: &'a str,
    next: Option<Line<'a>>,
    rest: Box<dyn Iterator<Item = Line<'a>> + 'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let is_numbered = has_gutter(text);
        // The bytes that may end a line, or start an escape, a literal, a tag or a link.
        let (mut table, bytes) = ([false; 256], b"\r\x0b\x85\xa8\xa9\\\"'`<g");
        bytes.iter().for_each(|&byte| table[usize::from(byte)] = true);
        let rest = text.lines().flat_map(move |line| {
            let listed = |byte: &u8| table[usize::from(*byte)];
            let (fours, end) = line.as_bytes().as_chunks();
            let in_four = |[a, b, c, d]: &[u8; 4]| listed(a) | listed(b) | listed(c) | listed(d);
            let is_plain = !fours.iter().any(in_four) && !end.iter().any(listed);
            let line = split_number(line).filter(|_| is_numbered).map_or(line, |(.., rest)| rest);
            let link = |text| Line { text, body: text, link: true, ..Line::default() };
            let links = Links(if is_plain { "" } else { line }).map(link);
            links.chain(literal::pieces(line, is_plain).map(Line::new))
        });
        let mut lines = Self { text, next: None, rest: Box::new(rest) };
        lines.next = lines.read(&Line::default());
        lines
    }

    pub fn peek(&self) -> Option<&Line<'a>> {
        self.next.as_ref()
    }

    pub fn take_if(&mut self, wanted: &dyn Fn(&Line<'a>) -> bool) -> Option<Line<'a>> {
        let line = self.next.take_if(|line| wanted(line))?;
        self.next = self.read(&line);
        Some(line)
    }

    /// Takes a line that must start with these words.
    pub fn expect(&mut self, words: &'static str) -> Read<Line<'a>> {
        let line = self.take_if(&|line| line.starts_with(words));
        line.ok_or_else(|| Refusal::unexpected(self.position(), words))
    }

    /// The next line's text, or the empty end of the whole text.
    pub fn position(&self) -> &'a str {
        self.peek().map_or(&self.text[self.text.len()..], |line| line.text)
    }

    fn read(&mut self, above: &Line) -> Option<Line<'a>> {
        // Under a line that starts with some `#`, as many alone are a blank line of a comment.
        let has_body = above.bad.is_some() || above.width() > above.hashes + 1;
        let hashes = if has_body { above.hashes } else { 0 };
        let (mut blanks, mut divided) = (0, false);
        loop {
            let line = self.rest.next()?;
            let body = trim_start(from(line.text, line.body));
            // `-----` is a blank line, but `|---|---|`, `,,,` and a row's tabs may be within a table.
            let stroke = |c| matches!(c, '-' | '=' | '_' | '~' | '\u{2500}'..='\u{257f}');
            let joint = |c| matches!(c, ',' | ';' | '|' | '+');
            let is_drawn = body.chars().all(|c| stroke(c) || joint(c) || c == ':' || is_padding(c));
            let strokes = if is_drawn { body.matches(stroke).count() } else { 1 };
            let is_tabs = body.is_empty() && line.indent > 1 && line.indent + 1 == above.width();
            let is_joined =
                strokes != 1 && body.contains(joint) && (line.hashes == 0 || strokes > 1);
            if is_joined || (is_tabs && above.body.contains('\t')) {
                divided = true;
            } else if strokes > 1 || (body.is_empty() && line.hashes <= hashes && !line.packed) {
                blanks += 1;
            } else {
                return Some(Line { blanks, divided, ..line });
            }
        }
    }
}

/// Whether each line but a fence or a prompt starts with its number, in a way that cells could not.
fn has_gutter(text: &str) -> bool {
    let mut lines = text.lines().filter(|it| trim_start(it).starts_with(|c| c != '`' && c != '$'));
    let top = lines.next().unwrap_or_default();
    let Some((first, mark, rest)) = split_number(top) else { return false };
    let width = |it: Line| if it.is_row() { it.width() } else { it.hashes + it.fields().count() };
    let (top, top_width) = (Line::new(top), width(Line::new(rest)));
    let (mut count, mut is_marked, mut is_uneven) = (1, mark.is_some(), false);
    for (line, due) in lines.zip(first.min(MAX_TEXT_BYTES) + 1..) {
        let found = split_number(line).filter(|found| found.0 == due);
        let Some((_, mark, rest)) = found else { return false };
        if !rest.trim_ascii().is_empty() {
            count += 1;
            // As in `2: 0 1 0`, but not `2,0,1,0`.
            is_marked &= mark.is_some_and(|mark| !rest.contains(mark));
            is_uneven |= width(Line::new(rest)) != top_width;
        }
    }
    // `1 2 3` above `2 0 1 0` is no table, but `1 3` is a size line, and `1 2 0 5` a grid.
    let is_size = top.pair().is_some() || (top.is_row() && top.width() == 2);
    let is_grid = matches!(one_line::read(&top), Some(Ok(_)));
    let are_no_cells = first > WALL.into() || (first == 1 && count > 2 && is_uneven);
    count > 1 && !is_size && (is_marked || (are_no_cells && !is_grid))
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
