// Tracing and the files of a plan, as they cross the binding. Rust tests the methods themselves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  Cell,
  defaultCell,
  plan,
  readMap,
  readPgm,
  readPlan,
  readRosYaml,
  trace,
  writePlan,
} from "gamsi/plan";
import { offices, toPgm } from "../drawings.js";

const fixture = (name, encoding) =>
  readFileSync(new URL(`../../../crates/trace/tests/fixtures/${name}`, import.meta.url), encoding);
const { pixels, metres } = offices({ across: 2, down: 1, density: 50 });

test("a traced picture can be planned as it is", async () => {
  const floor = trace(pixels, { width: metres });
  assert.deepEqual([floor.rows, floor.cols, floor.cell], [24, 40, defaultCell(8, 4)]);
  const at = (x, y) => floor.cells[Math.floor(y * 4) * floor.cols + Math.floor(x * 4)];
  assert.deepEqual([at(0.3, 3), at(2.5, 3), at(7, 3)], [Cell.Skip, Cell.Watch, Cell.Watch]);
  const { added, blind } = await plan(floor, {
    add: { angle: 100, range: 48 },
    timeLimitMs: 60_000,
  });
  assert.deepEqual([added.length, blind], [2, 0]);
});

test("grey, RGBA, a view into a larger buffer and a PGM give the same floor", () => {
  const file = toPgm(pixels);
  const grey = { ...pixels, data: file.subarray(-pixels.width * pixels.height) };
  assert.deepEqual(readPgm(file), pixels);
  assert.deepEqual(trace(grey, { width: metres }), trace(pixels, { width: metres }));
});

test("a ROS map is traced as its YAML says", () => {
  const { image, resolution, ros } = readRosYaml(fixture("room.yaml", "utf8"));
  const map = readPgm(fixture(image));
  const watched = (ros) =>
    trace(map, { width: map.width * resolution, cell: 0.5, ros }).cells.filter(
      (c) => c === Cell.Watch,
    ).length;
  assert.equal(watched(ros), 30);
  assert.ok(watched({ ...ros, free: 0.5 }) > 60);
});

test("a saved plan is written and read whole", () => {
  const text = fixture("v1.gamsi.json", "utf8");
  const saved = readPlan(text);
  const { format, version, floor, ...setup } = JSON.parse(text);
  assert.deepEqual(saved, { ...setup, floor: { rows: 8, cols: 12, cells: saved.floor.cells } });
  assert.equal(writePlan(saved), text);
  assert.equal(readPlan(writePlan({ ...saved, name: "cut \ud83d" })).name, "cut \ufffd");
});

test("bad input gets a coded error", () => {
  const saved = readPlan(fixture("v1.gamsi.json", "utf8"));
  for (const [code, call] of [
    ["bad-pixels", () => trace(null, { width: 1 })],
    ["bad-pixels", () => trace({ ...pixels, data: [] }, { width: 1 })],
    ["bad-pixels", () => trace({ ...pixels, height: 7 }, { width: 1 })],
    ["picture-too-large", () => trace({ ...pixels, width: 20_000, height: 20_000 }, { width: 1 })],
    ["bad-option", () => trace(pixels)],
    ["bad-option", () => trace(pixels, {})],
    ["bad-option", () => trace(pixels, { width: 0 })],
    ["bad-option", () => trace(pixels, { width: 1, cell: Number.NaN })],
    ["bad-option", () => trace(pixels, { width: 1, ros: {} })],
    ["unknown-option", () => trace(pixels, { width: 1, scale: 2 })],
    ["too-many-cells", () => trace(pixels, { width: 1000, cell: 0.01 })],
    ["damaged-pgm", () => readPgm(toPgm(pixels).subarray(0, 100))],
    ["ros-field", () => readRosYaml("image: a.pgm")],
    ["bad-input", () => readMap(7)],
    ["not-a-plan", () => readPlan("{}")],
    ["damaged-plan", () => writePlan({ ...saved, unit: "yd" })],
    ["bad-camera", () => writePlan({ ...saved, cameras: [{ ...saved.cameras[0], row: 1 }] })],
  ]) {
    assert.throws(call, { name: "GamsiError", code }, String(call));
  }
});
