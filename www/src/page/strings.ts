/** Everything that the page says around the element. */

import { count, type Language, plural } from "../board/language.ts";
import { SITE_STRINGS } from "../site/strings.ts";

const en = {
  title: "Gamsi: the fewest blind cells, proved",
  rules:
    "Cameras see in straight lines, up to a wall. Place some, and Gamsi turns them to leave the fewest blind cells.",
  practise: "Have your own code judged.",
  size: (rows: number, cols: number) => `${count(rows)} × ${count(cols)}`,

  examples: "Examples",
  example: {
    rules: ["The rules", "All five cameras in one picture"],
    greedy: ["Greedy fails", "One at a time is not enough"],
    office: ["Office", "Rooms along a corridor"],
    warehouse: ["Warehouse", "Long aisles between racks"],
  },
  realFloor: "These cameras see along rows and columns. Have a real floor?",
  planIt: "Plan its cameras from a picture.",
  random: "Random grid",
  rows: "Rows",
  cols: "Columns",
  wallPercent: "Walls (%)",
  cameraPercent: "Cameras (%)",
  generate: "Generate",

  open: "Paste or open",
  gridText: "Grid as text",
  gridTextHelp:
    "0 is floor, 6 is a wall, and 1 to 5 are cameras. You can also paste or drop anywhere on the page.",
  tooLongToShow: "The text is too long to show here. Mend it in a text editor, and open it again.",
  typedTextStays: "The box still holds what you typed.",
  load: "Load",
  chooseFile: "Choose a file…",
  pick: (n: number) => `This text holds ${count(n)} grids. Pick one:`,
  nthGrid: (n: number) => `Grid ${count(n)}`,
  drop: "Drop to open",

  share: "Share",
  hideAnswer: "Hide the answer, and open on “Try it yourself”",
  puzzle: {
    headline: "Try it yourself",
    status: "Turn the cameras to leave the fewest blind cells.",
  },
  link: "Link",
  opensOnStep: "It opens the replay at this step.",
  linkHelp: "The grid and its locks are in the link itself. Nothing is uploaded.",
  linkTooLong: (n: number) =>
    `A link to this grid would have ${plural(n, "character")}, too many to share. Send the file instead.`,
  localOnly: "Links and embeds work only on this computer, until the page is on a site.",
  copyLink: "Copy link",
  picture: "Picture",
  pictureWaits: "The picture is ready once the grid is solved.",
  png: "Save PNG",
  svg: "Save SVG",
  text: "Text",
  copyText: "Copy as problem text",
  embed: "Embed in a blog",
  copySnippet: "Copy embed snippet",
  snippetHelp: "For a site that runs your scripts, such as GitHub Pages.",
  copyFrame: "Copy iframe",
  frameHelp: "For a site that takes HTML, but no script.",
  copyMarkdown: "Copy Markdown",
  markdownHelp:
    "For velog and GitHub READMEs, which allow neither. This also saves a picture: upload it, and put its address in place of the file name.",
  openInGamsi: "Open this grid in Gamsi",

  linkOpened: "This grid came from a link. Your own work is kept.",
  backToMine: "Back to my grid",

  shortcuts: [
    ["← ↑ → ↓", "Move over the grid"],
    ["0 – 6", "Set the cell"],
    ["Enter", "Use the tool"],
    ["R", "Turn a camera, and lock it"],
    ["L", "Lock or unlock a camera"],
    ["Shift + arrow", "Move a camera"],
    ["Ctrl/⌘ + Z", "Undo; with Shift, redo"],
    ["+ − F", "Zoom in, zoom out, fit"],
    ["Ctrl + wheel, pinch", "Zoom"],
    ["Move tool, two fingers", "Pan"],
    ["Hold, then drag", "Draw with a finger instead of scrolling"],
  ],
  origin:
    "The puzzle is problem 15683, “감시” (gamsi, surveillance), of Baekjoon Online Judge. Everything runs in your browser.",
};

