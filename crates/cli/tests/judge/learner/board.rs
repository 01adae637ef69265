//! A learner's board: the input, with 7 written over each cell that is seen.

use super::mistake::Mistake::{self, *};

pub const SEEN: u8 = 7;
const SEEN_FOR_GOOD: u8 = 8;
const WALL: u8 = 6;

#[derive(Clone, Copy)]
pub struct Camera {
    pub row: i32,
    pub col: i32,
    pub kind: u8,
}

#[derive(Clone, Copy)]
pub struct Board {
    pub rows: i32,
    pub cols: i32,
    pub cells: [[u8; 8]; 8],
    mistake: Option<Mistake>,
    counted_twice: i32,
}

impl Board {
    pub fn read(input: &str, mistake: Option<Mistake>) -> Self {
        let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
        let (mut rows, mut cols): (i32, i32) = (numbers.next().unwrap(), numbers.next().unwrap());
        match mistake {
            Some(RowsAndColumnsSwapped) => (rows, cols) = (cols, rows),
            Some(BoardSizedSeven) => assert!(rows.max(cols) <= 7, "index out of range"),
            _ => {}
        }
        let mut cells = [[0; 8]; 8];
        for (at, number) in (0..).zip(numbers) {
            cells[(at / cols) as usize][(at % cols) as usize] = number as u8;
        }
        Self { rows, cols, cells, mistake, counted_twice: 0 }
    }

    pub fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    pub fn cameras(&self) -> Vec<Camera> {
        let cells = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)));
        let all = cells.map(|(row, col)| Camera {
            row,
            col,
            kind: self.cells[row as usize][col as usize],
        });
        all.filter(|camera| (1..=5).contains(&camera.kind)).collect()
    }

    pub fn facings(&self, camera: Camera) -> &'static [&'static str] {
        match (camera.kind, self.mistake) {
            (1, Some(TypeOneLacksWest)) => &["N", "E", "S"],
            (1, _) => &["N", "E", "S", "W"],
            (2, Some(TypeTwoNeverTurned)) => &["EW"],
            (2, Some(TypesTwoAndThreeSwapped)) => &["NE", "ES", "SW", "NW"],
            (3, Some(TypesTwoAndThreeSwapped)) | (2, _) => &["NS", "EW"],
            (3, Some(TypeThreeRepeatsAFacing)) => &["NE", "ES", "SW", "NE"],
            (3, Some(TypeThreeAlsoLooksOpposite)) => &["NE", "ES", "SW", "NW", "NS"],
            (3, Some(TypeThreeTypo)) => &["NE", "ES", "EW", "NW"],
            (3, _) => &["NE", "ES", "SW", "NW"],
            (4, Some(TypeFourRepeatsAFacing)) => &["NES", "ESW", "NEW", "NEW"],
            (4, Some(TypeFourLooksAllWays)) => &["NESW"],
            (4, _) => &["NES", "ESW", "NSW", "NEW"],
            _ => &["NESW"],
        }
    }

    /// A copy with one more camera aimed.
    pub fn with(mut self, camera: Camera, facing: &str) -> Self {
        self.paint(camera, facing, SEEN);
        self
    }

    pub fn paint(&mut self, camera: Camera, facing: &str, paint: u8) {
        for direction in facing.bytes() {
            match direction {
                b'N' => self.cast(camera, -1, 0, paint),
                b'E' => self.cast(camera, 0, 1, paint),
                b'S' => self.cast(camera, 1, 0, paint),
                _ => self.cast(camera, 0, -1, paint),
            }
        }
    }

    fn cast(&mut self, camera: Camera, down: i32, right: i32, paint: u8) {
        let (rows, cols) = match self.mistake {
            Some(RowLimitUsedForColumns) => (self.rows, self.rows),
            Some(ColumnLimitUsedForRows) => (self.cols, self.cols),
            Some(LastColumnNeverSeen) => (self.rows, self.cols - 1),
            _ => (self.rows, self.cols),
        };
        let first_row = i32::from(self.has(FirstRowNeverSeen));
        let place = |distance: i32| {
            let (row, col) = (camera.row + down * distance, camera.col + right * distance);
            let col = if col < 0 && self.has(RayWrapsAround) { col + cols } else { col };
            let inside = (first_row..rows).contains(&row) && (0..cols).contains(&col);
            inside.then_some((row as usize, col as usize))
        };
        let longest = if self.has(RayCappedAtSix) { 6 } else { 7 };
        let mut ray: Vec<_> = (1..=longest).map_while(place).collect();
        if self.has(ScannedFromTheEdge) && down + right < 0 {
            ray.reverse();
        }
        let is_five = camera.kind == 5;
        let mut ray = ray.into_iter();
        while let Some((row, col)) = ray.next() {
            match (self.cells[row][col], self.mistake) {
                (WALL, Some(WallSkipped)) => {}
                (WALL, Some(TypeFiveSkipsWalls)) if is_five => {}
                (WALL, _) | (1..=5, Some(StoppedAtCamera)) | (SEEN, Some(StoppedAtSeenCell)) => {
                    break;
                }
                (SEEN_FOR_GOOD, _) if !is_five => break,
                (0 | SEEN, Some(TypeFiveMarksStopOthers)) if is_five => {
                    self.cells[row][col] = SEEN_FOR_GOOD
                }
                (SEEN_FOR_GOOD, _) => {}
                (1..=5, Some(TypeFiveStopsAtCamera)) if is_five => break,
                (1..=5, Some(CellAfterCameraSkipped)) => _ = ray.next(),
                (1..=5, _) => {}
                (SEEN, Some(SeenCellCountedTwice)) => self.counted_twice += 1,
                _ => self.cells[row][col] = paint,
            }
        }
    }

    pub fn blind(&self) -> i32 {
        let rows = &self.cells[..self.rows as usize - usize::from(self.has(LastRowNotCounted))];
        let cells = rows.iter().flat_map(|row| &row[..self.cols as usize]);
        let blind = cells.filter(|&&cell| match cell {
            5 if self.has(TypeFiveCountedAsBlind) => true,
            1..=5 => self.has(CamerasCountedAsBlind),
            WALL => self.has(WallsCountedAsBlind),
            _ => cell == 0,
        });
        blind.count() as i32 - self.counted_twice
    }
}
