//! Makes the runs that a trial asks for, on every core.

use super::program::Program;
use gamsi_judge::{Run, Stage, Task, Trial};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::collections::VecDeque;
use std::io;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

/// Runs the trial to its end, or until Ctrl-C.
pub fn conduct(trial: &mut Trial, program: &Program, jobs: NonZero<usize>) -> io::Result<()> {
    let (interrupted, bar) = (&interruption()?, progress_bar());
    thread::scope(|scope| {
        let mut started = VecDeque::<Job>::new();
        loop {
            let upcoming: Vec<_> = trial.upcoming().take(jobs.get()).collect();
            let wanted = started.iter().zip(&upcoming).take_while(|(job, task)| job.task == **task);
            started.truncate(wanted.count());
            for task in upcoming.into_iter().skip(started.len()) {
                let (wanted, copy) = (Arc::new(()), task.clone());
                let job = Arc::downgrade(&wanted);
                let cancelled = move || job.strong_count() == 0 || interrupted.load(Relaxed);
                let thread = scope.spawn(move || program.run(&copy, cancelled));
                started.push_back(Job { task, thread, _wanted: wanted });
            }
            let Some(job) = started.pop_front() else { return Ok(()) };
            match job.thread.join().expect("a run does not panic")? {
                Some(run) if !interrupted.load(Relaxed) => trial.record(&run),
                _ => return Ok(()),
            }
            show(trial, &bar);
        }
    })
}

/// A run that was started ahead. Dropping it stops the program.
struct Job<'scope> {
    task: Task,
    thread: ScopedJoinHandle<'scope, io::Result<Option<Run>>>,
    _wanted: Arc<()>,
}

/// Each run has a process group of its own, which the terminal's signals do not reach.
fn interruption() -> io::Result<Arc<AtomicBool>> {
    let interrupted = Arc::default();
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&interrupted))?;
    Ok(interrupted)
}

fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg}, {elapsed}").expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    bar.set_message("Judging");
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

fn show(trial: &Trial, bar: &ProgressBar) {
    let progress = trial.progress();
    bar.set_message(match (progress.stage, trial.smallest()) {
        (Stage::Shrinking, Some(failure)) => {
            let (rows, cols) = (failure.grid.rows(), failure.grid.cols());
            format!("Found a failure. Shrinking it: {rows} by {cols}")
        }
        (Stage::Diagnosing, _) => format!("Found a failure. Asking why: grid {}", progress.done),
        _ => format!("Judging: {} of {} grids", progress.done, progress.total),
    });
}
