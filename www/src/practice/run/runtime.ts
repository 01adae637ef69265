/** A worker and its files: downloaded when first needed, and started again after each stop. */

import type { Files, Service } from "../workers/protocol.ts";
import { downloadRuntime, downloadScript, type RuntimeName } from "./download.ts";
import { Sandbox } from "./sandbox.ts";

export type Preparation =
  { stage: "downloading"; loaded: number; total: number } | { stage: "starting" | "compiling" };

/** The means to stop a piece of work, and to show how it goes. */
export interface Watch {
  readonly signal: AbortSignal;
  report(progress: Preparation): void;
}

/** A sandbox whose process the browser has ended never answers. */
const START_LIMIT_MS = 120_000;

const aborted = (signal: AbortSignal) =>
  new Promise<never>((_, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
  });

export class Runtime<S extends Service> {
  private script: Blob | undefined;
  private files: Files | undefined;
  private current: { sandbox: Sandbox<S>; started: Promise<void> } | undefined;

  constructor(
    private readonly workerUrl: string,
    private readonly name?: RuntimeName,
  ) {}

  async ready({ signal, report }: Watch): Promise<Sandbox<S>> {
    const downloading = (loaded: number, total: number) =>
      report({ stage: "downloading", loaded, total });
    this.script ??= await downloadScript(this.workerUrl, signal);
    this.files ??= this.name ? await downloadRuntime(this.name, signal, downloading) : {};
    report({ stage: "starting" });
    if (!this.current || this.current.sandbox.closed) {
      const sandbox = new Sandbox<S>(this.script);
      // It goes on starting after a stop, for whoever asks next.
      const limit = AbortSignal.timeout(START_LIMIT_MS);
      const started = (sandbox as Sandbox<Service>).call("start", this.files, limit);
      this.current = { sandbox, started };
    }
    const { sandbox, started } = this.current;
    await Promise.race([aborted(signal), started]);
    return sandbox;
  }

  close(): void {
    this.current?.sandbox.close();
  }
}
