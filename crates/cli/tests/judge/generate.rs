//! `gamsi generate` writes right answers, follows its seed and overwrites nothing unasked.

use crate::{finish, gamsi};
use gamsi_grid::parse;
use gamsi_textbook::backtracking;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use tempfile::tempdir;

fn generate(folder: &Path, options: &[&str]) -> (i32, String, String) {
    finish(gamsi(&["generate"]).arg(folder).args(options))
}

/// The name and the text of each file.
fn files(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    entries.map(read).collect()
}

#[test]
fn each_input_has_its_answer() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("new/cases");
    assert_eq!(generate(&folder, &[]).0, 0);
    let files = files(&folder);
    assert_eq!(files.len(), 2 * 99);
    for number in 1..=99 {
        let grid = &parse(&files[&format!("{number:02}.in")]).unwrap()[0];
        assert_eq!(
            files[&format!("{number:02}.out")],
            format!("{}\n", backtracking(grid, &[]).blind)
        );
    }
}

#[test]
fn the_seed_decides_the_files() {
    let [first, again, other] = ["5", "5", "6"].map(|seed| {
        let folder = tempdir().unwrap();
        generate(folder.path(), &["--count", "8", "--seed", seed]);
        files(folder.path())
    });
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn one_existing_file_stops_everything_unless_forced() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("02.out"), "mine").unwrap();
    let before = files(folder.path());

    let (status, stdout, stderr) = generate(folder.path(), &["--count", "3"]);
    assert_eq!((status, &*stdout), (2, ""));
    assert!(stderr.contains("02.out exists"), "{stderr}");
    assert_eq!(files(folder.path()), before);

    assert_eq!(generate(folder.path(), &["--count", "3", "--force"]).0, 0);
    assert_ne!(files(folder.path())["02.out"], "mine");
}
