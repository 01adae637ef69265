/** The problem, in words. */

import { type Language, plural } from "../../board/language.ts";

const en = {
  title: "Surveillance",
  toCode: "Go to the code",
  story:
    "A room is a grid of N rows and M columns. Each cell is floor, a wall or a camera. There are five types of camera, which differ in the directions that they watch.",
  types: ["One way", "Opposite", "Right angle", "Three ways", "All four"],
  type: (n: number) => `Type ${n}`,
  rules: [
    "You may turn each camera by any number of quarter turns, but not move it.",
    "In each of its directions a camera watches a straight line of cells, up to a wall or the edge of the room.",
    "Cameras do not block the view: one sees straight through another.",
    "A floor cell that no camera watches is blind. Walls and cameras never count as blind.",
  ],
  sight: "Camera 1 sees through camera 2, but not past the wall. One cell is blind.",
  legend: { seen: "Watched", blind: "Blind", wall: "Wall" },
  task: "Turn the cameras to leave as few blind cells as possible.",
  input: "Input",
  inputText:
    "The first line holds N and M. Each of the next N lines holds one row, as M numbers with spaces between: 0 is floor, 6 is a wall, and 1 to 5 are cameras of that type.",
  output: "Output",
  outputText: "Print one number: the fewest blind cells that can be left.",
  limits: "Limits",
  limitsText: ["1 ≤ N, M ≤ 8", "There are at most 8 cameras, and there may be none."],
  sample: (n: number) => `Sample ${n}`,
  best: "One best way",
  pictured: (blind: number) => `The cameras at their best, with ${plural(blind, "blind cell")}`,
};

const ko: typeof en = {
  title: "감시",
  toCode: "코드로 가기",
  story:
    "N행 M열 격자 모양의 방이 있습니다. 각 칸은 빈칸, 벽, 카메라 중 하나입니다. 카메라는 다섯 종류이고, 종류마다 한 번에 보는 방향이 다릅니다.",
  types: ["한 방향", "반대 방향", "직각 방향", "세 방향", "네 방향"],
  type: (n) => `${n}번`,
  rules: [
    "카메라는 저마다 90도씩 몇 번이든 돌릴 수 있지만, 자리를 옮길 수는 없습니다.",
    "카메라는 보는 방향마다 벽이나 방의 끝에 닿을 때까지 일직선 위의 칸을 모두 감시합니다.",
    "카메라는 시선을 막지 않습니다. 다른 카메라 너머도 보입니다.",
    "어느 카메라도 보지 못하는 빈칸이 사각지대입니다. 벽과 카메라가 있는 칸은 세지 않습니다.",
  ],
  sight: "1번 카메라는 2번 카메라 너머는 보지만 벽 너머는 보지 못합니다. 사각지대는 한 칸입니다.",
  legend: { seen: "감시되는 칸", blind: "사각지대", wall: "벽" },
  task: "카메라를 알맞게 돌려 사각지대를 가장 적게 남기세요.",
  input: "입력",
  inputText:
    "첫 줄에 N과 M이 있습니다. 이어지는 N개의 줄에는 한 행을 이루는 수 M개가 공백을 사이에 두고 놓입니다. 0은 빈칸, 6은 벽, 1부터 5까지는 그 번호의 카메라입니다.",
  output: "출력",
  outputText: "사각지대가 가장 적을 때 몇 칸인지, 수 하나만 출력합니다.",
  limits: "제한",
  limitsText: ["1 ≤ N, M ≤ 8", "카메라는 8대 이하이고, 한 대도 없을 수 있습니다."],
  sample: (n) => `예제 ${n}`,
  best: "최적의 방향",
  pictured: (blind) => `사각지대가 ${blind}칸 남는 최적의 방향`,
};

export const STATEMENT: Readonly<Record<Language, typeof en>> = { en, ko };
