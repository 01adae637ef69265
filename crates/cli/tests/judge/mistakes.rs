//! With its defaults, the judge passes a correct program, and says what is wrong with others.

use crate::{counterexample, finish, judge};

#[test]
fn a_correct_program_passes() {
    let (status, stdout, stderr) = finish(&mut judge(&["--json"], &["correct"]));
    assert_eq!(stdout, "{\"passed\":true,\"counterexample\":null}\n");
    assert_eq!((status, &*stderr), (0, ""));
}

#[test]
fn known_mistakes_are_named() {
    for (habit, cause) in [
        ("stops-at-a-camera", "stopped-at-camera"),
        ("never-looks-north", "facing-missing"),
        ("gives-up", "cut-off"),
        ("never-reads", "ignores-input"),
        ("opens-a-file", "ignores-input"),
    ] {
        assert_eq!(counterexample(&[], &[habit])["cause"]["code"], cause, "{habit}");
    }
}

#[test]
fn nothing_is_guessed_of_other_failures() {
    for habit in ["crashes-on-type-four", "prints-nothing"] {
        assert_eq!(counterexample(&[], &[habit]).get("cause"), None, "{habit}");
    }
}

#[test]
fn the_counterexample_does_not_depend_on_the_number_of_jobs() {
    let [one, many] =
        ["1", "7"].map(|jobs| counterexample(&["--jobs", jobs], &["stops-at-a-camera"]));
    assert_eq!(one, many);
}
