/** Fetches runtimes from the site. www/scripts/runtimes.mjs puts them there, gzipped and listed. */

import type { Files } from "../workers/protocol.ts";

export type RuntimeName = "python" | "clang";

interface Entry {
  readonly name: string;
  readonly path: string;
  readonly type: string;
  /** As it is sent, gzipped. */
  readonly bytes: number;
}

export class DownloadError extends Error {}

const FOLDER = "runtimes/";

async function get<T>(url: string, init: RequestInit, read: (response: Response) => Promise<T>) {
  try {
    const response = await fetch(url, init);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await read(response);
  } catch (error) {
    init.signal?.throwIfAborted();
    throw new DownloadError(`${url}: ${(error as Error).message}`);
  }
}

/** Hosts differ in the type that they give a script, and a module must have the right one. */
export const downloadScript = (url: string, signal: AbortSignal): Promise<Blob> =>
  get(
    url,
    { signal },
    async (response) => new Blob([await response.blob()], { type: "text/javascript" }),
  );

export async function downloadRuntime(
  runtime: RuntimeName,
  signal: AbortSignal,
  onProgress: (loaded: number, total: number) => void,
): Promise<Files> {
  // The list is the one file whose name stays when its content changes.
  const list = await get<Record<RuntimeName, Entry[]>>(
    `${FOLDER}index.json`,
    { signal, cache: "no-cache" },
    (response) => response.json(),
  );
  const total = list[runtime].reduce((sum, { bytes }) => sum + bytes, 0);
  let loaded = 0;
  const unpack = (response: Response, type: string) => {
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, next) {
        loaded += chunk.length;
        onProgress(loaded, total);
        next.enqueue(chunk);
      },
    });
    const body = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "Content-Type": type } }).blob();
  };
  const files = list[runtime].map(async ({ name, path, type }) => [
    name,
    await get(FOLDER + path, { signal }, (response) => unpack(response, type)),
  ]);
  return Object.fromEntries(await Promise.all(files));
}
