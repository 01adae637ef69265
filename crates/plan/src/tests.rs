//! The search against exhaustion, on floors small enough for that.

mod oracle;

use crate::*;
use fastrand::Rng;
use gamsi_grid::Coded;
use gamsi_search::Search;
use oracle::{Oracle, sees};

fn any_floor(rng: &mut Rng, side: usize) -> Floor {
    let (rows, cols) = (rng.usize(1..=side), rng.usize(1..=side));
    let (walls, skips, musts) = (rng.u8(..35), rng.u8(..30), rng.u8(..2) * rng.u8(..30));
    let cell = |_| match rng.u8(..100) {
        roll if roll < walls => Cell::Wall,
        roll if roll < walls + skips => Cell::Skip,
        roll if roll < walls + skips + musts => Cell::Must,
        _ => Cell::Watch,
    };
    Floor::new(rows, cols, (0..rows * cols).map(cell).collect()).unwrap()
}

fn any_lens(rng: &mut Rng, range: u16) -> Lens {
    let angles = [rng.u16(1..15), rng.u16(1..=360), rng.u16(40..=120), 30, 90, 180, 270, 360];
    Lens { angle: rng.choice(angles).unwrap(), range: rng.u16(1..=range) }
}

fn any_camera(rng: &mut Rng, floor: &Floor, range: u16) -> Option<Camera> {
    let (row, col) = (rng.usize(..floor.rows()), rng.usize(..floor.cols()));
    let heading = if rng.bool() { rng.u16(..360) } else { 15 * rng.u16(..24) };
    let camera = Camera { row, col, heading, lens: any_lens(rng, range) };
    (floor.cells()[row * floor.cols() + col] != Cell::Wall).then_some(camera)
}

fn any_request(rng: &mut Rng, side: usize, most_given: usize) -> (Floor, Vec<Given>, Option<Add>) {
    let (floor, range) = (any_floor(rng, side), side as u16 + 1);
    let given = (0..rng.usize(..=most_given)).filter_map(|_| {
        let camera = any_camera(rng, &floor, range)?;
        Some(Given { heading: (rng.u8(..3) == 0).then_some(camera.heading), ..camera.into() })
    });
    let given = given.collect();
    let marks = floor.cells().iter().map(|_| rng.u8(..4) == 0).collect();
    let mount = rng.choice([Mount::Wall, Mount::Anywhere, Mount::Marked(marks)]).unwrap();
    let goals =
        [Goal::Cover, Goal::Share(f64::from(rng.u8(..=20)) / 20.0), Goal::Count(rng.u32(..6))];
    let add = Add { lens: any_lens(rng, range), goal: rng.choice(goals).unwrap(), mount };
    (floor, given, (rng.u8(..6) > 0).then_some(add))
}

fn room(rows: usize, cols: usize) -> Floor {
    Floor::new(rows, cols, vec![Cell::Watch; rows * cols]).unwrap()
}

fn on_walls(angle: u16, range: u16, goal: Goal) -> Option<Add> {
    Some(Add { lens: Lens { angle, range }, goal, mount: Mount::Wall })
}

#[test]
fn sight_agrees_with_plain_lines() {
    let mut rng = Rng::with_seed(1);
    for case in 0..3000 {
        let mut floor = any_floor(&mut rng, 30);
        if case % 2 == 0 {
            let thinned =
                floor.cells().iter().map(|&cell| if rng.u8(..8) == 0 { cell } else { Cell::Watch });
            floor = Floor::new(floor.rows(), floor.cols(), thinned.collect()).unwrap();
        }
        if let Some(camera) = any_camera(&mut rng, &floor, 35) {
            let cells = 0..floor.cells().len() as u32;
            let expected: Vec<_> =
                cells.filter(|&cell| sees(&floor, camera, cell as usize)).collect();
            assert_eq!(seen_by(&floor, camera).unwrap(), expected, "{camera:?} on {floor:?}");
        }
    }
}

