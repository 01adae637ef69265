/** `gamsi.js`: one classic script that defines `<gamsi-grid>` and the global `gamsi`. */

import "./editor/index.ts";

export * from "./api/index.ts";
