//! Saved plans. The fixtures are what releases wrote, and never change.

use gamsi_grid::Coded;
use gamsi_trace::{NamedCamera, RealLens, SavedPlan, Target, Unit};

const V1: &str = include_str!("../fixtures/v1.gamsi.json");

#[test]
fn version_1_opens_whole() {
    let (floor, setup) = SavedPlan::read(V1).unwrap().into_parts();
    assert_eq!(
        crate::rows(&floor)[2..6],
        ["-#....#..!#-", "-#....#...#-", "-#........#-", "-#-.......#-"]
    );
    assert_eq!((&*setup.name, setup.cell, setup.unit), ("가게 \"A\" <1F>", 0.5, Unit::Feet));
    assert_eq!(setup.lens, RealLens { angle: 110, range: 9.144 });
    assert_eq!(setup.goal, Target { share: Some(0.95), count: None });
    let name = "=Door".into();
    let door =
        NamedCamera { row: 2, col: 2, heading: 137, angle: 90, range: 16, name, pinned: true };
    assert_eq!((&setup.cameras[0], setup.cameras.len()), (&door, 2));
    assert_eq!(setup.picture.unwrap().trace.width, 6.0);
}

#[test]
fn it_is_written_as_it_was_read() {
    let windows = format!("\u{feff}{}", V1.replace('\n', "\r\n"));
    let odd_cell = V1.replace("0.5,", "0.30479999999999996,");
    for (text, written) in [(V1, V1), (&windows, V1), (&odd_cell, &odd_cell)] {
        assert_eq!(SavedPlan::read(text).unwrap().write().unwrap(), written);
    }
}

#[test]
fn a_plan_that_is_cut_short_is_refused() {
    for end in (30..V1.len() - 1).filter(|&end| V1.is_char_boundary(end)) {
        assert_eq!(SavedPlan::read(&V1[..end]).unwrap_err().code(), "damaged-plan");
    }
}

#[test]
fn a_bad_plan_is_refused_with_its_cause() {
    for (from, to, code, cause) in [
        ("gamsi plan", "other", "not-a-plan", "not a saved plan"),
        ("\"version\": 1,\n  \"floor\"", "\"version\": 2, \"new\"", "later-version", "update"),
        ("..!#", "..?#", "damaged-plan", "floor"),
        ("..!#", ".!#", "damaged-plan", "floor"),
        ("\"row\": 2", "\"row\": 1", "damaged-plan", "in the wall"),
        ("\"row\": 2", "\"row\": 99", "damaged-plan", "row"),
        ("0.95", "95", "damaged-plan", "goal"),
        ("0.95", "0.95, \"count\": 1", "damaged-plan", "goal"),
        ("9.144", "0", "damaged-plan", "lens.range"),
        ("\"ft\"", "\"yd\"", "damaged-plan", "yd"),
        ("data:image/png", "data:image/svg+xml", "damaged-plan", "picture.url"),
        ("base64,", "base64,\\\">", "damaged-plan", "picture.url"),
    ] {
        let error = SavedPlan::read(&V1.replace(from, to)).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(cause), "{to}: {error}");
    }
}
