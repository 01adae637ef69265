//! `gamsi judge` and `gamsi generate`, run as a learner and a teacher run them.

mod generate;
mod java;
mod learner;
mod mistakes;
mod processes;
mod reports;

use serde_json::Value;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

/// The program in `learner.rs`, compiled.
static LEARNER: LazyLock<PathBuf> = LazyLock::new(|| {
    // A folder for each process, since a test runner may start one for each test.
    let name = format!("learner-{}", std::process::id());
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    let program = folder.join(format!("learner{EXE_SUFFIX}"));
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/judge/learner.rs");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-O", "-Cstrip=symbols", "-o"]).args([&program, &source]);
    assert!(rustc.status().unwrap().success());
    program
});

fn gamsi(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamsi"));
    command.args(args).env_remove("GAMSI_SITE");
    command
}

fn judge(options: &[&str], habit: &[&str]) -> Command {
    let mut command = gamsi(&["judge"]);
    command.args(options).arg("--").arg(&*LEARNER).args(habit);
    command
}

/// The exit status, standard output and standard error.
fn finish(command: &mut Command) -> (i32, String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (status.code().unwrap(), text(stdout), text(stderr))
}

/// What `--json` says of a program that must fail.
fn counterexample(options: &[&str], habit: &[&str]) -> Value {
    let (status, stdout, stderr) = finish(&mut judge(&[options, &["--json"]].concat(), habit));
    assert_eq!(status, 1, "{habit:?}: {stdout}{stderr}");
    let report: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!(report["passed"], false);
    report["counterexample"].clone()
}
