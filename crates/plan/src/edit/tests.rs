use super::*;
use crate::{Camera, Cell, Floor, Lens, recount, seen_by};

const SIGNS: &[u8] = b".#-!";

/// Rows of `.` for Watch, `#` for Wall, `-` for Skip and `!` for Must.
fn floor(rows: &str) -> Floor {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let kind = |sign| SIGNS.iter().position(|&other| other == sign).unwrap() as u8;
    let bytes: Vec<_> = rows.concat().bytes().map(kind).collect();
    Floor::from_bytes(rows.len(), rows[0].len(), &bytes).unwrap()
}

fn camera(row: usize, col: usize, heading: u16, angle: u16, range: u16) -> Camera {
    Camera { row, col, heading, lens: Lens { angle, range } }
}

#[test]
fn a_mark_leaves_walls_standing() {
    let marked = paint(&floor(".#-."), &[0, 1, 2, 99], Cell::Must);
    assert_eq!(marked, floor("!#!.").cells());
}

#[test]
fn an_erased_wall_becomes_what_is_nearest() {
    let all = Vec::from_iter(0..12);
    assert_eq!(erase(&floor("-#-###.#!##."), &all), floor("-----.......").cells());
    assert_eq!(erase(&floor("####"), &[1]), floor("#.##").cells());
}

#[test]
fn a_room_ends_at_a_door_but_not_at_a_wide_opening() {
    let split = |gap: usize| {
        let row = |row| if (3..3 + gap).contains(&row) { "." } else { "#" };
        let rows = (0..14).map(|n| format!("{0}{1}{0} ", ".".repeat(12), row(n)));
        let numbers = rooms(&floor(&rows.collect::<String>()), Cell::Watch, 5);
        let room = |cols: std::ops::Range<usize>| {
            let mut found: Vec<_> = numbers.chunks(25).flat_map(|row| &row[cols.clone()]).collect();
            found.dedup();
            assert_eq!(found.len(), 1, "each side is one room");
            *found[0]
        };
        assert_eq!(numbers[12], 0, "a wall is in no room");
        room(0..11) != room(14..25)
    };
    assert!(split(0) && split(3) && split(5));
    assert!(!split(9));
}

#[test]
fn a_narrow_corridor_is_one_room() {
    let numbers = rooms(&floor(&format!("{} ", ".".repeat(40)).repeat(3)), Cell::Watch, 5);
    assert!(numbers.iter().all(|&number| number == numbers[0]));
}

#[test]
fn blind_areas_come_largest_first_with_their_middles() {
    let floor = floor(".#...- .#.!.- .#...-");
    let mut coverage = vec![0; 18];
    coverage[0] = 1;
    let expected = [BlindArea { size: 9, middle: 9 }, BlindArea { size: 2, middle: 6 }];
    assert_eq!(blind_areas(&floor, &coverage), expected);
}

#[test]
fn a_cone_is_drawn_no_farther_than_a_wall_or_the_range() {
    let diagonal = floor("...#. ..#.. .#... #....");
    for [x, y] in cone_outline(&diagonal, camera(0, 0, 0, 360, 9)) {
        assert!(x > -0.01 && y > -0.01 && x + y < 4.01, "{x}, {y} is past the wall");
    }
    let open = floor(&"......... ".repeat(9));
    let outline = cone_outline(&open, camera(4, 4, 90, 90, 3));
    assert!(outline.iter().all(|[x, y]| ((x - 4.5).hypot(y - 4.5) - 3.5).abs() < 0.01));
    assert!(outline.iter().all(|[x, y]| x - 4.5 > (y - 4.5).abs() - 0.01));
}

#[test]
fn a_camera_steps_out_of_a_wall_to_the_wanted_side() {
    assert_eq!(nearest_open(&floor("-#."), 1), Some(2));
    assert_eq!(nearest_open(&floor("-#."), 0), Some(0));
    assert_eq!(nearest_open(&floor("##"), 0), None);
}

#[test]
fn a_new_camera_looks_where_no_other_does() {
    let corridor = floor("...........");
    let seen = recount(&corridor, &[camera(0, 3, 90, 30, 20)]).unwrap().coverage;
    let new = camera(0, 3, 0, 30, 20);
    let heading = best_heading(&corridor, &seen, new).unwrap();
    assert_eq!(seen_by(&corridor, Camera { heading, ..new }).unwrap(), [0, 1, 2, 3]);
}

#[test]
fn corrections_outlast_a_new_trace() {
    let (traced, corrected) = (floor("#....."), floor(".#--.."));
    let carried =
        |retraced, growth| carry_corrections(&traced, &corrected, &floor(retraced), growth);
    assert_eq!(carried("#..#.#", 1.0), floor(".#-#.#").cells());
    let doubled = carried("##.......... ##..........", 2.0);
    assert_eq!(doubled, floor("..##----.... ..##----....").cells());
    assert_eq!(carried("#..", 0.5), floor("#-.").cells(), "a drawn wall is never lost");
}
