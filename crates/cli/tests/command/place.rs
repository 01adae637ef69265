//! `gamsi place`.

use crate::{Run, gamsi};
use serde_json::{Value, json};

/// A corridor that turns a corner, and a closed room of one cell.
const CORNER: &str = "3 3\n0 0 0\n0 6 6\n0 6 0\n";

#[test]
fn a_count_gives_the_blind_cells_and_the_cameras() {
    let run = gamsi(&["place", "--type", "3", "--count", "1"], CORNER);
    let expected = "1 blind with 1 added: proved optimal\n0 0 ES\n";
    assert_eq!(run, Run::printing(expected));
}

#[test]
fn no_count_covers_every_grid_and_show_draws_it() {
    let run = gamsi(&["place", "--type=5", "--show"], format!("{CORNER}1 2\n5 0\n"));
    let expected = "\
2 added for 0 blind: proved optimal
0 0 NESW
2 2 NESW
5NESW # #
#     6 6
#     6 5NESW

0 added for 0 blind: proved optimal
5NESW #

# watched";
    assert!(run.status == 0 && run.stdout.starts_with(expected), "{run:?}");
}

#[test]
fn json_has_the_fields_of_a_placement() {
    let run = gamsi(&["place", "--type", "2", "--json"], "1 1\n0\n");
    let placement: Value = run.stdout.parse().unwrap();
    let facing = &placement["added"][0]["facing"];
    let cameras = json!([{ "row": 0, "col": 0, "type": 2, "facing": facing }]);
    let expected = json!({
        "blind": 0, "lowerBound": 1, "optimal": true, "rows": 1, "cols": 1,
        "cameras": cameras, "coverage": [0], "added": cameras,
    });
    assert_eq!((run.status, placement), (0, expected));
}

#[test]
fn it_stops_by_itself_and_says_that_there_is_no_proof() {
    let cell = |at: u32| if at * at % 97 < 8 { " 6" } else { " 0" };
    let run = gamsi(
        &["place", "--type", "5"],
        format!("40 40{}", (0..1600).map(cell).collect::<String>()),
    );
    let added = run.stdout.lines().count() - 1;
    assert_eq!(run.status, 3, "{run:?}");
    assert!(
        run.stdout.starts_with(&format!("{added} added for 0 blind: not proved, lower bound "))
    );
    assert!(run.stderr.starts_with(&format!("gamsi: not proved: {added} is the best found")));
}

#[test]
fn bad_usage_is_refused() {
    gamsi(&["place"], CORNER).assert_refused("--type <TYPE>");
    gamsi(&["place", "--type", "6"], CORNER).assert_refused("from 1 to 5");
    gamsi(&["place", "--type", "1", "--count", "-1"], CORNER).assert_refused("0 or more");
    gamsi(&["place", "--type", "1"], "1 1\n7\n").assert_refused("line 2");
}
