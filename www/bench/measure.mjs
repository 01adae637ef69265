// Timing, and tables of timings.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toText } from "../tests/grids.js";

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** The median milliseconds of up to 21 calls, or of as many as start within a second. */
export async function time(call) {
  const times = [];
  let result;
  for (let spent = 0; times.length < 21 && spent < 1000; spent += times.at(-1)) {
    const start = performance.now();
    result = call();
    if (result instanceof Promise) result = await result;
    times.push(performance.now() - start);
  }
  return { ms: quantile(times, 0.5), result };
}

export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function duration(ms) {
  if (ms < 1) return `${figure(ms * 1000)} µs`;
  return ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`;
}

/** Prints objects of one shape as a Markdown table. */
export function printTable(title, rows) {
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => "---"), ...rows.map(Object.values)];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

/** Calls `use` with a text file for each grid. */
export async function withFiles(grids, use) {
  const folder = mkdtempSync(join(tmpdir(), "gamsi-bench-"));
  const files = grids.map((grid, at) => {
    const file = join(folder, `${at}.txt`);
    writeFileSync(file, toText(grid));
    return file;
  });
  try {
    return await use(files);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
