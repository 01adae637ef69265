//! Runs the learner's program once, and leaves nothing of it running.

use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// A program that prints more than this is stopped. Of standard error, this much of the end is
/// kept.
const OUTPUT_LIMIT: usize = 64 * 1024;
/// How often a silent program is checked on.
const POLL: Duration = Duration::from_millis(10);

/// A command line, which is run without a shell.
pub struct Program<'a> {
    words: &'a [OsString],
    /// Whether a child has left the program's process group and kept its output open.
    leaves_strays: AtomicBool,
}

/// Why a run is over.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    TimedOut(Duration),
    Flooded,
    Cancelled,
}

/// What a program did with one input.
#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
}

impl<'a> Program<'a> {
    /// The first word names the program.
    pub fn new(words: &'a [OsString]) -> Self {
        Self { words, leaves_strays: AtomicBool::new(false) }
    }

    /// Runs until the program ends, passes a limit, or `cancelled` says so.
    pub fn run(
        &self,
        input: &str,
        time_limit: Duration,
        cancelled: impl Fn() -> bool,
    ) -> io::Result<Run> {
        let started = Instant::now();
        let (mut family, mut output) = self.start(input)?;
        let end = loop {
            if output.receive(POLL) == Err(RecvTimeoutError::Disconnected) {
                // A program closes its output a moment before it can be waited for.
                thread::sleep((started.elapsed() / 16).min(POLL));
            }
            if output.flooded() {
                break End::Flooded;
            } else if let Some(status) = family.0.inner_mut().try_wait()? {
                break End::Exited(status);
            } else if cancelled() {
                break End::Cancelled;
            } else if started.elapsed() > time_limit {
                break End::TimedOut(time_limit);
            }
        };
        let time = started.elapsed();
        drop(family);
        self.read_the_rest(&mut output);
        Ok(Run {
            end: if output.flooded() { End::Flooded } else { end },
            time,
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        })
    }

    fn start(&self, input: &str) -> io::Result<(Family, Output)> {
        // A grid fits in a pipe's buffer, so a program that never reads cannot block this.
        let (stdin, mut feed) = io::pipe()?;
        feed.write_all(input.as_bytes())?;
        drop(feed);

        let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(stdin).stdout(stdout_end).stderr(stderr_end);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let family = Family(command.spawn()?);

        let (sender, chunks) = mpsc::sync_channel(4);
        forward(stdout, Chunk::Stdout, sender.clone());
        forward(stderr, Chunk::Stderr, sender);
        Ok((family, Output { chunks, stdout: Vec::new(), stderr: Vec::new() }))
    }

    /// Reads until the pipes close, which they do at once unless a stray process holds them.
    fn read_the_rest(&self, output: &mut Output) {
        let patience = if self.leaves_strays.load(Relaxed) { 100 } else { 3000 };
        let deadline = Instant::now() + Duration::from_millis(patience);
        while !output.flooded() && output.receive(POLL) != Err(RecvTimeoutError::Disconnected) {
            if Instant::now() > deadline {
                return self.leaves_strays.store(true, Relaxed);
            }
        }
    }
}

/// A process and its descendants, which are all killed when this is dropped.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only when there is nobody left to kill or wait for.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
        let _ = self.0.wait();
    }
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// Sends on what comes out of a pipe, until it closes or nobody listens.
fn forward(mut pipe: io::PipeReader, label: fn(Vec<u8>) -> Chunk, sender: SyncSender<Chunk>) {
    thread::spawn(move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send(label(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

struct Output {
    chunks: Receiver<Chunk>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Output {
    fn receive(&mut self, timeout: Duration) -> Result<(), RecvTimeoutError> {
        match self.chunks.recv_timeout(timeout)? {
            Chunk::Stdout(bytes) => self.stdout.extend(bytes),
            Chunk::Stderr(bytes) => {
                self.stderr.extend(bytes);
                self.stderr.drain(..self.stderr.len().saturating_sub(OUTPUT_LIMIT));
            }
        }
        Ok(())
    }

    fn flooded(&self) -> bool {
        self.stdout.len() > OUTPUT_LIMIT
    }
}
