//! The records of `www/src/judge/types.ts`. Times are in milliseconds.

use gamsi_binding::Bytes;
use gamsi_grid::{Camera, Direction, Document, Grid};
use gamsi_judge::{End, Failed, Outcome, Run, Symptom, Task, Verdict, Words};
use gamsi_solver::{Solution, seen_from};
use serde::{Deserialize, Serialize};
use std::time::Duration;

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WireTask {
    input: String,
    time_limit: f64,
}

impl From<Task> for WireTask {
    fn from(task: Task) -> Self {
        Self { input: task.grid.to_string(), time_limit: milliseconds(task.time_limit) }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WireRun {
    end: WireEnd,
    time: f64,
    stdout: String,
    stderr: String,
    read_input: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum WireEnd {
    Exited,
    Crashed,
    TimedOut,
    Flooded,
}

impl From<WireRun> for Run {
    fn from(WireRun { end, time, stdout, stderr, read_input }: WireRun) -> Self {
        let end = match end {
            WireEnd::Exited => End::Exited,
            WireEnd::Crashed => End::Crashed(String::new()),
            WireEnd::TimedOut => End::TimedOut,
            WireEnd::Flooded => End::Flooded,
        };
        Self { end, time: Duration::from_millis(time as u64), stdout, stderr, read_input }
    }
}

#[derive(Serialize)]
pub struct WireSolvedGrid<'a> {
    text: String,
    rows: usize,
    cols: usize,
    cells: Bytes<'a>,
    coverage: Bytes<'a>,
    facings: Vec<&'static str>,
    rays: Vec<[usize; 4]>,
    blind: u32,
    link: String,
}

impl<'a> WireSolvedGrid<'a> {
    pub fn new(grid: &'a Grid, solution: &'a Solution) -> Self {
        Self {
            text: grid.to_string(),
            rows: grid.rows(),
            cols: grid.cols(),
            cells: Bytes(grid.cells()),
            coverage: Bytes(&solution.coverage),
            facings: solution.facings.iter().map(|facing| facing.name()).collect(),
            rays: rays(grid, solution),
            blind: solution.blind,
            link: Document::from(grid.clone()).to_link(),
        }
    }
}

fn rays(grid: &Grid, solution: &Solution) -> Vec<[usize; 4]> {
    let mut rays = Vec::new();
    for (Camera { row, col, .. }, facing) in grid.cameras().zip(&solution.facings) {
        let ways = Direction::ALL.into_iter().filter(|&way| facing.looks(way));
        let ends = ways.filter_map(|way| seen_from(grid, row, col, way).last());
        rays.extend(ends.map(|end| [row, col, end / grid.cols(), end % grid.cols()]));
    }
    rays
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum WireOutcome<'a> {
    Passed { verdict: &'static str, total: usize, slowest: f64 },
    NotStarted { verdict: &'static str, stderr: &'a str, exception: Option<&'a str> },
    Failed(Box<WireFailure<'a>>),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WireFailure<'a> {
    verdict: Verdict,
    symptom: Symptom,
    headline: Words,
    number: usize,
    total: usize,
    shrunk: bool,
    grid: WireSolvedGrid<'a>,
    stdout: &'a str,
    stderr: &'a str,
    time_limit: f64,
    exception: Option<&'a str>,
    cause: Option<WireCause<'a>>,
}

#[derive(Serialize)]
struct WireCause<'a> {
    code: &'a str,
    en: &'a str,
    ko: &'a str,
}

impl<'a> WireOutcome<'a> {
    pub fn new(outcome: &'a Outcome, total: usize) -> Self {
        match outcome {
            Outcome::Passed { slowest } => {
                Self::Passed { verdict: "passed", total, slowest: milliseconds(*slowest) }
            }
            Outcome::NotStarted(Run { stderr, .. }) => {
                let exception = gamsi_judge::exception_line(stderr);
                Self::NotStarted { verdict: "not-started", stderr, exception }
            }
            Outcome::Failed(failed) => Self::Failed(Box::new(WireFailure::new(failed, total))),
        }
    }
}

impl<'a> WireFailure<'a> {
    fn new(
        Failed { number, counterexample: failure, shrunk, cause }: &'a Failed,
        total: usize,
    ) -> Self {
        Self {
            verdict: failure.symptom.verdict(),
            symptom: failure.symptom,
            headline: failure.symptom.headline(),
            number: *number,
            total,
            shrunk: *shrunk,
            grid: WireSolvedGrid::new(&failure.grid, &failure.solution),
            stdout: &failure.run.stdout,
            stderr: &failure.run.stderr,
            time_limit: milliseconds(failure.time_limit),
            exception: failure.exception(),
            cause: cause.as_ref().map(|cause| WireCause {
                code: cause.code,
                en: &cause.words.en,
                ko: &cause.words.ko,
            }),
        }
    }
}
