/** Runs a JavaScript program as Node would: with `require`, `process` and an event loop. */

import { Capture } from "./capture.ts";
import { Loop } from "./node/loop.ts";
import { createNode } from "./node/modules.ts";
import { compile, locateSyntaxError } from "./node/script.ts";
import type { Builder, Runner } from "./protocol.ts";
import { serve } from "./serve.ts";

let loop: Loop | undefined;

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  loop?.crash(event.reason);
});
addEventListener("error", (event) => {
  event.preventDefault();
  loop?.crash(event.error);
});

serve<Builder<string> & Runner<string>>({
  async start() {},

  async build(source) {
    try {
      compile(source);
      return { code: source };
    } catch (error) {
      return { error: locateSyntaxError(error, source) };
    }
  },

  async run({ code, input, outputLimit }) {
    const names = new Set(Object.keys(globalThis));
    const capture = new Capture(outputLimit);
    const running = new Loop(capture);
    loop = running;
    const { globals, require } = createNode(input, capture, running);
    Object.assign(globalThis, globals);
    const end = await running.run(() => compile(code)(require));
    loop = undefined;
    // Assigning to a name that was never declared makes a global, which the next run must not find.
    for (const name of Object.keys(globalThis)) {
      if (!names.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    return capture.finish(end);
  },
});
