//! `--show` and `--json`.

use crate::gamsi;
use serde_json::{Value, json};

const GRID: &str = "2 4\n0 0 3 6\n0 6 0 0\n";

#[test]
fn show_draws_the_answer_under_its_number() {
    let stdout = gamsi(&["--show"], GRID).stdout;
    let (picture, legend) = stdout.split_once("\n\n").unwrap();
    assert_eq!(picture, "2\n# # 3SW 6\n0 6 #   0");
    assert!(legend.starts_with("# watched"));
}

#[test]
fn json_is_one_solution_a_line() {
    let stdout = gamsi(&["--json"], GRID.repeat(2)).stdout;
    let solutions: Vec<Value> = stdout.lines().map(|line| line.parse().unwrap()).collect();
    let expected = json!({
        "blind": 2, "lowerBound": 2, "optimal": true, "rows": 2, "cols": 4,
        "cameras": [{ "row": 0, "col": 2, "type": 3, "facing": "SW" }],
        "coverage": [1, 1, 0, 0, 0, 0, 1, 0],
    });
    assert_eq!(solutions, [expected.clone(), expected]);
}
