//! Programs that misbehave are stopped, with all that they started.

use crate::{counterexample, finish, gamsi, judge};
use std::io::{ErrorKind, Read};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

/// Where the learner's child connects, and stays connected for as long as it lives.
fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

fn assert_dies(mut child: TcpStream) {
    child.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let read = child.read(&mut [0]).map_err(|error| error.kind());
    assert!(matches!(read, Ok(0) | Err(ErrorKind::ConnectionReset)), "{read:?}");
}

#[test]
fn a_hang_is_a_time_out_and_is_shrunk() {
    let found = counterexample(&["--time-limit", "5"], &["hangs-on-type-four"]);
    assert_eq!([&found["verdict"], &found["grid"]], ["time-out", "1 1\n4\n"]);
}

#[test]
fn a_flood_is_cut_short() {
    let found = counterexample(&[], &["floods"]);
    assert_eq!(found["verdict"], "extra-output");
    assert!(found["actual"].as_str().unwrap().len() < 100_000);
}

#[test]
fn a_program_that_never_reads_is_judged_by_what_it_prints() {
    let found = counterexample(&[], &["never-reads"]);
    assert_eq!([&found["verdict"], &found["actual"]], ["wrong-answer", "1"]);
}

#[test]
fn children_die_when_the_program_ends_or_times_out() {
    for (habit, limit, status) in [("leaves-a-child", "60", 0), ("hangs-with-a-child", "5", 1)] {
        let (listener, address) = listen();
        let options = ["--count", "1", "--time-limit", limit];
        assert_eq!(finish(&mut judge(&options, &[habit, &address])).0, status);
        assert_dies(listener.accept().unwrap().0);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_stops_the_judge_and_the_program() {
    use std::process::{Command, Stdio};
    for signal in ["INT", "TERM", "HUP"] {
        let (listener, address) = listen();
        let mut command = judge(&["--time-limit", "5m"], &["hangs-with-a-child", &address]);
        let running = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let child = listener.accept().unwrap().0;
        let kill = format!("kill -{signal} {}", running.id());
        assert_eq!(finish(Command::new("sh").args(["-c", &kill])).0, 0);
        let output = running.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout), (Some(3), vec![]));
        assert_dies(child);
    }
}

#[test]
fn arguments_reach_the_program_without_a_shell() {
    let words = "$HOME; echo * | \"cat\"";
    assert_eq!(counterexample(&[], &["prints-its-argument", words])["actual"], words);
}

#[test]
fn a_program_that_cannot_start_is_a_usage_error() {
    for (command, advice) in [
        (&["./no-such-program"][..], "cannot start `./no-such-program`"),
        (&["./main.py"], "python3 ./main.py"),
        (&["java Main"], "without quotes"),
        (&[], "Usage"),
    ] {
        let (status, stdout, stderr) = finish(gamsi(&["judge", "--json", "--"]).args(command));
        assert_eq!((status, &*stdout), (2, ""));
        assert!(stderr.contains(advice), "{stderr}");
    }
}

#[test]
fn a_launcher_that_finds_no_program_is_a_failure_to_start() {
    for (said, advice) in [
        ("python3: can't open file '/a/mian.py': [Errno 2] No such file or directory", "mian.py"),
        ("Python was not found; run without arguments to install from the Microsoft Store", "`py`"),
        ("Error: Cannot find module '/a/mian.js'", "mian.js"),
        ("원인: java.lang.NoClassDefFoundError: boj/Main (wrong name: Main)", "`package` line"),
    ] {
        let (status, stdout, stderr) = finish(&mut judge(&["--json"], &["fails-at-once", said]));
        assert_eq!((status, &*stdout), (2, ""));
        assert!(stderr.contains("cannot start") && stderr.contains(advice), "{stderr}");
    }
    let found = counterexample(&[], &["fails-at-once", "NameError: name 'sys' is not defined"]);
    assert_eq!([&found["verdict"], &found["cause"]["code"]], ["crash", "crashes-before-reading"]);
}

/// Some ways of starting a process hand such a file to a shell.
#[cfg(unix)]
#[test]
fn an_executable_source_file_is_not_run_as_a_shell_script() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("main.py");
    fs::write(&source, "print(1)\n").unwrap();
    fs::set_permissions(&source, Permissions::from_mode(0o755)).unwrap();
    let (status, stdout, _) = finish(gamsi(&["judge", "--"]).arg(source));
    assert_eq!((status, &*stdout), (2, ""));
}
