// The benchmark's floors, drawn from a seed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "gamsi";
import { hardestDrawn } from "./drawn.mjs";

/** Each floor is [side, share of walls, cameras, camera types]. */
const SCATTERED = {
  walled: [
    [32, 0.1, 60, "1234"],
    [32, 0.1, 120, "1234"],
    [64, 0.1, 200, "12345"],
    [64, 0.1, 400, "1234"],
    [64, 0.2, 600, "1234"],
    [128, 0.1, 800, "12345"],
    [128, 0.1, 1600, "12345"],
    [256, 0.2, 4000, "12345"],
  ],
  open: [
    [32, 0, 20, "1234"],
    [32, 0, 40, "1234"],
    [64, 0, 40, "1234"],
    [64, 0, 80, "1234"],
    [64, 0, 60, "2"],
    [64, 0, 60, "3"],
    [64, 0.03, 120, "1234"],
    [128, 0, 100, "1234"],
    [256, 0.02, 600, "12345"],
  ],
  huge: [[1024, 0.15, 50_000, "12345"]],
  crowded: [
    [64, 0, 120, "1"],
    [96, 0, 190, "1"],
    [128, 0.01, 420, "1"],
  ],
  oneway: [
    [64, 0.1, 400, "1"],
    [128, 0.05, 900, "1"],
    [128, 0.15, 1600, "1"],
    [256, 0.15, 6000, "1"],
  ],
};

/** Moving AI maps, and how many cameras each gets. */
const FURNISHED = {
  "room-32-32-4": 80,
  "room-64-64-8": 250,
  "room-64-64-16": 200,
  "maze-32-32-2": 70,
  "maze-128-128-10": 500,
  "warehouse-10-20-10-2-1": 120,
  "warehouse-20-40-10-2-1": 300,
  Berlin_1_256: 800,
  Boston_0_256: 1200,
  Paris_1_256: 1600,
};

/** Uniform numbers from 0 to 1: a counter, scrambled by multiplying and shifting. */
export function randomFrom(seed) {
  let counter = Math.imul(seed, 0x632be5ab);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = counter;
    for (const odd of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), odd);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

function withCameras(grid, count, types, random) {
  const pick = (length) => Math.floor(random() * length);
  for (let placed = 0; placed < count; ) {
    const at = pick(grid.cells.length);
    if (grid.cells[at] !== 0) continue;
    grid.cells[at] = Number(types[pick(types.length)]);
    placed++;
  }
  return grid;
}

export function scattered([side, walls, cameras, types], random, rows = side) {
  const cells = new Uint8Array(rows * side).map(() => (random() < walls ? 6 : 0));
  return withCameras({ rows, cols: side, cells }, cameras, types, random);
}

export function nameOf([side, walls, cameras, types]) {
  const count = cameras.toLocaleString("en");
  return `${side}², ${Math.round(walls * 100)}% walls, ${count} of ${[...types].join(" ")}`;
}

/** For each family, a function that gives its grids by name. The maps need their folder. */
export function families(seed, mapFolder) {
  const scatter = (floors) => (random) =>
    floors.map((floor) => [nameOf(floor), scattered(floor, random)]);
  const furnish = (random) =>
    Object.entries(FURNISHED).map(([name, count]) => {
      const [map] = parse(readFileSync(join(mapFolder, `${name}.map`), "utf8"));
      return [`${name}, ${count.toLocaleString("en")}`, withCameras(map, count, "12345", random)];
    });
  const makers = Object.entries(SCATTERED).map(([family, floors]) => [family, scatter(floors)]);
  if (mapFolder) makers.splice(1, 0, ["maps", furnish]);
  makers.push(["drawn", hardestDrawn]);
  return Object.fromEntries(makers.map(([family, make]) => [family, () => make(randomFrom(seed))]));
}
