/** Errors in the reader's language, each with what to do next. */

import type { Language } from "../../board/language.ts";
import { type ErrorDetails, GamsiError } from "../../plan/index.ts";

type Wording = (details: ErrorDetails) => Record<Language, string>;

const tooManyCells: Wording = () => ({
  en: "That floor is too large to plan. Check its size, or plan it a part at a time.",
  ko: "도면이 너무 커서 배치할 수 없습니다. 크기를 확인하거나 나누어서 배치해 주세요.",
});

/** By code. Any other error has its own message, in English. */
const WORDINGS: Partial<Record<string, Wording>> = {
  "bad-picture": () => ({
    en: "That file is damaged, or is not a kind that opens here. Use a PNG, JPEG, WebP, SVG, PDF, ROS map, .map or saved plan.",
    ko: "파일이 손상되었거나 열 수 없는 형식입니다. PNG, JPEG, WebP, SVG, PDF, ROS 지도, .map, 저장한 배치를 열 수 있습니다.",
  }),
  "picture-too-large": (d) => ({
    en: `That picture is ${d.width} × ${d.height} pixels, and the limit is ${d.limit} megapixels. Open a smaller copy or a screenshot of it.`,
    ko: `그림이 ${d.width} × ${d.height} 픽셀로 한도(${d.limit} 메가픽셀)를 넘습니다. 크기를 줄이거나 화면을 캡처해서 열어 주세요.`,
  }),
  "file-too-large": (d) => ({
    en: `That file is too large. The limit is ${d.limit} MB.`,
    ko: `파일이 너무 큽니다. ${d.limit} MB까지 열 수 있습니다.`,
  }),
  "locked-pdf": () => ({
    en: "That PDF is locked with a password. Open an unlocked copy, or paste a screenshot of the page.",
    ko: "암호가 걸린 PDF입니다. 암호를 푼 파일을 열거나 해당 쪽을 캡처해서 붙여 넣어 주세요.",
  }),
  "damaged-pdf": () => ({
    en: "That PDF is damaged. If another program shows it, paste a screenshot of the page.",
    ko: "PDF가 손상되었습니다. 다른 프로그램에서 열린다면 해당 쪽을 캡처해서 붙여 넣어 주세요.",
  }),
  "no-pdf-reader": () => ({
    en: "The PDF reader could not be loaded here. Paste a screenshot of the page instead.",
    ko: "PDF를 읽는 기능을 불러오지 못했습니다. 해당 쪽을 캡처해서 붙여 넣어 주세요.",
  }),
  "no-map-picture": (d) => ({
    en: `A ROS map is two files. Choose or drop the YAML together with its picture, ${d.name}.`,
    ko: `ROS 지도는 파일 두 개입니다. YAML과 그림(${d.name})을 함께 고르거나 끌어다 놓아 주세요.`,
  }),
  "damaged-pgm": () => ({
    en: "That PGM picture is damaged or cut short.",
    ko: "PGM 그림이 손상되었거나 중간에 잘렸습니다.",
  }),
  "bad-yaml": (d) => ({
    en: `Line ${d.line} of the map's YAML cannot be read.`,
    ko: `지도 YAML의 ${d.line}번째 줄을 읽을 수 없습니다.`,
  }),
  "ros-field": (d) => ({
    en: `The map's YAML has no usable “${d.field}”.`,
    ko: `지도 YAML의 “${d.field}” 값이 없거나 잘못되었습니다.`,
  }),
  "not-a-plan": () => ({
    en: "That is not a plan that Gamsi saved.",
    ko: "Gamsi에서 저장한 배치 파일이 아닙니다.",
  }),
  "later-version": () => ({
    en: "That plan was saved by a later Gamsi. Open it with the latest one.",
    ko: "더 새로운 Gamsi에서 저장한 배치입니다. 최신 버전으로 열어 주세요.",
  }),
  "too-large": tooManyCells,
  "too-many-cells": tooManyCells,
  "too-much-work": () => ({
    en: "This floor is too much to plan at once. Skip a part of it, shorten the range, or mount on walls only.",
    ko: "한 번에 배치하기에는 도면이 너무 큽니다. 일부를 제외하거나, 거리를 줄이거나, 벽에만 설치해 주세요.",
  }),
};

export function explain(error: unknown, language: Language): string {
  if (!(error instanceof GamsiError)) return error instanceof Error ? error.message : String(error);
  const { code, details, message } = error;
  const worded = WORDINGS[code]?.(details)[language];
  if (worded) return worded;
  if (language === "en") return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
  const isEngine = code.startsWith("wasm-");
  return `${isEngine ? "계산을 할 수 없습니다" : "내용이 손상되었거나 잘못되었습니다"}: ${message}`;
}
