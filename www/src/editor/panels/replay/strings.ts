/** Everything that "How it works" says. */

import { count, type Language, plural } from "../../../board/language.ts";

const en = {
  answer: "Answer",
  method: "Method",
  methods: { counter: "Counter", backtracking: "Backtracking", greedy: "Greedy" },
  about: {
    counter:
      "A camera has at most four facings, so two bits can name one. Put every camera's bits in one integer and count up from 0: each value is one way to aim them all. For each, cast the rays on a clean board and count. Nothing is missed, though types 2 and 5 repeat themselves.",
    backtracking:
      "Aim one camera on a copy of the board, and go on to the next. With all of them aimed, count. Then return to the latest camera that has a facing left to try. The copy is what makes the way back safe: erasing a ray would also erase cells that another camera sees.",
    greedy:
      "Each camera in turn takes the facing that leaves the fewest blind cells right now, and never changes its mind. That is quick, but not always right: a later camera might have seen those cells anyway, while cells that only this one can see stay blind.",
  },
  tooLarge:
    "The replay needs a grid within the original problem's limits: at most 8 rows, 8 columns and 8 cameras. Each extra camera would make it up to four times as long.",
  locksIgnored: "These methods turn every camera, locked or not.",

  first: "First step",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  last: "Last step",
  improvement: "Next improvement",
  speed: "Speed",
  perSecond: (steps: number) => `${count(steps)} / s`,
  step: "Step",
  position: "Position",

  now: "Blind now",
  best: "Best so far",
  optimum: "Optimum",
  enlarge: "Show on the grid",
  place: "Row and column",
  tables: {
    counter: "Two bits a camera, from the right",
    backtracking: "The stack of choices, latest last",
    greedy: "Blind cells left by each facing",
  },

  start: "No camera is aimed yet.",
  counted: (blind: number) => `These facings leave ${plural(blind, "blind cell")}.`,
  improved: "A new best!",
  aim: (camera: string) => `Aim the camera at ${camera}, and go one level deeper.`,
  leaf: (blind: number) => `A leaf: every camera is aimed, leaving ${plural(blind, "blind cell")}.`,
  return: (camera: string) => `Return, taking back the facing of the camera at ${camera}.`,
  try: (camera: string, blind: number) =>
    `Aimed this way, the camera at ${camera} leaves ${plural(blind, "blind cell")}.`,
  keep: (camera: string) => `The camera at ${camera} keeps its best facing, for good.`,
  finished: (blind: number) => `Every way has been tried. The answer is ${blind}.`,
  bestShown: "These facings reach it.",
  greedyRight: "Greedy happens to find the optimum here. Can you draw a grid that fools it?",
  greedyWrong: (camera: string, extra: number) =>
    `Greedy leaves ${plural(extra, "cell")} too many. Its first wrong choice is the camera at ${camera}.`,
};

export type Strings = typeof en;

const ko: Strings = {
  answer: "정답",
  method: "풀이 방법",
  methods: { counter: "비트 카운터", backtracking: "백트래킹", greedy: "그리디" },
  about: {
    counter:
      "카메라의 방향은 많아야 네 가지이므로 2비트로 나타낼 수 있습니다. 모든 카메라의 비트를 정수 하나에 이어 붙이고 0부터 세면, 값 하나가 곧 방향 조합 하나입니다. 값마다 새 보드에 감시 영역을 표시하고 사각지대를 셉니다. 2번과 5번 카메라는 같은 방향이 되풀이되지만 빠지는 경우는 없습니다.",
    backtracking:
      "보드를 복사해 카메라 하나의 방향을 정하고 다음 카메라로 내려갑니다. 모두 정했으면 사각지대를 세고, 아직 안 해 본 방향이 남은 카메라까지 되돌아갑니다. 복사본을 쓰기 때문에 안전하게 돌아올 수 있습니다. 표시를 직접 지우면 다른 카메라가 보고 있던 칸까지 지워집니다.",
    greedy:
      "카메라마다 지금 당장 사각지대가 가장 적어지는 방향을 고르고, 다시는 바꾸지 않습니다. 빠르지만 틀릴 수 있습니다. 뒤의 카메라가 어차피 볼 칸을 고르느라, 이 카메라만 볼 수 있는 칸을 놓치기 때문입니다.",
  },
  tooLarge:
    "풀이 과정은 원래 문제의 제한(8행 8열 이하, 카메라 8대 이하) 안에서만 볼 수 있습니다. 카메라가 한 대 늘 때마다 경우의 수가 최대 네 배가 되기 때문입니다.",
  locksIgnored: "여기서는 고정한 카메라도 함께 돌립니다.",

  first: "처음으로",
  back: "이전 단계",
  play: "재생",
  pause: "일시 정지",
  forward: "다음 단계",
  last: "끝으로",
  improvement: "다음 최솟값 갱신",
  speed: "속도",
  perSecond: (steps) => `초당 ${count(steps)}`,
  step: "단계",
  position: "재생 위치",

  now: "현재 사각지대",
  best: "지금까지 최솟값",
  optimum: "최적해",
  enlarge: "큰 격자에서 보기",
  place: "행과 열",
  tables: {
    counter: "오른쪽부터 카메라마다 2비트씩",
    backtracking: "선택을 쌓은 스택, 아래쪽이 최근 선택",
    greedy: "방향마다 남는 사각지대의 수",
  },

  start: "아직 방향을 정한 카메라가 없습니다.",
  counted: (blind) => `이 조합의 사각지대는 ${blind}칸입니다.`,
  improved: "최솟값 갱신!",
  aim: (camera) => `${camera} 카메라의 방향을 정하고 한 단계 내려갑니다.`,
  leaf: (blind) => `리프에 닿았습니다. 사각지대는 ${blind}칸입니다.`,
  return: (camera) => `${camera} 카메라의 선택을 취소하고 되돌아갑니다.`,
  try: (camera, blind) => `${camera} 카메라를 이쪽으로 돌리면 사각지대가 ${blind}칸 남습니다.`,
  keep: (camera) => `${camera} 카메라를 가장 좋았던 방향으로 확정합니다.`,
  finished: (blind) => `모든 경우를 확인했습니다. 답은 ${blind}입니다.`,
  bestShown: "그림은 그때의 방향입니다.",
  greedyRight: "이번에는 그리디가 우연히 맞았습니다. 그리디가 틀리는 격자를 만들 수 있을까요?",
  greedyWrong: (camera, extra) =>
    `그리디는 최적해보다 ${extra}칸을 더 남깁니다. ${camera} 카메라에서 처음 잘못 골랐습니다.`,
};

export const STRINGS: Readonly<Record<Language, Strings>> = { en, ko };
