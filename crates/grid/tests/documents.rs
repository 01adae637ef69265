//! Saved files and links give back what was put in, or an error.

mod common;

use gamsi_grid::{Coded, Document, Facing, Grid, Lock, parse, read, read_one};
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn lock(row: usize, col: usize, facing: &str) -> Lock {
    let facing = Facing::from_name(facing).unwrap();
    Lock { row, col, facing }
}

/// What the fixtures hold. It is large enough for the link's odds to settle.
fn stored() -> Document {
    let cell = |at: usize| match (at / 40, at % 40) {
        (0, col @ 1..=5) => col as u8,
        (row, col) if row % 8 == 7 && col % 10 != 4 || col % 10 == 9 && row % 8 != 3 => 6,
        _ if at % 53 == 17 => 1 + (at % 5) as u8,
        _ => 0,
    };
    let grid = Grid::new(30, 40, (0..1200).map(cell).collect()).unwrap();
    let locks = [
        lock(0, 1, "W"),
        lock(0, 2, "EW"),
        lock(0, 3, "ES"),
        lock(0, 4, "NSW"),
        lock(0, 5, "NESW"),
    ];
    Document::new(grid, &locks).unwrap()
}

/// People keep these. Never change a fixture: add one for a new version.
#[test]
fn version_1_opens_whole() {
    for fixture in [include_str!("fixtures/v1.gamsi.txt"), include_str!("fixtures/v1.link.txt")] {
        assert_eq!(read_one(fixture), Ok(stored()));
    }
}

#[test]
fn a_later_version_is_named() {
    let file = stored().to_string().replace("document 1", "document 2");
    for text in [file.as_str(), "index.html#g2.anything"] {
        let error = read(text).unwrap_err();
        assert_eq!(error.code(), "later-version");
        assert!(error.to_string().contains("format 2"));
    }
}

#[test]
fn a_link_is_read_with_or_without_its_address() {
    let payload = stored().to_link();
    for prefix in ["", "#", "\u{feff}file:///site/index.html?lang=ko#"] {
        assert_eq!(read_one(&format!("{prefix}{payload}\r\n")), Ok(stored()));
    }
}

#[test]
fn a_link_is_found_wherever_it_stands() {
    let link = format!("https://example.org/#{}", stored().to_link());
    for text in [
        format!("See {link}."),
        format!("방은 {link}에 있습니다.\n\n0 1 0\n0 6 0"),
        format!("_{link}_"),
        format!("[{link}]({link})"),
        format!("<a href=\"{link}&from=mail\">room</a>"),
        link.replace('#', "%23"),
    ] {
        assert_eq!(read_one(&text), Ok(stored()), "{text}");
    }
    let cut_short = format!("1 1\n0\nSee {}.", &link[..link.len() - 1]);
    assert_eq!(read(&cut_short).unwrap_err().code(), "damaged-link");
}

#[test]
fn the_largest_empty_floor_has_a_short_link() {
    let document = Document::from(Grid::new(2048, 2048, vec![0; 1 << 22]).unwrap());
    let link = document.to_link();
    assert!(link.len() < 100, "{link}");
    assert_eq!(Document::from_link(&link), Ok(document));
}

#[test]
fn a_sound_link_to_too_large_a_grid_is_refused() {
    assert_eq!(Document::from_link("g1.______876ae2790").unwrap_err().code(), "bad-size");
}

#[test]
fn each_kind_of_bad_lock_is_told_apart() {
    let grid = Grid::new(1, 3, vec![2, 0, 6]).unwrap();
    for (locks, code, message) in [
        (vec![lock(1, 0, "NS")], "lock-off-grid", "off the grid of 1 by 3"),
        (vec![lock(0, 2, "NS")], "lock-not-camera", "is on a 6"),
        (vec![lock(0, 0, "N")], "lock-facing", "faces N, expected one of NS, EW"),
        (vec![lock(0, 0, "NS"), lock(0, 0, "EW")], "lock-conflict", "both NS and EW"),
    ] {
        let error = grid.check_locks(&locks).unwrap_err();
        assert_eq!(error.code(), code);
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn locks_are_kept_once_and_in_reading_order() {
    let grid = Grid::new(1, 2, vec![1, 1]).unwrap();
    let document = Document::new(grid, &[lock(0, 1, "N"), lock(0, 0, "S"), lock(0, 1, "N")]);
    assert_eq!(document.unwrap().locks(), [lock(0, 0, "S"), lock(0, 1, "N")]);
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn the_text_form_round_trips(grid in common::grid()) {
        prop_assert_eq!(parse(&grid.to_string()), Ok(vec![grid]));
    }

    #[test]
    fn saved_files_round_trip(documents in prop::collection::vec(common::document(), 1..3)) {
        let text: String = documents.iter().map(Document::to_string).collect();
        prop_assert_eq!(read(&text), Ok(documents));
    }

    #[test]
    fn a_link_round_trips_and_needs_no_escaping(document in common::document()) {
        let link = document.to_link();
        prop_assert!(link.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c)));
        prop_assert_eq!(Document::from_link(&link), Ok(document));
    }

    #[test]
    fn a_file_or_link_that_is_cut_short_is_refused(document in common::document(), at in any::<Index>()) {
        for text in [document.to_string().trim_end(), &document.to_link()] {
            prop_assert!(read(&text[..at.index(text.len())]).is_err());
        }
    }

    #[test]
    fn a_link_with_a_changed_character_is_refused(
        document in common::document(),
        at in any::<Index>(),
        other in select(&["", "A", "f", "0", "2", "_", ".", "%", " ", "é"][..]),
    ) {
        let mut link = document.to_link();
        let at = at.index(link.len());
        prop_assume!(&link[at..=at] != other);
        link.replace_range(at..=at, other);
        prop_assert!(Document::from_link(&link).is_err(), "{}", link);
    }
}
