/** The module as bytes inside the script, so that there is no file to lose. */

import { decompress } from "fzstd";

interface InlineBytes {
  /** Compressed with Zstandard, in base64. */
  packed: string;
  size: number;
}

export function compileInline({ packed, size }: InlineBytes): WebAssembly.Module {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const module = new Uint8Array(size);
  decompress(bytes, module);
  return new WebAssembly.Module(module);
}
