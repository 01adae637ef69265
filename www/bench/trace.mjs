// Tracing, through the package and the command. Run it after `npm run build`.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { trace } from "gamsi/plan";
import { root, run } from "../scripts/run.mjs";
import { offices, toPgm } from "../tests/drawings.js";
import { randomFrom } from "./floors.mjs";
import { duration, figure, printTable, time } from "./measure.mjs";

/** Specks of every tone, which make the most pieces. */
function noise({ pixels, metres }) {
  const random = randomFrom(1);
  for (let at = 0; at < pixels.data.length; at += 4) pixels.data.fill(256 * random(), at, at + 3);
  return { pixels, metres };
}

const PICTURES = {
  "A flat": () => offices({ across: 3, down: 2, density: 60 }),
  "The flat, at the page's largest": () => offices({ across: 3, down: 2, density: 146 }),
  "The flat, as a photograph's size": () => offices({ across: 3, down: 2, density: 598 }),
  "An office of 140 rooms": () => offices({ across: 14, down: 10, density: 35 }),
  "Noise at that size": () => noise(offices({ across: 14, down: 10, density: 35 })),
};

export async function benchTrace() {
  run("cargo", ["build", "--quiet", "--release", "-p", "gamsi-cli"]);
  const folder = mkdtempSync(join(tmpdir(), "gamsi-bench-"));
  const rows = [];
  try {
    for (const [name, draw] of Object.entries(PICTURES)) {
      const { pixels, metres } = draw();
      const file = join(folder, "floor.pgm");
      writeFileSync(file, toPgm(pixels));
      // With no camera to add there is no search, so this is the time to read and to trace.
      const args = ["plan", file, "--width", metres, "--count", 0, "--range", 1];
      const command = await time(() => execFileSync(join(root, "target/release/gamsi"), args));
      const { ms, result } = await time(() => trace(pixels, { width: metres }));
      rows.push({
        Picture: name,
        Megapixels: figure((pixels.width * pixels.height) / 1e6),
        Cells: `${result.rows} × ${result.cols}`,
        "`trace`": duration(ms),
        "`gamsi plan`, from a PGM": duration(command.ms),
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  printTable("Tracing", rows);
}
