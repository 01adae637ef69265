/** The element's states, as input and the views see them. */

import type { Board } from "../../board/board.ts";
import type { PdfPage } from "../files/open.ts";
import type { Editor } from "../state/editor.ts";
import type { Interaction, Tool } from "../state/interaction.ts";
import type { Words } from "../text/words.ts";

export interface Workspace {
  readonly editor: Editor;
  readonly interaction: Interaction;
  readonly board: Board;
  readonly words: Words;
  /** Of the document's picture, once it is decoded. */
  readonly pixels: ImageData | undefined;
  /** Where that picture came from, if it is a page of a PDF that was opened in this visit. */
  readonly pdf: PdfPage | undefined;
  open(files: readonly File[], page?: number): Promise<boolean>;
  pickTool(tool: Tool): void;
  select(camera: number | undefined): void;
  /** Brings the tool's controls into sight, and the focus to the ruler's length if that is asked for. */
  showControls(): void;
  /** Call after changing `interaction`. */
  updated(): void;
  /** Runs an action, and shows the error if it throws one. */
  attempt(action: () => void): void;
}
