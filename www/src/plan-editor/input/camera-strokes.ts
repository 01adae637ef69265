/** Finding, carrying, turning and adding cameras. */

import { cellOf, contains, type Place } from "../../board/place.ts";
import { placesBetween } from "../../board/stroke.ts";
import { pointOf } from "../../board/viewport.ts";
import { Cell } from "../../plan/index.ts";
import { bestHeading, indexOf, nearestOpen } from "../binding.ts";
import { badgesOf, handleOf } from "../draw/cameras.ts";
import { adjusting, lensOf, type NamedCamera } from "../state/document.ts";
import { centreOf, type Stroke } from "../state/interaction.ts";
import { recountOf } from "../state/survey.ts";
import { stroke } from "./floor-strokes.ts";
import type { Workspace } from "./workspace.ts";

/** In CSS pixels, how near to a badge or a handle takes hold of it. */
const GRIP = 19;
/** In degrees. */
const FINEST_TURN = 5;

/** The index of the camera whose badge is nearest, if one is near. */
export function cameraAt({ editor, board }: Workspace, place: Place): number | undefined {
  const { view } = board.screen;
  const { x, y } = pointOf(view, place);
  const distances = badgesOf(editor.document.cameras, view).map((at) =>
    Math.hypot(at.x - x, at.y - y),
  );
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return least <= GRIP * view.density ? distances.indexOf(least) : undefined;
}

export function isOnHandle({ editor, interaction, board }: Workspace, place: Place): boolean {
  const { view } = board.screen;
  const camera = editor.document.cameras[interaction.selected ?? -1];
  const handle = camera && handleOf(camera, view);
  const { x, y } = pointOf(view, place);
  return handle !== undefined && Math.hypot(handle.x - x, handle.y - y) <= GRIP * view.density;
}

function headingTo(camera: Place, to: Place): number {
  const { row, col } = centreOf(camera);
  const degrees = (Math.atan2(to.col - col, row - to.row) * 180) / Math.PI;
  return (Math.round(degrees / FINEST_TURN) * FINEST_TURN + 360) % 360;
}

/** Over a wall, it waits on the last floor that it crossed, which is how to mount it there. */
export function carryStroke(workspace: Workspace, index: number, from: Place): Stroke {
  const { editor, board } = workspace;
  const { floor, cameras } = editor.document;
  const camera = cameras[index] as NamedCamera;
  const start = centreOf(camera);
  let last: Place = cellOf(camera);
  let standing = last;
  return stroke(workspace, (path) => {
    const to = path.at(-1) as Place;
    const next = cellOf({ row: start.row + to.row - from.row, col: start.col + to.col - from.col });
    const inSight = board.screen.inSight();
    const isOpen = (place: Place) =>
      contains(floor, place) && inSight(place) && floor.cells[indexOf(floor, place)] !== Cell.Wall;
    standing = placesBetween(last, next).findLast(isOpen) ?? standing;
    last = next;
    workspace.select(index);
    editor.draft(adjusting(index, standing));
  });
}

export function turnStroke(workspace: Workspace, index: number): Stroke {
  const { editor, interaction } = workspace;
  const camera = editor.document.cameras[index] as NamedCamera;
  return stroke(workspace, (path) => {
    const to = path.at(-1) as Place;
    const heading = headingTo(camera, to);
    interaction.span = { from: centreOf(camera), to, size: `${heading}°` };
    editor.draft(adjusting(index, { heading }));
  });
}

/** Adds a pinned camera that looks at `toward`, or else where it is of most use. */
export function draftCamera(workspace: Workspace, at: Place, toward?: Place): void {
  const { editor } = workspace;
  editor.settle();
  const { document } = editor.step;
  const place = nearestOpen(document.floor, cellOf(at));
  if (!place) return;
  const camera = { ...place, ...lensOf(document), heading: 0, name: "", pinned: true };
  camera.heading = toward
    ? headingTo(place, toward)
    : bestHeading(document.floor, recountOf(document).coverage, camera);
  editor.draft((before) => ({ ...before, cameras: [...before.cameras, camera] }));
}

/** Leaves the new camera in hand, to be moved or named. */
export function keepCamera(workspace: Workspace): void {
  const { editor } = workspace;
  if (!editor.isDrafting) return;
  editor.commit();
  workspace.pickTool("move");
  workspace.select(editor.document.cameras.length - 1);
}
