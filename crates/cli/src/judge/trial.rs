//! Tries grids on every core, and shrinks the first that fails.

use super::program::{End, Program, Run};
use super::verdict::Verdict;
use gamsi_cases::{Tester, shrink};
use gamsi_grid::Grid;
use gamsi_solver::Solution;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, thread};

/// How the program did.
pub struct Outcome {
    /// How many grids it passed before its first failure.
    pub passed: usize,
    /// The longest that it took on a grid that it passed.
    pub slowest: Duration,
    pub counterexample: Option<Counterexample>,
    /// Whether Ctrl-C cut the shrinking short.
    pub interrupted: bool,
}

/// A grid, its answer, and what the program did instead.
#[derive(Clone)]
pub struct Counterexample {
    pub grid: Grid,
    pub solution: Solution,
    pub verdict: Verdict,
    pub run: Run,
}

/// Why the program could not be judged.
pub enum Halt {
    Interrupted,
    Io(io::Error),
}

pub struct Trial<'a> {
    program: Program<'a>,
    time_limit: Option<Duration>,
    /// A shorter limit, while a time-out is shrunk.
    hurry: Option<Duration>,
    jobs: NonZero<usize>,
    interrupted: Arc<AtomicBool>,
    progress: ProgressBar,
    slowest: Mutex<Duration>,
    latest: Option<Counterexample>,
}

impl<'a> Trial<'a> {
    pub fn new(
        program: Program<'a>,
        time_limit: Option<Duration>,
        jobs: NonZero<usize>,
    ) -> io::Result<Self> {
        // Each run has a process group of its own, which the terminal's signals do not reach.
        let interrupted = Arc::default();
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&interrupted))?;
        Ok(Self {
            program,
            time_limit,
            hurry: None,
            jobs,
            interrupted,
            progress: ProgressBar::no_length().with_finish(ProgressFinish::AndClear),
            slowest: Mutex::default(),
            latest: None,
        })
    }

    pub fn judge(mut self, grids: &[Grid], seed: u64) -> Result<Outcome, Halt> {
        self.progress.set_length(grids.len() as u64);
        self.show("Judging [{bar:30}] {pos}/{len} grids, {elapsed}");
        let passed = self.first_failure(grids)?.unwrap_or(grids.len());
        let slowest = *self.slowest.lock().unwrap();
        let interrupted = match self.shrink_latest(seed, slowest) {
            Ok(()) => false,
            Err(Halt::Interrupted) => true,
            Err(halt) => return Err(halt),
        };
        let counterexample = self.latest;
        Ok(Outcome { passed, slowest, counterexample, interrupted })
    }

    fn show(&self, template: &str) {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        self.progress.set_style(style.progress_chars("=> "));
        self.progress.reset();
        self.progress.enable_steady_tick(Duration::from_millis(200));
    }

    fn shrink_latest(&mut self, seed: u64, slowest: Duration) -> Result<(), Halt> {
        let Some(first) = self.latest.clone() else {
            return Ok(());
        };
        self.show("Found a failure. Shrinking it: {msg}, {pos} runs, {elapsed}");
        if first.verdict == Verdict::TimeOut {
            // Every cut that still hangs would cost the whole limit. So cut under a short one,
            // and believe the result only if it fails under the whole limit too.
            self.hurry = Some((slowest * 4).max(Duration::from_millis(500)));
            let shrunk = shrink(first.grid.clone(), seed, self);
            self.hurry = None;
            self.latest = Some(first.clone());
            let shrunk = shrunk?;
            if shrunk == first.grid || self.first_failure(&[shrunk])?.is_some() {
                return Ok(());
            }
        }
        shrink(first.grid, seed, self).map(drop)
    }

    fn time_limit(&self, grid: &Grid) -> Duration {
        // A correct Python solution can take seconds over the 65,536 ways to aim 8 cameras.
        let usual = Duration::from_secs(if grid.cameras().count() < 7 { 10 } else { 30 });
        let limit = self.time_limit.unwrap_or(usual);
        self.hurry.map_or(limit, |hurry| hurry.min(limit))
    }

    fn test(
        &self,
        grid: &Grid,
        cancelled: impl Fn() -> bool,
    ) -> io::Result<Option<Counterexample>> {
        let run = self.program.run(&grid.to_string(), self.time_limit(grid), cancelled)?;
        let solution = gamsi_solver::solve(grid, &[]).expect("there are no locks to refuse");
        let verdict = Verdict::of(&run, solution.blind);
        if verdict.is_none() && run.end != End::Cancelled {
            let mut slowest = self.slowest.lock().unwrap();
            *slowest = run.time.max(*slowest);
        }
        self.progress.inc(1);
        Ok(verdict.map(|verdict| Counterexample { grid: grid.clone(), solution, verdict, run }))
    }
}

impl Tester for Trial<'_> {
    type Error = Halt;

    /// A failure cancels only the grids after it, so the result does not depend on timing.
    fn first_failure(&mut self, grids: &[Grid]) -> Result<Option<usize>, Halt> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(grids.len()));
        let work = || loop {
            let index = next.fetch_add(1, Relaxed);
            let cancelled = || index >= end.load(Relaxed) || self.interrupted.load(Relaxed);
            if cancelled() {
                return None;
            }
            if let Some(failure) = self.test(&grids[index], cancelled).transpose() {
                end.fetch_min(index, Relaxed);
                return Some((index, failure));
            }
        };
        let first = thread::scope(|scope| {
            let jobs = self.jobs.get().min(grids.len());
            let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            let failures = workers.into_iter().filter_map(|worker| worker.join().unwrap());
            failures.min_by_key(|&(index, _)| index)
        });
        if self.interrupted.load(Relaxed) {
            return Err(Halt::Interrupted);
        }
        let Some((index, failure)) = first else {
            return Ok(None);
        };
        self.latest = Some(failure.map_err(Halt::Io)?);
        let (rows, cols) = (grids[index].rows(), grids[index].cols());
        self.progress.set_message(format!("{rows} by {cols}"));
        Ok(Some(index))
    }
}
