//! `Judge.java`, run by the JDK on the PATH, on `Main.java` with one change or another.

use crate::{finish, gamsi};
use gamsi_grid::Document;
use std::fs;
use std::process::Command;
use tempfile::{TempDir, tempdir};

const MAIN: &str = include_str!("Main.java");
const FEW: &[&str] = &["--count", "6"];

/// A folder that holds `Judge.java`.
fn folder(options: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    let mut write = gamsi(&["judge", "--write-java"]);
    assert_eq!(finish(write.args(options).current_dir(&folder)).0, 0);
    folder
}

fn java(language: &str, folder: &TempDir, source: impl AsRef<[u8]>) -> (i32, String, String) {
    fs::write(folder.path().join("boj 15683.java"), source).unwrap();
    let mut java = Command::new("java");
    java.arg(format!("-Duser.language={language}"));
    java.args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-XX:TieredStopAtLevel=1"]);
    let (status, stdout, stderr) =
        finish(java.args(["Judge.java", "boj 15683.java"]).current_dir(folder));
    (status, stdout.replace('\r', ""), stderr)
}

fn changed(from: &str, to: &str) -> String {
    assert!(MAIN.contains(from));
    MAIN.replace(from, to)
}

/// What is said of a program that must fail.
fn failure(options: &[&str], source: &str) -> String {
    let (status, stdout, stderr) = java("en", &folder(options), source);
    assert_eq!(status, 1, "{stdout}{stderr}");
    stdout
}

#[test]
fn a_solution_with_static_fields_and_korean_comments_passes() {
    let (status, stdout, stderr) = java("en", &folder(&[]), MAIN);
    assert_eq!((status, &*stdout), (0, "Passed all 300 grids.\n"), "{stderr}");
}

#[test]
fn an_exit_a_package_and_other_encodings_do_no_harm() {
    let exits = format!("\u{feff}package boj.gold;\r\n{}", changed("// END", "System.exit(0);"));
    let cp949_comment = b"// \xb0\xa8\xbd\xc3\n";
    let (status, stdout, stderr) =
        java("en", &folder(FEW), [exits.as_bytes(), cp949_comment].concat());
    assert_eq!((status, &*stdout), (0, "Passed all 6 grids.\n"), "{stderr}");
}

#[test]
fn classes_left_by_other_exercises_do_no_harm() {
    let folder = folder(FEW);
    let classes = "class Queue {} class List {} class Map {} class Path {} class Process {}";
    fs::write(folder.path().join("Old.java"), classes).unwrap();
    assert_eq!(finish(Command::new("javac").arg("Old.java").current_dir(&folder)).0, 0);
    let (status, stdout, stderr) = java("en", &folder, MAIN);
    assert_eq!((status, &*stdout), (0, "Passed all 6 grids.\n"), "{stderr}");
}

#[test]
fn a_wrong_answer_comes_with_its_cause_and_a_link_in_the_language_of_the_system() {
    let folder = folder(&["--site", "https://example.org/감시/\"\\u0022/#old"]);
    let (status, text, _) = java("ko", &folder, changed("copy[x][y] != 6", "copy[x][y] <= 0"));
    assert_eq!(status, 1);
    assert!(text.contains("시선이 다른 카메라에서 멈추는 풀이"), "{text}");
    assert!(text.contains("\n1 5\n0 1 0 1 0\n\n정답: 0\n출력: 1\n"), "{text}");
    let link = text.split_whitespace().last().unwrap();
    assert!(link.starts_with("https://example.org/감시/\"\\u0022/#g"), "{link}");
    assert_eq!(Document::from_link(link).unwrap().grid().cells(), [0, 1, 0, 1, 0]);
}

#[test]
fn an_endless_loop_is_a_time_out() {
    let text = failure(&["--count", "1", "--time-limit", "2"], &changed("// END", "for (;;) {}"));
    assert!(text.starts_with("Time-out:"), "{text}");
}

#[test]
fn a_flood_is_cut_short() {
    let text = failure(FEW, &changed("// END", "for (;;) System.out.println(answer);"));
    assert!(text.starts_with("Extra output:") && text.lines().count() < 30, "{text}");
}

#[test]
fn a_crash_shows_its_exception() {
    let text = failure(FEW, &changed("// END", "search(-1, board);"));
    assert!(text.starts_with("Crash:") && text.contains("IndexOutOfBounds"), "{text}");
}

#[test]
fn a_leftover_input_file_is_named() {
    let source = changed("// START", "System.setIn(new FileInputStream(\"input.txt\"));");
    let folder = folder(FEW);
    let missing = java("en", &folder, &source).1;
    fs::write(folder.path().join("input.txt"), "1 3\n0 0 0\n").unwrap();
    for text in [missing, java("en", &folder, &source).1] {
        assert!(text.contains("does not read standard input") && !text.contains("fewer"), "{text}");
    }
}

#[test]
fn a_compile_error_is_shown_with_its_line() {
    let (status, stdout, stderr) = java("en", &folder(FEW), changed("// START", "int x"));
    assert_eq!((status, &*stdout), (2, ""));
    assert!(stderr.contains("boj 15683.java:12: error: ';' expected"), "{stderr}");
}

#[test]
fn an_existing_file_is_not_overwritten() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("Judge.java"), "mine").unwrap();
    assert_eq!(finish(gamsi(&["judge", "--write-java"]).args(FEW).current_dir(&folder)).0, 2);
    assert_eq!(fs::read_to_string(folder.path().join("Judge.java")).unwrap(), "mine");
}
