/** Chooses and aims cameras on a floor. */

import { copyBytes, isBytes } from "../host/cells.ts";
import { GamsiError, mismatch } from "../host/error.ts";
import { ASYNC_RULES, checkOptions, type Rules } from "../host/options.ts";
import { run, type SearchOptions } from "../host/search.ts";
import { isField, packCameras, unpackCameras } from "./cameras.ts";
import { engine } from "./engine.ts";
import { copyFloor } from "./floor.ts";
import type {
  Add,
  Curve,
  CurveOptions,
  CurvePoint,
  FloorInput,
  Plan,
  PlanOptions,
} from "./types.ts";

const TIME_LIMIT_MS = 2000;
/** More cameras than any floor can use, and few enough to cross the binding. */
const MOST_COUNT = 2 ** 31;

const ANGLE = "a whole number from 1 to 360";
const RANGE = "a whole number from 1 to 256";
const ADD = "{ angle, range }";

const RULES: Rules = {
  cameras: ["an array", Array.isArray],
  add: [ADD, (value) => typeof value === "object" && value !== null && !Array.isArray(value)],
  ...ASYNC_RULES,
};

const CURVE_RULES: Rules = {
  angle: [ANGLE, isField],
  range: [RANGE, isField],
  mount: [
    '"wall", "anywhere" or a Uint8Array',
    (value) => value === "wall" || value === "anywhere" || isBytes(value),
  ],
};

const PLAN_RULES: Rules = {
  ...CURVE_RULES,
  count: ["a whole number, 0 or more", (value) => Number.isInteger(value) && Number(value) >= 0],
  share: ["a number from 0 to 1", (value) => typeof value === "number" && value >= 0 && value <= 1],
};

interface PackedPoint {
  packed: Uint16Array;
  blind: number;
}

type Unpack = (point: PackedPoint) => CurvePoint;

/**
 * Aims the given cameras that have no heading, and adds the fewest or the best few. It stops at a
 * proof or at its time limit, which is 2 s by default.
 */
export async function plan(floor: FloorInput, options: PlanOptions = {}): Promise<Plan> {
  checkOptions(options, RULES);
  if (options.add) checkAdd(options.add, PLAN_RULES);
  type Report = Omit<Plan, keyof CurvePoint> & { point: PackedPoint };
  return search("startPlanning", floor, options, ({ point, ...rest }: Report, unpack) => ({
    ...unpack(point),
    ...rest,
  }));
}

/** Finds a good plan for each number of added cameras, from none to a full cover, without proofs. */
export async function curve(floor: FloorInput, options: CurveOptions): Promise<Curve> {
  checkOptions(options, RULES);
  if (!options.add) throw mismatch("bad-option", "add", ADD, options.add, { option: "add" });
  checkAdd(options.add, CURVE_RULES);
  type Report = Omit<Curve, "points"> & { points: PackedPoint[] };
  return search("startCurve", floor, options, (report: Report, unpack) => ({
    ...report,
    points: report.points.map(unpack),
  }));
}

function checkAdd(add: Add, rules: Rules): void {
  checkOptions(add, rules);
  const { angle, range, count, share } = add;
  if (angle === undefined) throw mismatch("bad-option", "angle", ANGLE, angle, { option: "angle" });
  if (range === undefined) throw mismatch("bad-option", "range", RANGE, range, { option: "range" });
  if (count !== undefined && share !== undefined) {
    const message = "found both count and share, expected at most one of them";
    throw new GamsiError({ code: "bad-option", message, details: { option: "share" } });
  }
}

function search<Report, Result>(
  start: "startPlanning" | "startCurve",
  floor: FloorInput,
  options: SearchOptions<Result> & Pick<PlanOptions, "cameras" | "add">,
  finish: (report: Report, unpack: Unpack) => Result,
): Promise<Result> {
  const { cameras = [], add, signal, onProgress, timeLimitMs = TIME_LIMIT_MS } = options;
  const given = cameras.length;
  const unpack: Unpack = ({ packed, blind }) => {
    const cameras = unpackCameras(packed);
    return { cameras, added: cameras.slice(given), blind };
  };
  return run(
    () => {
      const { rows, cols, cells } = copyFloor(floor);
      const packed = packCameras(cameras, "optional");
      const marks = isBytes(add?.mount) ? copyBytes(add.mount) : undefined;
      const record = add && {
        angle: add.angle,
        range: add.range,
        count: add.count && Math.min(add.count, MOST_COUNT),
        share: add.share,
        anywhere: add.mount === "anywhere",
      };
      return {
        engine,
        size: cells.length,
        start: (wasm) => wasm[start](rows, cols, cells, packed, record, marks),
        finish: (report: Report) => finish(report, unpack),
      };
    },
    { signal, onProgress, timeLimitMs },
  );
}
