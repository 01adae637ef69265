// How soon a search gives way: to its time limit, to an abort, and to the rest of its thread.

import { solve, solveSync } from "gamsi";
import { nameOf, randomFrom, scattered } from "./floors.mjs";
import { duration, printTable } from "./measure.mjs";

const FLOORS = [
  [1024, 0.15, 50_000, "12345"],
  [1024, 0.15, 100_000, "1"],
  [1024, 0, 2000, "1"],
  [1024, 0, 320_000, "1"],
  [2048, 0.15, 200_000, "12345"],
  [2048, 0, 1_280_000, "1"],
];
const MOMENTS = [0, 5, 10, 20, 40, 80, 160, 320, 640];

/** The most by which `stopAt(ms)` ends later than it was asked to. */
async function worstDelay(stopAt) {
  let worst = 0;
  for (const ms of MOMENTS) {
    const start = performance.now();
    await stopAt(ms);
    worst = Math.max(worst, performance.now() - start - ms);
  }
  return duration(worst);
}

/** The longest that the thread is held during two seconds of a search that reports progress. */
async function longestHold(grid) {
  let [longest, last] = [0, performance.now()];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  await solve(grid, { timeLimitMs: 2000, onProgress() {} });
  clearInterval(timer);
  tick();
  return duration(longest);
}

export async function benchAnytime({ seed }) {
  const random = randomFrom(seed);
  const rows = [];
  for (const floor of FLOORS) {
    const grid = scattered(floor, random);
    const after = (timeLimitMs) => {
      const { blind, lowerBound, optimal } = solveSync(grid, { timeLimitMs });
      return optimal ? "proved" : `${blind}, gap ${blind - lowerBound}`;
    };
    const abort = (ms) => solve(grid, { signal: AbortSignal.timeout(ms) }).catch(() => {});
    rows.push({
      Grid: nameOf(floor),
      "Late on `timeLimitMs`": await worstDelay((timeLimitMs) => solve(grid, { timeLimitMs })),
      "Late on `signal`": await worstDelay(abort),
      "Thread held": await longestHold(grid),
      "At 0.2 s": after(200),
      "At 2 s": after(2000),
    });
  }
  printTable("Any time", rows);
}
