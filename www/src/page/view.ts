/** What the element opens on besides its grid: a panel, and a place in the replay. */

import type { GamsiGrid } from "../editor/index.ts";

/** Each is an attribute of the element, and has the same name in the query of a link. */
export type View = Partial<Record<"panel" | "method" | "step", string>>;

export function viewOf({ panel, method, step }: GamsiGrid): View {
  if (panel !== "replay") return panel ? { panel } : {};
  return { panel, method, step: Number.isFinite(step) ? `${step}` : "last" };
}

export function showView(element: GamsiGrid, { panel, method, step }: View): void {
  Object.assign(element, { panel: panel ?? null, method, step });
}

/** A link that differs from the last only in its grid loads no page, and must open its view too. */
export function followAddress(element: GamsiGrid): void {
  const follow = () => {
    const view: View = Object.fromEntries(new URLSearchParams(location.search));
    if (view.panel) showView(element, view);
  };
  follow();
  addEventListener("popstate", follow);
}
