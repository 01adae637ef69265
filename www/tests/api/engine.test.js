// Memory, traps and failed loads. Each scenario needs a process with flags of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

const PRELUDE = `
  import assert from "node:assert/strict";
  import { setTimeout } from "node:timers/promises";
  import * as gamsi from "gamsi";
  import * as grids from "../grids.js";
  const memories = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      memories.push(new WeakRef(this.exports.memory));
    }
  };
  async function wasmBytes() {
    for (let round = 0; round < 4; round++) await setTimeout(1).then(() => gc());
    return memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0);
  }
  const tools = { assert, wasmBytes, ...gamsi, ...grids };
`;

/** Runs a function in a new process, which must then exit by itself. */
function isolated(name, scenario, ...flags) {
  const script = `${PRELUDE} await (${scenario})(tools); console.log("done");`;
  const args = ["--expose-gc", ...flags, "--input-type=module", "--eval", script];
  const options = { cwd: new URL(".", import.meta.url), encoding: "utf8", timeout: 120_000 };
  test(name, () => assert.equal(execFileSync(process.execPath, args, options), "done\n"));
}

isolated("the memory of a huge grid is given back", async (tools) => {
  const { assert, solve, solveSync, hugeFloor, toText, wasmBytes } = tools;
  solveSync([[0, 1]]);
  const before = await wasmBytes();
  const kept = [await solve(toText(hugeFloor())), solveSync(hugeFloor())];
  await solve(hugeFloor(), { signal: AbortSignal.timeout(5) }).catch(() => {});
  assert.ok((await wasmBytes()) <= before + 2 ** 17);
  assert.deepEqual(kept[0].cameras[0], kept[1].cameras[0]);
});

isolated("100,000 calls leak nothing", async ({ assert, solve, solveSync, wasmBytes }) => {
  const { signal } = new AbortController();
  async function useAfter(calls) {
    for (let call = 0; call < calls; call += 3) {
      solveSync("2 3\n0 1 0\n0 6 0", { locks: [{ row: 0, col: 1, facing: "W" }] });
      await solve([[0, 3, 0, 2]], { signal, timeLimitMs: 1000 });
      await solve([[0, 7]]).catch(() => {});
    }
    return { wasm: await wasmBytes(), heap: process.memoryUsage().heapUsed };
  }
  const before = await useAfter(10_000);
  const after = await useAfter(100_000);
  assert.equal(after.wasm, before.wasm);
  assert.ok(after.heap < before.heap + 2 ** 20);
});

isolated(
  "a trap fails its own call alone",
  async ({ assert, solve, solveSync, floor, assertConsistent }) => {
    const small = floor({ side: 64, cameras: 0.03, types: [1] });
    const bystander = solve(small, { timeLimitMs: 200 });
    // With memory capped at 4 MiB, each of these runs out.
    for (const side of [500, 2048]) {
      const packed = floor({ side, walls: 0.1, cameras: 0.4 });
      assert.throws(() => solveSync(packed), { name: "GamsiError", code: "wasm-trap" });
      await assert.rejects(solve(packed), { name: "GamsiError", code: "wasm-trap" });
      assert.equal(solveSync([[0, 1, 0]]).blind, 1);
    }
    assertConsistent(small, await bystander);
  },
  "--wasm-max-mem-pages=64",
);

isolated("a failed load is tried again by the next call", async ({ assert, solve }) => {
  for (const part of ["Module", "Instance"]) {
    const real = WebAssembly[part];
    WebAssembly[part] = undefined;
    await assert.rejects(solve([[0, 1, 0]]), { name: "GamsiError", code: "wasm-load" });
    WebAssembly[part] = real;
  }
  assert.equal((await solve([[0, 1, 0]])).blind, 1);
});
