/** A plan as files to download. */

import { type SavedPlan, writePlan } from "../../plan/index.ts";
import { Words } from "../../plan-editor/text/words.ts";
import { download } from "../../site/index.ts";
import { measured } from "./sheet.ts";

/** The browser takes out whatever a file's name may not hold. */
export const fileName = ({ name }: SavedPlan, ending: string): string =>
  `${name || "camera-plan"}.${ending}`;

export const saveFile = (saved: SavedPlan): void =>
  download(fileName(saved, "gamsi.json"), writePlan(saved));

/**
 * A spreadsheet reads a cell as a formula if it starts with one of these signs, and as a number or a
 * date if it looks like one, such as 1-2 or 007. After an apostrophe it stays text.
 */
function asText(text: string): string {
  const isRisky = /^[\s=+\-@＝＋－＠]|^[\d\s.,:/%$()eE+-]+$/.test(text);
  // Where the list separator is a semicolon, a cell may start after one, in spite of the quotes.
  const inert = text.replace(/([;\t\r\n]\s*)(?=["=+\-@])/g, "$1'");
  return `"${isRisky ? "'" : ""}${inert.replaceAll('"', '""')}"`;
}

/** Its headings are for programs too, so they are the same in either language. */
export function saveCsv(saved: SavedPlan): void {
  const { unit } = saved;
  const header = `camera,name,x_${unit},y_${unit},heading_deg,angle_deg,range_${unit},row,col`;
  const rows = measured(saved, new Words("en", saved)).map(
    ({ number, name, x, y, heading, angle, range, row, col }) =>
      [number, asText(name), x, y, heading, angle, range, row, col].join(),
  );
  // Without the byte-order mark, Excel does not read it as UTF-8.
  const text = `\ufeff${[header, ...rows].join("\r\n")}\r\n`;
  download(fileName(saved, "csv"), new Blob([text], { type: "text/csv" }));
}
