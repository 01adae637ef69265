//! Placement against an exhaustive search that casts the textbook's rays.

use super::bound::{Certificate, Rooms, UNIT, apply_halls};
use super::exact::exhaust;
use super::local::fill;
use super::model::{Board, Record, Venue, facings_by_cell};
use super::{Placement, Placer};
use crate::aim::tests::{assert_honest, grids, seeded, with_locks};
use crate::{Solution, Solver};
use gamsi_grid::{CameraType, FLOOR, Grid, Lock, WALL};
use gamsi_search::{Progress, Search, at_once};
use gamsi_textbook::{backtracking, count_blind};
use proptest::prelude::*;

/// Far more than any of these searches needs, in steps' microseconds.
const PLENTY: u32 = 60_000_000;

fn kinds() -> impl Strategy<Value = CameraType> {
    prop::sample::select(CameraType::ALL.to_vec())
}

fn with_cell(grid: &Grid, at: usize, value: u8) -> Grid {
    let mut cells = grid.cells().to_vec();
    cells[at] = value;
    Grid::new(grid.rows(), grid.cols(), cells).unwrap()
}

/// The least of `blind` over every way to add up to `count` cameras, on cells from `from` on.
fn least(
    grid: &Grid,
    kind: CameraType,
    (count, from): (u32, usize),
    blind: &impl Fn(&Grid) -> u32,
) -> u32 {
    let cells = (from..grid.cells().len()).filter(|&at| count > 0 && grid.cells()[at] == FLOOR);
    let add = |at| least(&with_cell(grid, at, kind.cell()), kind, (count - 1, at + 1), blind);
    cells.map(add).fold(blind(grid), u32::min)
}

fn exhaustive(grid: &Grid, locks: &[Lock], kind: CameraType, count: u32) -> u32 {
    least(grid, kind, (count, 0), &|grid| backtracking(grid, locks).blind)
}

fn fewest(grid: &Grid, locks: &[Lock], kind: CameraType) -> u32 {
    let covers = |&count: &u32| exhaustive(grid, locks, kind, count) == 0;
    (0..).find(covers).unwrap()
}

/// Checks all but the bound.
fn assert_sound(grid: &Grid, locks: &[Lock], count: Option<u32>, placement: &Placement) {
    let Placement { added, facings, coverage, blind, .. } = placement.clone();
    let solution = Solution { blind, lower_bound: 0, facings, coverage };
    assert_honest(&placement.grid, locks, &solution);
    match count {
        Some(count) => assert!(added.len() as u32 <= count && placement.value == solution.blind),
        None => assert_eq!((solution.blind, placement.value), (0, added.len() as u32)),
    }
    let mut rebuilt = grid.clone();
    for (camera, facing) in &added {
        let at = camera.row * grid.cols() + camera.col;
        assert_eq!(rebuilt.cells()[at], FLOOR);
        rebuilt = with_cell(&rebuilt, at, camera.kind.cell());

        let mut facings = solution.facings.clone();
        let place = placement.grid.cameras().position(|other| other == *camera);
        assert_eq!(facings.remove(place.unwrap()), *facing);
        let without = count_blind(&with_cell(&placement.grid, at, FLOOR), &facings);
        assert!(without > solution.blind, "{camera:?} is needless");
    }
    assert_eq!(rebuilt, placement.grid);
}

fn proved(grid: &Grid, locks: &[Lock], kind: CameraType, count: Option<u32>) -> Placement {
    let mut placer = Placer::new(grid.clone(), locks, kind, count).unwrap();
    assert!(placer.step(PLENTY), "no proof");
    let placement = placer.outcome();
    assert_sound(grid, locks, count, &placement);
    assert!(placement.optimal());
    placement
}

