//! The mistakes that the judge must catch.

macro_rules! mistakes {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Mistake { $($(#[$doc])* $name,)* }

        pub const MISTAKES: &[Mistake] = &[$(Mistake::$name,)*];
    };
}

mistakes! {
    // Reading the grid.
    RowsAndColumnsSwapped,
    RowLimitUsedForColumns,
    ColumnLimitUsedForRows,
    BoardSizedSeven,
    CameraListSizedSeven,
    OneCameraKeptOfEachType,
    NothingFoundWithNoCamera,

    // Casting a ray.
    WallSkipped,
    ScannedFromTheEdge,
    StoppedAtCamera,
    StoppedAtSeenCell,
    CellAfterCameraSkipped,
    RayCappedAtSix,
    FirstRowNeverSeen,
    LastColumnNeverSeen,
    /// As a negative index does in Python.
    RayWrapsAround,
    /// Blind cells are counted down, once for each camera that sees them.
    SeenCellCountedTwice,

    // The table of facings.
    TypeOneLacksWest,
    TypeTwoNeverTurned,
    TypeThreeRepeatsAFacing,
    TypeThreeAlsoLooksOpposite,
    TypeThreeTypo,
    TypeFourRepeatsAFacing,
    TypeFourLooksAllWays,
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
    ScratchBoardReused,
    OnlyFiveCamerasTurned,
    OnlySevenCamerasTurned,
    PrunedWhenNothingGained,
    PrunedWhenBehindAtSameDepth,
    MemoisedOnTheCount,

    // The counter.
    CounterShiftedOneBit,
    CounterMaskedOneBit,
    CounterNeverShifted,
    CounterEndsAtTwoToTheK,
    CounterMissesLastValue,
    CounterStartsAtOne,
    CounterHasFifteenBits,
    CounterBoardNeverCleaned,

    // Greedy.
    GreedyInReadingOrder,
    GreedyFromTheLargestType,
    GreedyBestCameraFirst,
    GreedyEachCameraAlone,
    GreedyThenTurnedOneByOne,

    // Counting.
    MinimumStartsAt50,
    MinimumStartsAt63,
    CamerasCountedAsBlind,
    WallsCountedAsBlind,
    LastRowNotCounted,
    /// The minimum starts at 0, which stands for "none yet".
    ZeroTakenForNoAnswer,
}
