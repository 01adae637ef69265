//! Grids that are the same for every seed, each aimed at one slip. Small ones come first.

use crate::reshape::{build, turns};
use gamsi_grid::{CameraType, Direction, FLOOR, Facing, Grid, WALL};

const EXTREMES: &[&str] = &[
    // One cell.
    "0",
    "6",
    "1",
    "5",
    // One row or one column.
    "01",
    "0/3",
    "00400",
    "0/0/0/2/0",
    "060106",
    "00000000",
    // No camera, no floor, or no floor that can be seen.
    "060/000",
    "666/666",
    "123/456",
    "000600/006460/000600",
    // Nothing to turn.
    "500/060/005",
    "55555555/00000060",
    // Cameras see the same cells, or see past one another.
    "01010",
    "0/1/0/1/0",
    "10001",
    "020/202/020",
    // The most blind cells there can be, with no camera and with one.
    "00000000/00000000/00000000/00000000/00000000/00000000/00000000/00000000",
    "16000000/60000000/00000000/00000000/00000000/00000000/00000000/00000000",
    // The most walls.
    "66666666/66666666/66666666/66666666/66666666/66666666/66666666/66666610",
];

/// Extremes of size and content, and a camera of each type put to each simple test.
pub(crate) fn edges() -> Vec<Grid> {
    let mut grids: Vec<_> = EXTREMES.iter().map(|text| from_text(text)).collect();
    for kind in CameraType::ALL {
        let ways = |facing: &Facing| facing.bits().count_ones();
        let all = (1..=15).filter_map(Facing::from_bits);
        let alike = all.filter(|facing| ways(facing) == ways(&kind.facings()[0]));
        grids.extend(alike.map(|long_arms| cross(kind, long_arms)));
        grids.push(surrounded(kind, |_| WALL));
        for facing in kind.facings() {
            let camera = CameraType::OneWay.cell();
            grids.push(surrounded(kind, |way| if facing.looks(way) { camera } else { WALL }));
        }
    }
    grids.sort_by_key(|grid| grid.cells().len());
    grids
}

/// For each type and direction, a ray that must reach from one edge to the other.
pub(crate) fn full_rays() -> Vec<Grid> {
    // The walls beside each camera leave it one best facing.
    let top_rows = ["00061600", "00062600", "00063000", "00003600", "00004000", "00005000"];
    let on_floor = |top: &str| from_text(&(top.to_owned() + &"/00000000".repeat(7)));
    top_rows.into_iter().map(on_floor).flat_map(turns).collect()
}

/// Eight cameras that must all look the same way, for each way.
///
/// In whatever order a search tries the directions, one of these has its only optimum at the last
/// of the 65,536 leaves, one at the first, and two in the second half. They have few cells, which
/// makes them quick for a program that copies its board at every node.
pub(crate) fn last_leaves() -> Vec<Grid> {
    turns(from_text("11111111/00000000")).collect()
}

/// One camera on open floor, with more to see in some directions.
///
/// If those are a facing of its type, no other does as well. If not, no facing sees them all.
fn cross(kind: CameraType, long_arms: Facing) -> Grid {
    let [north, east, south, west] =
        Direction::ALL.map(|way| 1 + usize::from(long_arms.looks(way)));
    build(north + 1 + south, west + 1 + east, |row, col| {
        if (row, col) == (north, west) { kind.cell() } else { FLOOR }
    })
}

/// One camera with a wall or a camera on each side, and floor behind each of them.
///
/// A neighbouring camera has more to see sideways, so the floor behind it is left to the middle
/// one.
fn surrounded(kind: CameraType, neighbour: impl Fn(Direction) -> u8) -> Grid {
    build(5, 5, |row, col| match (row, col) {
        (2, 2) => kind.cell(),
        (1, 2) => neighbour(Direction::North),
        (2, 3) => neighbour(Direction::East),
        (3, 2) => neighbour(Direction::South),
        (2, 1) => neighbour(Direction::West),
        _ => FLOOR,
    })
}

/// Rows of digits, separated by slashes.
fn from_text(text: &str) -> Grid {
    let rows: Vec<_> = text.split('/').map(str::as_bytes).collect();
    build(rows.len(), rows[0].len(), |row, col| rows[row][col] - b'0')
}