/// Greedy and exhaustion alone, since local search would hide a proof that wrongly skips the
/// optimum.
///
/// Returns the bound from the prices, and the value that is proved.
fn without_local_search(record: &Record, prices: &[u32]) -> (u32, u32) {
    at_once(async |meter| {
        let venue = Venue::new(record.grid(), &record.locks, record.kind, meter).await;
        let mut board = Board::new(&venue, record, 0, meter).await;
        let unaimed = facings_by_cell(record.grid(), &record.aiming.solution().facings);
        record.facings.replace(unaimed.clone());
        board.load(&unaimed).await;
        fill(&mut board).await;
        let certificate = Certificate::new(&venue, |cell| prices[cell], meter).await;
        let bounds = certificate.bounds(record.limit());
        while !record.is_settled() {
            exhaust(&mut board, &certificate, 1 << 40).await;
        }
        (record.value(bounds), record.lower_bound())
    })
}

/// A grid with a wall down one column, which seals its two sides from each other.
fn with_wall(grid: &Grid, col: usize) -> Grid {
    (0..grid.rows()).fold(grid.clone(), |grid, row| with_cell(&grid, row * grid.cols() + col, WALL))
}

fn empty(rows: usize, cols: usize) -> Grid {
    Grid::new(rows, cols, vec![FLOOR; rows * cols]).unwrap()
}

#[test]
fn open_floor_is_proved_by_its_rows_and_columns() {
    for kind in &CameraType::ALL[2..] {
        assert_eq!(proved(&empty(8, 8), &[], *kind, None).value, 8);
    }
    assert_eq!(proved(&empty(40, 70), &[], CameraType::AllWays, None).value, 40);
    assert_eq!(proved(&empty(40, 70), &[], CameraType::AllWays, Some(25)).value, 15 * 45);
}

#[test]
fn sealed_rooms_are_proved_one_by_one() {
    let three = with_wall(&with_wall(&empty(3, 11), 3), 7);
    for kind in CameraType::ALL {
        assert_eq!(proved(&three, &[], kind, None).value, 9);
    }
    // Two pillars keep the halls from proving this room.
    let room = with_cell(&with_cell(&empty(4, 4), 5, WALL), 11, WALL);
    let cells = room.cells().chunks(4).flat_map(|row| [row, &[WALL]].concat().repeat(12));
    let twelve = Grid::new(4, 60, cells.collect()).unwrap();
    for kind in CameraType::ALL {
        assert_eq!(proved(&twelve, &[], kind, None).value, 12 * fewest(&room, &[], kind));
        assert!(proved(&twelve, &[], kind, Some(18)).value <= 12 * exhaustive(&room, &[], kind, 1));
    }
}

