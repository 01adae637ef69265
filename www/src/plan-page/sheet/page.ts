/** The sheet as it is shown and printed. */

import { html, type TemplateResult } from "lit";
import type { Sheet } from "./sheet.ts";

export function sheetPage(sheet: Sheet): TemplateResult {
  const { title, summary, warnings, drawing, drawingLabel, columns, rows, notes } = sheet;
  const row = ([number, ...cells]: readonly string[]) =>
    html`<tr><th scope="row">${number}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<article class="paper">
    <h3>${title}</h3>
    <p class="summary">${summary}</p>
    ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
    <div role="img" aria-label=${drawingLabel}>${drawing}</div>
    <table>
      <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>
    ${notes.map((note) => html`<p class="note">${note}</p>`)}
  </article>`;
}
