/** Everything that the panel says. */

import { count, type Language, plural } from "../../../board/language.ts";

const en = {
  now: "Now",
  type: "Type",
  goal: "Goal",
  goals: ["Fewest blind cells", "No blind cell"],
  most: "At most",
  badCount: "Enter how many cameras to add: 1 or more",
  searching: "Searching…",
  blind: "Blind cells",
  added: (n: number) => `with ${plural(n, "new camera")}`,
  needless: "No cell is blind, so no camera is needed",
  bestSoFar: "Searching",
  unproved: "Not proved",
  /** Each of these two is for a count, and then for a full cover. */
  proved: ["Proved: no placement leaves fewer", "Proved: no fewer cameras will do"],
  bound: [
    (n: number) => `; at least ${count(n)} must be blind`,
    (n: number) => `; it takes at least ${plural(n, "camera")}`,
  ],
  accept: "Add to the grid",
  longer: "Search longer",
  realFloor: "These cameras see along rows and columns. For a real floor and real lenses,",
  planner: "open the floor planner",
};

const ko: typeof en = {
  now: "현재",
  type: "종류",
  goal: "목표",
  goals: ["사각지대 줄이기", "사각지대 없애기"],
  most: "최대 대수",
  badCount: "추가할 카메라 수를 1 이상으로 입력하세요",
  searching: "자리를 찾는 중…",
  blind: "사각지대",
  added: (n) => `카메라 ${count(n)}대를 추가할 때`,
  needless: "사각지대가 없어서 카메라가 더 필요하지 않습니다",
  bestSoFar: "더 찾는 중",
  unproved: "최선인지는 증명하지 못했습니다",
  proved: ["이보다 나은 자리가 없음을 증명했습니다", "더 적은 대수로는 안 됨을 증명했습니다"],
  bound: [(n) => ` (하한 ${count(n)}칸)`, (n) => ` (하한 ${count(n)}대)`],
  accept: "격자에 놓기",
  longer: "더 찾아보기",
  realFloor: "이 카메라는 가로세로로만 봅니다. 실제 공간과 렌즈에 맞춘 배치는",
  planner: "도면으로 배치하기",
};

export const STRINGS: Readonly<Record<Language, typeof en>> = { en, ko };
