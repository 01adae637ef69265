// What `plan` reaches in its default time: on drawn floors, on real ones, and through each interface.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Cell, curve, plan, readMap, recount } from "gamsi/plan";
import { root, run } from "../scripts/run.mjs";
import { randomFrom } from "./floors.mjs";
import { duration, printTable, quantile, time } from "./measure.mjs";

const LENS = { angle: 100, range: 48 };

/**
 * Floor, angle, range and greedy's cameras. Then the best of CP-SAT, HiGHS and SCIP in 30 s each,
 * from plan_peers.py: cameras, bound, and the seconds to a proof.
 */
const COVERS = [
  ["freiburg52", 100, 48, 15, 12, 12, 0.07],
  ["freiburg79", 100, 48, 22, 19, 19, 0.06],
  ["freiburg101", 100, 48, 25, 23, 23, 14.65],
  ["lab-ipa", 100, 48, 21, 16, 16, 25.27],
  ["lab-d", 100, 48, 24, 20, 20, 0.49],
  ["lab-intel", 100, 48, 43, 38, 35],
  ["office-a", 100, 48, 46, 43, 41],
  ["office-d", 100, 48, 44, 39, 38],
  ["nlb", 100, 48, 91, 87, 74],
  ["lab-c", 60, 80, 36, 36, 28],
  ["office-e", 180, 32, 71, 63, 47],
  ["lab-f", 360, 24, 83, 73, 73, 0.12],
];

/** Floor, angle, range, count, and the cells that greedy leaves blind. */
const COUNTS = [
  ["freiburg52", 100, 48, 8, 732],
  ["lab-ipa", 100, 48, 8, 429],
  ["lab-d", 100, 48, 12, 368],
  ["lab-intel", 100, 48, 24, 681],
  ["office-a", 100, 48, 30, 1784],
  ["nlb", 100, 48, 50, 1098],
  ["lab-c", 60, 80, 16, 633],
];

const number = (value) => value?.toLocaleString("en") ?? "–";

/** Rooms of 16 to 31 cells a side, with a door in each wall. */
function rooms(side, random) {
  const cells = new Uint8Array(side * side);
  const cuts = () => {
    const all = [0];
    while (all.at(-1) < side - 32) all.push(all.at(-1) + 16 + Math.floor(16 * random()));
    return [...all, side];
  };
  const build = (posts, stops, index) => {
    for (const post of posts.slice(1, -1)) {
      for (const [at, end] of stops.slice(1).entries()) {
        const door = stops[at] + 1 + random() * (end - stops[at] - 6);
        for (let along = stops[at]; along < end; along++) {
          if (along < door || along > door + 4) cells[index(post, along)] = Cell.Wall;
        }
      }
    }
  };
  const [rows, cols] = [cuts(), cuts()];
  build(rows, cols, (row, col) => row * side + col);
  build(cols, rows, (col, row) => row * side + col);
  return { rows: side, cols: side, cells };
}

function pillars(side, share, random) {
  const cells = Uint8Array.from({ length: side * side }, () => (random() < share ? Cell.Wall : 0));
  return { rows: side, cols: side, cells };
}

async function measure(floor, options) {
  const start = performance.now();
  const found = await plan(floor, options);
  const ms = performance.now() - start;
  const isCount = !options.add || "count" in options.add;
  const row = {
    Answer: number(isCount ? found.blind : found.added.length),
    Bound: number(found.lowerBound),
    "Proved in": found.optimal ? duration(ms) : "–",
  };
  return { found, ms, row };
}

async function firstAnswer(floor, add) {
  return (await measure(floor, { add, timeLimitMs: 0 })).ms;
}

async function large(random) {
  const rows = [];
  for (const [Floor, floor] of [
    ["Rooms", rooms(1024, random)],
    ["1% pillars", pillars(1024, 0.01, random)],
    ["10% pillars", pillars(1024, 0.1, random)],
  ]) {
    for (const [Goal, goal] of [["Cover"], ["95%", { share: 0.95 }]]) {
      const add = { angle: 100, range: 64, ...goal };
      const { row, ms } = await measure(floor, { add });
      const First = duration(await firstAnswer(floor, add));
      rows.push({ Floor, Goal, Answer: row.Answer, Bound: row.Bound, First, Took: duration(ms) });
    }
  }
  printTable("Plans on 1024², with 100° and a range of 64", rows);
}

