/** Keeps a recording in step with the grid, and the drawing in step with the player. */

import { html, nothing, type TemplateResult } from "lit";
import type { Panel, PanelHost, Scene } from "../panel.ts";
import type { Method } from "./bookmark.ts";
import { type Comparison, compare, comparisonView, type Side } from "./comparison.ts";
import { methodButtons, transport } from "./controls.ts";
import { type Moment, momentOf } from "./moment.ts";
import { narrate } from "./narration.ts";
import { Player } from "./player.ts";
import { type Recording, record } from "./recording.ts";
import { STRINGS, type Strings } from "./strings.ts";
import { choiceTable } from "./table.ts";

/** A recording can take tens of milliseconds, so it waits until the answer is on the screen. */
const RECORD_DELAY_MS = 150;

/** One step, ready to be drawn. */
interface Shown {
  readonly recording: Recording;
  readonly moment: Moment;
  /** Only at greedy's last step. */
  readonly comparison?: Comparison;
}

export class ReplayPanel implements Panel {
  private readonly player = new Player(() => this.userMoved());
  private method: Method = "counter";
  /** After an edit it is out of date for a moment, but stays, so that nothing jumps. */
  private shown: Shown | undefined;
  private enlarged: Side = "greedy";
  private isTooLarge = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: PanelHost) {
    this.restart();
  }

  get heading(): string {
    return STRINGS[this.host.language].answer;
  }

  update(): void {
    const { bookmark } = this.host;
    if (bookmark.method !== this.method) this.restart();
    else if (bookmark.asked !== undefined && this.askedStep !== this.player.index) this.goToAsked();
    bookmark.shown = this.player.index;
  }

  documentChanged(): void {
    this.player.stop();
    clearTimeout(this.timer);
    // A stray click on a camera only locks it, and should not lose the place.
    const isSameGrid = this.shown?.recording.grid === this.host.document.grid;
    const resume = () => (isSameGrid ? this.draw() : this.restart());
    this.timer = setTimeout(resume, RECORD_DELAY_MS);
  }

  dispose(): void {
    this.player.stop();
    clearTimeout(this.timer);
    this.shown?.recording.free();
    this.shown = this.host.bookmark.shown = undefined;
  }

  render(): TemplateResult {
    const t = STRINGS[this.host.language];
    return html`<div class="replay">
      ${methodButtons(this.method, (method) => this.choose(method), t)}
      ${this.shown ? this.replay(this.shown, t) : nothing}
      ${this.isTooLarge ? html`<p class="notice" role="status">${t.tooLarge}</p>` : nothing}
      <p class="about">${t.about[this.method]}</p>
    </div>`;
  }

  private replay({ recording, moment, comparison }: Shown, t: Strings) {
    const isBest = recording.improvements.includes(moment.index);
    return html`
      ${transport(this.player, recording.improvements, t)}
      <dl class="counts">
        <div><dt>${t.now}</dt><dd>${(comparison?.[this.enlarged] ?? moment).blind}</dd></div>
        <div class=${isBest ? "improved" : ""}><dt>${t.best}</dt><dd>${moment.best ?? "–"}</dd></div>
      </dl>
      <p class="narration" aria-live=${this.player.isPlaying ? "off" : "polite"} aria-atomic="true">${narrate(recording, moment, comparison, t)}</p>
      ${comparison ? comparisonView(recording.grid, comparison, this.enlarged, (side) => this.draw(side), t) : nothing}
      ${choiceTable(recording, moment, this.host.language)}
      ${this.host.document.locks.length > 0 ? html`<p class="notice">${t.locksIgnored}</p>` : nothing}`;
  }

  private get askedStep(): number {
    return Math.min(this.host.bookmark.asked ?? 0, this.player.last);
  }

  private choose(method: Method): void {
    Object.assign(this.host.bookmark, { method, asked: undefined });
    this.restart();
  }

  private restart(): void {
    this.dispose();
    this.method = this.host.bookmark.method;
    const recording = record(this.host.document.grid, this.method);
    this.isTooLarge = !recording;
    this.player.last = recording?.last ?? 0;
    this.goToAsked(recording);
  }

  private goToAsked(recording = this.shown?.recording): void {
    this.player.stop();
    this.player.index = this.askedStep;
    this.follow(recording);
  }

  private userMoved(): void {
    this.host.bookmark.asked = undefined;
    this.follow(this.shown?.recording);
  }

  private follow(recording: Recording | undefined): void {
    this.shown = recording && shownAt(recording, this.player.index);
    this.draw();
  }

  private draw(side: Side = "greedy"): void {
    const { shown, host } = this;
    this.enlarged = side;
    host.show(shown?.recording.grid === host.document.grid ? sceneOf(shown, side) : null);
  }
}

function shownAt(recording: Recording, index: number): Shown {
  const moment = momentOf(recording, index);
  if (recording.method !== "greedy" || index < recording.last) return { recording, moment };
  const comparison = compare(recording);
  return { recording, moment: { ...moment, changed: comparison.mistakes }, comparison };
}

function sceneOf({ recording: { grid, cameras }, moment, comparison }: Shown, side: Side): Scene {
  const aimed = (comparison?.[side] ?? moment).facings;
  const facings = Uint8Array.from(cameras, (_, n) => aimed[n] ?? 0);
  return { grid, facings, marked: moment.changed.map(({ at }) => at) };
}
