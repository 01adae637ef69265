/** embed.html: the element alone, with its grid in the fragment and its options in the query. */

import "../editor/index.ts";
import { writeDocument } from "../editor/binding.ts";
import type { GamsiGrid } from "../editor/index.ts";
import { explain } from "../editor/text/errors.ts";
import { readFragment } from "./formats.ts";
import { applyPreferences, currentLanguage } from "./preferences.ts";

const element = document.querySelector("gamsi-grid") as GamsiGrid;
const message = document.querySelector("[role=alert]") as HTMLElement;
const options = new URLSearchParams(location.search);

function showFragment(): void {
  message.textContent = "";
  try {
    if (location.hash.length > 1) Object.assign(element, readFragment(location.hash));
  } catch (error) {
    message.textContent = explain(error, currentLanguage());
  }
  element.hidden = message.textContent !== "";
}

applyPreferences(options.get("lang"), options.get("theme"));
element.readonly = options.has("readonly");
element.panel = options.get("panel");
showFragment();
addEventListener("hashchange", showFragment);
// A frame often has no storage, so its own address keeps the edits over a reload.
element.addEventListener("change", () => {
  history.replaceState(null, "", `#${writeDocument(element, "link")}`);
});
