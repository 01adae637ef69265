/** One step in words. */

import type { Place } from "../../../board/place.ts";
import type { Comparison } from "./comparison.ts";
import type { Moment } from "./moment.ts";
import type { Recording } from "./recording.ts";
import type { Strings } from "./strings.ts";

/** Its row and column, which people count from 1. */
export const nameOf = (camera?: Place): string =>
  camera ? `(${camera.row + 1},\u00a0${camera.col + 1})` : "";

export function narrate(
  recording: Recording,
  moment: Moment,
  comparison: Comparison | undefined,
  t: Strings,
): string {
  const { action, index, blind, best, changed } = moment;
  if (comparison) {
    const extra = blind - comparison.optimum.blind;
    return extra ? t.greedyWrong(nameOf(changed[0]), extra) : t.greedyRight;
  }
  if (index === recording.last) {
    const finished = t.finished(best ?? blind);
    return action === "return" ? `${finished} ${t.bestShown}` : finished;
  }
  if (action === "start") return t.start;
  if (action !== "count") return t[action](nameOf(changed[0]), blind);
  const counted = recording.method === "counter" ? t.counted(blind) : t.leaf(blind);
  return recording.improvements.includes(index) ? `${counted} ${t.improved}` : counted;
}
