/** Progress and results, in words. The judge words the causes itself. */

import type { Language } from "../../board/language.ts";
import type { Failure } from "../../judge/index.ts";
import type { Runnable } from "../run/program.ts";

const seconds = (ms: number) => Number((ms / 1000).toPrecision(2));
const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

const en = {
  result: "Result",
  idle: "Judge runs your code on many grids, from the smallest to the hardest.",
  firstTime: {
    python: "The first time, it downloads Python: about 6 MB.",
    cpp: "The first time, it downloads a compiler: about 27 MB.",
    javascript: "Write it as for Node.js.",
  } satisfies Record<Runnable, string>,

  stages: {
    downloading: "Downloading…",
    starting: "Starting…",
    compiling: "Compiling…",
    running: "Running…",
    judging: "Judging…",
    diagnosing: "Found a failure. Looking for its cause…",
    shrinking: "Found a failure. Making its grid smaller…",
  },
  downloaded: (loaded: number, total: number) => `${megabytes(loaded)} of ${megabytes(total)} MB`,
  judged: (done: number, total: number) => `${done} of ${total} grids`,

  headlines: {
    passed: "Passed",
    "wrong-answer": "Wrong answer",
    "extra-output": "Extra output",
    crash: "Crash",
    "time-out": "Time-out",
    "compile-error": "Compile error",
    ran: "Finished",
    stopped: "Stopped",
    "no-download": "The download failed",
    "no-runtime": "The code could not be run",
  },
  passed: (total: number) => `Right on all ${total} grids.`,
  slowest: (ms: number) => `The slowest run took ${en.duration(ms)}.`,
  duration: (ms: number) => (ms < 1000 ? `${Math.ceil(ms)} ms` : `${seconds(ms)} s`),
  flooded: "The program kept on printing, and was stopped.",
  strayed: "But an index left its array, so it may well fail on another computer",
  limit: (ms: number) => `The limit was ${seconds(ms)} s.`,
  origin: ({ number, total, shrunk }: Failure) =>
    `From grid ${number} of ${total}, ${shrunk ? "made as small as it would go" : "which might go smaller still"}.`,
  notCompiled: "The program could not start.",
  stopped: "Nothing was decided.",
  checkConnection: "Check the connection, and try again.",
  needsServer:
    "A page that is opened as a file cannot load what runs your code. Open it from a web server.",
  tryAgain: "Try again. If it keeps failing, the browser may be too old or short of memory.",
  noGrid: "The input is not one grid within the limits, so there is no answer to compare.",
  stale: "The code has changed since.",

  expected: "Expected",
  actual: "Your output",
  nothing: "(nothing)",
  stderr: "Standard error",
  messages: "Messages",
  line: (n: number) => `Go to line ${n}`,
  open: "Open in the editor",
  useInput: "Use as the input",
};

export type ResultStrings = typeof en;

const ko: ResultStrings = {
  result: "결과",
  idle: "채점하면 가장 작은 격자부터 가장 까다로운 격자까지 차례로 실행해 봅니다.",
  firstTime: {
    python: "처음 한 번은 Python을 내려받습니다(약 6 MB).",
    cpp: "처음 한 번은 컴파일러를 내려받습니다(약 27 MB).",
    javascript: "Node.js에서 쓰던 대로 작성하세요.",
  },

  stages: {
    downloading: "내려받는 중…",
    starting: "준비 중…",
    compiling: "컴파일 중…",
    running: "실행 중…",
    judging: "채점 중…",
    diagnosing: "반례를 찾았습니다. 원인을 살피는 중…",
    shrinking: "반례를 찾았습니다. 더 작게 줄이는 중…",
  },
  downloaded: (loaded, total) => `${megabytes(loaded)} / ${megabytes(total)} MB`,
  judged: (done, total) => `격자 ${total}개 중 ${done}개`,

  headlines: {
    passed: "맞았습니다",
    "wrong-answer": "틀렸습니다",
    "extra-output": "출력 초과",
    crash: "런타임 에러",
    "time-out": "시간 초과",
    "compile-error": "컴파일 에러",
    ran: "실행 완료",
    stopped: "중지했습니다",
    "no-download": "내려받지 못했습니다",
    "no-runtime": "코드를 실행하지 못했습니다",
  },
  passed: (total) => `격자 ${total}개를 모두 맞혔습니다.`,
  slowest: (ms) => `가장 오래 걸린 실행은 ${ko.duration(ms)}입니다.`,
  duration: (ms) => (ms < 1000 ? `${Math.ceil(ms)} ms` : `${seconds(ms)}초`),
  flooded: "출력이 끝없이 이어져 실행을 멈췄습니다.",
  strayed: "다만 배열 범위를 벗어난 접근이 있어, 다른 환경에서는 틀릴 수 있습니다",
  limit: (ms) => `제한 시간은 ${seconds(ms)}초입니다.`,
  origin: ({ number, total, shrunk }) =>
    `격자 ${total}개 중 ${number}번째에서 ${shrunk ? "찾아 최대한 작게 줄인 반례입니다." : "찾은 반례입니다. 더 작은 반례가 있을 수 있습니다."}`,
  notCompiled: "프로그램을 시작하지 못했습니다.",
  stopped: "결과가 나오기 전에 멈췄습니다.",
  checkConnection: "인터넷 연결을 확인하고 다시 시도해 주세요.",
  needsServer: "파일로 연 페이지에서는 실행 환경을 불러올 수 없습니다. 웹 서버로 열어 주세요.",
  tryAgain:
    "다시 시도해 주세요. 계속 안 되면 브라우저가 오래되었거나 메모리가 부족한 것일 수 있습니다.",
  noGrid: "입력이 제한에 맞는 격자 하나가 아니어서 비교할 정답이 없습니다.",
  stale: "그 뒤로 코드가 바뀌었습니다.",

  expected: "정답",
  actual: "내 출력",
  nothing: "(없음)",
  stderr: "표준 에러",
  messages: "메시지",
  line: (n) => `${n}번째 줄로 가기`,
  open: "격자 편집기에서 열기",
  useInput: "입력 칸에 넣기",
};

export const RESULTS: Readonly<Record<Language, ResultStrings>> = { en, ko };