#[test]
fn one_camera_more_keeps_up_with_aiming_alone() {
    let mut random = fastrand::Rng::with_seed(1);
    let cells = (0..200 * 200).map(|_| match random.u8(..100) {
        0..10 => WALL,
        10..20 => 1,
        _ => FLOOR,
    });
    let grid = Grid::new(200, 200, cells.collect()).unwrap();
    let mut solver = Solver::new(grid.clone(), &[]).unwrap();
    let mut placer = Placer::new(grid.clone(), &[], CameraType::AllWays, Some(1)).unwrap();
    for _ in 0..4 {
        assert!(!solver.step(150_000), "the grid is too easy");
        placer.step(170_000);
        let placement = placer.outcome();
        assert_sound(&grid, &[], Some(1), &placement);
        assert!(placement.blind < solver.outcome().blind);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn halls_and_rooms_give_true_bounds(grid in grids(3..=5, 0..=1), wall in prop::option::of(1..3usize), kind in kinds(), count in 0..=3u32, prices in prop::collection::vec(0..UNIT * 2, 25)) {
        let grid = wall.map_or(grid.clone(), |col| with_wall(&grid, col));
        let bounds = at_once(async |meter| {
            let venue = Venue::new(&grid, &[], kind, meter).await;
            let mut rooms = Rooms::new(&venue, count, meter).await;
            apply_halls(&venue, &mut rooms, 1 << 40, meter).await;
            rooms.apply(&Certificate::new(&venue, |cell| prices[cell], meter).await, meter).await;
            rooms.bounds(meter).await
        });
        let optimum = exhaustive(&grid, &[], kind, count);
        prop_assert!(bounds.blind <= optimum && (optimum > 0 || bounds.added <= fewest(&grid, &[], kind)));
    }

    #[test]
    fn any_prices_give_a_true_bound_and_a_true_proof((grid, locks) in with_locks(grids(2..=4, 0..=2)), kind in kinds(), count in prop::option::of(1..=3u32), prices in prop::collection::vec(UNIT / 2..UNIT * 2, 16)) {
        let optimum = count.map_or_else(|| fewest(&grid, &locks, kind), |count| exhaustive(&grid, &locks, kind, count));
        let (bound, proved) = without_local_search(&Record::new(grid, &locks, kind, count), &prices);
        prop_assert!(bound <= optimum);
        prop_assert_eq!(proved, optimum);
    }

    #[test]
    fn a_count_agrees_with_exhaustive_search((grid, locks) in with_locks(grids(1..=5, 0..=3)), kind in kinds(), count in 0..=3u32) {
        let placement = proved(&grid, &locks, kind, Some(count));
        prop_assert_eq!(placement.value, exhaustive(&grid, &locks, kind, count));
        if placement.value == 0 {
            prop_assert_eq!(placement.added.len() as u32, fewest(&grid, &locks, kind));
        }
    }

    #[test]
    fn a_full_cover_agrees_with_exhaustive_search((grid, locks) in with_locks(grids(1..=4, 0..=2)), kind in kinds()) {
        prop_assert_eq!(proved(&grid, &locks, kind, None).value, fewest(&grid, &locks, kind));
    }

    #[test]
    fn one_or_two_are_proved_within_the_problems_limits((grid, locks) in with_locks(grids(6..=8, 0..=8)), kind in kinds(), count in 1..=2u32) {
        let best = least(&grid, kind, (count, 0), &|grid| crate::solve(grid, &locks).unwrap().blind);
        prop_assert_eq!(proved(&grid, &locks, kind, Some(count)).value, best);
    }

    #[test]
    fn every_pause_has_a_sound_answer_and_none_changes_the_last((grid, locks) in with_locks(grids(1..=6, 0..=6)), kind in kinds(), count in prop::option::of(0..=3u32)) {
        let end = proved(&grid, &locks, kind, count);
        let mut placer = Placer::new(grid.clone(), &locks, kind, count).unwrap();
        let (mut value, mut bound) = (u32::MAX, 0);
        for budget in 1.. {
            let now = placer.outcome();
            assert_sound(&grid, &locks, count, &now);
            prop_assert_eq!(placer.progress(), Some(Progress::new(now.value, now.lower_bound)));
            prop_assert!(now.value <= value && (bound..=end.value).contains(&now.lower_bound));
            (value, bound) = (now.value, now.lower_bound);
            if placer.step(budget) {
                break;
            }
        }
        prop_assert_eq!(placer.outcome(), end);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_bound_passes_the_answer_of_another_search((grid, locks) in with_locks(grids(8..=24, 0..=20)), kind in kinds(), count in prop::option::of(1..=12u32)) {
        let [one, other] = [1, 2].map(|seed| {
            let mut placer = Placer::with_seed(grid.clone(), &locks, kind, count, seed).unwrap();
            placer.step(15_000);
            placer.outcome()
        });
        assert_sound(&grid, &locks, count, &one);
        prop_assert!(one.lower_bound <= other.value && other.lower_bound <= one.value);
    }

    #[test]
    fn a_cover_by_runs_is_proved_at_any_size(grid in grids(20..=40, 0..=0), kind in prop::sample::select(CameraType::ALL[..2].to_vec())) {
        proved(&grid, &[], kind, None);
    }
}
