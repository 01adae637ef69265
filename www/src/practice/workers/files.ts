/** Hands a runtime the files that it expects to fetch. Nothing here can make a real request. */

import type { Files } from "./protocol.ts";

/** Where the runtimes believe their files to be. */
export const BASE = "runtime://files/";

export function answerFetches(files: Files): void {
  globalThis.fetch = async (url) => {
    const file = files[String(url).slice(BASE.length)];
    if (!file) throw new TypeError("Programs have no network here");
    return new Response(file);
  };
}

/** A blob's address is no base for other addresses, so the module is told that it is at `BASE`. */
export async function importFile<Module>(name: string): Promise<Module> {
  const source = await (await fetch(BASE + name)).text();
  const moved = source.replaceAll("import.meta.url", JSON.stringify(BASE + name));
  const url = URL.createObjectURL(new Blob([moved], { type: "text/javascript" }));
  return import(/* @vite-ignore */ url);
}