const ko: typeof en = {
  title: "Gamsi: 사각지대의 최솟값과 그 증명",
  rules:
    "카메라는 벽에 막힐 때까지 일직선으로 봅니다. 벽과 카메라를 놓으면 사각지대가 최소인 방향을 찾아 줍니다.",
  practise: "직접 푼 코드를 채점해 보세요.",
  size: en.size,

  examples: "예제",
  example: {
    rules: ["규칙 한눈에 보기", "다섯 가지 카메라가 모두 나옵니다"],
    greedy: ["그리디의 반례", "각자의 최선이 전체의 최선은 아닙니다"],
    office: ["사무실", "복도를 따라 늘어선 방"],
    warehouse: ["창고", "선반 사이의 긴 통로"],
  },
  realFloor: "이 카메라는 행과 열을 따라서만 봅니다. 실제 공간이 있나요?",
  planIt: "도면 그림으로 카메라를 배치해 보세요.",
  random: "무작위 격자",
  rows: "행",
  cols: "열",
  wallPercent: "벽 (%)",
  cameraPercent: "카메라 (%)",
  generate: "만들기",

  open: "불러오기",
  gridText: "격자 붙여넣기",
  gridTextHelp:
    "0은 빈칸, 6은 벽, 1~5는 카메라입니다. 페이지 아무 곳에나 붙여 넣거나 파일을 끌어다 놓아도 됩니다.",
  tooLongToShow:
    "내용이 너무 길어 여기에 보여 줄 수 없습니다. 편집기에서 고친 뒤 다시 열어 주세요.",
  typedTextStays: "입력하던 내용은 그대로 두었습니다.",
  load: "적용",
  chooseFile: "파일 선택…",
  pick: (n) => `격자가 ${count(n)}개 들어 있습니다. 하나를 고르세요.`,
  nthGrid: (n) => `${count(n)}번 격자`,
  drop: "여기에 놓으면 열립니다",

  share: "공유",
  hideAnswer: "정답을 가리고 ‘직접 풀어 보기’로 열기",
  puzzle: { headline: "직접 풀어 보기", status: "사각지대가 최소가 되도록 카메라를 돌려 보세요." },
  link: "링크",
  opensOnStep: "풀이 과정의 지금 단계에서 열립니다.",
  linkHelp: "격자와 고정한 방향이 링크 안에 담깁니다. 서버로는 아무것도 보내지 않습니다.",
  linkTooLong: (n) => `링크가 ${count(n)}자나 되어 공유하기 어렵습니다. 대신 파일로 보내 주세요.`,
  localOnly: "페이지를 웹에 올리기 전까지 링크와 삽입 코드는 이 컴퓨터에서만 열립니다.",
  copyLink: "링크 복사",
  picture: "그림",
  pictureWaits: "계산이 끝나면 그림으로 저장할 수 있습니다.",
  png: "PNG 저장",
  svg: "SVG 저장",
  text: "텍스트",
  copyText: "문제 입력 형식으로 복사",
  embed: "블로그에 넣기",
  copySnippet: "삽입 코드 복사",
  snippetHelp: "GitHub Pages처럼 스크립트를 쓸 수 있는 곳에 넣습니다.",
  copyFrame: "iframe 복사",
  frameHelp: "HTML은 되지만 스크립트는 막힌 곳에 넣습니다.",
  copyMarkdown: "마크다운 복사",
  markdownHelp:
    "velog, GitHub README처럼 둘 다 막힌 곳에 넣습니다. 함께 저장되는 그림을 올린 뒤, 파일 이름을 그 주소로 바꿔 주세요.",
  openInGamsi: "Gamsi에서 이 격자 열기",

  linkOpened: "링크로 받은 격자입니다. 하던 작업은 그대로 보관되어 있습니다.",
  backToMine: "내 격자로 돌아가기",

  shortcuts: [
    ["← ↑ → ↓", "칸 이동"],
    ["0 – 6", "칸 바꾸기"],
    ["Enter", "고른 도구 쓰기"],
    ["R", "카메라를 돌려서 고정"],
    ["L", "카메라 고정, 해제"],
    ["Shift + 방향키", "카메라 옮기기"],
    ["Ctrl/⌘ + Z", "실행 취소 (Shift를 더하면 다시 실행)"],
    ["+ − F", "확대, 축소, 전체 보기"],
    ["Ctrl + 휠, 핀치", "확대와 축소"],
    ["이동 도구, 두 손가락", "화면 이동"],
    ["길게 누른 뒤 드래그", "스크롤하지 않고 손가락으로 그리기"],
  ],
  origin:
    "백준 온라인 저지 15683번 ‘감시’에서 나온 문제입니다. 모든 계산은 브라우저 안에서 이루어집니다.",
};

export const PAGE_STRINGS = {
  en: { ...SITE_STRINGS.en, ...en },
  ko: { ...SITE_STRINGS.ko, ...ko },
};

export type PageStrings = (typeof PAGE_STRINGS)[Language];
