// Serves a folder of static files on localhost.

import { preview } from "vite";

/** Resolves with the address, which ends in a slash, and a way to stop. Port 0 is any free one. */
export async function serve(folder, { port = 0, base = "/", headers = {} } = {}) {
  const server = await preview({
    configFile: false,
    logLevel: "silent",
    appType: "mpa",
    base,
    build: { outDir: folder },
    preview: { port, headers },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
