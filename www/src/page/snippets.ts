/** What to paste elsewhere so that a grid opens there. `packed` is the grid in its link form. */

import type { View } from "./view.ts";

const attribute = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

function address(file: string, view: View = {}, packed = ""): string {
  const url = new URL(file, location.href);
  url.search = `${new URLSearchParams(view)}`;
  url.hash = packed;
  return url.href;
}

export const link = (packed: string, view: View): string => address("", view, packed);

/** The grid is in an attribute, where neither a minifier nor Markdown rewrites it. */
export function script(packed: string, view: View): string {
  const attributes = Object.entries({ ...view, grid: packed })
    .map(([name, value]) => ` ${name}="${attribute(value)}"`)
    .join("");
  return `<script src="${attribute(address("gamsi.js"))}"></script>\n<gamsi-grid${attributes}></gamsi-grid>\n`;
}

export function frame(packed: string, view: View): string {
  const source = attribute(address("embed.html", view, packed));
  return `<iframe src="${source}" title="Gamsi" width="100%" height="720" frameborder="0"></iframe>\n`;
}

/** The link stands under the picture too, where it outlives an editor that replaces the picture. */
export function markdown(url: string, picture: string, alt: string, label: string): string {
  const target = url.replaceAll("(", "%28").replaceAll(")", "%29");
  return `[![${alt}](${picture})](${target})\n\n[${label}](${target})\n`;
}
