//! Random grids, written in random combinations of the ways that people write them.

mod common;

use gamsi_grid::{Coded, Grid, Location, parse};
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[derive(Clone, Debug)]
struct Style {
    size_line: bool,
    note: &'static str,
    /// Empty for packed rows.
    separator: &'static str,
    /// What some of the floor is written as.
    watched: &'static str,
    layout: Layout,
    prefix: &'static str,
    suffix: &'static str,
    double_spaced: bool,
    title: &'static str,
    label: &'static str,
    line_break: &'static str,
    wrapping: Wrapping,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Lines,
    OneLine,
    ListPerLine,
    Nested { open: &'static str, close: &'static str, between: &'static str },
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wrapping {
    None,
    OneLiteral,
    JoinedLiterals,
    Html,
}

fn style() -> impl Strategy<Value = Style> {
    let often = |usual: &'static str, others: &'static [&'static str]| {
        prop_oneof![Just(usual), select(others)]
    };
    let nested = (select(&[("[", "]"), ("{", "}")][..]), select(&["", "\n"][..]))
        .prop_map(|((open, close), between)| Layout::Nested { open, close, between });
    (
        any::<bool>(),
        often("", &[" <- tricky one", " // N M", " (rows, columns)", " 크기"]),
        often(" ", &["", "", ",", ", ", ";", "\t", "  ", "\u{a0}", " | ", "\u{3000}"]),
        often("0", &["#", "-1"]),
        prop_oneof![4 => Just(Layout::Lines), 1 => Just(Layout::OneLine), 1 => Just(Layout::ListPerLine), 1 => nested],
        often("", &["    ", "\t", "// ", "//", "# ", "# # ", "// // ", "> ", " * "]),
        often("", &["  ", "\t", "\u{200b}"]),
        prop::bool::weighted(0.2),
        often("", &["Office, floor 2", "예제 입력 1", "[case 1]", "```text", "Case #1:", "입력", "Test 3"]),
        often("", &["ans 3", "# 답 : 6", "ans)1", "출력: 6", "```", "예제 출력 1", "answer = 12"]),
        select(&["\n", "\r\n", "\r"][..]),
        prop_oneof![3 => Just(Wrapping::None), 1 => select(&[Wrapping::OneLiteral, Wrapping::JoinedLiterals, Wrapping::Html][..])],
    )
        .prop_map(|(size_line, note, separator, watched, layout, prefix, suffix, double_spaced, title, label, line_break, wrapping)| Style {
            size_line: size_line || layout == Layout::OneLine,
            note,
            separator: if separator.is_empty() && layout != Layout::Lines || !matches!(layout, Layout::Lines | Layout::OneLine) { ", " } else { separator },
            watched: if separator.is_empty() && watched == "-1" { "#" } else { watched },
            layout, prefix, suffix, double_spaced, title, label, line_break, wrapping,
        })
}

impl Style {
    fn fields(&self, grid: &Grid) -> Vec<String> {
        let watched = if grid.cameras().count() > 0 { self.watched } else { "0" };
        let field = |(at, &cell): (usize, &u8)| match cell {
            0 if at % 3 == 1 => watched.to_owned(),
            _ => cell.to_string(),
        };
        grid.cells().iter().enumerate().map(field).collect()
    }

    fn write(&self, grid: &Grid, fields: &[String]) -> String {
        let gap = if self.separator.is_empty() { " " } else { self.separator };
        let size = format!("{}{gap}{}", grid.rows(), grid.cols());
        let rows = fields.chunks(grid.cols()).map(|row| row.join(self.separator));
        let rows: Vec<_> = rows.collect();
        let body = match self.layout {
            Layout::Lines => rows.join("\n"),
            Layout::OneLine => format!("{size}{gap}{}", rows.join(gap)),
            Layout::ListPerLine => format!("[{}]", rows.join("]\n[")),
            Layout::Nested { open, close, between } => {
                let rows = rows.join(&format!("{close},{between}{open}"));
                format!("board = {open}{between}{open}{rows}{close}{between}{close};")
            }
        };
        let has_size_line = self.size_line && self.layout != Layout::OneLine;
        let size = has_size_line.then(|| size + self.note);
        let lines =
            [self.title].into_iter().chain(size.as_deref()).chain(body.lines()).chain([self.label]);
        let line_break = self.line_break.repeat(1 + usize::from(self.double_spaced));
        let line = |line| format!("{}{line}{}{line_break}", self.prefix, self.suffix);
        let is_kept = |line: &&str| {
            !line.is_empty() && (self.wrapping == Wrapping::None || !line.contains('`'))
        };
        let lines: Vec<_> = lines.filter(is_kept).map(line).collect();
        let literal =
            |text: &String| format!("\"{}\"", text.replace('\n', "\\n").replace('\r', "\\r"));
        match self.wrapping {
            Wrapping::None => lines.concat(),
            Wrapping::OneLiteral => format!("check({});\n", literal(&lines.concat())),
            Wrapping::JoinedLiterals => {
                format!(
                    "text = {};\n",
                    lines.iter().map(literal).collect::<Vec<_>>().join(" +\n  ")
                )
            }
            Wrapping::Html => format!("<pre>{}</pre>\n", lines.concat()),
        }
    }

    /// Whether the text has a second fair reading, so that it may be refused.
    fn is_ambiguous(&self, grid: &Grid, fields: &[String]) -> bool {
        let rows = || fields.chunks(grid.cols());
        let all_hashed = self.prefix.contains('#') || rows().all(|row| row[0] == "#");
        // Its rows may be counts, line numbers or size lines.
        let is_narrow = grid.cols() <= 2;
        let counts = |cells: &[u8]| {
            cells.len() > 2 && cells[0] <= 1 && cells.is_sorted_by(|a, b| a + 1 == *b)
        };
        let (height, width, cells) = (grid.rows(), grid.cols(), grid.cells());
        let numbers_rows = |col: usize| {
            let column = || cells[col..].iter().step_by(width).copied();
            counts(&Vec::from_iter(column())) || counts(&Vec::from_iter(column().rev()))
        };
        let like_labels = counts(&cells[..width])
            || counts(&cells[1..width])
            || counts(&cells[cells.len() - width..])
            || numbers_rows(0)
            || numbers_rows(width - 1);
        let like_steps = width.min(height) == 2 && cells.iter().all(|&cell| cell <= 1);
        match self.layout {
            Layout::OneLine => (height, cells) == (1, &[3, 4]),
            _ if self.size_line => false,
            Layout::Nested { .. } => like_steps,
            _ => all_hashed || is_narrow || like_labels || self.starts_like_a_size(grid, fields),
        }
    }

    /// Whether the first row is also a size line, or nearly a grid on one line.
    fn starts_like_a_size(&self, grid: &Grid, fields: &[String]) -> bool {
        let row: Vec<_> = fields[..grid.cols()].iter().skip_while(|field| *field == "#").collect();
        let number = |at: usize| row.get(at)?.parse::<usize>().ok();
        let is_table =
            !self.size_line && self.layout == Layout::Lines && !self.separator.is_empty();
        is_table
            && number(0).zip(number(1)).is_some_and(|(rows, cols)| {
                row.len() == 2 || (row.len() - 2).abs_diff(rows * cols) <= rows * cols / 4
            })
    }
}

/// Whether the fields are just what the problem's own format makes of `grids`. That reading wins.
fn spell(fields: &[String], grids: &[Grid]) -> bool {
    let written: String = grids.iter().map(Grid::to_string).collect();
    let fields = fields.iter().skip_while(|field| *field == "#");
    fields
        .map(|field| if field == "#" || field == "-1" { "0" } else { field })
        .eq(written.split_whitespace())
}

/// A grid that is often made to look like labels, or like grids on one line.
fn tricky_grid() -> impl Strategy<Value = Grid> {
    (common::grid(), 0..12usize, 0..2u8).prop_map(|(grid, trick, start)| {
        let (rows, cols) = (grid.rows(), grid.cols());
        let cell = |(at, &cell): (usize, &u8)| match (trick, at / cols, at % cols) {
            (0, 0, count) | (1, count, 0) => (start + count as u8).min(6),
            (2, 0, 0) | (3, _, 0) => 1,
            (2, 0, 1) | (3, _, 1) => (cols.saturating_sub(2) as u8).min(6),
            _ => cell,
        };
        Grid::new(rows, cols, grid.cells().iter().enumerate().map(cell).collect()).unwrap()
    })
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn every_style_is_read_or_has_two_readings(grid in tricky_grid(), style in style()) {
        let fields = style.fields(&grid);
        let text = style.write(&grid, &fields);
        match parse(&text) {
            Ok(grids) => prop_assert!(grids == [grid] || spell(&fields, &grids), "{grids:?}\n{text}"),
            Err(error) => prop_assert!(style.is_ambiguous(&grid, &fields), "{error}\n{text}"),
        }
    }

    #[test]
    fn declared_grids_are_all_that_is_read(
        grids in prop::collection::vec(tricky_grid(), 1..4),
        style in style(),
        before in select(&["", "3\n", "1\n2\n3\n", "0 0 0 0\n# 1 0 6\n\n", "d = {{0, 1}, {1, 0}};\n"][..]),
        after in select(&["", "#1 6\n#2 15\n", "6\n1\n", "20\n15\n", "so\n0 1 #\n", "d = [[x], [0]]"][..]),
    ) {
        let style = Style { size_line: true, ..style };
        let mut text = before.to_owned();
        text.extend(grids.iter().map(|grid| style.write(grid, &style.fields(grid))));
        text = text + "\r\n\n\n" + after;
        // On one line this grid is `1 2 3 4`, which far more often numbers the four ways.
        let legend = Grid::new(1, 2, vec![3, 4]).unwrap();
        if style.layout == Layout::OneLine && grids.contains(&legend) {
            let others = Vec::from_iter(grids.into_iter().filter(|grid| *grid != legend));
            let found = parse(&text);
            prop_assert!(found.is_err() || others.is_empty() || found == Ok(others), "{}", text);
            return Ok(());
        }
        match parse(&text) {
            // Short grids on one line each are a table too.
            Err(error) if error.code() == "ambiguous-size" => prop_assert_eq!(style.layout, Layout::OneLine, "{}", text),
            found => prop_assert_eq!(found, Ok(grids), "{}", text),
        }
    }

    #[test]
    fn blank_lines_separate_tables_of_several_rows(
        grids in prop::collection::vec(tricky_grid(), 2..4),
        style in style(),
    ) {
        let style = Style { size_line: false, double_spaced: false, layout: Layout::Lines, ..style };
        let write = |grid| style.write(grid, &style.fields(grid)) + "\r\n";
        let text: String = grids.iter().map(write).collect();
        // One row, or one column, may be an answer or a part of its neighbour.
        let is_plain = |grid: &Grid| grid.rows() > 1 && grid.cols() > 2 && !style.is_ambiguous(grid, &style.fields(grid));
        let found = parse(&text);
        if grids.iter().all(is_plain) {
            prop_assert_eq!(found, Ok(grids), "{}", text);
        }
    }

    #[test]
    fn labels_are_dropped_or_named(
        grid in tricky_grid(),
        header in select(&[None, Some(0), Some(1)][..]),
        index in select(&[None, Some(0), Some(1)][..]),
        separator in select(&[",", ";", "\t", "  "][..]),
    ) {
        let line = |label: Option<String>, cells: Vec<String>| {
            label.into_iter().chain(cells).collect::<Vec<_>>().join(separator) + "\n"
        };
        let labels = |start: usize| (start..start + grid.cols()).map(|at| at.to_string()).collect();
        let mut text = header.map(|start| line(index.map(|_| String::new()), labels(start))).unwrap_or_default();
        for (at, row) in grid.cells().chunks(grid.cols()).enumerate() {
            text += &line(index.map(|start: usize| (start + at).to_string()), row.iter().map(u8::to_string).collect());
        }
        // Fewer than three labels are taken for cells.
        let shows = (header.is_none() || grid.cols() > 2) && (index.is_none() || grid.rows() > 2);
        let is_sure = header.is_some() && index.is_some();
        match parse(&text) {
            // Two columns may be just the problem's own format.
            Ok(grids) if spell(&Vec::from_iter(text.matches(char::is_numeric).map(String::from)), &grids) => {}
            Ok(grids) if shows && (header.or(index).is_some()) => prop_assert_eq!(grids, [grid], "{}", text),
            Err(error) if shows && is_sure => prop_assert!(false, "{error}\n{text}"),
            Err(error) if shows && grid.cols() > 2 && grid.rows() > 2 => {
                prop_assert!(error.code().starts_with("ambiguous"), "{error}\n{text}");
            }
            _ => {}
        }
    }

    #[test]
    fn a_damaged_cell_is_refused(
        grid in tricky_grid(),
        style in style(),
        at in any::<Index>(),
        slip in select(&["9", "O", "l", "x", "?", ".", "０", "О", "NaN"][..]),
    ) {
        let mut fields = style.fields(&grid);
        let length = if style.separator.is_empty() { 1 } else { slip.len() };
        *at.get_mut(&mut fields) = slip.chars().take(length).collect();
        let text = style.write(&grid, &fields);
        match parse(&text) {
            Ok(grids) => prop_assert!(spell(&fields, &grids), "{grids:?}\n{text}"),
            Err(error) => prop_assert!(matches!(error.location, Some(Location::Text { .. })), "{}", text),
        }
    }

    #[test]
    fn a_lost_or_doubled_cell_is_refused(
        grid in tricky_grid(),
        style in style(),
        at in any::<Index>(),
        doubled in any::<bool>(),
    ) {
        let mut fields = style.fields(&grid);
        *at.get_mut(&mut fields) = if doubled { format!("5{}5", style.separator) } else { "§".to_owned() };
        let text = style.write(&grid, &fields);
        let text = text.replace(&format!("§{}", style.separator), "").replace(&format!("{}§", style.separator), "").replace('§', "");
        // With no size line, one row has nothing to disagree with, and a narrow one becomes a count.
        let shows = match style.layout {
            Layout::OneLine => grid.cells().len() > 6,
            _ => style.size_line || (grid.rows() > 1 && grid.cols() > 3),
        };
        let left: Vec<_> = fields.join(" ").replace("5", " 5 ").split(|c: char| !"#-0123456".contains(c)).filter(|field| !field.is_empty()).map(String::from).collect();
        if let (true, Ok(grids)) = (shows, parse(&text)) {
            prop_assert!(spell(&left, &grids), "{grids:?}\n{text}");
        }
    }
}
