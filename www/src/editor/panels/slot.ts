/** The buttons that open panels, and the panel that is open. */

import { html, nothing } from "lit";
import { icon } from "../../board/icons.ts";
import type { Language } from "../../board/language.ts";
import type { OpenPanel } from "./open-panel.ts";
import type { PanelKind } from "./panel.ts";

export function panelSlot(
  kinds: readonly PanelKind[],
  open: OpenPanel | undefined,
  language: Language,
  choose: (name: string | null) => void,
) {
  if (kinds.length === 0) return nothing;
  const button = (kind: PanelKind) => {
    const isOpen = kind === open?.kind;
    return html`<button type="button" aria-expanded=${isOpen} @click=${() => choose(isOpen ? null : kind.name)}>${icon(kind.icon)}${kind.label[language]}</button>`;
  };
  return html`<div class="panels" part="panels">
    <div class="row openers">${kinds.map(button)}</div>
    ${open ? html`<div class="panel" role="group" aria-label=${open.kind.label[language]}>${open.panel.render()}</div>` : nothing}
  </div>`;
}
