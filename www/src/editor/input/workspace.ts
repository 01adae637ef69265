/** The editor's states, as input and the views see them. */

import type { Board } from "../../board/board.ts";
import type { Panel } from "../panels/panel.ts";
import type { Editor } from "../state/editor.ts";
import type { Interaction } from "../state/interaction.ts";
import type { Picture } from "../state/picture.ts";

export interface Workspace {
  readonly editor: Editor;
  readonly interaction: Interaction;
  readonly board: Board;
  /** What is on the board: the document's, or a panel's scene. */
  readonly picture: Picture;
  /** The one that is open. */
  readonly panel: Panel | undefined;
  /** Whether the document is out of the user's hands, as it also is during an exercise. */
  readonly readonly: boolean;
  /** Why the latest input was refused, until it is dismissed or put right. */
  readonly refusal: unknown;
  /** Call after changing `interaction`. */
  updated(): void;
  /** Runs an action, and shows the error if it throws one. */
  attempt(action: () => void): void;
}
