// What `place` reaches in a second, on floors with cameras and on empty maps.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, place } from "gamsi";
import { nameOf, randomFrom, scattered } from "./floors.mjs";
import { duration, printTable, quantile } from "./measure.mjs";

const LIMIT_MS = 1000;

/** Map, type, count, and the answer and bound of CP-SAT after 30 s with 8 workers on 2 cores. */
const MAPS = [
  ["room-32-32-4", 5, undefined, 109, 109],
  ["room-32-32-4", 1, undefined, 168, 168],
  ["maze-32-32-2", 3, undefined, 66, 66],
  ["room-64-64-8", 5, undefined, 374, 234],
  ["room-64-64-8", 3, 40, 2258, 2258],
  ["warehouse-10-20-10-2-1", 5, undefined, 59, 45],
  ["warehouse-10-20-10-2-1", 2, 25, 2200, 2200],
  ["room-64-64-16", 4, 30, 2488, 2279],
  ["Berlin_1_256", 1],
  ["Berlin_1_256", 5],
  ["Berlin_1_256", 3, 100],
];

/** Floor, type and count. */
const SCATTERED = [
  [[32, 0.1, 60, "1234"], 3, 1],
  [[32, 0.1, 60, "1234"], 4],
  [[64, 0.1, 200, "12345"], 5, 20],
  [[256, 0.2, 4000, "12345"], 2],
  [[1024, 0.15, 50_000, "12345"], 3, 1000],
  [[1024, 0.15, 50_000, "12345"], 5],
  [[1024, 0.1, 100_000, "1"], 5, 1],
  [[2048, 0.15, 200_000, "12345"], 3, 1000],
  [[2048, 0.15, 200_000, "12345"], 5],
];

const number = (value) => value?.toLocaleString("en") ?? "–";

async function measure(name, grid, type, count) {
  const start = performance.now();
  const placement = await place(grid, { type, count, timeLimitMs: LIMIT_MS });
  return {
    Grid: name,
    Type: type,
    Count: number(count),
    Answer: number(count === undefined ? placement.added.length : placement.blind),
    Bound: number(placement.lowerBound),
    Proved: placement.optimal ? "yes" : "no",
    Time: duration(performance.now() - start),
  };
}

/** Many grids within the problem's limits, for each count. */
async function small(random) {
  const rows = [];
  for (const count of [1, 2, undefined]) {
    const times = [];
    let proved = 0;
    for (let n = 0; n < 100; n++) {
      const grid = scattered([8, random() / 4, n % 9, "12345"], random);
      const start = performance.now();
      proved += (await place(grid, { type: 1 + (n % 5), count, timeLimitMs: LIMIT_MS })).optimal;
      times.push(performance.now() - start);
    }
    const [Median, Slowest] = [0.5, 1].map((share) => duration(quantile(times, share)));
    rows.push({ Count: number(count), Proved: `${proved} of ${times.length}`, Median, Slowest });
  }
  return rows;
}

export async function benchPlace({ seed, maps }) {
  const random = randomFrom(seed);
  const title = (what) => `Placement in ${duration(LIMIT_MS)}: ${what}`;
  const drawn = [];
  for (const [floor, type, count] of SCATTERED) {
    drawn.push(await measure(nameOf(floor), scattered(floor, random), type, count));
  }
  printTable(title("floors with cameras"), drawn);
  printTable(title("8², up to 8 cameras"), await small(random));
  if (!maps) return;
  const rows = [];
  for (const [name, type, count, answer, bound] of MAPS) {
    const [map] = parse(readFileSync(join(maps, `${name}.map`), "utf8"));
    const peer = { "CP-SAT's answer in 30 s": number(answer), "Its bound": number(bound) };
    rows.push({ ...(await measure(name, map, type, count)), ...peer });
  }
  printTable(title("empty maps"), rows);
}
