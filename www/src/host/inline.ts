/** The module as bytes inside the script, so that there is no file to lose. */

import { inflateSync } from "fflate/browser";

interface InlineBytes {
  /** In base64. */
  deflated: string;
  size: number;
}

export function compileInline({ deflated, size }: InlineBytes): WebAssembly.Module {
  const text = atob(deflated);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const bytes = new Uint8Array(size);
  inflateSync(packed, { out: bytes });
  return new WebAssembly.Module(bytes);
}
