//! Runs a search against the clock and Ctrl-C, with progress on a terminal.

use gamsi_search::Search;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// Roughly the microseconds between two looks at the clock.
const STEP_BUDGET: u32 = 2_000;
/// A search that ends sooner than this shows no progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// When to stop short of a proof.
#[derive(clap::Args, Default)]
pub struct Limit {
    /// Give the best answer so far after this long on a grid: 10, 0.5, 200ms, 30s or 5m
    #[arg(long, value_name = "SECONDS", value_parser = parse_duration)]
    time_limit: Option<Duration>,
}

impl Limit {
    /// Steps until a proof, the time limit or Ctrl-C. `label` starts the line of progress.
    pub fn run(&self, search: &mut impl Search, label: &str) {
        let interrupted = LazyLock::force(&INTERRUPTED);
        let start = Instant::now();
        let mut line = ProgressLine::default();
        let mut next_report = PROGRESS_INTERVAL;
        while !search.step(STEP_BUDGET) && !interrupted.load(Ordering::Relaxed) {
            let elapsed = start.elapsed();
            if self.time_limit.is_some_and(|limit| elapsed >= limit) {
                break;
            }
            if elapsed >= next_report
                && io::stderr().is_terminal()
                && let Some(progress) = search.progress()
            {
                let (best, bound) = (progress.best(), progress.bound());
                next_report = elapsed + PROGRESS_INTERVAL;
                let seconds = elapsed.as_secs();
                line.show(&format!(
                    "{label}best {best}, bound {bound}, {seconds} s (Ctrl-C stops)"
                ));
            }
        }
    }
}

/// Set by Ctrl-C. The handler waits for the first search, so Ctrl-C still ends a wait for input.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::default();
    // Without a handler Ctrl-C ends the command at once, which is no reason not to solve.
    let _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&flag));
    flag
});

/// A line on standard error that is rewritten in place, and erased when dropped.
#[derive(Default)]
pub struct ProgressLine {
    width: usize,
}

impl ProgressLine {
    /// Callers check that standard error is a terminal.
    pub fn show(&mut self, text: &str) {
        self.width = self.width.max(text.len());
        let _ = io::stderr().write_all(format!("\r{text:0$}", self.width).as_bytes());
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.width > 0 {
            // Spaces work on every console. Two more cover the `^C` that a terminal echoes.
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.width + 2));
        }
    }
}

/// Reads a number of seconds, or a number with the unit `ms`, `s` or `m`.
pub fn parse_duration(text: &str) -> Result<Duration, &'static str> {
    let (number, seconds) = [("ms", 0.001), ("s", 1.0), ("m", 60.0)]
        .into_iter()
        .find_map(|(unit, seconds)| Some((text.strip_suffix(unit)?, seconds)))
        .unwrap_or((text, 1.0));
    let number = number.trim().parse::<f64>().ok();
    number
        .and_then(|number| Duration::try_from_secs_f64(number * seconds).ok())
        .ok_or("expected a time such as 10, 0.5, 200ms, 30s or 5m")
}

/// Reads how many cameras a search may use.
pub fn parse_count(text: &str) -> Result<u32, &'static str> {
    text.parse().or(Err("expected a number of cameras, 0 or more"))
}
