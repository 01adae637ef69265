/** How a feature with controls of its own, such as the replay, joins the editor. */

import type { CSSResult, TemplateResult } from "lit";
import type { Grid, Solution } from "../../api/index.ts";
import type { Language } from "../../board/language.ts";
import type { Place } from "../../board/place.ts";
import type { GridDocument } from "../state/document.ts";
import type { Bookmark } from "./replay/bookmark.ts";

/** Drawn in place of the solution. The editor casts the rays. */
export interface Scene {
  readonly grid: Grid;
  /** For each camera in reading order: north 1, east 2, south 4, west 8, or 0 if not yet aimed. */
  readonly facings: Uint8Array;
  /** The indices of cameras in `grid` that are only suggested. */
  readonly ghosts?: readonly number[];
  /** The locks to show. */
  readonly locks?: GridDocument["locks"];
  /** The indices of cells to outline. */
  readonly marked?: readonly number[];
}

export interface PanelHost {
  readonly document: GridDocument;
  /** Of `document`, once there is one. */
  readonly solution: Solution | undefined;
  readonly language: Language;
  readonly bookmark: Bookmark;
  /** The floor planner's address, if the host page has named one. */
  readonly planUrl: string | undefined;
  /** How many cells the scene leaves blind. */
  readonly pictured: number | undefined;
  /** A scene lasts until the next one, `null`, a change of the document or the panel's end. */
  show(scene: Scene | null): void;
  /** Replaces the document, as one step of undo. */
  commit(document: GridDocument): void;
  requestUpdate(): void;
  close(): void;
}

export interface Panel {
  /** Says whose count the headline gives, while a scene is on the board. */
  readonly heading: string;
  render(): TemplateResult;
  /** Called before each render, to follow the element's attributes. */
  update?(): void;
  /**
   * Makes the panel an exercise: the answer is hidden, the headline counts the scene, and a tap or
   * a key on a cell comes here and leaves the document alone.
   */
  aim?(cell: Place): void;
  /** Called after each finished change, not in the middle of a stroke. */
  documentChanged(): void;
  /** Stops all of its work. */
  dispose(): void;
}

export interface PanelKind {
  /** The value of the element's `panel` attribute that opens it. */
  readonly name: string;
  readonly label: Readonly<Record<Language, string>>;
  /** Takes the label's place while it is open, where closing does more than it seems to. */
  readonly closeLabel?: Readonly<Record<Language, string>>;
  /** A path to stroke in a square of 24. */
  readonly icon: string;
  /** Whether it can change the document, and so is left out of a read-only grid. */
  readonly edits: boolean;
  readonly styles: CSSResult;
  open(host: PanelHost): Panel;
}
