/** The statement's grids. Their answers and pictures come from the solver. */

import { type SolvedGrid, solveGrid } from "../../judge/index.ts";

export const SAMPLES = [
  "4 5\n0 0 0 6 0\n0 3 0 0 0\n6 0 0 0 0\n0 0 6 0 2\n",
  "3 6\n0 0 0 6 0 0\n1 0 2 0 0 0\n6 6 0 0 6 0\n",
  "6 6\n0 0 0 0 6 0\n0 5 0 0 0 0\n0 0 6 0 0 4\n0 6 0 0 0 0\n0 0 0 2 6 0\n3 0 6 0 0 1\n",
];

/** At its one best, a ray passes the other camera, which looks elsewhere, and ends at the wall. */
const SIGHT = "3 7\n6 6 0 6 6 6 6\n1 0 2 0 0 6 0\n6 6 0 6 6 6 6\n";

export interface Illustrations {
  readonly types: SolvedGrid[];
  readonly sight: SolvedGrid;
  readonly samples: SolvedGrid[];
}

const solve = (text: string) => solveGrid(text) as Promise<SolvedGrid>;

export async function illustrate(): Promise<Illustrations> {
  const alone = (type: number) => solve(`3 3\n0 0 0\n0 ${type} 0\n0 0 0\n`);
  return {
    types: await Promise.all([1, 2, 3, 4, 5].map(alone)),
    sight: await solve(SIGHT),
    samples: await Promise.all(SAMPLES.map(solve)),
  };
}
