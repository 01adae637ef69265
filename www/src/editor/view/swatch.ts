import { html, nothing, svg, type TemplateResult } from "lit";
import type { Shape } from "../draw/shapes.ts";

/** A cell, or a camera alone, as the canvas draws it. */
export function swatch(shapes: Shape[]): TemplateResult {
  const paths = shapes.map(({ path, colour, width, opacity = 1 }) => {
    const paint = `var(--_${colour})`;
    return svg`<path d=${path} opacity=${opacity} fill=${width ? "none" : paint} stroke=${width ? paint : nothing} stroke-width=${width ?? nothing}></path>`;
  });
  return html`<svg class="swatch" viewBox="0 0 24 24" aria-hidden="true">${paths}</svg>`;
}