#[test]
fn cones_keep_their_edges_at_the_longest_range() {
    let floor = room(257, 257);
    for (heading, angle) in [(135, 90), (100, 1), (134, 2), (157, 45), (300, 299), (45, 181)] {
        let camera = Camera { row: 0, col: 0, heading, lens: Lens { angle, range: MAX_RANGE } };
        let expected = (0..257 * 257).filter(|&at| oracle::in_cone(camera, at / 257, at % 257));
        assert!(seen_by(&floor, camera).unwrap().into_iter().eq(expected.map(|at| at as u32)));
    }
}

#[test]
fn tiny_floors_are_proved_and_agree_with_exhaustion() {
    for seed in 0..3000 {
        let (floor, given, add) = any_request(&mut Rng::with_seed(seed), 5, 4);
        let oracle = Oracle::new(&floor, &given, add.as_ref());
        let mut planner = Planner::new(floor.clone(), &given, add.clone()).unwrap();
        oracle.check(&planner.plan(), seed);
        assert!(planner.step(2_000_000), "seed {seed} is not proved");
        let plan = planner.plan();
        oracle.check(&plan, seed);
        assert!(plan.optimal, "seed {seed}");
    }
}

#[test]
fn no_bound_on_a_larger_floor_passes_the_answer_for_its_mirror_image() {
    for seed in 0..150 {
        let (floor, given, mut add) = any_request(&mut Rng::with_seed(seed), 14, 6);
        let progress = |floor: Floor, given: &[Given], add: Option<Add>| {
            let mut planner = Planner::new(floor, given, add).unwrap();
            planner.step(20_000);
            planner.plan()
        };
        let first = progress(floor.clone(), &given, add.clone());
        // Half a turn reverses the cells, and keeps the headings multiples of 15°.
        let (rows, cols) = (floor.rows(), floor.cols());
        let turned = Floor::new(rows, cols, floor.cells().iter().rev().copied().collect()).unwrap();
        let turn = |it: &Given| {
            let heading = it.heading.map(|heading| (heading + 180) % 360);
            Given { row: rows - 1 - it.row, col: cols - 1 - it.col, heading, ..*it }
        };
        let is_count = add.as_ref().is_none_or(|add| matches!(add.goal, Goal::Count(_)));
        if let Some(Add { mount: Mount::Marked(marks), .. }) = &mut add {
            marks.reverse();
        }
        let second = progress(turned, &given.iter().map(turn).collect::<Vec<_>>(), add);
        let value = |plan: &Plan| if is_count { plan.blind } else { plan.added().len() as u32 };
        assert_eq!(first.out_of_reach, second.out_of_reach, "seed {seed}");
        if first.optimal && second.optimal {
            assert_eq!(value(&first), value(&second), "seed {seed}");
        } else if !floor.cells().contains(&Cell::Must) {
            assert!(first.lower_bound <= value(&second), "seed {seed}");
            assert!(second.lower_bound <= value(&first), "seed {seed}");
        }
    }
}

#[test]
fn the_outcome_does_not_depend_on_the_budgets() {
    for seed in 0..40 {
        let (floor, given, add) = any_request(&mut Rng::with_seed(seed), 7, 3);
        let planner = || Planner::new(floor.clone(), &given, add.clone()).unwrap();
        let mut stepped = planner();
        stepped.plan();
        while !stepped.step(3) {}
        assert_eq!(stepped.plan(), planner().finish(), "seed {seed}");
    }
}

#[test]
fn a_shop_gets_one_camera_at_any_cell_size() {
    for per_metre in [1, 2, 4] {
        let add = on_walls(100, 12 * per_metre as u16, Goal::Cover);
        let plan = Planner::new(room(6 * per_metre, 10 * per_metre), &[], add).unwrap().finish();
        assert_eq!((plan.added().len(), plan.blind, plan.optimal), (1, 0, true));
    }
}

#[test]
fn a_given_camera_with_two_good_views_does_not_stall_a_cover() {
    let mut cells = vec![Cell::Watch; 12 * 15];
    for at in [8, 25, 30, 47, 66, 106, 120, 121, 136, 151, 155, 162, 166] {
        cells[at] = Cell::Wall;
    }
    let floor = Floor::new(12, 15, cells).unwrap();
    let given = Given { row: 6, col: 6, heading: None, lens: Lens { angle: 60, range: 11 } };
    let mut planner = Planner::new(floor, &[given], on_walls(60, 3, Goal::Cover)).unwrap();
    planner.step(30_000);
    let added = planner.plan().added().len();
    assert!(added <= 25, "{added} cameras");
}

