//! Runs the learner's program once, and leaves nothing of it running.

use gamsi_judge::{End, OUTPUT_LIMIT, Run, Task, exception_line};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// How often a silent program is checked on.
const POLL: Duration = Duration::from_millis(10);

/// A command line, which is run without a shell.
pub struct Program<'a> {
    words: &'a [OsString],
    /// Whether a child has left the program's process group and kept its output open.
    leaves_strays: AtomicBool,
}

impl<'a> Program<'a> {
    /// The first word names the program.
    pub fn new(words: &'a [OsString]) -> Self {
        Self { words, leaves_strays: AtomicBool::new(false) }
    }

    /// Runs until the program ends or passes a limit. There is no run if `cancelled` says so first.
    pub fn run(&self, task: &Task, cancelled: impl Fn() -> bool) -> io::Result<Option<Run>> {
        // A grid fits in a pipe's buffer, so a program that never reads cannot block this.
        let (input, (stdin, mut feed)) = (task.grid.to_string(), io::pipe()?);
        feed.write_all(input.as_bytes())?;
        drop(feed);

        let started = Instant::now();
        let (mut family, mut output) = self.start(stdin.try_clone()?)?;
        let end = loop {
            if output.receive(POLL) == Err(RecvTimeoutError::Disconnected) {
                // A program closes its output a moment before it can be waited for.
                thread::sleep((started.elapsed() / 16).min(POLL));
            }
            if output.flooded() {
                break End::Flooded;
            } else if let Some(status) = family.0.inner_mut().try_wait()? {
                break if status.success() {
                    End::Exited
                } else {
                    End::Crashed(status.to_string())
                };
            } else if cancelled() {
                return Ok(None);
            } else if started.elapsed() > task.time_limit {
                break End::TimedOut;
            }
        };
        let time = started.elapsed();
        drop(family);
        self.read_the_rest(&mut output);
        Ok(Some(Run {
            end: if output.flooded() { End::Flooded } else { end },
            time,
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: output.exception + &String::from_utf8_lossy(&output.stderr),
            read_input: io::read_to_string(stdin)?.len() < input.len(),
        }))
    }

    fn start(&self, stdin: io::PipeReader) -> io::Result<(Family, Output)> {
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
        let (stdout, stderr, exception) = Default::default();
        Ok((family, Output { chunks, stdout, stderr, exception }))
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
    /// Its end, as long as standard output may be.
    stderr: Vec<u8>,
    /// The line that named an exception before that, as above a very long trace.
    exception: String,
}

impl Output {
    fn receive(&mut self, timeout: Duration) -> Result<(), RecvTimeoutError> {
        match self.chunks.recv_timeout(timeout)? {
            Chunk::Stdout(bytes) => self.stdout.extend(bytes),
            Chunk::Stderr(bytes) => {
                self.stderr.extend(bytes);
                let excess = self.stderr.len().saturating_sub(OUTPUT_LIMIT);
                let lost = self.stderr[excess..].iter().take_while(|&&byte| byte != b'\n').count();
                let lost = String::from_utf8_lossy(&self.stderr[..excess + lost]);
                if let Some(line) = exception_line(&lost).filter(|_| excess > 0) {
                    self.exception = format!("{line}\n");
                }
                self.stderr.drain(..excess);
            }
        }
        Ok(())
    }

    fn flooded(&self) -> bool {
        self.stdout.len() > OUTPUT_LIMIT
    }
}
