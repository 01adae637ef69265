/** Reading a file, and refusing one. */

import { GamsiError } from "../../plan/index.ts";

export const refusal = (code: string, message: string, details = {}): GamsiError =>
  new GamsiError({ code, message, details });

/** As text, this honours a byte-order mark, which `Blob.text` does not. */
export function read(blob: Blob, how: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader[how](blob);
  });
}
