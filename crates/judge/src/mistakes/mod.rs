//! The mistakes that learners make, each as a solution that has it and no other.

mod board;
mod fit;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use fit::{Answer, Fit};
pub(crate) use table::Table;

use gamsi_grid::{CameraType, Facing};

/// Stands for every answer above the 64 cells of a grid, such as a minimum's first value.
pub(crate) const HUGE: i64 = 65;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mistake {
    // Reading the grid.
    RowsAndColumnsSwapped,
    RowLimitUsedForColumns,
    ColumnLimitUsedForRows,
    CameraListSizedSeven,
    OneCameraKeptOfEachType,
    /// It prints the minimum's first value. `None` is the number of cells.
    NothingFoundWithNoCamera(Option<i64>),

    // Casting a ray.
    WallSkipped,
    ScannedFromTheEdge,
    StoppedAtCamera,
    StoppedAtSeenCell,
    /// Both of those, as in `while board[row][col] == 0`.
    StoppedAtAnyMark,
    CellAfterCameraSkipped,
    RayCappedAt(i32),
    /// The rows or columns at these edges.
    EdgesNeverSeen(Facing),
    /// As a negative index does in Python.
    RayWrapsAround,
    /// Blind cells are counted down, once for each camera that sees them.
    SeenCellCountedTwice,

    // The table of facings.
    FacingMissing(CameraType, Facing),
    FacingMistyped {
        kind: CameraType,
        typed: Facing,
        instead_of: Option<Facing>,
    },
    TypesTwoAndThreeSwapped,

    // Type 5, treated apart.
    TypeFiveForgotten,
    TypeFiveOnlyTheLastMarked,
    TypeFiveMarksStopOthers,
    TypeFiveCountedAsBlind,
    TypeFiveSkipsWalls,
    TypeFiveStopsAtCamera,
    TypeFiveAloneNeverCounted,

    // Backtracking.
    SharedCellsErased,
    MarksNeverErased,
    OnlyTheFirstTurned(usize),
    CutOffAfter(usize),
    PrunedWhenNothingGained,
    PrunedWhenBehindAtSameDepth,
    MemoisedOnTheCount,

    Counter(Counter),
    Greedy(Greedy),

    // Counting.
    MinimumStartsAt(i64),
    CamerasCountedAsBlind,
    WallsCountedAsBlind,
    LastRowNotCounted,
    LastColumnNotCounted,
    /// The minimum starts at 0, which stands for "none yet".
    ZeroTakenForNoAnswer,
}

/// A slip in a counter that has two bits for each camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Counter {
    ShiftedOneBit,
    MaskedOneBit,
    NeverShifted,
    EndsAtTwoToTheK,
    MissesLastValue,
    StartsAtOne,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Greedy {
    InReadingOrder,
    FromTheLargestType,
    BestCameraFirst,
    EachCameraAlone,
    ThenTurnedOneByOne,
}

impl Mistake {
    /// Whether its answers depend on the order in which the learner lists the facings.
    pub fn depends_on_order(self) -> bool {
        use Mistake::*;
        matches!(
            self,
            SharedCellsErased
                | OnlyTheFirstTurned(_)
                | CutOffAfter(_)
                | PrunedWhenBehindAtSameDepth
                | MemoisedOnTheCount
                | Counter(_)
                | Greedy(_)
                | ZeroTakenForNoAnswer
        )
    }
}

/// Every known mistake.
pub(crate) fn all() -> Vec<Mistake> {
    use {self::Counter::*, self::Greedy::*, Mistake::*};
    let mut all = vec![
        RowsAndColumnsSwapped,
        RowLimitUsedForColumns,
        ColumnLimitUsedForRows,
        CameraListSizedSeven,
        OneCameraKeptOfEachType,
        WallSkipped,
        ScannedFromTheEdge,
        StoppedAtCamera,
        StoppedAtSeenCell,
        StoppedAtAnyMark,
        CellAfterCameraSkipped,
        RayWrapsAround,
        SeenCellCountedTwice,
        TypesTwoAndThreeSwapped,
        TypeFiveForgotten,
        TypeFiveOnlyTheLastMarked,
        TypeFiveMarksStopOthers,
        TypeFiveCountedAsBlind,
        TypeFiveSkipsWalls,
        TypeFiveStopsAtCamera,
        TypeFiveAloneNeverCounted,
        SharedCellsErased,
        MarksNeverErased,
        PrunedWhenNothingGained,
        PrunedWhenBehindAtSameDepth,
        MemoisedOnTheCount,
        CamerasCountedAsBlind,
        WallsCountedAsBlind,
        LastRowNotCounted,
        LastColumnNotCounted,
        ZeroTakenForNoAnswer,
    ];
    all.extend([Some(HUGE), Some(64), Some(0), None].map(NothingFoundWithNoCamera));
    all.extend([1, 6].map(RayCappedAt));
    let edges = ["N", "W", "NW", "S", "E", "ES"];
    all.extend(edges.into_iter().filter_map(Facing::from_name).map(EdgesNeverSeen));
    all.extend(table::slips());
    all.extend([5, 6, 7].map(OnlyTheFirstTurned));
    all.extend([10_000, 32_768, 65_535].map(CutOffAfter));
    all.extend([ShiftedOneBit, MaskedOneBit, NeverShifted].map(Counter));
    all.extend([EndsAtTwoToTheK, MissesLastValue, StartsAtOne].map(Counter));
    all.extend([InReadingOrder, FromTheLargestType, BestCameraFirst].map(Greedy));
    all.extend([EachCameraAlone, ThenTurnedOneByOne].map(Greedy));
    all.extend((1..64).map(MinimumStartsAt));
    all
}
