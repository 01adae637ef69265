//! Ending early: the time limit, Ctrl-C and a closed pipe.

use crate::{Run, gamsi, start};
use gamsi_cases::Recipe;
use gamsi_grid::CameraType;
use std::io::Read;
use std::process::Child;

const EASY: &str = "1 3\n0 1 0\n";

/// An open hall crowded with one-way cameras, far from a quick proof.
fn hard() -> String {
    let types = &[CameraType::OneWay];
    let recipe = Recipe { rows: 200, cols: 200, wall_percent: 0, cameras: 400, types };
    recipe.grid(1).unwrap().to_string()
}

/// Waits for the answer to [`EASY`].
fn await_first_answer(child: &mut Child) {
    let mut answer = [0; 2];
    child.stdout.as_mut().unwrap().read_exact(&mut answer).unwrap();
    assert_eq!(&answer, b"1\n");
}

#[test]
fn the_time_limit_gives_the_best_answer_and_its_bound() {
    let run = gamsi(&["--json", "--time-limit", "20ms"], hard());
    let solution: serde_json::Value = run.stdout.parse().unwrap();
    let (blind, bound) = (&solution["blind"], &solution["lowerBound"]);
    assert_eq!((run.status, &solution["optimal"]), (3, &false.into()));
    let message =
        format!("gamsi: not proved: {blind} is the best found, and the lower bound is {bound}\n");
    assert_eq!(run.stderr, message);
}

#[test]
fn each_grid_has_its_own_time() {
    let run = gamsi(&["--time-limit", "0"], hard() + EASY);
    assert_eq!((run.status, run.stdout.lines().nth(1)), (3, Some("1")));
    assert!(run.stderr.starts_with("gamsi: grid 1 of 2: not proved"));
    assert_eq!(run.stderr.lines().count(), 1);
}

#[test]
fn a_proof_within_the_limit_is_a_success() {
    assert_eq!(gamsi(&["--time-limit", "5m"], EASY), Run::printing("1\n"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_best_answer() {
    let mut child = start(&[], EASY.to_owned() + &hard());
    await_first_answer(&mut child);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("kill -INT {}", child.id())]);
    assert!(shell.status().unwrap().success());
    let run = Run::of(child);
    assert_eq!(run.status, 3);
    let message = format!("not proved: {} is the best", run.stdout.trim());
    assert!(run.stderr.contains(&message), "{run:?}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    // The pictures are far more than a pipe holds.
    let floor = format!("512 512\n{}", ("0".repeat(512) + "\n").repeat(512));
    let mut child = start(&["--show"], EASY.to_owned() + &floor.repeat(4));
    await_first_answer(&mut child);
    drop(child.stdout.take());
    assert_eq!(Run::of(child), Run::printing(""));
}