function command(args) {
  const { status, stderr } = spawnSync(join(root, "target/release/gamsi"), args);
  // 3 is an answer without a proof.
  if (status !== 0 && status !== 3) throw new Error(`gamsi plan failed: ${stderr}`);
}

async function interfaces(random) {
  run("cargo", ["build", "--quiet", "--release", "-p", "gamsi-cli"]);
  const folder = mkdtempSync(join(tmpdir(), "gamsi-bench-"));
  const table = {};
  for (const side of [64, 128]) {
    const floor = rooms(side, random);
    const add = { ...LENS, share: 0.95 };
    const { cameras } = await plan(floor, { add });
    const unaimed = cameras.map(({ heading: _, ...camera }) => camera);
    const file = join(folder, "floor.map");
    const lines = Array.from({ length: side }, (_, row) =>
      Array.from(floor.cells.subarray(row * side, (row + 1) * side), (cell) => ".@"[cell]).join(""),
    );
    writeFileSync(file, `type octile\nheight ${side}\nwidth ${side}\nmap\n${lines.join("\n")}\n`);
    const args = ["plan", file, ..."--cell 0.25 --angle 100 --range 12 --share 95".split(" ")];
    for (const [name, call] of Object.entries({
      "`plan`, first answer": () => plan(floor, { add, timeLimitMs: 0 }),
      "`plan`, 95%": () => plan(floor, { add }),
      "`plan`, aiming those cameras": () => plan(floor, { cameras: unaimed }),
      "`recount`": () => recount(floor, cameras),
      "`curve`": () => curve(floor, { add: LENS }),
      "`gamsi plan`, 95%, with start-up": () => command(args),
    })) {
      table[name] = {
        Call: name,
        ...table[name],
        [`Rooms, ${side}²`]: duration((await time(call)).ms),
      };
    }
  }
  rmSync(folder, { recursive: true });
  printTable("Plans through each interface", Object.values(table));
}

async function real(folder) {
  const read = (name) => readMap(readFileSync(join(folder, `${name}.map`), "utf8"));
  const covers = [];
  for (const [Floor, angle, range, Greedy, cameras, bound, seconds] of COVERS) {
    const { row } = await measure(read(Floor), { add: { angle, range } });
    const peer = { "Peers in 30 s": cameras, "Their bound": bound };
    const proof = { "Their proof": seconds ? duration(1000 * seconds) : "–" };
    covers.push({ Floor, Lens: `${angle}°, ${range}`, ...row, Greedy, ...peer, ...proof });
  }
  printTable("Full covers of real floors: cameras", covers);

  const counts = [];
  for (const [Floor, angle, range, count, greedy] of COUNTS) {
    const { row } = await measure(read(Floor), { add: { angle, range, count } });
    counts.push({
      Floor,
      Lens: `${angle}°, ${range}`,
      Count: count,
      ...row,
      Greedy: number(greedy),
    });
  }
  printTable("Counts on real floors: blind cells", counts);

  const times = { "First answer": [], "95%, proved": [], "Aiming those, proved": [], Recount: [] };
  const names = readdirSync(folder).filter((name) => name.endsWith(".map"));
  for (const floor of names.map((name) => read(name.slice(0, -4)))) {
    const add = { ...LENS, share: 0.95 };
    const { found, ms } = await measure(floor, { add });
    const aimed = await measure(floor, {
      cameras: found.cameras.map(({ heading: _, ...it }) => it),
    });
    times["First answer"].push(await firstAnswer(floor, add));
    if (found.optimal) times["95%, proved"].push(ms);
    if (aimed.found.optimal) times["Aiming those, proved"].push(aimed.ms);
    times.Recount.push((await time(() => recount(floor, found.cameras))).ms);
  }
  const summary = Object.entries(times).map(([What, all]) => {
    const [Median, Slowest] = [0.5, 1].map((share) => duration(quantile(all, share)));
    return { What, Floors: `${all.length} of ${names.length}`, Median, Slowest };
  });
  printTable("Every real floor, with 100° and a range of 48", summary);
}

/** `floors` is a folder of the room-segmentation maps of Fraunhofer IPA, in cells of 0.25 m. */
export async function benchPlan({ seed, floors }) {
  const random = randomFrom(seed);
  // Lets the engine finish optimising the wasm, on a floor that is not timed.
  const warm = rooms(96, random);
  for (const goal of [{}, { count: 9 }])
    await plan(warm, { add: { ...LENS, ...goal }, timeLimitMs: 300 });
  if (floors) await real(floors);
  await large(random);
  await interfaces(random);
}
