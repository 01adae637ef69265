//! The command with no subcommand, run as users run it.

mod input;
mod output;
mod place;
mod plan;
mod stopping;

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// How a run ended.
#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn printing(stdout: &str) -> Self {
        Self { status: 0, stdout: stdout.into(), stderr: String::new() }
    }

    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        Self {
            status: output.status.code().expect("no signal ended it"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    fn assert_refused(&self, message: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{self:?}");
        assert!(self.stderr.contains(message), "{self:?}");
    }
}

/// Starts the command in this crate's `tests` folder, and gives it all its input.
fn start(args: &[&str], input: impl AsRef<[u8]>) -> Child {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gamsi"))
        .args(args)
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may rightly end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child
}

fn gamsi(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    Run::of(start(args, input))
}
