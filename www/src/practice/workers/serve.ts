/** A worker's end of the line to the page. */

import type { Reply, Request, Service } from "./protocol.ts";

/** The sandbox leaves it here. */
const { port } = globalThis as unknown as { port: MessagePort };

// A program has no business with the page, and could flood it with messages.
Reflect.deleteProperty(globalThis, "port");
Reflect.deleteProperty(globalThis, "postMessage");

export const send: (reply: Reply) => void = port.postMessage.bind(port);

export function serve<S extends Service>(service: S): void {
  port.onmessage = async ({ data }: MessageEvent<Request>) => {
    const method = service[data.method as keyof S] as (argument: unknown) => Promise<unknown>;
    try {
      send({ value: await method(data.argument) });
    } catch (error) {
      send({ error: String(error) });
    }
  };
}
