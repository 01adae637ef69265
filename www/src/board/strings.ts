/** What the controls that all boards share say. */

import type { Language } from "./language.ts";

const en = {
  tools: "Tools",
  undo: "Undo",
  redo: "Redo",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  dismiss: "Dismiss",
};

export type BoardStrings = typeof en;

const ko: BoardStrings = {
  tools: "도구",
  undo: "실행 취소",
  redo: "다시 실행",
  zoomIn: "확대",
  zoomOut: "축소",
  fit: "전체 보기",
  dismiss: "닫기",
};

export const BOARD_STRINGS: Readonly<Record<Language, BoardStrings>> = { en, ko };
