/** `gamsi.js`: one classic script that defines `<gamsi-grid>` and the global `gamsi`. */

import.meta.glob("./editor/index.ts", { eager: true });

export * from "./api/index.ts";
