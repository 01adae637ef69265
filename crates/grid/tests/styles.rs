//! Random grids, written in random combinations of the ways that people write them.

mod common;

use gamsi_grid::{Grid, Location, parse};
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Lines,
    OneLine,
    ListPerLine,
    Nested { open: &'static str, close: &'static str, between: &'static str },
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
        often("", &["    ", "\t", "// ", "//", "# ", "> ", " * "]),
        often("", &["  ", "\t", "\u{200b}"]),
        prop::bool::weighted(0.2),
        often("", &["Office, floor 2", "예제 입력 1", "[case 1]", "```text", "Case #1:", "입력", "Test 3"]),
        often("", &["ans 3", "# 답 : 6", "ans)1", "출력: 6", "```", "예제 출력 1", "answer = 12"]),
        select(&["\n", "\r\n", "\r"][..]),
    )
        .prop_map(|(size_line, note, separator, watched, layout, prefix, suffix, double_spaced, title, label, line_break)| Style {
            size_line: size_line || layout == Layout::OneLine,
            note,
            separator: if separator.is_empty() && layout != Layout::Lines || !matches!(layout, Layout::Lines | Layout::OneLine) { ", " } else { separator },
            watched: if separator.is_empty() && watched == "-1" { "#" } else { watched },
            layout, prefix, suffix, double_spaced, title, label, line_break,
        })
}

impl Style {
    fn fields(&self, grid: &Grid) -> Vec<String> {
        let field = |(at, &cell): (usize, &u8)| match cell {
            0 if at % 3 == 1 => self.watched.to_owned(),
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
        lines.filter(|line| !line.is_empty()).map(line).collect()
    }

    /// Whether the grammar takes the first row for a size line, so that the text means another
    /// grid.
    fn starts_like_a_size_line(&self, grid: &Grid, fields: &[String]) -> bool {
        let skip = usize::from(fields[0] == "#");
        let number = |at: usize| fields[..grid.cols()].get(skip + at)?.parse::<usize>().ok();
        let bare = !self.size_line && self.layout == Layout::Lines && !self.separator.is_empty();
        bare && number(0).zip(number(1)).is_some_and(|(rows, cols)| {
            let rest = grid.cols() - 2 - skip;
            rest == 0
                || rest == rows * cols
                || (grid.rows() == 1 && rest.abs_diff(rows * cols) <= rows * cols / 4)
        })
    }

    /// Whether the text has two fair readings, so that it may be refused.
    fn is_ambiguous(&self, grid: &Grid, fields: &[String]) -> bool {
        let all_hashed =
            self.prefix == "# " || fields.iter().step_by(grid.cols()).all(|field| field == "#");
        let like_a_label = grid.cols() <= 2 && (grid.rows() == 1 || fields[0] == "#");
        let like_a_mark = grid.rows() == 1 && matches!(self.prefix, "> " | " * ");
        let bare = !self.size_line && !matches!(self.layout, Layout::Nested { .. });
        bare && (all_hashed || like_a_label || like_a_mark)
    }
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn every_style_is_read(grid in common::grid(), style in style()) {
        let fields = style.fields(&grid);
        prop_assume!(!style.starts_like_a_size_line(&grid, &fields));
        let text = style.write(&grid, &fields);
        match parse(&text) {
            Ok(grids) => prop_assert_eq!(grids, [grid], "{}", text),
            Err(error) => prop_assert!(style.is_ambiguous(&grid, &fields), "{error}\n{text}"),
        }
    }

    #[test]
    fn grids_with_size_lines_follow_each_other(
        grids in prop::collection::vec(common::grid(), 1..4),
        style in style(),
        count in any::<bool>(),
        answers in select(&["", "#1 6\n#2 15\n", "6\n1\n", "20\n15\n"][..]),
    ) {
        let style = Style { size_line: true, ..style };
        let mut text = if count { format!("{}\n", grids.len()) } else { String::new() };
        text.extend(grids.iter().map(|grid| style.write(grid, &style.fields(grid))));
        if !style.double_spaced {
            text += "\r\n";
            text.extend(answers.split_inclusive('\n').take(grids.len()));
        }
        prop_assert_eq!(parse(&text), Ok(grids), "{}", text);
    }

    #[test]
    fn blank_lines_separate_grids_of_several_rows(
        grids in prop::collection::vec(common::grid(), 2..4),
        style in style(),
    ) {
        let style = Style { size_line: false, double_spaced: false, layout: Layout::Lines, ..style };
        let mut text = String::new();
        for grid in &grids {
            let fields = style.fields(grid);
            prop_assume!(grid.rows() > 1 && !style.starts_like_a_size_line(grid, &fields) && !style.is_ambiguous(grid, &fields));
            text += &(style.write(grid, &fields) + style.line_break);
        }
        prop_assert_eq!(parse(&text), Ok(grids), "{}", text);
    }

    #[test]
    fn a_damaged_cell_is_refused(
        grid in common::grid(),
        style in style(),
        at in any::<Index>(),
        slip in select(&["7", "9", "O", "l", "x", "?", ".", "-", "０", "О"][..]),
    ) {
        let mut fields = style.fields(&grid);
        prop_assume!(!style.starts_like_a_size_line(&grid, &fields));

        // The packed row `-1` is a cell.
        prop_assume!(slip != "-" || !style.separator.is_empty() || grid.cols() != 2);
        *at.get_mut(&mut fields) = slip.to_owned();
        prop_assume!(!style.starts_like_a_size_line(&grid, &fields));
        let text = style.write(&grid, &fields);
        let error = parse(&text).err();
        let located = matches!(error.and_then(|error| error.location), Some(Location::Text { .. }));
        prop_assert!(located, "{}", text);
    }

    #[test]
    fn a_lost_or_doubled_cell_is_refused(
        grid in common::grid(),
        style in style(),
        at in any::<Index>(),
        doubled in any::<bool>(),
    ) {
        // With no size line, one row has nothing to disagree with, and a narrow one becomes a
        // label.
        prop_assume!(style.size_line || (grid.rows() > 1 && grid.cols() > 3));
        prop_assume!(style.layout != Layout::OneLine || grid.cells().len() > 6);
        let mut fields = style.fields(&grid);
        if !style.size_line {
            // Or the damaged first row could be a whole grid on one line.
            fields[..2].fill("0".to_owned());
        }
        *at.get_mut(&mut fields) = if doubled { format!("5{}5", style.separator) } else { "§".to_owned() };
        let text = style.write(&grid, &fields);
        let text = text.replace(&format!("§{}", style.separator), "").replace(&format!("{}§", style.separator), "").replace('§', "");
        prop_assert!(parse(&text).is_err(), "{}", text);
    }
}
