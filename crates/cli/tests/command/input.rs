//! Files, standard input, and what is refused.

use crate::{Run, gamsi};
use gamsi_grid::{MAX_TEXT_BYTES, read_one};

#[test]
fn every_form_gives_its_result() {
    for line in include_str!("../forms.tsv").lines().skip(1) {
        let (file, expected) = line.split_once('\t').unwrap();
        let run = gamsi(&[&format!("forms/{file}")], "");
        match expected.strip_prefix("refused") {
            Some("") => run.assert_refused(file),
            Some(cause) if cause.starts_with(": ") => run.assert_refused(&cause[2..]),
            Some(place) => run.assert_refused(&format!("{file}:{place},")),
            None => assert_eq!(run, Run::printing(&(expected.replace(' ', "\n") + "\n")), "{file}"),
        }
    }
}

#[test]
fn the_problems_format_gives_the_number_alone() {
    assert_eq!(gamsi(&[], "2 3\n0 1 0\n0 6 0\n"), Run::printing("3\n"));
}

#[test]
fn files_and_standard_input_are_read_in_order() {
    let run = gamsi(&["forms/moving-ai.map", "-", "forms/clean.txt"], "1 2\n0 0\n");
    assert_eq!(run, Run::printing("11\n2\n6\n"));
}

#[test]
fn a_byte_order_mark_chooses_the_encoding() {
    let text = "\u{feff}예제\r\n1 3\r\n0 1 0\r\n".encode_utf16();
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let input: Vec<_> = text.clone().flat_map(bytes).collect();
        assert_eq!(gamsi(&[], input), Run::printing("1\n"));
    }
}

#[test]
fn a_title_in_a_legacy_encoding_is_still_prose() {
    assert_eq!(gamsi(&[], b"\xbf\xb9\xc1\xa6 1\n0 1 0\n0 6 0\n"), Run::printing("3\n"));
}

#[test]
fn a_saved_file_and_its_link_keep_their_locks() {
    let saved = "gamsi document 1\n1 4\n0 1 0 0\nlock 0 1 W\nend\n";
    let link = format!("index.html#{}\n", read_one(saved).unwrap().to_link());
    assert_eq!(gamsi(&[], "1 4\n0 1 0 0\n"), Run::printing("1\n"));
    assert_eq!(gamsi(&[], saved), Run::printing("2\n"));
    assert_eq!(gamsi(&[], &link), Run::printing("2\n"));
    assert_eq!(gamsi(&[link.trim()], ""), Run::printing("2\n"));
}

#[test]
fn one_bad_input_keeps_back_every_answer() {
    gamsi(&[], "1 1\n0\n1 2\n0 7\n").assert_refused("line 4, column 3: found `7`");
    gamsi(&["forms/clean.txt", "missing.txt"], "").assert_refused("missing.txt: ");
}

#[test]
fn too_much_text_is_refused() {
    gamsi(&[], vec![b' '; MAX_TEXT_BYTES + 1]).assert_refused("64 MiB");
}

#[test]
fn bad_usage_is_refused() {
    gamsi(&["--show", "--json"], "").assert_refused("--json");
    for limit in ["--time-limit=soon", "--time-limit=-1", "--time-limit=nan"] {
        gamsi(&[limit], "").assert_refused("expected a time");
    }
}
