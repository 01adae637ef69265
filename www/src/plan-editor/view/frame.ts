/** Where each part of the element goes. */

import { html, nothing, type TemplateResult } from "lit";
import type { Workspace } from "../input/workspace.ts";
import { cameraList } from "./cameras.ts";
import { curveSection } from "./curve.ts";
import { strip } from "./strip.ts";
import { cautions, summary } from "./summary.ts";
import { bar, tools } from "./tools.ts";
import { goalSection, lensSection } from "./wishes.ts";

/** The error and the sign of a file being opened float over the floor, and so do not move it. */
export function frame(
  workspace: Workspace,
  floor: unknown,
  error: unknown,
  isOpening: boolean,
): TemplateResult {
  const opening = html`<p class="opening" role="status"><i class="spinner"></i>${workspace.words.t.opening}</p>`;
  const sections = [cautions, lensSection, goalSection, curveSection, cameraList];
  return html`<div class="frame" part="frame">
    ${summary(workspace)}
    ${tools(workspace)}
    <div class="stage">
      ${strip(workspace)}
      <div class="view">${error}${isOpening ? opening : nothing}${floor}</div>
      ${bar(workspace)}
    </div>
    <div class="side">${sections.map((section) => section(workspace))}</div>
  </div>`;
}
