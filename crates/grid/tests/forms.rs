//! Single texts at the edges of the grammar. Whole files are in the command's tests.

use gamsi_grid::{
    Coded, Detail, Grid, Location, MAX_GRIDS, MAX_TEXT_BYTES, parse, read_map, read_one,
};

/// Grids as digits, with `/` between rows and a space between grids.
fn brief(grids: &[Grid]) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<String>();
    let grid =
        |grid: &Grid| grid.cells().chunks(grid.cols()).map(row).collect::<Vec<_>>().join("/");
    grids.iter().map(grid).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_none(wrong: impl Iterator<Item = impl std::fmt::Debug>) {
    let wrong: Vec<_> = wrong.map(|case| format!("{case:?}")).collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[rustfmt::skip]
const READ: &[(&str, &str)] = &[
    // The problem's own format wins.
    ("1 2\n0 0", "00"),
    ("1 2 0 5", "05"),
    ("1 2 0 5\n3 1 6 0 0", "05 6/0/0"),
    ("2 2\n1 2\n0 0\n1 1\n5", "12/00 5"),
    ("2 3 cameras follow\n1 3\n0 1 0", "010"),
    ("2,3,,\n0,1,0,\n0,6,0,\n,,,", "010/060"),
    ("2 3\nint a[2][3] = {\n0, 1, 0,\n0, 6, 0};", "010/060"),
    // Counts, answers and labels.
    ("1000\n1 3\n0 1 0", "010"),
    ("100\n1 3\n0 1 0", "010"),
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
    ("0 0 5\nanother\n100\n600", "005 100/600"),
    ("first\n0 1 0\nsecond\n0 0 5", "010 005"),
    ("| 0 | 1 | 0 |\n|---|---|---|\n| 0 | 6 | 0 |", "010/060"),
    ("\"0\",\"1\",\"0\"\n\"0\",\"6\",\"0\"", "010/060"),
    ("# 1 0\n0 6 0", "010/060"),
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
    ("type octile\nheight 1\nwidth 3\nmap\nE@S", "060"),
    ("#0 1 0\n#0 6 0", "010/060"),
    ("# [0, 1, 0]\n# [0, 6, 0]", "010/060"),
    ("2 2\nboard = [\n  [0, 1],\n  [0, 6],\n]", "01/06"),
    ("[\n [\n  2, 2\n ],\n [\n  0, 6\n ]\n]", "22/06"),
    ("[[0, 1],\n # [5, 5],\n [0, 6]]", "01/06"),
    ("int[][] a = new int[][]{new int[]{0, 1}, new int[] {0, 6}};", "01/06"),
    ("a := [][]int{\n\t[]int{0, 1},\n\t[]int{0, 6},\n}", "01/06"),
    ("List.of(\n  List.of(0, 1),\n  List.of(0, 6))", "01/06"),
    ("$a = array(array(0, 1), array(0, 6));", "01/06"),
    // A size after a label, or on two lines.
    ("입력: 2 3\n0 1 0\n0 6 0\n출력: 3\n\n1 1\n5", "010/060 5"),
    ("# ex) 2 3\n# 0 1 0\n# 0 6 0\n\n1 1\n5", "010/060 5"),
    ("answers: 2 5\n0 1 0 0\n0 6 0 0", "0100/0600"),
    ("2\n3\n0 1 0\n0 6 0", "010/060"),
    ("0\n0\nans", "0/0"),
    // A word processor's line breaks.
    ("0 1 0\u{2028}0 6 0\x0b0 0 0\u{85}5 0 0\u{2029}", "010/060/000/500"),
    // String literals and HTML.
    (r"2 3\n0 1 0\n0 6 0", "010/060"),
    (r#"run("2 3\r\n0\t1\t0\r\n0\t6\t0\r\n", 3);"#, "010/060"),
    (r#"{"input": "{\"text\": \"2 3\\n0 1 0\\n0 6 0\"}"}"#, "010/060"),
    ("check(\"1 3\\n\"\n  + \"0 1 0\", \"1\");\ncheck(\"1 1\\n\" + \"5\", \"0\");", "010 5"),
    ("in.append(\"2 3\\n\");\nin.append(\"0 1 0\\n\");\nin.append(\"0 6 0\\n\");", "010/060"),
    ("a = \"0 1 0\\n0 6 0\";\nb = \"0 0 5\\n0 0 0\";", "010/060 005/000"),
    ("text = \"0 1 0\\n\\\n0 6 0\"", "010/060"),
    ("const input = `2 3\n0 1 0\n0 6 0`.split('\\n');", "010/060"),
    ("my board = \"\"\"0 1 0\n0 6 0\"\"\"", "010/060"),
    ("solve(['2 3', '0 1 0', '0 6 0']);", "010/060"),
    ("[\n  '0 1 0',\n  '0 6 0',\n]", "010/060"),
    (r#"["0,1,0","0,6,0"]"#, "010/060"),
    (r#"[["0 1 0", "0 6 0"], ["0 0 5", "0 0 0"]]"#, "010/060 005/000"),
    (r#"["010", "060"]"#, "010/060"),
    (r#"cases = [("1 3\n0 1 0", 1), ("1 1\n5", 0)]"#, "010 5"),
    ("\"source\": [\n \"a = [[0, 1],\\n\",\n \"  [0, 6]]\"\n]", "01/06"),
    ("<pre class=\"sample\"><code>2 3\n0 1 0\n0 6 0</code></pre><pre>3</pre>", "010/060"),
    ("<p>2 3<br>0 1 0<br />0 6 0</p>", "010/060"),
    ("<p>0 1 0</p>\n<p>0 6 0</p>", "010/060"),
    // Repeated comment marks, and line numbers.
    ("// // 2 3\n// // 0 1 0\n// // 0 6 0", "010/060"),
    ("# # 2 3\n# #\n# # # 1 0\n# #\n# # 0 6 0", "010/060"),
    (";; 2 3\n;; 0 1 0\n;; 0 6 0", "010/060"),
    ("%%2 3\n%%0 1 0\n%%0 6 0\n\n--1 1\n--5\n\n! 1 1\n! 3", "010/060 5 3"),
    ("## 2 3\n## 0 1 0\n## 0 6 0", "010/060"),
    ("> # 2 3\n> # 0 1 0\n> # 0 6 0", "010/060"),
    ("# // 2 3\n# // 0 1 0\n# // 0 6 0", "010/060"),
    ("1\n2\n0 1 0\n0 6 0", "010/060"),
    ("1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n0 1 0\n0 6 0", "010/060"),
    ("1 2 3\n2 0 1 0\n3 0 6 0", "010/060"),
    ("     1\t2 3\n     2\t0 1 0\n     3\t0 6 0\n     4\t", "010/060"),
    ("41 | 0 1 0\n42 | 0 6 0", "010/060"),
    ("1. 0 1 0\n2. 0 6 0", "010/060"),
    ("2 3\n3 0 0\n4 0 0", "300/400"),
    // Around a declared grid, figures and code are prose.
    ("1 3\n0 1 0\nwhich gives\n# 1 #\n0 6 0", "010"),
    ("1 3\n0 1 0\nanswers\n6 1 6", "010"),
    ("0 0 0 0\n# 1 #\nsample\n1 1\n5", "5"),
    ("0 0 0 0\n0 1 # #\n1 4\n0 1 0 0", "0100"),
    ("1 1\n5\nd = [[0, 1], [2]]\ne = [[x, 0], [0, y]]\n// 1 2 3 4", "5"),
    ("steps:\n0 1\n1 0\n0 -1\n-1 0\nsample\n1 1\n5", "5"),
    ("Here `4 6` is the size.\nSample\n1 1\n5", "5"),
    ("1 2\n0 5\n\n#1 2\n#2 1", "05"),
    ("2 3\n0 1 0\n0 6 0\t12", "010/060"),
    // Labels.
    (",0,1\n0,0,1\n1,0,6", "01/06"),
    ("A,B,C\n0,1,0\n0,6,0", "010/060"),
    ("id;c1;c2;c3\n1;0;1;0\n2;0;6;0", "010/060"),
    ("  1 2 3\nA 0 1 0\nB 0 6 0", "010/060"),
    ("\t0\t1\t2\n0\t0\t1\t0", "010"),
    ("| | 0 | 1 | 2 |\n|--|--|--|--|\n| 0 | 0 | 1 | 0 |\n| 1 | 0 | 6 | 0 |", "010/060"),
    ("0,1,2,3,4,5,6,7\n0,0,0,0,0,0,0,1", "00000001"),
    ("Plan\n0: 0 1 0\n1: 0 6 0", "010/060"),
    (",0,1,0\n,0,6,0", "010/060"),
    ("0 1 2 3 4 5 6", "0123456"),
    ("0 0 0\n1 0 6", "000/106"),
    ("Room 2 of 3\n0 1 0 0\n0 6 0 0\nans = 3", "0100/0600"),
    ("size 2 5\n0 1 0 0 0\n0 6 0 0 0", "01000/06000"),
    ("0 1 0\n0 6 0 -> 3", "010/060"),
    ("| 2 3<br>0 1 0<br>0 6 0 | 3 |", "010/060"),
    // Rows that look like something else.
    ("0 0 0\n1 1 0\n0 6 0", "000/110/060"),
    ("1 2 0 0\n\n0 0 6 0", "1200/0060"),
    ("# # # # 2 6\n0 6 0 0 0 0\n0 0 0 6 1 0", "000026/060000/000610"),
    ("3 3 0 0 0 0 1 0 0 0 0\n3 3 0 0 0 0 5 0 0 0 0", "000/010/000 000/050/000"),
    ("0,1,0\n0,0,0\n,,\n0,6,0", "010/000/060"),
    ("0; 1; 0\n0; 0; 0\n; ; \n0; 6; 0", "010/000/060"),
    ("| 0 | 1 | 0 |\n|---|---|---|\n| 0 | 6 | 0 |\n| 0 | 0 | 0 |", "010/060/000"),
    ("d = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nseen = [[0] * m for _ in a]\nb = [[0, 5, 0]]", "050"),
];

/// A text, the code of its error, and the line and column, or zeros if it has no place.
#[rustfmt::skip]
const REFUSED: &[(&str, &str, usize, usize)] = &[
    ("2 1\n0\n1\n0", "ambiguous-number", 4, 1),
    ("2 1\n0\n1\n12", "ambiguous-number", 4, 1),
    ("# 0 1 0\n# 0 6 0", "ambiguous-hash", 1, 1),
    ("#010\n#060", "ambiguous-hash", 1, 1),
    ("# 2 3\n0 1 0\n0 6 0", "ambiguous-hash", 1, 1),
    ("0 1 0\n0 6 0\n\n0 0 0", "ambiguous-row", 4, 1),
    ("0 1 0\n\n0 6 0\n0 0 0", "ambiguous-row", 1, 1),
    ("2 3\n0 1 0\n0 6 0\n\n0 0 0", "ambiguous-row", 5, 1),
    ("0 1 0\n0 6 0\n\n0\n1\n0", "ambiguous-row", 4, 1),
    ("3 1\n0 1 0", "size-swapped", 1, 1),
    ("2 4\n0 1 0\n0 6 0", "size-mismatch", 1, 1),
    ("2 2\n0 1\n10", "size-mismatch", 1, 1),
    ("1 2\n0 1\n0 0", "size-mismatch", 3, 1),
    ("2 3\n[[0,1,0]]", "size-mismatch", 1, 1),
    ("2 3\n0 1\n0 6 0", "row-length", 2, 1),
    ("3 4 0 0 0 0 0 1 0 0 0 0 0", "cell-count", 1, 1),
    ("2 3 0 1 0 0 6", "cell-count", 1, 1),
    ("4 3 0 0 0 0 1 0 0 6 0", "cell-count", 1, 1),
    ("0 1 0 0\n0 6 0 0\n0\n0 0 0 0\n0 0 0 0", "ambiguous-row", 4, 1),
    ("0 1 0\n0 6 0\n3\n1", "ambiguous-row", 3, 1),
    ("0 1 0 0\n0 0 # NaN", "bad-cell", 2, 7),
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
    ("my board = 0 1 0\n0 6 0", "bad-cell", 1, 1),
    ("0 0 5\nand\n\n7 1 7\n0 7 0", "bad-cell", 4, 1),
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
    ("700\n100", "bad-cell", 1, 1),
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
    // A declared grid that is damaged, among others that are not.
    ("1 1\n5\n2 3\n0 1 0\nnext\n1 1\n5", "size-mismatch", 3, 1),
    ("1 1\n5\n\n2 3\nx x x\nx x x", "bad-cell", 5, 1),
    ("1 1\n5\n\n2 O\n0 1 0\n0 6 0", "unexpected", 4, 1),
    ("1 1\n5\n\n2 3", "size-mismatch", 4, 1),
    (r#"a = "1 1\n5"; b = "2 3\n0 1 0\n0 7 0";"#, "bad-cell", 1, 34),
    ("1 2 3\n2 0 1 0\n3 0 9 0", "bad-cell", 3, 5),
    ("1 1\n5\n\nInput: 3 4\n0 1 0 0\n0 6 0 0", "size-mismatch", 4, 8),
    // Two readings.
    ("0 1 0  0 6 0", "ambiguous-gap", 1, 1),
    ("0  0 1 0\n1  0 6 0", "ambiguous-gap", 1, 1),
    ("3\n1\n0 1 0\n0 6 0", "ambiguous-row", 1, 1),
    ("d = {{1,0,0,0},{1,0,1,0},{1,1,0,0},{1,1,1,0},{1,1,1,1}};", "ambiguous-list", 1, 6),
    (r#"{"grid": [[0,0,6],[0,1,0]], "cameras": [[1,1]]}"#, "ambiguous-list", 1, 41),
    ("1 2 0 5\n2 1 6 0", "ambiguous-size", 1, 1),
    ("0 1\n0 6", "ambiguous-size", 1, 1),
    ("0 1 0\n1 3\n0 6 0", "ambiguous-size", 2, 1),
    ("1 2 3\n0 0 6\n0 0 0", "ambiguous-labels", 1, 1),
    ("1 0 6\n2 0 0\n3 0 0", "ambiguous-labels", 1, 1),
    ("A,B,C\n0,0,6\n1,0,0\n2,0,0", "ambiguous-labels", 2, 1),
    ("0,0,1,2\n0,0,6,0\n1,0,0,0", "ambiguous-labels", 1, 1),
    ("0,1,0\n0,0,0\n,,\n0,6,0\n0,0,0", "ambiguous-gap", 4, 1),
    ("0 1 0\t# 1 0\n0 6 0\t0 6 0", "ambiguous-gap", 1, 1),
    ("int[][] d = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};", "ambiguous-list", 1, 14),
    ("a = [[0, 5, 0]]\nways = [[0, 2], [1, 3]]", "ambiguous-list", 2, 9),
    ("a = [[0, 5, 0]]\nways = [[1, 0, 1, 0], [0, 1, 0, 1]]", "ambiguous-list", 2, 9),
    ("1 2 3 4", "ambiguous-labels", 1, 1),
    // Edge rows that are partly cells.
    ("0 1 0 0\n0 nan inf nan", "bad-cell", 2, 3),
    ("wall door 0 0\n0 1 0 0", "bad-cell", 1, 1),
    ("0 1 0 0\n0 0 #N/A #REF!", "bad-cell", 2, 5),
    ("0 1 0 0 0 0\n0 x", "bad-cell", 2, 3),
    ("0 1 0 0\nnan inf null -", "bad-cell", 2, 1),
    ("0 1 0\n0 0 0\n...\n0 0 0\n0 6 0", "bad-cell", 3, 1),
    ("0 1 0 0\nwall 0 door x", "bad-cell", 2, 1),
    ("name,left,mid,right\n1,0,0,6\n2,3,0,0", "ambiguous-records", 1, 1),
    (",left,middle,right\nnorth,0,1,0\nsouth,0,6,0", "ambiguous-records", 1, 1),
    // Other things altogether.
    ("# 0 #\n0 0 0", "no-camera", 1, 1),
    ("1 3\n-1 0 -1", "no-camera", 2, 1),
    ("[[-1, 0, 6]]", "no-camera", 1, 2),
    ("\u{fffd}PNG\r\n\x1a\n\0\0\0\rIHDR", "picture-file", 0, 0),
    ("P1\n2 2\n0 1\n1 0", "picture-file", 0, 0),
    ("<svg viewBox=\"0 0 6 4\"></svg>", "picture-file", 1, 1),
    ("PK\x03\x04\x14\0\x06\0sheet", "binary-file", 0, 0),
    ("<map tilewidth=\"8\">\n<data>\n0,1,0,\n0,6,0\n</data>", "tile-map", 0, 0),
    ("<tr>\n<td>0</td>\n<td>1</td>\n</tr>", "html", 1, 1),
];

#[test]
fn these_are_read() {
    let wrong =
        READ.iter().map(|&(text, expected)| (text, expected, parse(text).map(|g| brief(&g))));
    let wrong = wrong.filter(|(_, expected, found)| found.as_deref() != Ok(expected));
    assert_none(wrong);
}

#[test]
fn these_are_refused_at_the_place() {
    assert_none(REFUSED.iter().filter_map(|&(text, code, line, column)| {
        let found = parse(text).map(|g| brief(&g)).map_err(|error| (error.code(), error.location));
        let location = (line > 0).then_some(Location::Text { line, column });
        (found != Err((code, location))).then_some((text, code, line, column, found))
    }));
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
fn that_caller_does_not_wait_for_a_third() {
    assert_eq!(read_one("1 1\n0\n1 1\n5\n1 1\n7").unwrap_err().code(), "several-grids");
}

#[test]
fn the_number_of_grids_has_a_limit() {
    assert_eq!(parse(&"1 1\n0\n".repeat(MAX_GRIDS)).unwrap().len(), MAX_GRIDS);
    for grid in ["1 1\n0\n", "[[0]]"] {
        let text = grid.repeat(MAX_GRIDS + 1);
        assert_eq!(parse(&text).unwrap_err().code(), "too-many-grids", "{grid}");
        assert_eq!(read_one(&text).unwrap_err().code(), "several-grids", "{grid}");
    }
}

#[test]
fn a_map_can_be_asked_for_alone() {
    let map = "\u{feff}\r\ntype octile\r\nheight 1\r\nwidth 2\r\nmap\r\n.@\r\n";
    assert_eq!(brief(&[read_map(map).unwrap()]), "06");
    assert_eq!(read_map("1 2\n0 6").unwrap_err().code(), "unexpected");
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
