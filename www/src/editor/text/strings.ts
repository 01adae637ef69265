/** Everything that the element says, apart from errors. */

import { count, type Language, plural } from "../../board/language.ts";
import { BOARD_STRINGS } from "../../board/strings.ts";

const en = {
  ...BOARD_STRINGS.en,
  /** The words before and after the number. */
  blind: (n?: number): [string, string] => ["", n === 1 ? " blind cell" : " blind cells"],
  solving: "Solving…",
  proved: "Proved to be the fewest possible",
  bestSoFar: (bound: number) => `Best so far; at least ${count(bound)} must be blind`,
  stopped: (bound: number) => `Stopped, not proved; at least ${count(bound)} must be blind`,
  unsolved: "Not solved",
  provedLocked: "Proved the fewest with these locks",
  stop: "Stop",
  resume: "Solve again",
  locks: (n: number, cost?: number) => {
    const locks = plural(n, "lock");
    if (cost === undefined) return locks;
    return `${locks} ${n === 1 ? "costs" : "cost"} ${cost ? plural(cost, "cell") : "nothing"}`;
  },
  freeOptimum: (n: number, proved: boolean) =>
    `${proved ? "" : "At most "}${count(n)} blind with no locks`,
  unlock: "Unlock",
  unlockAll: "Unlock all",

  hand: "Move",
  wall: "Wall",
  eraser: "Eraser",
  camera: (type: number) => `Camera ${type}`,
  cameras: "Camera",
  cameraLooks: ["One way", "Opposite ways", "Right angle", "Three ways", "All four ways"],
  clear: "Clear",
  rows: "Rows",
  cols: "Columns",

  legend: "Legend",
  seen: "Watched",
  seenWhy: "Cameras see through each other",
  givenUp: "Blind: given up",
  givenUpWhy: "In reach, but cameras look elsewhere",
  outOfReach: "Blind: out of reach",
  outOfReachWhy: "No camera can turn to see it",
  wallWhy: "Blocks the view",

  grid: (rows: number, cols: number) =>
    `Grid of ${plural(rows, "row")} and ${plural(cols, "column")}`,
  hint: "Click or drag to draw. Click a camera to turn it, or drag it to move it.",
  readHint: "Point at a camera to see its rays, or at a cell to see who watches it.",
  aimTask: "Leave as few as you can",
  aimHint: "Click or tap a camera to turn it.",
  aimKeys: "Arrow keys move. R or Enter turns a camera. Plus and minus zoom, and F fits.",
  pictured: (n: number) => `In this picture: ${plural(n, "blind cell")}`,
  keys: "Arrow keys move. 0 to 6 set the cell, R turns a camera, L locks or frees it, and Shift with an arrow moves it. Plus and minus zoom, and F fits.",
  readKeys: "Arrow keys move. Plus and minus zoom, and F fits.",
  place: (row: number, col: number) => `Row ${row}, column ${col}`,
  floor: "Floor",
  watchedBy: (n: number) => `Watched by ${plural(n, "camera")}`,
  directions: ["up", "right", "down", "left"],
  facing: (ways: string[]) => `facing ${new Intl.ListFormat("en-GB").format(ways)}`,
  locked: "locked",
  suggested: "only suggested",
};

export type Strings = typeof en;

const ko: Strings = {
  ...BOARD_STRINGS.ko,
  blind: () => ["사각지대 ", "칸"],
  solving: "계산하는 중…",
  proved: "이보다 줄일 수 없음을 증명했습니다",
  bestSoFar: (bound) => `지금까지의 최선입니다 (하한 ${count(bound)}칸)`,
  stopped: (bound) => `증명하기 전에 멈췄습니다 (하한 ${count(bound)}칸)`,
  unsolved: "아직 답이 없습니다",
  provedLocked: "고정한 상태에서는 최선임을 증명했습니다",
  stop: "멈추기",
  resume: "다시 계산",
  locks: (n, cost) => {
    const locks = `${count(n)}대 고정`;
    if (cost === undefined) return locks;
    return cost ? `${locks}으로 ${count(cost)}칸 손해` : `${locks}, 손해 없음`;
  },
  freeOptimum: (n, proved) => `고정하지 않으면 ${count(n)}칸${proved ? "" : " 이하"}`,
  unlock: "고정 풀기",
  unlockAll: "모두 풀기",

  hand: "이동",
  wall: "벽",
  eraser: "지우개",
  camera: (type) => `${type}번 카메라`,
  cameras: "카메라",
  cameraLooks: ["한 방향", "서로 반대 방향", "직각 방향", "세 방향", "네 방향"],
  clear: "모두 지우기",
  rows: "행",
  cols: "열",

  legend: "범례",
  seen: "감시되는 칸",
  seenWhy: "시선은 다른 카메라를 통과합니다",
  givenUp: "포기한 사각지대",
  givenUpWhy: "볼 수는 있지만 카메라가 다른 쪽을 봅니다",
  outOfReach: "닿지 않는 사각지대",
  outOfReachWhy: "카메라를 어떻게 돌려도 보이지 않습니다",
  wallWhy: "시야를 가립니다",

  grid: (rows, cols) => `${count(rows)}행 ${count(cols)}열 격자`,
  hint: "칸을 누르거나 드래그해서 그려 보세요. 카메라는 누르면 회전하고, 드래그하면 이동합니다.",
  readHint: "카메라를 가리키면 시선이, 칸을 가리키면 그 칸을 보는 카메라가 나타납니다.",
  aimTask: "사각지대를 가장 적게 만들어 보세요",
  aimHint: "카메라를 누르면 회전합니다.",
  aimKeys:
    "방향키로 움직입니다. R이나 Enter는 카메라 돌리기, 더하기와 빼기는 확대와 축소, F는 전체 보기입니다.",
  pictured: (n) => `이 그림의 사각지대는 ${count(n)}칸입니다.`,
  keys: "방향키로 움직입니다. 0부터 6은 칸 바꾸기, R은 카메라 돌리기, L은 고정과 해제, Shift와 방향키는 카메라 옮기기입니다. 더하기와 빼기는 확대와 축소, F는 전체 보기입니다.",
  readKeys: "방향키로 움직입니다. 더하기와 빼기는 확대와 축소, F는 전체 보기입니다.",
  place: (row, col) => `${row}행 ${col}열`,
  floor: "빈칸",
  watchedBy: (n) => `카메라 ${count(n)}대가 감시 중`,
  directions: ["위쪽", "오른쪽", "아래쪽", "왼쪽"],
  facing: (ways) => `${ways.join("·")} 방향`,
  locked: "고정됨",
  suggested: "추천 위치",
};

export const STRINGS: Readonly<Record<Language, Strings>> = { en, ko };
