/** Everything that "Try it yourself" says. */

import { count, type Language, plural } from "../../../board/language.ts";

const en = {
  yours: "Yours",
  best: "Best",
  task: "The answer is hidden. Turn the cameras, then check.",
  taskLocked: "The answer is hidden. Turn the cameras that are not locked, then check.",
  check: "Check",
  startOver: "Start over",
  showAnswer: "Show the answer",
  noAnswerYet: "There is no answer to check against yet.",
  right: (yours: number) => `Right! ${count(yours)} is the fewest possible.`,
  wrong: (yours: number, best: number) =>
    `Not yet. You leave ${plural(yours, "blind cell")}, and the fewest possible is ${count(best)}.`,
  /** These two are for a grid whose search has no proof. */
  beaten: (yours: number, best: number) =>
    `Not yet. You leave ${plural(yours, "blind cell")}, and the search has found ${count(best)}.`,
  unbeaten: (bound: number) =>
    `The search has found nothing better, but has no proof; at least ${count(bound)} must be blind.`,
};

const ko: typeof en = {
  yours: "내 답",
  best: "최선",
  task: "정답은 가려 두었습니다. 카메라를 돌린 뒤 채점해 보세요.",
  taskLocked: "정답은 가려 두었습니다. 고정되지 않은 카메라를 돌린 뒤 채점해 보세요.",
  check: "채점하기",
  startOver: "처음부터",
  showAnswer: "정답 보기",
  noAnswerYet: "아직 비교할 답이 없습니다.",
  right: (yours) => `정답입니다! ${count(yours)}칸이 최솟값입니다.`,
  wrong: (yours, best) =>
    `더 줄일 수 있습니다. 지금은 ${count(yours)}칸이고, 최솟값은 ${count(best)}칸입니다.`,
  beaten: (yours, best) =>
    `더 줄일 수 있습니다. 지금은 ${count(yours)}칸이고, ${count(best)}칸인 답을 찾았습니다.`,
  unbeaten: (bound) =>
    `더 나은 답은 찾지 못했지만 최선인지는 증명하지 못했습니다 (하한 ${count(bound)}칸).`,
};

export const STRINGS: Readonly<Record<Language, typeof en>> = { en, ko };
