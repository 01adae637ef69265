//! With its defaults, the judge passes a correct program and catches every known mistake.

use crate::learner::mistake::{MISTAKES, Mistake};
use crate::learner::search::answer;
use crate::{counterexample, finish, judge};
use gamsi_grid::{FLOOR, Grid, parse, within_problem_limits};
use gamsi_textbook::backtracking;
use std::panic::catch_unwind;

#[test]
fn a_correct_program_passes() {
    let (status, stdout, stderr) = finish(&mut judge(&["--json"], &["correct"]));
    assert_eq!(stdout, "{\"passed\":true,\"counterexample\":null}\n");
    assert_eq!((status, &*stderr), (0, ""));
}

#[test]
fn every_mistake_is_caught_on_a_grid_from_which_nothing_can_go() {
    for &mistake in MISTAKES {
        let found = counterexample(&[], &[&format!("{mistake:?}")]);
        let grid = &parse(found["grid"].as_str().unwrap()).unwrap()[0];
        assert!(within_problem_limits(grid));
        assert_eq!(found["expected"], backtracking(grid, &[]).blind);
        assert!(fails(grid, mistake), "{mistake:?} passes\n{grid}");
        for smaller in cuts(grid) {
            assert!(!fails(&smaller, mistake), "{mistake:?} fails\n{smaller}");
        }
    }
}

#[test]
fn the_counterexample_does_not_depend_on_the_number_of_jobs() {
    let [one, many] =
        ["1", "7"].map(|jobs| counterexample(&["--jobs", jobs], &["SharedCellsErased"]));
    assert_eq!(one, many);
}

fn fails(grid: &Grid, mistake: Mistake) -> bool {
    let actual = catch_unwind(|| answer(&grid.to_string(), Some(mistake)));
    actual.ok() != Some(backtracking(grid, &[]).blind as i32)
}

/// The grid without each of its rows, columns, walls and cameras in turn.
fn cuts(grid: &Grid) -> Vec<Grid> {
    let (rows, cols, cells) = (grid.rows(), grid.cols(), grid.cells());
    let keep = |kept: &dyn Fn(usize) -> bool| {
        (0..cells.len()).filter(|&at| kept(at)).map(|at| cells[at]).collect()
    };
    let no_row = (0..rows).map(|row| Grid::new(rows - 1, cols, keep(&|at| at / cols != row)));
    let no_col = (0..cols).map(|col| Grid::new(rows, cols - 1, keep(&|at| at % cols != col)));
    let no_piece = (0..cells.len())
        .filter(|&at| cells[at] != FLOOR)
        .map(|at| Grid::new(rows, cols, [&cells[..at], &[FLOOR], &cells[at + 1..]].concat()));
    no_row.chain(no_col).chain(no_piece).flatten().collect()
}
