// `npm run bench -- [SECTION...] [--seed N] [--family NAME] [--maps FOLDER] [--floors FOLDER]
// [--peers PYTHON]` prints the tables of docs/benchmarks.md. PYTHON is an interpreter that has the packages in requirements.txt.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { fail, run } from "../scripts/run.mjs";

// Imported on use, since they need the build.
const SECTIONS = {
  families: async () => (await import("./families.mjs")).benchFamilies,
  interfaces: async () => (await import("./interfaces.mjs")).benchInterfaces,
  growth: async () => (await import("./growth.mjs")).benchGrowth,
  anytime: async () => (await import("./anytime.mjs")).benchAnytime,
  page: async () => (await import("./page.mjs")).benchPage,
  place: async () => (await import("./place.mjs")).benchPlace,
  plan: async () => (await import("./plan.mjs")).benchPlan,
  trace: async () => (await import("./trace.mjs")).benchTrace,
  "plan-page": async () => (await import("./plan-page.mjs")).benchPlanPage,
  practice: async () => (await import("./practice.mjs")).benchPractice,
};

const text = { type: "string" };
const { values, positionals } = parseArgs({
  options: {
    seed: { ...text, default: "1" },
    maps: text,
    floors: text,
    peers: text,
    family: { ...text, multiple: true },
  },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : Object.keys(SECTIONS);
if (!names.every((name) => name in SECTIONS)) {
  fail(`The sections are ${Object.keys(SECTIONS).join(", ")}.`);
}

run(process.execPath, ["www/scripts/build.mjs"]);
await warmUp();
console.log(`${cpus()[0].model}, Node ${process.versions.node}, seed ${values.seed}`);
for (const name of names) {
  const bench = await SECTIONS[name]();
  await bench({ ...values, seed: Number(values.seed) });
}

/** Lets the engine finish optimising the wasm, on grids that are not timed. */
async function warmUp() {
  const { solveSync } = await import("gamsi");
  const { scattered } = await import("./floors.mjs");
  for (const until = performance.now() + 500; performance.now() < until; ) {
    solveSync(scattered([32, Math.random() / 5, 50, "12345"], Math.random), { timeLimitMs: 20 });
  }
}
