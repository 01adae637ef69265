/** What the page around the element says. */

import type { Language } from "../board/language.ts";

const asPercent = (share: number) =>
  share.toLocaleString("en", { style: "percent", maximumFractionDigits: 2 });

const en = {
  title: "Gamsi: plan the cameras of a real floor",
  tagline:
    "Open a picture of your floor to see how many cameras it needs, and where. Nothing is uploaded.",
  open: "Open a floor",
  drop: "Drop to open",
  model:
    "The model is flat: it knows no height, tilt, lighting or dead zone under a camera. A proof holds for these cells, and headings in steps of 15°.",
  shortcuts: [
    ["Arrows", "Move the cursor. With Shift: leap, or carry the selected camera"],
    ["Enter", "Use the tool. A wall, a rectangle or the ruler takes one at each end"],
    ["Shift+Enter", "Start a box to mark, or a stroke of the eraser"],
    ["N, Shift+N", "Select the next or the previous camera"],
    ["R, Shift+R", "Turn it by 15°"],
    ["P, Delete", "Pin it, delete it"],
    ["Esc", "Cancel, let go, or go back to Move"],
    ["+, −, F, Ctrl+wheel", "Zoom in, out, to fit"],
    ["Ctrl+Z, Ctrl+Shift+Z", "Undo, redo"],
    ["Touch", "Tap a camera, then drag it or its handle. Two fingers pan and zoom"],
  ],

  start: "New or saved",
  emptyRoom: "An empty room",
  width: "Width",
  depth: "Depth",
  unit: "Unit",
  makeRoom: "Make the room",
  example: "The example",
  openExample: "A corner shop",

  sheet: "Installer’s sheet",
  print: "Print or PDF",
  planName: "Title",
  untitled: "Camera plan",
  drawing: "The floor, with the cameras of the table below",
  number: "No.",
  allRound: "All round",
  goal: (share: number, must: boolean) =>
    `The goal is ${asPercent(share)} of the floor${must ? ", with all of Must see" : ""}.`,
  stillPlanning: "The cameras are still being planned.",
  measures: (cell: string) =>
    `x and y are read off the rulers, to the nearest cell of ${cell}. Headings are clockwise from the top of the sheet.`,
};

const ko: typeof en = {
  title: "Gamsi: 실제 도면에 카메라 배치하기",
  tagline:
    "도면 그림을 열면 카메라가 몇 대, 어디에 필요한지 알려 드립니다. 파일은 어디에도 올리지 않습니다.",
  open: "도면 열기",
  drop: "여기에 놓으면 열립니다",
  model:
    "평면 모형이라 높이, 기울기, 조명, 카메라 바로 아래의 사각은 고려하지 않습니다. 증명은 이 칸 크기와 15° 간격의 방향에 한합니다.",
  shortcuts: [
    ["화살표", "커서 이동. Shift와 함께 누르면 건너뛰거나 선택한 카메라 옮기기"],
    ["Enter", "도구 사용. 벽, 사각형, 축척은 양 끝에서 한 번씩"],
    ["Shift+Enter", "구역 지정이나 지우개 시작"],
    ["N, Shift+N", "다음, 이전 카메라 선택"],
    ["R, Shift+R", "15°씩 회전"],
    ["P, Delete", "고정, 삭제"],
    ["Esc", "취소, 선택 해제, 이동 도구로 돌아가기"],
    ["+, −, F, Ctrl+휠", "확대, 축소, 전체 보기"],
    ["Ctrl+Z, Ctrl+Shift+Z", "실행 취소, 다시 실행"],
    ["터치", "카메라를 누른 뒤 카메라나 손잡이를 끌기. 두 손가락으로 이동과 확대"],
  ],

  start: "새로 · 불러오기",
  emptyRoom: "빈 방",
  width: "가로",
  depth: "세로",
  unit: "단위",
  makeRoom: "방 만들기",
  example: "예제",
  openExample: "동네 가게",

  sheet: "설치 안내서",
  print: "인쇄 · PDF",
  planName: "제목",
  untitled: "카메라 배치도",
  drawing: "아래 표의 카메라를 표시한 도면",
  number: "번호",
  allRound: "전 방향",
  goal: (share, must) =>
    `목표는 ${must ? "필수 구역 전체를 포함해 " : ""}바닥의 ${asPercent(share)}입니다.`,
  stillPlanning: "아직 카메라를 배치하는 중입니다.",
  measures: (cell) =>
    `x와 y는 눈금자 기준이며 ${cell} 칸 단위입니다. 방향은 도면 위쪽에서 시계 방향으로 잰 각도입니다.`,
};

export const PLAN_STRINGS: Readonly<Record<Language, typeof en>> = { en, ko };
