/** Turns source code into something that runs on an input. */

import { OUTPUT_LIMIT, type Run, type Task } from "../../judge/index.ts";
import clangUrl from "../workers/clang.ts?worker&url";
import javascriptUrl from "../workers/javascript.ts?worker&url";
import type { Builder, Built, Runner, Traces } from "../workers/protocol.ts";
import pythonUrl from "../workers/python.ts?worker&url";
import wasiUrl from "../workers/wasi.ts?worker&url";
import { Runtime, type Watch } from "./runtime.ts";

export type Runnable = "python" | "cpp" | "javascript";
export type Program = (task: Task) => Promise<Run>;

/** Python ends a late run by itself, which saves starting it again. This leaves it the time. */
const GRACE_MS = 250;

const python = new Runtime<Builder<string> & Runner<string>>(pythonUrl, "python");
const javascript = new Runtime<Builder<string> & Runner<string>>(javascriptUrl);
// The compiler has a sandbox of its own, so that it outlives a program that must be stopped.
const clang = new Runtime<Builder<Uint8Array<ArrayBuffer>>>(clangUrl, "clang");
const wasi = new Runtime<Runner<Uint8Array<ArrayBuffer>>>(wasiUrl);

export function buildProgram(language: Runnable, source: string, watch: Watch) {
  // Only the slow starters of this language stay. JavaScript may have changed its built-in objects,
  // or used up the memory of the process that all sandboxes share.
  const kept: unknown[] = { python: [python], cpp: [clang, wasi], javascript: [] }[language];
  for (const runtime of [python, javascript, clang, wasi]) {
    if (!kept.includes(runtime)) runtime.close();
  }
  if (language === "python") return build(python, python, source, watch);
  if (language === "cpp") return build(clang, wasi, source, watch);
  return build(javascript, javascript, source, watch);
}

async function build<Code>(
  builder: Pick<Runtime<Builder<Code>>, "ready">,
  runner: Pick<Runtime<Runner<Code>>, "ready">,
  source: string,
  watch: Watch,
): Promise<Built<Program>> {
  const sandbox = await builder.ready(watch);
  watch.report({ stage: "compiling" });
  const built = await sandbox.call("build", source, watch.signal);
  if ("error" in built) return built;
  return { code: (task) => run(runner, built.code, task, watch.signal) };
}

async function run<Code>(
  runner: Pick<Runtime<Runner<Code>>, "ready">,
  code: Code,
  task: Task,
  stop: AbortSignal,
): Promise<Run> {
  const ready = () => runner.ready({ signal: stop, report() {} });
  const sandbox = await ready();
  const late = AbortSignal.timeout(task.timeLimit + GRACE_MS);
  // Of a run that never reports, nobody can say that it ignored its input.
  let seen: Traces = { stdout: "", stderr: "", readInput: true };
  try {
    const job = { ...task, code, outputLimit: OUTPUT_LIMIT };
    const result = await sandbox.call("run", job, AbortSignal.any([stop, late]), (traces) => {
      seen = { ...traces, readInput: true };
    });
    if (result.broken) sandbox.close();
    return result;
  } catch (error) {
    if (error !== late.reason) throw error;
    const end = seen.stdout.length > OUTPUT_LIMIT ? "flooded" : "timed-out";
    return { ...seen, end, time: task.timeLimit };
  } finally {
    // Python takes seconds to start, which pass while the learner reads the result. If it fails,
    // the next attempt meets the same failure and tells of it.
    if (sandbox.closed) ready().catch(() => {});
  }
}
