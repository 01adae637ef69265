//! What the judge says of each kind of failure.

use crate::{counterexample, finish, judge};
use gamsi_grid::Document;

fn report(options: &[&str], habit: &str) -> String {
    let (status, stdout, _) = finish(&mut judge(options, &[habit]));
    assert_eq!(status, 1);
    stdout
}

#[test]
fn a_wrong_answer_comes_with_its_input_a_picture_and_a_link() {
    let text = report(&["--site", "https://example.org/gamsi/#old"], "never-looks-north");
    assert!(text.starts_with("Wrong answer: the cameras can leave fewer"), "{text}");
    assert!(text.contains(":\n2 1\n0\n1\n\nExpected: 0\nActual:   1\n"), "{text}");
    assert!(text.contains("Best facings:\n#\n1N\n"), "{text}");
    assert!(text.contains("\nYour answers are those of a table that lacks a facing of type 1.\n"));
    let link = text.split_whitespace().last().unwrap();
    assert!(link.starts_with("https://example.org/gamsi/#g"), "{link}");
    assert_eq!(Document::from_link(link).unwrap().grid().cells(), [0, 1]);
}

#[test]
fn a_crash_shows_the_end_of_standard_error() {
    let text = report(&[], "crashes-on-type-four");
    assert!(text.starts_with("Crash:"), "{text}");
    assert!(text.contains("\n1 1\n4\n") && text.contains("index out of range"), "{text}");
    assert!(text.lines().count() < 40, "{text}");
}

#[test]
fn the_line_that_names_an_exception_outlives_a_long_trace() {
    let text = report(&[], "throws-from-deep-down");
    assert!(text.contains("RangeError: too deep\n"), "{text}");
    assert_eq!(
        counterexample(&[], &["throws-from-deep-down"])["exception"],
        "RangeError: too deep"
    );
}

#[test]
fn a_program_that_never_reads_is_not_told_to_aim_better() {
    let text = report(&[], "never-reads");
    assert!(text.contains("does not read standard input") && !text.contains("fewer"), "{text}");
}

#[test]
fn debug_prints_are_extra_output_and_cannot_act_on_the_terminal() {
    let text = report(&[], "prints-debug");
    assert!(text.starts_with("Extra output:") && text.contains("depth 0"), "{text}");
    assert!(!text.contains('\x1b'));
}

#[test]
fn json_names_the_verdict() {
    for (habit, verdict, actual) in [
        ("never-looks-north", "wrong-answer", "1"),
        ("prints-nothing", "wrong-answer", ""),
        ("prints-debug", "extra-output", "\x1b[2Jdepth 0\n1"),
        ("crashes-on-type-four", "crash", "0"),
    ] {
        let found = counterexample(&[], &[habit]);
        assert_eq!([&found["verdict"], &found["actual"]], [verdict, actual]);
    }
}

#[test]
fn crlf_trailing_blanks_and_standard_error_are_fine() {
    let (status, stdout, _) = finish(&mut judge(&["--count", "10"], &["is-untidy"]));
    assert_eq!(status, 0);
    assert!(stdout.starts_with("Passed all 10 grids."), "{stdout}");
}
