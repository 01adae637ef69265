//! The three methods and their replays, on grids small enough to work out on paper.

use gamsi_grid::{Facing, Grid, Lock};
use gamsi_textbook::{
    Action, Method, Replay, backtracking, count_blind, counter, coverage, greedy,
};

/// Rows of digits, separated by slashes.
fn grid(text: &str) -> Grid {
    let rows = text.split('/').count();
    let digits = text.bytes().filter(u8::is_ascii_digit);
    let cells: Vec<_> = digits.map(|digit| digit - b'0').collect();
    Grid::new(rows, cells.len() / rows, cells).unwrap()
}

fn facing(name: &str) -> Facing {
    Facing::from_name(name).unwrap()
}

const EIGHT_CAMERAS: &str =
    "10000000/00030060/04000000/00000100/00600003/00400000/00001000/60000040";
/// The first camera sees most to the east, where the second could have looked for it.
const GREEDY_TRAP: &str = "1001/0666";

#[test]
fn exact_methods_find_known_optima() {
    for (text, blind) in [
        ("0", 1),
        ("6", 0),
        ("5", 0),
        ("00100", 2),
        ("10600", 2),
        ("0500", 0),
        ("00510", 0),
        ("000/010/000", 7),
        ("000/020/000", 6),
        ("000/030/000", 6),
        ("000/040/000", 5),
        ("000/050/000", 4),
        ("606/020/606", 2),
        ("00300", 2),
        (GREEDY_TRAP, 0),
    ] {
        let grid = grid(text);
        for answer in [counter(&grid), backtracking(&grid, &[])] {
            assert_eq!(answer.blind, blind, "{text}");
            assert_eq!(count_blind(&grid, &answer.facings), blind, "{text}");
        }
    }
}

#[test]
fn sight_passes_cameras_and_stops_at_walls() {
    let seen = coverage(&grid("1010060"), &[facing("E"), facing("E")]);
    assert_eq!(seen, [0, 1, 0, 2, 2, 0, 0]);
}

#[test]
fn a_lock_holds_its_camera() {
    let (row, col, facing) = (0, 1, facing("W"));
    let answer = backtracking(&grid("01000"), &[Lock { row, col, facing }]);
    assert_eq!((answer.blind, answer.facings), (3, vec![facing]));
}

#[test]
fn backtracking_takes_any_number_of_cameras() {
    let text = format!("{}1/{}0", "5".repeat(99), "0".repeat(99));
    assert_eq!(backtracking(&grid(&text), &[]).blind, 0);
}

#[test]
fn greedy_falls_into_the_trap() {
    let answer = greedy(&grid(GREEDY_TRAP));
    assert_eq!((answer.blind, answer.facings[0]), (1, facing("E")));
}

#[test]
fn the_counter_gives_the_first_camera_the_lowest_bits() {
    let replay = Replay::new(&grid("1032"), Method::Counter).unwrap();
    assert_eq!(replay.step_count(), 64);
    let step = replay.step(0b11_10_01).unwrap();
    assert_eq!(step.facings, ["E", "SW", "EW"].map(facing));
    assert_eq!(replay.step(64), None);
}

#[test]
fn backtracking_returns_from_each_leaf() {
    use Action::{Aim, Count, Return, Start};
    let replay = Replay::new(&grid("502"), Method::Backtracking).unwrap();
    let steps = (0..).map_while(|index| replay.step(index));
    let seen: Vec<_> = steps.map(|s| (s.action, s.facings.len())).collect();
    let down = [(Start, 0), (Aim, 1)];
    let leaves = [(Count, 2), (Return, 1), (Count, 2), (Return, 1)];
    assert_eq!(seen, [&down[..], &leaves, &[(Return, 0)]].concat());
}

#[test]
fn every_step_of_a_replay_is_true_and_the_last_holds_the_answer() {
    for text in ["00", GREEDY_TRAP, EIGHT_CAMERAS] {
        let grid = grid(text);
        for (method, answer) in [
            (Method::Counter, counter(&grid)),
            (Method::Backtracking, backtracking(&grid, &[])),
            (Method::Greedy, greedy(&grid)),
        ] {
            let replay = Replay::new(&grid, method).unwrap();
            let mut best = None;
            for index in 0..replay.step_count() {
                let step = replay.step(index).unwrap();
                assert_eq!(step.blind, count_blind(&grid, &step.facings));
                assert_eq!(step.best != best, replay.improvements().contains(&index));
                assert!(best.is_none() || step.best <= best);
                best = step.best;
            }
            assert_eq!(best, Some(answer.blind));
        }
    }
}

#[test]
fn only_grids_within_the_limits_are_replayed() {
    let steps = |text, method| Replay::new(&grid(text), method).map(|r| r.step_count());
    assert_eq!(steps(EIGHT_CAMERAS, Method::Counter), Some(65_536));
    assert_eq!(steps(EIGHT_CAMERAS, Method::Backtracking), Some(174_761));
    assert_eq!(steps("000000000", Method::Counter), None);
    assert_eq!(steps("111/111/111", Method::Greedy), None);
}
