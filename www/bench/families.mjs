// `solveSync` on each family of floors, beside CP-SAT, HiGHS and SCIP if they are asked for.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { solveSync } from "gamsi";
import { assertConsistent } from "../tests/grids.js";
import { families } from "./floors.mjs";
import { duration, figure, printTable, time, withFiles } from "./measure.mjs";

const PEERS = { cpsat: "CP-SAT", highs: "HiGHS", scip: "SCIP" };
const LIMIT_SECONDS = 10;

const gap = ({ blind, lowerBound }) => blind - lowerBound;
const outcome = (result) =>
  gap(result) === 0 ? duration(result.ms) : `${result.blind}, gap ${gap(result)}`;

/** For each peer, its results. Each gets a process, since ortools and highspy clash in one. */
function runPeers(python, files) {
  return Object.entries(PEERS).map(([peer, name]) => {
    const args = [join(import.meta.dirname, "peers.py"), peer, `${LIMIT_SECONDS}`, ...files];
    const lines = execFileSync(python, args, { encoding: "utf8" }).trim().split("\n");
    return lines.map(JSON.parse).map((result) => ({ ...result, name, ms: result.seconds * 1000 }));
  });
}

export async function benchFamilies({ seed, maps, peers: python, family: chosen }) {
  for (const [family, make] of Object.entries(families(seed, maps))) {
    if (chosen && !chosen.includes(family)) continue;
    const floors = make();
    const grids = floors.map(([, grid]) => grid);
    const theirs = python ? await withFiles(grids, (files) => runPeers(python, files)) : [];
    const rows = [];
    const logRatios = [];
    for (const [at, [name, grid]] of floors.entries()) {
      const { ms, result } = await time(() =>
        solveSync(grid, { timeLimitMs: LIMIT_SECONDS * 1000 }),
      );
      assertConsistent(grid, result);
      const row = { Grid: name, Gamsi: outcome({ ...result, ms }) };
      rows.push(row);
      if (!python) continue;

      const peers = theirs.map((results) => results[at]);
      for (const peer of peers) {
        const agree = result.lowerBound <= peer.blind && peer.lowerBound <= result.blind;
        assert.ok(agree, `${peer.name} disagrees on ${name}`);
      }
      const [best] = peers.sort((a, b) => gap(a) - gap(b) || a.ms - b.ms);
      row["Best peer"] = `${best.name} ${outcome(best)}`;
      row.Ratio = result.optimal ? `${gap(best) > 0 ? "over " : ""}${figure(best.ms / ms)}×` : "";
      if (result.optimal) logRatios.push(Math.log(best.ms / ms));
    }
    const mean = Math.exp(logRatios.reduce((a, b) => a + b, 0) / logRatios.length);
    const summary =
      logRatios.length > 0
        ? `: geometric mean ${figure(mean)}× over ${logRatios.length} proofs`
        : "";
    printTable(family + summary, rows);
  }
}
