//! Single texts at the edges of the grammar. Whole files are in the command's tests.

use gamsi_grid::{Coded, Detail, Grid, Location, MAX_TEXT_BYTES, parse, read_one};

/// Grids as digits, with `/` between rows and a space between grids.
fn brief(grids: &[Grid]) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<String>();
    let grid =
        |grid: &Grid| grid.cells().chunks(grid.cols()).map(row).collect::<Vec<_>>().join("/");
    grids.iter().map(grid).collect::<Vec<_>>().join(" ")
}

#[rustfmt::skip]
const READ: &[(&str, &str)] = &[
    // The problem's own format wins.
    ("1 2\n0 0", "00"),
    ("1 2 0 5", "05"),
    ("1 2 0 5\n2 1 6 0", "05 6/0"),
    ("2 2\n1 2\n0 0\n1 1\n5", "12/00 5"),
    ("2 3 cameras follow\n1 3\n0 1 0", "010"),
    ("2,3,,\n0,1,0,\n0,6,0,\n,,,", "010/060"),
    ("2 3\nint a[2][3] = {\n0, 1, 0,\n0, 6, 0};", "010/060"),
    // Counts, answers and labels.
    ("1000\n1 3\n0 1 0", "010"),
    ("2 1\n0\n1\n\n0", "0/1"),
    ("2 1\n0\n1\nans 0", "0/1"),
    ("2 2\n0 0\n0 0\n4\n#1\n1 2\n0 1\n# 12", "00/00 01"),
    ("2 6\n000000\n000000\n12", "000000/000000"),
    ("2 3\n0 1 0\n0 6 0\n-> 3\n# ans 3", "010/060"),
    ("######\n# 1\n1 3\n0 1 0\n######\n...", "010"),
    ("3\n0 1 0\n0 6 0\n0 0 0", "010/060/000"),
    ("2 2\n0 1\n0 6\n-> 1", "01/06"),
    ("1 1\n0\n1 1\n5\n\n1\n0", "0 5"),
    ("0 1 0\n0 6 0\n3\n0 0 0 5\n0 0 0 0\n3", "010/060 0005/0000"),
    // No size line.
    ("1 6 0 0 0 0 0", "1600000"),
    ("0", "0"),
    ("100026", "100026"),
    ("0\n1\n0", "0/1/0"),
    ("0 1 0\n\n1 1 0\n\n0 6 0", "010/110/060"),
    ("0 1 0\n0 6 0\n-----\n0 0 5\n0 0 0", "010/060 005/000"),
    ("1.\n0 1 0\n0 6 0\n2.\n0 0 5\n0 0 0", "010/060 005/000"),
    ("1 1\n5\nanother\n100\n600", "5 100/600"),
    ("first\n0 1 0\nsecond\n0 0 5", "010 005"),
    ("| 0 | 1 | 0 |\n|---|---|---|\n| 0 | 6 | 0 |", "010/060"),
    ("\"0\",\"1\",\"0\"\n\"0\",\"6\",\"0\"", "010/060"),
    ("# 1 0\n0 6 0", "010/060"),
    ("1 3\n0 1 0\nwhich gives\n# 1 #\n0 6 0", "010 010/060"),
    // Code and debug output.
    ("/*\n2 3\n0 1 0 // top\n0 6 0 */", "010/060"),
    ("/**\n * 2 3\n *\n * 0 1 0\n * 0 6 0\n */", "010/060"),
    ("# 2 3\n# # 1 #\n# 0 6 0", "010/060"),
    ("2 3\n# 0 1 0\n# 0 6 0", "010/060"),
    ("#case 1\r\n#2 3\r\n#0 1 0\r\n#0 6 0\r\n#1 3", "010/060"),
    ("2 3 # N M\n0 1 0 # top\n0 6 0 #bottom", "010/060"),
    ("[[0. 1.]\n [0. 6.]]", "01/06"),
    ("0E+00,1.000e+00,6.0", "016"),
    ("vec![\n  vec![0, 1],\n  vec![0, 6],\n]", "01/06"),
    ("arrayOf(intArrayOf(0, 1), intArrayOf(0, 6))", "01/06"),
    ("array([[0, 1],\n       [0, 6]], dtype=int8)", "01/06"),
    ("[['#', 1], # top\n // [5, 5],\n (0, 6)]", "01/06"),
    ("[[[0,1]],[[6],[0]]]", "01 6/0"),
    ("{\"name\": \"a [1]\", \"grid\": [[0,1],[0,6]], \"blind\": 2}", "01/06"),
    ("[[Home]] (see [1])\n1 1\n5", "5"),
    ("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.\r\n", "0006/6660"),
];

