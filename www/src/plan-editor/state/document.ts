/** The document is a saved plan. It is never changed: an edit makes a new one. */

import { samePlace } from "../../board/place.ts";
import {
  type Camera,
  Cell,
  defaultCell,
  type Floor,
  type Lens,
  type SavedPlan,
} from "../../plan/index.ts";
import { indexOf, nearestOpen, paint } from "../binding.ts";

export type Edit = (document: SavedPlan) => SavedPlan;
export type NamedCamera = SavedPlan["cameras"][number];
export type Unit = SavedPlan["unit"];

/** What a user has chosen, and would choose again for the next floor. */
export type Choices = Pick<SavedPlan, "unit" | "lens" | "goal" | "mount">;

/** Typical of each kind of camera. The range, in metres, is where a person is still made out. */
export const LENSES = {
  wide: { angle: 110, range: 8 },
  standard: { angle: 90, range: 12 },
  narrow: { angle: 55, range: 18 },
  fisheye: { angle: 360, range: 6 },
} as const;

export const USUAL_SHARE = 0.95;
export const USUAL: Choices = {
  unit: "m",
  lens: LENSES.standard,
  goal: { share: USUAL_SHARE },
  mount: "wall",
};

export const LONGEST_NAME = 80;
/** In cells. */
export const LONGEST_RANGE = 256;

export const rangeInCells = (metres: number, cell: number): number =>
  Math.max(1, Math.min(Math.round(metres / cell), LONGEST_RANGE));

/** The chosen lens, as the search takes it. */
export const lensOf = ({ lens, cell }: SavedPlan): Lens => ({
  angle: lens.angle,
  range: rangeInCells(lens.range, cell),
});

export const pinnedOf = ({ cameras }: SavedPlan): NamedCamera[] =>
  cameras.filter(({ pinned }) => pinned);

/** Then the search has chosen nothing, and its proof says nothing of the number. */
export const isAllPinned = ({ cameras }: SavedPlan): boolean =>
  cameras.length > 0 && cameras.every(({ pinned }) => pinned);

export const plain = ({ row, col, heading, angle, range }: Camera): Camera => ({
  row,
  col,
  heading,
  angle,
  range,
});

const sameCamera = (a: Camera, b?: Camera) =>
  samePlace(a, b) && a.heading === b?.heading && a.angle === b.angle && a.range === b.range;

export const sameCameras = (a: readonly Camera[], b: readonly Camera[]): boolean =>
  a.length === b.length && a.every((camera, index) => sameCamera(camera, b[index]));

/** A floor with no cameras yet. A count that suited another floor is not carried over. */
export function documentOf(name: string, floor: Floor, cell: number, choices: Choices): SavedPlan {
  const { unit, lens, goal, mount } = choices;
  const kept = { unit, lens, mount, goal: goal.count === undefined ? goal : USUAL.goal };
  return { name, floor, cell, ...kept, cameras: [] };
}

/** Four walls around a room of this size in metres. */
export function emptyRoom(width: number, depth: number, choices: Choices): SavedPlan {
  const cell = defaultCell(width, depth);
  const withWalls = (metres: number) => Math.max(1, Math.round(metres / cell)) + 2;
  const [rows, cols] = [withWalls(depth), withWalls(width)];
  const cells = new Uint8Array(rows * cols).fill(Cell.Wall);
  for (let row = 1; row < rows - 1; row++) {
    cells.fill(Cell.Watch, row * cols + 1, (row + 1) * cols - 1);
  }
  return documentOf("", { rows, cols, cells }, cell, choices);
}

/** A camera that is now inside a wall steps out of it. */
export function withFloor(
  document: SavedPlan,
  floor: Floor,
  cameras = document.cameras,
): SavedPlan {
  if (floor === document.floor && cameras === document.cameras) return document;
  const standing = cameras.flatMap((camera) => {
    if (floor.cells[indexOf(floor, camera)] !== Cell.Wall) return [camera];
    const place = nearestOpen(floor, camera);
    return place ? [{ ...camera, ...place }] : [];
  });
  return { ...document, floor, cameras: standing };
}

/** With no kind, it erases. */
export const painting =
  (indices: readonly number[], kind: Cell | undefined): Edit =>
  (document) =>
    withFloor(document, paint(document.floor, indices, kind));

/** A camera that was set by hand is pinned, so that no later plan undoes the work. */
export const adjusting =
  (index: number, change: Partial<NamedCamera>): Edit =>
  (document) => {
    const old = document.cameras[index];
    if (!old) return document;
    const isSame = Object.entries(change).every(([key, to]) => old[key as keyof Camera] === to);
    const cameras = document.cameras.with(index, { ...old, pinned: true, ...change });
    return isSame ? document : { ...document, cameras };
  };

export const removing =
  (index: number): Edit =>
  (document) => ({ ...document, cameras: document.cameras.toSpliced(index, 1) });

export const unpinning: Edit = (document) => ({
  ...document,
  cameras: document.cameras.map((camera) => ({ ...camera, pinned: false })),
});

export const choosing =
  (change: Partial<Choices & Pick<SavedPlan, "name">>): Edit =>
  (document) => {
    const isSame = Object.entries(change).every(
      ([key, to]) => JSON.stringify(document[key as keyof Choices]) === JSON.stringify(to),
    );
    return isSame ? document : { ...document, ...change };
  };

/** Puts these in place of the cameras that are not pinned. The pinned keep their numbers. */
export function withAdded(document: SavedPlan, added: readonly Camera[]): SavedPlan {
  const fresh = added.map((camera) => ({ ...plain(camera), name: "", pinned: false }));
  const kept = document.cameras.flatMap((camera) => (camera.pinned ? camera : fresh.splice(0, 1)));
  return { ...document, cameras: [...kept, ...fresh] };
}
