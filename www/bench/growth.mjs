// How time and memory grow with the grid.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { solveSync } from "gamsi";
import { randomFrom, scattered } from "./floors.mjs";
import { duration, figure, printTable, time } from "./measure.mjs";

const SQUARES = [
  [324, 324],
  [1024, 1024],
];
const ROWS = [
  [1, 410],
  [1, 4096],
];
/** Two sizes, one with ten times the cells, then the shares of walls and cameras, and the types. */
const FLOORS = [
  [SQUARES, 0.15, 0.0477, "12345"],
  [SQUARES, 0.1, 0.1, "1234"],
  [SQUARES, 0.15, 0.3, "12345"],
  [SQUARES, 0.15, 0.3, "1"],
  [SQUARES, 0, 0.3, "1234"],
  [SQUARES, 0, 0.3, "1"],
  [SQUARES, 0, 0.6, "2"],
  [ROWS, 0.1, 0.1, "12345"],
  [ROWS, 0, 0.3, "1"],
];

function peakMemory({ rows, cols, cells }) {
  const args = [join(import.meta.dirname, "memory.mjs"), `${rows}`, `${cols}`];
  return Number(execFileSync(process.execPath, args, { input: cells }));
}

export async function benchGrowth({ seed }) {
  const random = randomFrom(seed);
  const rows = [];
  for (const [sizes, walls, share, types] of FLOORS) {
    const measured = [];
    for (const [height, width] of sizes) {
      const grid = scattered([width, walls, share * height * width, types], random, height);
      const megabytes = peakMemory(grid) / 1e6;
      measured.push({ megabytes, ms: (await time(() => solveSync(grid))).ms });
    }
    const [small, large] = measured;
    const percent = (share) => `${Math.round(100 * share)}%`;
    rows.push({
      "Larger grid": sizes[1].join(" × "),
      Walls: percent(walls),
      Cameras: `${percent(share)}, of ${[...types].join(" ")}`,
      Time: duration(large.ms),
      "Over the smaller": `${figure(large.ms / small.ms)}×`,
      Memory: `${figure(large.megabytes)} MB`,
      "Over the smaller ": `${figure(large.megabytes / small.megabytes)}×`,
    });
  }
  printTable("Growth: ten times the cells", rows);
}
