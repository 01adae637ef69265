/** The three states, as input and the views see them. */

import type { Screen } from "../draw/screen.ts";
import type { Editor } from "../state/editor.ts";
import type { Interaction } from "../state/interaction.ts";

export interface Workspace {
  readonly editor: Editor;
  readonly interaction: Interaction;
  readonly screen: Screen;
  readonly readonly: boolean;
  /** Call after changing `interaction`. */
  updated(): void;
  /** Runs an action, and shows the error if it throws one. */
  attempt(action: () => void): void;
}
