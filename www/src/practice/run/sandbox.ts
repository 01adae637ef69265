/**
 * A worker that can reach nothing but the page's port.
 *
 * It starts inside a sandboxed frame, so its origin is nobody's and it has no storage. It inherits
 * the frame's policy, which allows no request. The frame itself runs only the lines below: code in
 * a document could still navigate, and could block the page.
 */

import type { Reply, Request, Traces } from "../workers/protocol.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob: data:";

// Without an origin a module worker starts only from a `data:` URL, so that one imports the script.
const BOOT = `addEventListener("message", ({ data, ports: [port] }) => {
  globalThis.port = port;
  import(URL.createObjectURL(data)).catch((error) => port.postMessage({ error: String(error) }));
}, { once: true });`;

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>onmessage = ({ data, ports }) => {
  window.worker = new Worker("data:text/javascript,${encodeURIComponent(BOOT)}", { type: "module" });
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(data, [...ports]);
};</script>`;

type Method<S, K extends keyof S> = S[K] extends (argument: infer A) => Promise<infer V>
  ? { argument: A; value: V }
  : never;

export class Sandbox<S> {
  private readonly frame = document.createElement("iframe");
  private readonly port: MessagePort;

  constructor(script: Blob) {
    const { frame } = this;
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = FRAME;
    frame.onload = () => frame.contentWindow?.postMessage(script, "*", [port2]);
    document.body.append(frame);
  }

  get closed(): boolean {
    return !this.frame.isConnected;
  }

  /** One call at a time. An abort closes the sandbox, as nothing else can interrupt its worker. */
  call<K extends keyof S & string>(
    method: K,
    argument: Method<S, K>["argument"],
    signal: AbortSignal,
    onTraces?: (traces: Traces) => void,
  ): Promise<Method<S, K>["value"]> {
    return new Promise((resolve, reject) => {
      const fail = (reason: unknown) => {
        this.close();
        reject(reason);
      };
      const abort = () => fail(signal.reason);
      if (signal.aborted) return abort();
      signal.addEventListener("abort", abort);
      this.port.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("traces" in data) return onTraces?.(data.traces);
        signal.removeEventListener("abort", abort);
        if ("error" in data) fail(new Error(data.error));
        else resolve(data.value as Method<S, K>["value"]);
      };
      this.port.postMessage({ method, argument } satisfies Request);
    });
  }

  close(): void {
    this.port.close();
    this.frame.remove();
  }
}
