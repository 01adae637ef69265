/** What there is to show of one step: the choices of each camera, and which camera is in hand. */

import type { Camera, Recording, Step } from "./recording.ts";

/** One way to aim one camera. */
export interface Choice {
  readonly facing: number;
  readonly state: "waiting" | "current" | "done";
  /** The counter's two bits for it, or the blind count that greedy found for it. */
  readonly note?: string | undefined;
}

export interface Moment extends Step {
  readonly index: number;
  /** A row for each camera. */
  readonly choices: readonly (readonly Choice[])[];
  /** The cameras that this step has turned, aimed or taken back. */
  readonly changed: readonly Camera[];
}

type Table = Pick<Moment, "choices" | "changed">;

export function momentOf(recording: Recording, index: number): Moment {
  const step = recording.step(index);
  if (recording.method === "backtracking" && index === recording.last)
    return ending(recording, step);
  const tables = { counter, backtracking, greedy };
  return { ...step, index, ...tables[recording.method](recording, index, step) };
}

/** Backtracking ends with an empty stack, so its last step shows the best leaf instead. */
function ending(recording: Recording, step: Step): Moment {
  const { facings, blind } = recording.step(recording.improvements.at(-1) ?? 0);
  const choices = recording.cameras.map(({ choices }, depth) =>
    choices.map(
      (facing): Choice => ({ facing, state: facing === facings[depth] ? "current" : "done" }),
    ),
  );
  return { ...step, facings, blind, index: recording.last, choices, changed: [] };
}

function counter({ cameras }: Recording, value: number): Table {
  const turnsOf = (count: number, camera: number) => (count >> (2 * camera)) & 3;
  return {
    choices: cameras.map(({ choices }, camera) =>
      ["00", "01", "10", "11"].map((note, turns) => ({
        facing: choices[turns % choices.length] as number,
        state: turns === turnsOf(value, camera) ? "current" : "waiting",
        note,
      })),
    ),
    changed: cameras.filter((_, n) => value > 0 && turnsOf(value, n) !== turnsOf(value - 1, n)),
  };
}

function backtracking(recording: Recording, index: number, { action, facings }: Step): Table {
  // A return has already popped the facing that it takes back.
  const reached = action === "return" ? recording.step(index - 1).facings : facings;
  return {
    choices: recording.cameras.map(({ choices }, depth) => {
      const latest = choices.indexOf(reached[depth] ?? 0);
      return choices.map((facing, n) => ({
        facing,
        state: facing === facings[depth] ? "current" : n <= latest ? "done" : "waiting",
      }));
    }),
    changed: recording.cameras.filter((_, depth) => depth === reached.length - 1),
  };
}

function greedy(recording: Recording, index: number, { facings }: Step): Table {
  const steps = Array.from({ length: index + 1 }, (_, n) => recording.step(n));
  return {
    choices: recording.cameras.map(({ choices }, depth) => {
      const tries = steps.filter(
        (step) => step.action === "try" && step.facings.length === depth + 1,
      );
      return choices.map((facing, n) => ({
        facing,
        state: facing === facings[depth] ? "current" : tries[n] ? "done" : "waiting",
        note: tries[n]?.blind.toString(),
      }));
    }),
    changed: recording.cameras.filter((_, depth) => depth === facings.length - 1),
  };
}
