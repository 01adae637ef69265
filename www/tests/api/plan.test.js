// `plan` as the package offers it. The search itself is tested in Rust.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Cell, curve, GamsiError, plan, recount, seenBy } from "gamsi/plan";
import { root } from "../../scripts/run.mjs";

const LENS = { angle: 90, range: 8 };
const room = (rows, cols) => ({ rows, cols, cells: new Uint8Array(rows * cols) });

/** A hall with pillars. At a side of 200 it is far too hard to prove while a test runs. */
function hall(side) {
  const floor = room(side, side);
  for (let at = 0; at < side * side; at += 7 + ((at * at) % 61)) floor.cells[at] = Cell.Wall;
  return floor;
}

function assertRecounts(floor, found) {
  const { blind, coverage } = recount(floor, found.cameras);
  assert.deepEqual([found.blind, found.coverage], [blind, coverage]);
}

test("a floor may be rows, a record or a map", async () => {
  const cells = Uint8Array.of(0, 0, 1, 0);
  const map = "type octile\r\nheight 1\r\nwidth 4\r\nmap\r\n..@.\r\n";
  const add = { angle: 360, range: 3, count: 1, mount: Uint8Array.of(1, 0, 1, 0) };
  const added = [{ row: 0, col: 0, heading: 0, angle: 360, range: 3 }];
  for (const floor of [[[...cells]], { rows: 1, cols: 4, cells }, map]) {
    assert.deepEqual(await plan(floor, { add }), {
      ...{ cameras: added, added, blind: 1, outOfReach: 1, lowerBound: 1, optimal: true },
      coverage: Uint8Array.of(1, 1, 0, 0),
    });
  }
});

test("given cameras come first, and only those without a heading are aimed", async () => {
  const cameras = [
    { row: 4, col: 4, heading: 91, ...LENS },
    { row: 0, col: 0, ...LENS },
  ];
  const found = await plan(room(5, 5), { cameras, add: LENS });
  assert.deepEqual(found.cameras, [cameras[0], { ...cameras[1], heading: 135 }]);
  assert.deepEqual([found.added, found.blind, found.optimal], [[], 0, true]);
  assert.deepEqual(await plan(room(5, 5), { cameras }), found);
  assert.equal((await plan(room(5, 5))).outOfReach, 25);
});

test("each goal and mount reaches the search", async () => {
  const floor = room(9, 9);
  const lens = { angle: 360, range: 6 };
  const counts = async (add) => {
    const { added, blind } = await plan(floor, { add: { ...lens, ...add } });
    return [added.length, blind === 0];
  };
  assert.deepEqual(await counts({}), [2, true]);
  assert.deepEqual(await counts({ mount: "anywhere" }), [1, true]);
  assert.deepEqual(await counts({ share: 0.5 }), [1, false]);
  assert.deepEqual(await counts({ share: 0 }), [0, false]);
  assert.deepEqual(await counts({ count: 0 }), [0, false]);
  assert.deepEqual(await counts({ count: 2 ** 40 }), [2, true]);
});

test("a time limit of 0 still gives a whole answer", async () => {
  const floor = hall(200);
  const found = await plan(floor, { add: LENS, timeLimitMs: 0 });
  assertRecounts(floor, found);
  assert.deepEqual([found.blind, found.optimal], [found.outOfReach, false]);
  assert.ok(found.lowerBound > 0 && found.lowerBound < found.added.length);
});

test("progress improves until an abort, whatever happens to the input", async () => {
  const [floor, original, stop, seen] = [hall(200), hall(200), new AbortController(), []];
  const onProgress = (best) => seen.push(best) === 2 && stop.abort();
  const options = { add: LENS, timeLimitMs: Infinity, signal: stop.signal, onProgress };
  const searching = plan(floor, options);
  await setTimeout(0);
  floor.cells.fill(Cell.Wall);
  await assert.rejects(searching, { name: "AbortError" });
  for (const best of seen) assertRecounts(original, best);
  const [first, second] = seen.map((best) => best.added.length - best.lowerBound);
  assert.ok(second < first);
});

test("a curve has a plan for each count", async () => {
  const floor = hall(12);
  const { points, outOfReach, wanted } = await curve(floor, { add: LENS, timeLimitMs: Infinity });
  assert.deepEqual([points[0].blind, points.at(-1).blind], [wanted, outOfReach]);
  for (const [count, { cameras, added, blind }] of points.entries()) {
    assert.deepEqual([added.length, recount(floor, cameras).blind], [count, blind]);
  }
});

test("nothing is seen between two diagonal walls", () => {
  const camera = { row: 0, col: 0, heading: 135, ...LENS };
  const floor = (wall) => [
    [Cell.Watch, wall],
    [wall, Cell.Must],
  ];
  assert.deepEqual(seenBy(floor(Cell.Wall), camera), Uint32Array.of(0));
  assert.deepEqual(seenBy(floor(Cell.Skip), camera), Uint32Array.of(0, 1, 2, 3));
  assert.equal(recount(floor(Cell.Wall), [camera]).blindMust, 1);
});

test("bad input has a code and names its cause", async () => {
  const adding = (add) => [[[0]], { add: { ...LENS, ...add } }];
  const given = (camera) => [
    [[0, 1]],
    { cameras: [camera && { row: 0, col: 0, ...LENS, ...camera }] },
  ];
  for (const [args, code, words] of [
    [[null], "bad-input", "the floor"],
    [[[[0, 4]]], "bad-cell", "from 0 to 3"],
    [[[[0, 0], [0]]], "ragged-row", "row 1"],
    [[[]], "bad-size", "0 by 0"],
    [["0 1\n1 0"], "unexpected", "type octile"],
    [[[[0]], { count: 1 }], "unknown-option", "count"],
    [[[[0]], { add: { angle: 90 } }], "bad-option", "range"],
    [[[[0]], { add: [] }], "bad-option", "add: found an array"],
    [adding({ heading: 0 }), "unknown-option", "heading"],
    [adding({ angle: 361 }), "bad-option", "1 to 360"],
    [adding({ range: 1.5 }), "bad-option", "1 to 256"],
    [adding({ share: 95 }), "bad-option", "0 to 1"],
    [adding({ count: 1, share: 1 }), "bad-option", "both"],
    [adding({ mount: "ceiling" }), "bad-option", "anywhere"],
    [adding({ mount: new Uint8Array(2) }), "bad-option", "found 2 cells"],
    [given(null), "bad-camera", "cameras[0]"],
    [given({ row: -1 }), "bad-camera", "cameras[0].row"],
    [given({ heading: 360 }), "bad-camera", "0 to 359"],
    [given({ col: 1 }), "bad-camera", "in the wall"],
    [
      [room(1024, 1024), { add: { angle: 90, range: 256, mount: "anywhere" } }],
      "too-much-work",
      "larger cells",
    ],
  ]) {
    await assert.rejects(plan(...args), (error) => {
      assert.ok(error instanceof GamsiError && error.message.includes(words), error.message);
      return error.code === code;
    });
  }
});

test("the examples of the docs print what they say", () => {
  const page = readFileSync(join(root, "docs/plan.md"), "utf8");
  const blocks = [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  assert.ok(blocks.length > 0);
  for (const input of blocks) {
    const said = [...input.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(
      ([, line]) => `${line}\n`,
    );
    const printed = execFileSync(process.execPath, ["--input-type=module"], { input, cwd: root });
    assert.equal(printed.toString(), said.join(""));
  }
});
