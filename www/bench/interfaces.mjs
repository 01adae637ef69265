// Every way into the solver but the editor, on small and large grids.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parse, solve, solveSync } from "gamsi";
import { root, run } from "../scripts/run.mjs";
import { toRows, toText } from "../tests/grids.js";
import { nameOf, randomFrom, scattered } from "./floors.mjs";
import { duration, printTable, time, withFiles } from "./measure.mjs";

/** Each floor, and how many different grids of it make one sample. */
const FLOORS = [
  [[8, 0.1, 8, "134"], 1000],
  [[64, 0.1, 200, "12345"], 50],
  [[256, 0.2, 4000, "12345"], 5],
  [[1024, 0.15, 50_000, "12345"], 1],
];

/** Each call, and how its input is made of a grid. */
const CALLS = {
  "`solveSync(Grid)`": [solveSync, (grid) => grid],
  "`solveSync(Grid).cameras`": [(grid) => solveSync(grid).cameras, (grid) => grid],
  "`solveSync(number[][])`": [solveSync, toRows],
  "`solveSync(text)`": [solveSync, toText],
  "`await solve(Grid)`": [solve, (grid) => grid],
  "`parse(text)`": [parse, toText],
};

async function callEach(call, inputs) {
  for (const input of inputs) {
    const result = call(input);
    if (result instanceof Promise) await result;
  }
}

export async function benchInterfaces({ seed }) {
  run("cargo", ["build", "--quiet", "--release", "-p", "gamsi-cli"]);
  const command = join(root, "target/release/gamsi");
  const random = randomFrom(seed);
  const rows = [...Object.keys(CALLS), "`gamsi FILE`, with start-up"].map((Call) => ({ Call }));
  for (const [floor, count] of FLOORS) {
    const grids = Array.from({ length: count }, () => scattered(floor, random));
    for (const [at, [call, convert]] of Object.values(CALLS).entries()) {
      const inputs = grids.map(convert);
      const { ms } = await time(() => callEach(call, inputs));
      rows[at][nameOf(floor)] = duration(ms / count);
    }
    const { ms } = await withFiles([grids[0]], (files) => time(() => execFileSync(command, files)));
    rows.at(-1)[nameOf(floor)] = duration(ms);
  }
  printTable("Interfaces", rows);
}