#[test]
fn thousands_of_rooms_get_a_bound_early() {
    let side = 50 * 6;
    let cell = |at| if at / side % 6 == 0 || at % 6 == 0 { Cell::Wall } else { Cell::Watch };
    let floor = Floor::new(side, side, (0..side * side).map(cell).collect()).unwrap();
    let given = Given { row: 1, col: 1, heading: None, lens: Lens { angle: 90, range: 8 } };
    let mut planner = Planner::new(floor, &[given], on_walls(100, 64, Goal::Cover)).unwrap();
    planner.plan();
    planner.step(150_000);
    assert_eq!(planner.plan().lower_bound, 50 * 50 - 1);
}

#[test]
fn a_curve_runs_from_nothing_to_a_full_cover() {
    for seed in 0..100 {
        let (floor, given, add) = any_request(&mut Rng::with_seed(seed), 5, 2);
        let Some(Add { lens, mount, .. }) = add else { continue };
        let curver = Curver::new(floor.clone(), &given, lens, &mount).unwrap();
        let (first, last) = (curver.outcome(), curver.finish());
        let count = |point: &CurvePoint| recount(&floor, &point.cameras).unwrap();
        for curve in [&first, &last] {
            assert_eq!(curve.points[0].cameras.len(), given.len());
            assert!(curve.points.iter().all(|point| count(point).blind == point.blind));
            let score = |point| (count(point).blind_must, point.blind);
            assert!(
                curve
                    .points
                    .is_sorted_by(|a, b| a.cameras.len() < b.cameras.len() && score(a) > score(b))
            );
        }
        if given.iter().all(|camera| camera.heading.is_some()) {
            let add = Add { lens, mount, goal: Goal::Cover };
            let plan = Planner::new(floor.clone(), &given, Some(add)).unwrap().finish();
            let end = last.points.last().unwrap();
            assert_eq!(
                (end.cameras.len(), end.blind),
                (plan.cameras.len(), plan.blind),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn bad_input_has_a_code_and_names_its_cause() {
    let floor = Floor::from_bytes(1, 2, &[0, 1]).unwrap();
    let at = |row, col, heading| Given { row, col, heading, lens: Lens { angle: 90, range: 4 } };
    let refuse = |given: &[Given], add| Planner::new(floor.clone(), given, add).err().unwrap();
    let marked =
        on_walls(90, 4, Goal::Cover).map(|add| Add { mount: Mount::Marked(vec![true]), ..add });
    let anywhere = on_walls(90, 65, Goal::Cover).map(|add| Add { mount: Mount::Anywhere, ..add });
    for (error, code, words) in [
        (Floor::from_bytes(1, 2, &[0, 4]).unwrap_err(), "bad-cell", "row 0, column 1: found 4"),
        (Floor::from_bytes(0, 2, &[]).unwrap_err(), "bad-size", "0 by 2"),
        (Floor::from_bytes(2, 2, &[0]).unwrap_err(), "cell-count", "found 1 cells"),
        (Floor::from_map("0 1\n1 0\n").unwrap_err(), "unexpected", "type octile"),
        (refuse(&[at(0, 0, None), at(1, 0, None)], None), "bad-camera", "cameras[1].row: found 1"),
        (refuse(&[at(0, 0, Some(360))], None), "bad-camera", "heading: found 360"),
        (refuse(&[at(0, 1, None)], None), "bad-camera", "in the wall"),
        (refuse(&[], on_walls(0, 4, Goal::Cover)), "bad-option", "angle: found 0"),
        (refuse(&[], on_walls(90, 257, Goal::Cover)), "bad-option", "range: found 257"),
        (refuse(&[], on_walls(90, 4, Goal::Share(f64::NAN))), "bad-option", "share"),
        (refuse(&[], marked), "bad-option", "mount: found 1 cells"),
        (
            Planner::new(room(1024, 1024), &[], anywhere).err().unwrap(),
            "too-much-work",
            "larger cells",
        ),
    ] {
        assert_eq!(error.code(), code, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
