/** The controls around a board. They go above it, so that they hold still when its height changes. */

import { html, nothing, type TemplateResult } from "lit";
import { ICONS, iconButton } from "./icons.ts";
import { type Undoable, ZOOM_STEP } from "./keys.ts";
import type { Screen } from "./screen.ts";
import type { BoardStrings } from "./strings.ts";
import { fit, isFitted, isLargest } from "./viewport.ts";

export interface ToolOption<Tool> {
  readonly tool: Tool;
  readonly picture: TemplateResult;
  readonly name: string;
  readonly detail?: string | undefined;
}

export function toolPicker<Tool>(
  options: readonly ToolOption<Tool>[],
  chosen: Tool,
  pick: (tool: Tool) => void,
  t: BoardStrings,
): TemplateResult {
  const option = ({ tool, picture, name, detail }: ToolOption<Tool>) =>
    html`<label title=${detail ? `${name}: ${detail}` : name}>
      <input type="radio" name="tool" .checked=${tool === chosen} @click=${() => pick(tool)} />
      ${picture}<span class="name">${name} <small>${detail}</small></span>
    </label>`;
  return html`<div class="tools" part="tools" role="radiogroup" aria-label=${t.tools}>${options.map(option)}</div>`;
}

export function historyButtons(
  editor: Undoable & { history: { canUndo: boolean; canRedo: boolean } },
  t: BoardStrings,
): TemplateResult {
  return html`${iconButton(ICONS.undo, t.undo, () => editor.undo(), editor.history.canUndo)}
    ${iconButton(ICONS.redo, t.redo, () => editor.redo(), editor.history.canRedo)}`;
}

export function zoomButtons(screen: Screen, t: BoardStrings): TemplateResult {
  const { view } = screen;
  const fitAll = () => {
    screen.view = fit(screen.view);
  };
  return html`<div class="row zoom">
    ${iconButton(ICONS.zoomOut, t.zoomOut, () => screen.zoom(1 / ZOOM_STEP), !isFitted(view))}
    ${iconButton(ICONS.zoomIn, t.zoomIn, () => screen.zoom(ZOOM_STEP), !isLargest(view))}
    ${iconButton(ICONS.fit, t.fit, fitAll, !isFitted(view))}
  </div>`;
}

/**
 * For `beforeinput` on a number field. In most languages Chrome drops a comma, and so makes
 * 125 of 12,5. A number field has no caret to ask for, so only a command can type at it.
 */
export function commaAsPoint(event: InputEvent): void {
  if (!event.data?.includes(",")) return;
  event.preventDefault();
  document.execCommand("insertText", false, event.data.replaceAll(",", "."));
}

export interface NumberField {
  readonly label: string;
  readonly min: number;
  /** Whole numbers by default. */
  readonly step?: number | "any";
  value(): number;
  /** On Enter or on leaving the field, with whatever was typed: `NaN` for a blank. */
  commit(typed: number): void;
}

/** After a commit it shows `value()` again, so a number that was refused does not stay. */
export function numberField({ label, min, step, value, commit }: NumberField): TemplateResult {
  const change = (event: Event) => {
    const field = event.target as HTMLInputElement;
    commit(field.valueAsNumber);
    field.valueAsNumber = value();
  };
  const giveUp = ({ key, target }: KeyboardEvent) => {
    if (key === "Escape") (target as HTMLInputElement).valueAsNumber = value();
  };
  // Over a field with the focus, Chrome would turn a scroll of the page into another number.
  const leave = {
    handleEvent: ({ target }: Event) => (target as HTMLElement).blur(),
    passive: true,
  };
  return html`<input type="number" min=${min} step=${step ?? nothing} inputmode=${step ? "decimal" : "numeric"} title=${label} aria-label=${label} .value=${String(value())} @beforeinput=${commaAsPoint} @change=${change} @keydown=${giveUp} @wheel=${leave} />`;
}

export const errorBox = (text: string, dismiss: (() => void) | undefined, t: BoardStrings) =>
  html`<div class="error" part="error" role="alert">
    <span>${text}</span>${dismiss ? iconButton(ICONS.close, t.dismiss, dismiss) : nothing}
  </div>`;
