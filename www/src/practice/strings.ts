/** What the page says around the statement and the result. */

import type { Language } from "../board/language.ts";

const en = {
  title: "Gamsi: practise the problem",
  tagline:
    "Write a solution and have it judged. If it is wrong, you see a small grid that shows it.",
  drop: "Drop to open the code",
  origin:
    "The problem is from Baekjoon Online Judge, number 15683. Your code never leaves this browser.",
  licences: "Licences",
  shortcuts: [
    ["Ctrl/⌘ + Enter", "Judge"],
    ["Ctrl/⌘ + Shift + Enter", "Run on the input"],
    ["Tab, Shift + Tab", "Indent, unindent"],
    ["Esc, then Tab", "Leave the code"],
    ["Ctrl/⌘ + /", "Comment out"],
    ["Ctrl/⌘ + Z", "Undo"],
  ],

  code: "Your code",
  codeHint: "Tab indents. To leave, press Esc and then Tab.",
  language: "Programming language",
  openFile: "Open file…",
  saveFile: "Save as a file",
  startOver: "Start over",
  startedOver: "The starter is back. What you wrote is kept under Earlier code.",
  opened: (name: string) => `Opened ${name}. What it replaced is kept under Earlier code.`,
  unknownFile: (name: string) =>
    `${name} was not opened. Choose a source file that ends in .py, .cpp, .js or .java.`,
  largeFile: (name: string, limit: number) => `${name} was not opened: it is over ${limit} kB.`,
  unreadableFile: (name: string) => `${name} was not opened: it cannot be read as text.`,
  earlier: "Earlier code",
  earlierHelp: "Code that was replaced, or written in another tab, is kept here.",
  nothingEarlier: "Nothing yet. Your code is kept here as soon as you type.",

  judge: "Judge",
  stop: "Stop",
  run: "Run",
  input: "Try one input",
  sample: (n: number) => `Use sample ${n}`,

  javaWhy: "Java is judged on your own computer, with the same grids. You need only a JDK.",
  javaSave: "Put both files in one folder.",
  javaRun: "Run this there. It prints the smallest grid that fails, and a link that draws it.",
  download: (name: string) => `Download ${name}`,
  copy: "Copy",
};

export type Strings = typeof en;

const ko: Strings = {
  title: "Gamsi: 문제 풀고 채점하기",
  tagline: "풀이를 작성하고 채점해 보세요. 틀렸다면 작은 반례를 찾아 보여 줍니다.",
  drop: "여기에 놓으면 코드가 열립니다",
  origin:
    "백준 온라인 저지 15683번에서 나온 문제입니다. 코드는 이 브라우저 밖으로 나가지 않습니다.",
  licences: "라이선스",
  shortcuts: [
    ["Ctrl/⌘ + Enter", "채점"],
    ["Ctrl/⌘ + Shift + Enter", "입력 하나로 실행"],
    ["Tab, Shift + Tab", "들여쓰기, 내어쓰기"],
    ["Esc 다음 Tab", "코드 창에서 나가기"],
    ["Ctrl/⌘ + /", "주석 처리"],
    ["Ctrl/⌘ + Z", "실행 취소"],
  ],

  code: "내 코드",
  codeHint: "Tab은 들여쓰기입니다. 나가려면 Esc를 누른 다음 Tab을 누르세요.",
  language: "프로그래밍 언어",
  openFile: "파일 열기…",
  saveFile: "파일로 저장",
  startOver: "처음부터 다시",
  startedOver: "시작 코드로 돌아갔습니다. 쓰던 코드는 ‘이전 코드’에 있습니다.",
  opened: (name) => `${name} 파일을 열었습니다. 쓰던 코드는 ‘이전 코드’에 있습니다.`,
  unknownFile: (name) =>
    `${name} 파일은 열 수 없습니다. .py, .cpp, .js, .java로 끝나는 소스 파일을 골라 주세요.`,
  largeFile: (name, limit) => `${name} 파일은 ${limit} kB가 넘어 열지 않았습니다.`,
  unreadableFile: (name) => `${name} 파일은 텍스트로 읽을 수 없어 열지 않았습니다.`,
  earlier: "이전 코드",
  earlierHelp: "다른 코드로 바꾸기 전의 코드와 다른 탭에서 쓴 코드가 여기에 남습니다.",
  nothingEarlier: "아직 없습니다. 코드를 쓰면 바로 여기에 저장됩니다.",

  judge: "채점",
  stop: "중지",
  run: "실행",
  input: "입력해 보기",
  sample: (n) => `예제 ${n} 넣기`,

  javaWhy: "Java는 내 컴퓨터에서 같은 격자로 채점합니다. JDK만 있으면 됩니다.",
  javaSave: "두 파일을 한 폴더에 저장하세요.",
  javaRun: "그 폴더에서 아래 명령을 실행하세요. 가장 작은 반례와 그림 링크가 나옵니다.",
  download: (name) => `${name} 내려받기`,
  copy: "복사",
};

export const STRINGS: Readonly<Record<Language, Strings>> = { en, ko };
