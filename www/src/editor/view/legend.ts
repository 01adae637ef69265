import { html, type TemplateResult } from "lit";
import { EAST, GIVEN_UP, lookOf, OUT_OF_REACH } from "../draw/looks.ts";
import { shapesOf, speckOf } from "../draw/shapes.ts";
import { WALL } from "../state/document.ts";
import type { Strings } from "../text/strings.ts";
import { swatch } from "./swatch.ts";

export const legendEntries = (t: Strings): { look: number; name: string; why: string }[] => [
  { look: GIVEN_UP | EAST, name: t.seen, why: t.seenWhy },
  { look: GIVEN_UP, name: t.givenUp, why: t.givenUpWhy },
  { look: OUT_OF_REACH, name: t.outOfReach, why: t.outOfReachWhy },
  { look: lookOf(WALL), name: t.wall, why: t.wallWhy },
];

export const legend = (specks: boolean, t: Strings): TemplateResult =>
  html`<ul class="legend" part="legend" aria-label=${t.legend}>
    ${legendEntries(t).map(
      ({ look, name, why }) =>
        html`<li title=${why}>${swatch((specks ? speckOf : shapesOf)(look))}<span>${name} <small>${why}</small></span></li>`,
    )}
    ${specks ? html`<li>${swatch(speckOf(lookOf(1)))}${t.cameras}</li>` : ""}
  </ul>`;