/// A text, the code of its error, and the line and column.
#[rustfmt::skip]
const REFUSED: &[(&str, &str, usize, usize)] = &[
    ("2 1\n0\n1\n0", "ambiguous-number", 4, 1),
    ("2 1\n0\n1\n12", "ambiguous-number", 4, 1),
    ("# 0 1 0\n# 0 6 0", "ambiguous-hash", 1, 1),
    ("#0 1 0\n#0 6 0", "ambiguous-hash", 1, 1),
    ("#010\n#060", "ambiguous-hash", 1, 1),
    ("# 2 3\n0 1 0\n0 6 0", "ambiguous-hash", 1, 1),
    ("0 1 0\n0 6 0\n\n0 0 0", "ambiguous-row", 4, 1),
    ("0 1 0\n\n0 6 0\n0 0 0", "ambiguous-row", 1, 1),
    ("2 3\n0 1 0\n0 6 0\n\n0 0 0", "ambiguous-row", 5, 1),
    ("1 3\n0 1 0\nanswers\n6 1 6", "ambiguous-row", 4, 1),
    ("1 3\n0 1 0\n\n0\n1\n0", "ambiguous-row", 5, 1),
    ("3 1\n0 1 0", "size-swapped", 1, 1),
    ("2 4\n0 1 0\n0 6 0", "size-mismatch", 2, 1),
    ("2 2\n0 1\n10", "size-mismatch", 1, 1),
    ("1 2\n0 1\n0 0", "size-mismatch", 3, 1),
    ("1 2 0 0\n0 0 0 0", "size-mismatch", 2, 1),
    ("2 3\n[[0,1,0]]", "size-mismatch", 1, 1),
    ("2 3\n0 1\n0 6 0", "row-length", 2, 1),
    ("3 4 0 0 0 0 0 1 0 0 0 0 0", "cell-count", 1, 1),
    ("2 3 0 1 0 0 6", "cell-count", 1, 1),
    ("4 3 0 0 0 0 1 0 0 6 0", "cell-count", 1, 1),
    ("0 1 0 0\n0 6 0 0\n0\n0 0 0 0\n0 0 0 0", "ragged-row", 3, 1),
    ("0 1 0\n0 6 0\n3\n1", "ragged-row", 3, 1),
    ("0 1 0 0\n0 0 # NaN", "ragged-row", 2, 1),
    ("00026\n060000\n000000", "ragged-row", 2, 1),
    ("[[0,1],[0]]", "ragged-row", 1, 8),
    ("1 3\n0 1 0\n0 O 0", "bad-cell", 3, 3),
    ("한글\r\n0\u{a0}1 0\r\n0\u{a0}6 ㅇ", "bad-cell", 3, 5),
    ("0 1 0 # O 0", "bad-cell", 1, 9),
    ("0 1 0\n０ ６ ０", "bad-cell", 2, 1),
    ("2 3 O\n0 1 0\n0 6 0", "bad-cell", 1, 5),
    ("O 0 0 0\n1 2 0 0", "bad-cell", 1, 1),
    ("7 7 7 2\n0 0 0 0", "bad-cell", 1, 1),
    ("0 1 0\nx x x\n0 6 0", "bad-cell", 2, 1),
    ("0 1 0\nNone None 0", "bad-cell", 2, 1),
    ("000100\nOOO000", "bad-cell", 2, 1),
    ("NaN NaN 0 0\n0 0 0 0", "bad-cell", 1, 1),
    ("my board = \"\"\"0 1 0\n0 6 0\"\"\"", "bad-cell", 1, 1),
    ("1 1\n5\n\n7 1 7\n0 7 0", "bad-cell", 4, 1),
    ("0 1 0\n// 5 5 5\n0 6 0", "bad-cell", 2, 1),
    ("[[0,1.5]]", "bad-cell", 1, 5),
    ("[[null,0],[0,0]]", "bad-cell", 1, 3),
    ("{0,1,0},{0,6,0}", "bad-cell", 1, 7),
    ("0\t\t1\n0\t\t6", "empty-cell", 1, 3),
    ("[[0,,1]]", "empty-cell", 1, 5),
    ("000\n0.0\n000", "dot-picture", 2, 2),
    ("#####\n#.1.#\n#####", "dot-picture", 2, 2),
    ("2 3\n. 1 .\n. # .", "dot-picture", 2, 1),
    ("[0 1 0; 0 6 0]", "unexpected", 1, 7),
    ("[[0,1],[0,6]", "unexpected-end", 1, 13),
    ("[\n0,\n1,\n0\n]", "no-grid", 2, 1),
    ("700\n100", "no-grid", 1, 1),
    ("The answer is\n6", "no-grid", 1, 1),
    ("4097 1\n0", "bad-size", 1, 1),
    ("2049 2048\n0", "bad-size", 1, 1),
    ("type octile\nheight 9999\nwidth 1\nmap\n.", "bad-size", 1, 1),
    ("type octile\nheight 2\nwidth 2\nmap\n..", "size-mismatch", 1, 1),
    ("type octile\nheight 1\nwidth 2\nmap\n..\n@@", "size-mismatch", 6, 1),
    ("type octile\nheight 1\nwidth 2\nmap\n.x", "unexpected", 5, 2),
    ("gamsi document 1\n1 1\n1\nlock 0 0 NS\nend", "lock-facing", 4, 1),
    ("gamsi document 1\n1 1\n1\nlock 0 0 up\nend", "unexpected", 4, 1),
    ("1 1\n1\nlock 0 0 N\nend", "unexpected", 3, 1),
];

