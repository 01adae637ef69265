/** Errors in the reader's language. The English messages come with the errors themselves. */

import { type ErrorDetails, GamsiError } from "../../api/index.ts";
import type { Language } from "../../board/language.ts";

type Wording = (details: ErrorDetails) => string;

const LIMITS = "한 변은 1~4,096칸, 전체는 4,194,304칸까지 됩니다";
const lockAt = ({ row, col }: ErrorDetails) => `고정 위치 (${row}, ${col})`;
const stated = ({ rows, cols }: ErrorDetails) => `적힌 크기는 ${rows}×${cols}인데`;

/** By code. The wording avoids particles whose form depends on a value's last sound where it can. */
const KOREAN_ERRORS: Partial<Record<string, Wording>> = {
  "bad-size": (d) =>
    `쓸 수 없는 크기입니다${d.rows === undefined ? "" : `(${d.rows}×${d.cols})`}. ${LIMITS}.`,
  "bad-input": () => "격자는 텍스트, 행의 배열, { rows, cols, cells } 중 하나여야 합니다.",
  "cell-count": (d) => `칸 수(${d.found}개)가 크기(${d.rows}×${d.cols})와 맞지 않습니다.`,
  "bad-cell": (d) => `칸에는 0부터 6까지만 쓸 수 있는데 \`${d.found}\` 값이 있습니다.`,
  "empty-cell": () => "값이 비어 있습니다. 0부터 6까지의 숫자를 써 주세요(빈칸은 0).",
  "ragged-row": (d) => `첫 행은 ${d.expected}칸인데 이 행은 ${d.found}칸입니다.`,
  "no-grid": () =>
    "격자를 찾지 못했습니다. 첫 줄에 행과 열의 수를, 그 아래에 0~6의 숫자를 써 주세요.",
  "several-grids": () => "격자가 둘 이상 들어 있습니다. 하나만 넣어 주세요.",
  "row-length": (d) => `${stated(d)} 이 행은 ${d.found}칸입니다.`,
  "size-mismatch": (d) => `${stated(d)} 실제 격자는 ${d.foundRows}×${d.foundCols}입니다.`,
  "size-swapped": (d) =>
    `${stated(d)} 실제 격자는 ${d.cols}×${d.rows}입니다. 순서가 바뀐 것 같습니다. 행의 수를 먼저 써 주세요.`,
  "ambiguous-number": (d) =>
    `${d.rows}×1 격자 바로 뒤의 \`${d.found}\` 값이 행인지 정답인지 알 수 없습니다. 지우거나 \`ans ${d.found}\`처럼 이름을 붙여 주세요.`,
  "ambiguous-hash": () =>
    "`#`이 주석인지 감시되는 칸인지 알 수 없습니다. 크기 줄을 넣거나 `#`을 지워 주세요.",
  "ambiguous-row": () =>
    "따로 떨어진 한 행이 같은 격자인지 다른 격자인지 알 수 없습니다. 빈 줄을 지우거나 크기 줄을 넣어 주세요.",
  "ambiguous-size": () =>
    "이 줄이 크기인지 행인지 알 수 없습니다. 격자마다 맨 위에 행과 열의 수를 따로 한 줄로 써 주세요.",
  "ambiguous-labels": () =>
    "가장자리 행이나 열의 수가 차례대로여서 번호인지 칸인지 알 수 없습니다. 번호를 지우거나(pandas에서는 `header=False, index=False`) 크기 줄을 넣어 주세요.",
  "ambiguous-gap": () =>
    "표 안에 빈 행이나 넓은 간격이 있어 격자가 하나인지 둘인지 알 수 없습니다. 간격을 없애거나 격자마다 크기 줄을 넣어 주세요.",
  "ambiguous-list": () =>
    "이 목록이 코드의 방향 표인지 격자인지 알 수 없습니다. 격자인 목록 위에 크기 줄을 넣어 주세요.",
  "ambiguous-records": () =>
    "이 행들이 `행,열,종류` 같은 좌표 목록인지 격자인지 알 수 없습니다. 좌표 목록은 읽지 않으니, 크기 줄 아래에 모든 칸을 써 주세요.",
  "no-camera": () =>
    "`-1`과 `#`은 감시되는 칸인데 이 격자에는 카메라가 없습니다. 벽은 6, 빈칸은 0으로 써 주세요.",
  "picture-file": () => "그림 파일입니다. 격자를 텍스트로 넣어 주세요.",
  "binary-file": () =>
    "텍스트가 아닌 바이너리 파일입니다. CSV나 텍스트 파일(UTF-8)로 저장해 주세요.",
  "tile-map": () =>
    "타일 맵의 숫자는 칸이 아니라 타일 번호입니다. 빈칸은 0, 벽은 6으로 한 행씩 써 주세요.",
  html: () => "HTML에서 격자를 찾지 못했습니다. 브라우저로 연 다음 격자를 복사해 주세요.",
  "flattened-grid": () =>
    "grid 속성에 배열이 문자열로 바뀌어 들어와 행을 알 수 없습니다. grid 프로퍼티로 넣어 주세요.",
  "dot-picture": () =>
    "`.`으로 그린 그림에서 `#`은 보통 벽이지만 이 문제에서는 감시되는 칸입니다. 빈칸은 0, 벽은 6으로 써 주세요.",
  unexpected: (d) => `\`${d.expected}\` 자리에 \`${d.found}\` 값이 있습니다.`,
  "unexpected-end": (d) => `\`${d.expected}\` 없이 텍스트가 끝났습니다.`,
  "too-deep": () => "괄호가 너무 깊게 겹쳐 있습니다. 행의 목록으로 써 주세요.",
  "too-long": () => "텍스트가 너무 깁니다. 64 MiB까지 읽을 수 있습니다.",
  "too-many-grids": () =>
    "격자가 너무 많습니다. 한 번에 100,000개까지, 링크는 모두 합쳐 67,108,864칸까지 읽을 수 있습니다. 나누어 넣어 주세요.",
  "bad-lock": () => "고정은 { row, col, facing }의 배열이어야 합니다.",
  "lock-off-grid": (d) => `${lockAt(d)}: ${d.rows}×${d.cols} 격자를 벗어납니다.`,
  "lock-not-camera": (d) => `${lockAt(d)}: 카메라가 없습니다.`,
  "lock-facing": (d) =>
    `${lockAt(d)}: ${d.camera}번 카메라는 ${d.found} 방향을 볼 수 없습니다. ${d.expected} 중 하나여야 합니다.`,
  "lock-conflict": (d) => `${lockAt(d)}: ${d.first}, ${d.second} 두 방향으로 고정되어 있습니다.`,
  "damaged-link": () => "링크가 손상되었거나 중간에 잘렸습니다. 링크 전체를 다시 복사해 주세요.",
  "later-version": (d) =>
    `더 새로운 Gamsi에서 저장한 형식(${d.found})입니다. 최신 버전으로 열어 주세요.`,
  "wasm-forbidden": () =>
    "이 페이지의 Content-Security-Policy가 WebAssembly를 막고 있습니다. script-src에 'wasm-unsafe-eval'을 추가해 주세요.",
  "wasm-load": (d) => `WebAssembly를 불러오지 못했습니다: ${d.reason}`,
  "wasm-trap": () => "계산하는 중에 메모리가 모자랐거나 오류가 났습니다.",
};

/** Messages quote input as a terminal does, in backticks. */
export const explain = (error: unknown, language: Language): string =>
  word(error, language).replace(/`([^`]*)`/g, "“$1”");

function word(error: unknown, language: Language): string {
  if (!(error instanceof GamsiError)) return error instanceof Error ? error.message : String(error);
  const { code, details, line, column, message } = error;
  const korean = language === "ko" && KOREAN_ERRORS[code]?.(details);
  if (korean) return line ? `${line}번째 줄 ${column}번째 글자: ${korean}` : korean;
  // The message for programmers says to call `parse`.
  if (code === "several-grids") return "Found more than one grid, expected one.";
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}
