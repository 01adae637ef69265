//! How a learner reads the grid, casts rays and counts blind cells.

use super::Mistake::{self, *};
use gamsi_grid::{Camera, CameraType, Direction, FLOOR, Facing, Grid, PROBLEM_SIDE, WALL};

/// A set of cells, with a byte for each row.
pub(super) type Cells = u64;

pub(super) struct Board {
    mistake: Mistake,
    grid: Grid,
    /// The cells that count as blind until they are seen.
    counted: Cells,
}

impl Board {
    pub fn read(grid: &Grid, mistake: Mistake) -> Self {
        let grid = match mistake {
            RowsAndColumnsSwapped => Grid::new(grid.cols(), grid.rows(), grid.cells().to_vec())
                .expect("the cells are as many"),
            _ => grid.clone(),
        };
        let rows = grid.rows() - usize::from(mistake == LastRowNotCounted);
        let cols = grid.cols() - usize::from(mistake == LastColumnNotCounted);
        let counts = |cell| match cell {
            FLOOR => true,
            WALL => mistake == WallsCountedAsBlind,
            5 if mistake == TypeFiveCountedAsBlind => true,
            _ => mistake == CamerasCountedAsBlind,
        };
        let mut counted = 0;
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            if grid.get(row, col).is_some_and(counts) {
                counted |= cell(row, col);
            }
        }
        Self { mistake, grid, counted }
    }

    /// The cameras that the learner keeps.
    pub fn cameras(&self) -> Vec<Camera> {
        let mut cameras: Vec<_> = self.grid.cameras().collect();
        match self.mistake {
            CameraListSizedSeven => cameras.truncate(7),
            TypeFiveForgotten => cameras.retain(|camera| !is_five(camera)),
            TypeFiveOnlyTheLastMarked | OneCameraKeptOfEachType => {
                let any_type = self.mistake == OneCameraKeptOfEachType;
                cameras.reverse();
                cameras.sort_by_key(|camera| camera.kind.cell());
                cameras.dedup_by(|a, b| a.kind == b.kind && (any_type || is_five(a)));
            }
            _ => {}
        }
        cameras
    }

    pub fn blind(&self, seen: Cells) -> i64 {
        (self.counted & !seen).count_ones().into()
    }

    /// The floor that a camera sees, if its rays also end at `stoppers`.
    pub fn sight(&self, camera: Camera, facing: Facing, stoppers: Cells) -> Cells {
        let ways = Direction::ALL.into_iter().filter(|&way| facing.looks(way));
        ways.fold(0, |seen, way| seen | self.ray(camera, way, stoppers))
    }

    fn ray(&self, camera: Camera, way: Direction, stoppers: Cells) -> Cells {
        let mistake = match self.mistake {
            TypeFiveSkipsWalls if is_five(&camera) => WallSkipped,
            TypeFiveStopsAtCamera if is_five(&camera) => StoppedAtCamera,
            other => other,
        };
        let longest = if let RayCappedAt(length) = mistake { length } else { 7 };
        let length = (1..=longest).map_while(|distance| self.place(camera, way, distance)).count();
        let backwards =
            mistake == ScannedFromTheEdge && matches!(way, Direction::North | Direction::West);
        let distances = (1..=length).map(|step| if backwards { length + 1 - step } else { step });
        let mut path = distances.filter_map(|distance| self.place(camera, way, distance as i32));
        let mut seen = 0;
        while let Some((row, col)) = path.next() {
            match (self.grid.get(row, col).unwrap_or(WALL), mistake) {
                _ if stoppers & cell(row, col) != 0 => break,
                (FLOOR, _) => seen |= cell(row, col),
                (WALL, WallSkipped) => {}
                (WALL, _) | (_, StoppedAtCamera | StoppedAtAnyMark) => break,
                (_, CellAfterCameraSkipped) => _ = path.next(),
                _ => {}
            }
        }
        seen
    }

    /// The cell at this distance from the camera, if the learner takes it to be on the grid.
    fn place(&self, camera: Camera, way: Direction, distance: i32) -> Option<(usize, usize)> {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][way as usize];
        let (rows, cols) = (self.grid.rows() as i32, self.grid.cols() as i32);
        let (row, mut col) =
            (camera.row as i32 + down * distance, camera.col as i32 + right * distance);
        if col < 0 && self.mistake == RayWrapsAround {
            col += cols;
        }
        let (rows, cols) = match self.mistake {
            RowLimitUsedForColumns => (0..rows, 0..rows),
            ColumnLimitUsedForRows => (0..cols, 0..cols),
            EdgesNeverSeen(edges) => {
                let [north, east, south, west] = Direction::ALL.map(|way| edges.looks(way).into());
                (north..rows - south, west..cols - east)
            }
            _ => (0..rows, 0..cols),
        };
        (rows.contains(&row) && cols.contains(&col)).then_some((row as usize, col as usize))
    }
}

pub(super) fn is_five(camera: &Camera) -> bool {
    camera.kind == CameraType::AllWays
}

fn cell(row: usize, col: usize) -> Cells {
    1 << (row * PROBLEM_SIDE + col)
}