#[test]
fn these_are_read() {
    for &(text, expected) in READ {
        assert_eq!(parse(text).map(|grids| brief(&grids)), Ok(expected.into()), "{text}");
    }
}

#[test]
fn these_are_refused_at_the_place() {
    for &(text, code, line, column) in REFUSED {
        let error = parse(text).expect_err(text);
        let location = Some(Location::Text { line, column });
        assert_eq!((error.code(), error.location), (code, location), "{text}");
    }
}

#[test]
fn an_error_is_a_sentence_and_data() {
    let error = parse("1 3\n0 \x1b[2J 0").unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 3: found `␛`, expected a cell from 0 to 6");
    let details =
        [("found", Detail::Text("␛")), ("line", Detail::Number(2)), ("column", Detail::Number(3))];
    assert_eq!(error.details(), details);
}

#[test]
fn a_caller_that_wants_one_grid_is_sent_to_parse() {
    let error = read_one("1 1\n0\n1 1\n5").unwrap_err();
    assert_eq!(error.code(), "several-grids");
    assert!(error.to_string().contains("`parse`"));
}

#[test]
fn the_limits_hold_in_every_form() {
    let widest = "0 ".repeat(4096);
    assert_eq!(parse(&widest.replacen("0 0", "0 1", 1)).unwrap()[0].cols(), 4096);
    for (text, code) in [
        (widest + "0", "bad-size"),
        ("0".repeat(4097), "bad-size"),
        ("0\n".repeat(4097), "bad-size"),
        (format!("[[{}]]", "0,".repeat(5000)), "bad-size"),
        (format!("[{}]", "[0],".repeat(4097)), "bad-size"),
        (("0".repeat(4096) + "\n").repeat(1025), "bad-size"),
        ("[".repeat(1 << 20), "too-deep"),
        (" ".repeat(MAX_TEXT_BYTES + 1), "too-long"),
    ] {
        assert_eq!(parse(&text).unwrap_err().code(), code, "{text:.20}");
    }
}
