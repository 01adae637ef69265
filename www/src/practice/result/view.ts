/** An attempt's progress, and then its result. */

import { html, nothing, type TemplateResult } from "lit";
import { ICONS, icon } from "../../board/icons.ts";
import type { Failure, Run, SolvedGrid } from "../../judge/index.ts";
import { type Attempt, type Outcome, RUN_LIMIT_MS, type Stage } from "../attempt.ts";
import type { Runnable } from "../run/program.ts";
import { comparison, editorLink, messages, type Reader } from "./evidence.ts";
import { RESULTS, type ResultStrings } from "./strings.ts";

/** The headline and the summary are announced. The details are there to be read. */
interface Report {
  readonly headline?: string;
  readonly tone?: "good" | "bad";
  readonly summary?: unknown;
  readonly details?: unknown;
}

function progress(now: Stage, t: ResultStrings): Report {
  const headline = t.stages[now.stage];
  const bar = (share?: number, amount?: string) =>
    html`<progress aria-label=${headline} value=${share ?? nothing}></progress><small>${amount}</small>`;
  if (now.stage === "downloading") {
    return { headline, details: bar(now.loaded / now.total, t.downloaded(now.loaded, now.total)) };
  }
  const details = now.stage === "judging" ? bar(now.share, t.judged(now.done, now.total)) : bar();
  return { headline, details };
}

function failed(failure: Failure, reader: Reader): Report {
  const { verdict, headline, cause, grid } = failure;
  const { language } = reader;
  const t = RESULTS[language];
  // The judge's sentence opens with the verdict, which stands above it here.
  const symptom = headline[language].replace(/^[^:]*: (.)/, (_, first) => first.toUpperCase());
  return {
    headline: t.headlines[verdict],
    tone: "bad",
    summary: html`<p>${symptom}</p>
      ${failure.exception ? html`<p class="exception">${failure.exception}</p>` : nothing}
      ${cause ? html`<p class="cause" data-cause=${cause.code}>${cause[language]}</p>` : nothing}`,
    details: html`${comparison(failure.stdout, grid, language)}
      <div class="row">
        ${editorLink(grid, language)}
        <button type="button" @click=${() => reader.useInput(grid.text)}>${t.useInput}</button>
        <small>${t.origin(failure)}</small>
      </div>
      ${messages(t.stderr, failure.stderr, reader)}`,
  };
}

function ran(run: Run, grid: SolvedGrid | undefined, reader: Reader): Report {
  const t = RESULTS[reader.language];
  const [headline, summary] = {
    exited: [t.headlines.ran, t.duration(run.time)],
    crashed: [t.headlines.crash, t.duration(run.time)],
    "timed-out": [t.headlines["time-out"], t.limit(RUN_LIMIT_MS)],
    flooded: [t.headlines["extra-output"], t.flooded],
  }[run.end];
  return {
    headline,
    tone: run.end === "exited" ? undefined : "bad",
    summary: html`<p>${summary}</p>`,
    details: html`${comparison(run.stdout, grid, reader.language)}
      ${messages(t.stderr, run.stderr, reader)}
      <div class="row">${grid ? editorLink(grid, reader.language) : html`<small>${t.noGrid}</small>`}</div>`,
  };
}

function report(outcome: Outcome, reader: Reader): Report {
  if (outcome.kind === "failed") return failed(outcome.failure, reader);
  if (outcome.kind === "ran") return ran(outcome.run, outcome.grid, reader);
  const t = RESULTS[reader.language];
  const headline = t.headlines[outcome.kind];
  if (outcome.kind === "stopped") return { headline, summary: html`<p>${t.stopped}</p>` };
  if (outcome.kind === "passed") {
    const summary = html`<p>${t.passed(outcome.total)} ${t.slowest(outcome.slowest)}</p>`;
    return { headline, tone: "good", summary, details: messages(t.strayed, outcome.stray, reader) };
  }
  const advice = {
    "compile-error": t.notCompiled,
    "no-download": location.protocol === "file:" ? t.needsServer : t.checkConnection,
    "no-runtime": t.tryAgain,
  }[outcome.kind];
  const details = messages(t.messages, outcome.message, reader);
  return { headline, tone: "bad", summary: html`<p>${advice}</p>`, details };
}

function verdictOf(outcome: Outcome | undefined): string | undefined {
  if (outcome?.kind === "failed") return outcome.failure.verdict;
  return outcome?.kind === "passed" || outcome?.kind === "compile-error" ? outcome.kind : undefined;
}

export function result(
  attempt: Attempt | undefined,
  code: { language: Runnable; source: string },
  reader: Reader,
): TemplateResult {
  const t = RESULTS[reader.language];
  const outcome = attempt?.outcome;
  const idle: Report = {
    details: html`<p class="idle">${t.idle} ${t.firstTime[code.language]}</p>`,
  };
  const { headline, tone, summary, details } = outcome
    ? report(outcome, reader)
    : attempt
      ? progress(attempt.stage, t)
      : idle;
  const stale = outcome && attempt.order.source !== code.source;
  const mark = tone && icon(tone === "good" ? ICONS.check : ICONS.close);
  return html`<section id="result" tabindex="0" aria-label=${t.result} data-verdict=${verdictOf(outcome) ?? nothing}>
    <div role="status">
      ${headline ? html`<h3 class=${tone ?? nothing}>${mark}${headline}</h3>` : nothing}
      ${summary}
    </div>
    ${stale ? html`<small class="stale">${t.stale}</small>` : nothing}
    ${details}
  </section>`;
}
