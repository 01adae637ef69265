/** embed.html: the element alone, with its grid in the fragment and its options in the query. */

import "../editor/index.ts";
import { writeDocument } from "../editor/binding.ts";
import type { GamsiGrid } from "../editor/index.ts";
import type { GridDocument } from "../editor/state/document.ts";
import { explain } from "../editor/text/errors.ts";
import { atNextPause } from "../site/keep/pause.ts";
import { applyPreferences, currentLanguage } from "../site/preferences.ts";
import { readFragment } from "./formats.ts";
import { followAddress } from "./view.ts";

const element = document.querySelector("gamsi-grid") as GamsiGrid;
const message = document.querySelector("[role=alert]") as HTMLElement;
const options = new URLSearchParams(location.search);
let unsaved: GridDocument | undefined;

// A frame often has no storage, so its own address keeps the edits over a reload. Browsers are slow
// to change an address, and refuse to do it as fast as a held key repeats.
const postponeSave = atNextPause((leaving) => {
  if (!unsaved) return;
  const fragment = `#${writeDocument(unsaved, "link")}`;
  // A reload that has begun still takes the entry's state, but only if its address stays.
  history.replaceState(fragment, "", leaving ? null : fragment);
  unsaved = undefined;
});

function showFragment(): void {
  unsaved = undefined;
  message.textContent = "";
  try {
    const fragment = history.state ?? location.hash;
    if (fragment) Object.assign(element, readFragment(fragment));
  } catch (error) {
    message.textContent = explain(error, currentLanguage());
  }
  element.hidden = message.textContent !== "";
}

applyPreferences(options.get("lang"), options.get("theme"));
element.readonly = options.has("readonly");
followAddress(element);
showFragment();
addEventListener("hashchange", showFragment);
element.addEventListener("change", ({ detail }) => {
  unsaved = detail;
  postponeSave();
});
