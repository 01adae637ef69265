//! What a learner is told of each mistake. Those that call for the same fix share their words.

use super::Counter::*;
use super::Mistake::{self, *};
use crate::Cause;

impl Mistake {
    pub fn cause(self) -> Cause {
        let (code, en, ko) = self.name();
        let fill = |words: &str| match self {
            FacingMissing(kind, _) | FacingMistyped { kind, .. } => {
                words.replace("{type}", &kind.cell().to_string())
            }
            _ => words.into(),
        };
        let en = format!("Your answers are those of {}.", fill(en));
        Cause::new(code, en, format!("출력한 답이 {}의 답과 같습니다.", fill(ko)))
    }

    fn name(self) -> (&'static str, &'static str, &'static str) {
        match self {
            RowsAndColumnsSwapped => (
                "sides-swapped",
                "a program that reads the number of columns before the number of rows",
                "행의 수와 열의 수를 바꿔 읽는 풀이",
            ),
            RowLimitUsedForColumns | ColumnLimitUsedForRows => (
                "limits-mixed-up",
                "a bounds check that mixes up the numbers of rows and columns",
                "범위 검사에서 행의 수와 열의 수를 혼동한 풀이",
            ),
            CameraListSizedSeven => (
                "seven-cameras",
                "a list with room for only 7 cameras",
                "카메라를 7대까지만 저장하는 풀이",
            ),
            OneCameraKeptOfEachType | TypeFiveOnlyTheLastMarked => (
                "camera-overwritten",
                "a program that keeps only the last camera of a type",
                "같은 종류의 카메라 중 마지막 한 대만 기억하는 풀이",
            ),
            NothingFoundWithNoCamera(_) | TypeFiveAloneNeverCounted => (
                "nothing-to-turn",
                "a search that misses the count when there is no camera to turn",
                "돌릴 카메라가 없을 때 사각지대를 제대로 세지 않는 풀이",
            ),
            WallSkipped => (
                "wall-skipped",
                "a ray that skips a wall and goes on",
                "시선이 벽을 건너뛰고 계속 나아가는 풀이",
            ),
            ScannedFromTheEdge => (
                "scanned-from-edge",
                "a ray that, going up or left, starts at the edge and not at the camera",
                "위쪽과 왼쪽을 카메라가 아닌 가장자리에서부터 훑는 풀이",
            ),
            StoppedAtCamera => (
                "stopped-at-camera",
                "a ray that stops at a camera",
                "시선이 다른 카메라에서 멈추는 풀이",
            ),
            StoppedAtSeenCell => (
                "stopped-at-seen-cell",
                "a ray that stops at a cell that is already seen",
                "시선이 이미 감시 중인 칸에서 멈추는 풀이",
            ),
            StoppedAtAnyMark => (
                "stopped-at-any-mark",
                "a ray that stops at a camera and at a cell that is already seen",
                "시선이 다른 카메라와 이미 감시 중인 칸에서 멈추는 풀이",
            ),
            CellAfterCameraSkipped => (
                "cell-skipped",
                "a ray that skips the cell behind a camera",
                "카메라 바로 뒤 칸을 건너뛰는 풀이",
            ),
            RayCappedAt(_) => (
                "ray-too-short",
                "a ray that ends before it reaches a wall or the edge",
                "시선이 벽이나 가장자리에 닿기 전에 끝나는 풀이",
            ),
            EdgesNeverSeen(_) => (
                "edge-never-seen",
                "a bounds check that leaves out the first or last row or column",
                "범위 검사에서 맨 처음이나 마지막 행 또는 열을 빠뜨린 풀이",
            ),
            RayWrapsAround => (
                "ray-wraps-around",
                "a ray whose negative index wraps around to the other side",
                "음수 인덱스 때문에 시선이 반대편으로 넘어가는 풀이",
            ),
            SeenCellCountedTwice => (
                "counted-twice",
                "a count that takes a cell off once for each camera that sees it",
                "여러 카메라가 보는 칸을 중복해서 빼는 풀이",
            ),
            FacingMissing(..) => (
                "facing-missing",
                "a table that lacks a facing of type {type}",
                "{type}번 카메라의 방향 하나를 빠뜨린 풀이",
            ),
            FacingMistyped { .. } => (
                "facing-mistyped",
                "a table that gives type {type} a facing that it does not have",
                "{type}번 카메라의 방향 하나를 잘못 적은 풀이",
            ),
            TypesTwoAndThreeSwapped => (
                "types-swapped",
                "a table that swaps types 2 and 3",
                "2번과 3번 카메라의 방향을 서로 바꿔 적은 풀이",
            ),
            TypeFiveForgotten => (
                "five-forgotten",
                "a program in which type 5 sees nothing",
                "5번 카메라의 감시를 빠뜨린 풀이",
            ),
            TypeFiveMarksStopOthers => (
                "five-marks-stop-rays",
                "a ray that stops at a cell that type 5 has marked",
                "5번 카메라가 표시한 칸에서 다른 시선이 멈추는 풀이",
            ),
            TypeFiveSkipsWalls => (
                "five-skips-walls",
                "a type 5 that sees through walls",
                "5번 카메라가 벽 너머까지 보는 풀이",
            ),
            TypeFiveStopsAtCamera => (
                "five-stops-at-camera",
                "a type 5 whose rays stop at a camera",
                "5번 카메라의 시선이 다른 카메라에서 멈추는 풀이",
            ),
            SharedCellsErased => (
                "shared-cells-erased",
                "backtracking that erases cells that another camera still sees",
                "되돌릴 때 다른 카메라가 보고 있는 칸까지 지우는 풀이",
            ),
            MarksNeverErased => (
                "marks-kept",
                "a board that keeps the marks of earlier facings, as a shallow copy does",
                "앞서 시도한 방향의 표시가 남는 풀이(얕은 복사 등)",
            ),
            OnlyTheFirstTurned(_) | CutOffAfter(_) => (
                "cut-off",
                "a search that is cut off before it has tried every way to aim many cameras",
                "카메라가 많을 때 모든 경우를 보기 전에 탐색이 끝나는 풀이",
            ),
            PrunedWhenNothingGained => (
                "pruned-without-gain",
                "a search that gives up when a facing sees nothing new",
                "새로 보는 칸이 없는 방향에서 탐색을 그만두는 풀이",
            ),
            PrunedWhenBehindAtSameDepth | MemoisedOnTheCount => (
                "pruned-on-the-count",
                "a search that prunes by the blind count so far",
                "지금까지의 사각지대 수만 보고 가지치기하는 풀이",
            ),
            Counter(MissesLastValue | StartsAtOne) => (
                "counter-off-by-one",
                "a search that misses its first or last way to aim the cameras",
                "맨 처음이나 마지막 경우 하나를 빠뜨리는 풀이",
            ),
            Counter(ShiftedOneBit | MaskedOneBit | EndsAtTwoToTheK) => (
                "counter-one-bit",
                "a counter that gives each camera one bit, not two",
                "카메라마다 2비트가 아닌 1비트씩만 쓰는 풀이",
            ),
            Counter(NeverShifted) => (
                "turned-together",
                "a search that turns all cameras together",
                "모든 카메라를 한꺼번에 돌리는 풀이",
            ),
            Greedy(_) => (
                "greedy",
                "a greedy choice, which aims one camera at a time and does not try every combination",
                "모든 조합을 보지 않고 카메라마다 당장 가장 좋은 방향을 고르는 그리디 풀이",
            ),
            MinimumStartsAt(_) => (
                "minimum-starts-low",
                "a minimum that starts below 64",
                "최솟값의 초깃값이 64보다 작은 풀이",
            ),
            CamerasCountedAsBlind | TypeFiveCountedAsBlind => (
                "cameras-counted",
                "a count that takes a camera's own cell for blind",
                "카메라가 있는 칸을 사각지대로 세는 풀이",
            ),
            WallsCountedAsBlind => {
                ("walls-counted", "a count that takes walls for blind", "벽을 사각지대로 세는 풀이")
            }
            LastRowNotCounted | LastColumnNotCounted => (
                "edge-not-counted",
                "a count that leaves out the last row or column",
                "마지막 행이나 열을 세지 않는 풀이",
            ),
            ZeroTakenForNoAnswer => (
                "zero-taken-for-none",
                "a minimum in which 0 stands for \"none yet\"",
                "최솟값 0을 ‘아직 답 없음’으로 취급하는 풀이",
            ),
        }
    }
}
