//! With its defaults, the judge catches every known mistake, and names it.

use super::Mistake::{self, *};
use super::{Table, all};
use crate::{End, Outcome, Run, Settings, Trial, best_facings};
use gamsi_cases::Kind;
use gamsi_grid::{CameraType, FLOOR, Grid};
use std::sync::LazyLock;
use std::time::Duration;

/// The smallest failure, and the code of its cause.
fn judge(program: impl Fn(&Grid) -> i64) -> (Grid, Option<&'static str>) {
    static FRESH: LazyLock<Trial> = LazyLock::new(|| Trial::new(Settings::default()));
    let mut trial = FRESH.clone();
    while let Some(task) = { trial.upcoming().next() } {
        let (stdout, stderr) = (program(&task.grid).to_string(), String::new());
        trial.record(&Run {
            end: End::Exited,
            time: Duration::ZERO,
            stdout,
            stderr,
            read_input: true,
        });
    }
    match trial.outcome() {
        Some(Outcome::Failed(failed)) => {
            (failed.counterexample.grid, failed.cause.map(|cause| cause.code))
        }
        other => panic!("{other:?}"),
    }
}

/// A table in no regular order.
fn shuffled(seed: usize) -> Table {
    CameraType::ALL.into_iter().fold(Table::clockwise(), |table, kind| {
        let tables: Vec<_> = table.reorderings(kind).collect();
        tables[(seed * (6 + kind.cell() as usize) + seed / 3) % tables.len()].clone()
    })
}

#[test]
fn every_mistake_is_named_and_shown_on_a_grid_from_which_nothing_can_go() {
    let mut misnamed = Vec::new();
    for (index, mistake) in all().into_iter().enumerate() {
        let table = shuffled(index);
        let fails = |grid: &Grid| mistake.answer(grid, &table) != best_facings(grid).blind.into();
        let (grid, code) = judge(|grid| mistake.answer(grid, &table));
        assert!(fails(&grid) && !cuts(&grid).iter().any(fails), "{mistake:?}\n{grid}");
        if code != Some(mistake.cause().code) {
            misnamed.push((mistake, code));
        }
    }
    assert_eq!(misnamed, []);
}

#[test]
fn a_search_that_is_cut_off_is_caught_in_any_order_of_directions() {
    let cases = Settings::default().cases();
    for table in Table::clockwise().reorderings(CameraType::OneWay) {
        for mistake in [CutOffAfter(32_768), CutOffAfter(65_535)] {
            let fails = |grid| mistake.answer(grid, &table) != best_facings(grid).blind.into();
            assert!(cases.iter().any(|case| case.kind == Kind::LastLeaf && fails(&case.grid)));
        }
    }
}

#[test]
fn answers_that_are_only_nearly_those_of_a_mistake_name_nothing() {
    let answer = |mistake: Mistake, grid: &Grid| mistake.answer(grid, &Table::clockwise());
    let right = |grid: &Grid| i64::from(best_facings(grid).blind);
    let programs: [&dyn Fn(&Grid) -> i64; 5] = [
        &|grid| right(grid) + 1,
        &|grid| right(grid) + i64::from(grid.rows() == 7),
        &|grid| right(grid) + i64::from(grid.cameras().count() == 6),
        &|grid| answer(StoppedAtCamera, grid).max(answer(RayCappedAt(6), grid)),
        &|grid| if grid.rows() == 8 { right(grid) } else { answer(WallSkipped, grid) },
    ];
    for (index, program) in programs.into_iter().enumerate() {
        assert_eq!(judge(program).1, None, "program {index}");
    }
}

#[test]
fn one_answer_to_everything_is_called_that() {
    assert_eq!(judge(|_| 0).1, Some("constant-answer"));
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
