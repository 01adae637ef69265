//! Texts as solutions, blog posts and other programs have them.

use gamsi_grid::{Coded, Grid, parse};

/// Each starts with `=== name: result`. A result is grids, with `/` between rows, or an error's code.
const TEXTS: &str = include_str!("fixtures/pasted.txt");

fn brief(grid: &Grid) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<String>();
    grid.cells().chunks(grid.cols()).map(row).collect::<Vec<_>>().join("/")
}

#[test]
fn each_gives_its_grids_or_names_the_cause() {
    let mut wrong = Vec::new();
    for case in format!("\n{TEXTS}").split("\n=== ").skip(1) {
        let (heading, text) = case.split_once('\n').unwrap();
        let found = match parse(text) {
            Ok(grids) => grids.iter().map(brief).collect::<Vec<_>>().join(" "),
            Err(error) => error.code().to_owned(),
        };
        if !heading.trim_end().ends_with(&format!(": {found}")) {
            wrong.push(format!("{heading}, but found {found}"));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
