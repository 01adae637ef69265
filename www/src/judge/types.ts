/** What crosses between the judge and whoever runs the program. Times are in milliseconds. */

/** A run that the judge asks for. */
export interface Task {
  input: string;
  timeLimit: number;
}

/** What the program did. */
export interface Run {
  /** `exited` is status 0. Another status, an exception or a trap is `crashed`. */
  end: "exited" | "crashed" | "timed-out" | "flooded";
  stdout: string;
  stderr: string;
  time: number;
  /** Whether it took any byte of its standard input. */
  readInput: boolean;
}

export interface Progress {
  stage: "judging" | "diagnosing" | "shrinking";
  /** How many of the grids have been tried. */
  done: number;
  total: number;
  /** Their share of the work, from 0 to 1. The last few grids are most of it. */
  share: number;
}

/** The same thing in both languages. */
export interface Words {
  en: string;
  ko: string;
}

/** A grid with facings that leave the fewest blind cells. */
export interface SolvedGrid {
  /** As a program reads it. */
  text: string;
  rows: number;
  cols: number;
  cells: Uint8Array;
  /** For each floor cell, how many cameras see it. */
  coverage: Uint8Array;
  /** One for each camera in reading order, such as `NE`. */
  facings: string[];
  /** Each line of sight, from its camera to the last cell that it reaches. */
  rays: [row: number, col: number, lastRow: number, lastCol: number][];
  blind: number;
  /** What follows the `#` in a link to the puzzle's page. */
  link: string;
}

export interface Failure {
  verdict: "wrong-answer" | "extra-output" | "crash" | "time-out";
  symptom:
    | "too-low"
    | "too-high"
    | "input-ignored"
    | "no-output"
    | "not-a-number"
    | "extra-output"
    | "flood"
    | "crash"
    | "time-out";
  /** The symptom as a sentence. */
  headline: Words;
  /** The first grid that failed, from 1. */
  number: number;
  total: number;
  /** Whether the shrinking came to its end. */
  shrunk: boolean;
  /** The smallest that failed. The rest is of the run on this grid. */
  grid: SolvedGrid;
  stdout: string;
  stderr: string;
  timeLimit: number;
  /** The line of `stderr` that names it. */
  exception?: string;
  /** Why the program fails, if that is known. */
  cause?: Words & { code: string };
}

export type Result =
  | { verdict: "passed"; total: number; slowest: number }
  /** The program never ran, as after a syntax error or a missing module. */
  | { verdict: "not-started"; stderr: string; exception?: string }
  | Failure;
