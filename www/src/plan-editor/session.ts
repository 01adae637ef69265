/** One element's editor, interaction and board, joined up and laid out. */

import { html, nothing, type TemplateResult } from "lit";
import { Board } from "../board/board.ts";
import { errorBox } from "../board/controls.ts";
import { historyKey } from "../board/keys.ts";
import { languageOf } from "../board/language.ts";
import type { Plan } from "../plan/index.ts";
import type { Opened } from "./files/open.ts";
import { Opener } from "./files/opener.ts";
import type { Workspace } from "./input/workspace.ts";
import { lastOf } from "./memo.ts";
import { type Cause, Editor } from "./state/editor.ts";
import { example } from "./state/example.ts";
import { Interaction, type Tool } from "./state/interaction.ts";
import { planOf } from "./state/standing.ts";
import { explain } from "./text/errors.ts";
import { coverageOf } from "./text/status.ts";
import { Words } from "./text/words.ts";
import { FloorView } from "./view/floor.ts";
import { frame } from "./view/frame.ts";
import { statusOf } from "./view/summary.ts";

interface Host extends HTMLElement {
  readonly pdfjs: string | null;
  readonly updateComplete: Promise<unknown>;
  requestUpdate(): void;
}

interface SessionListener {
  changed(cause: Cause): void;
  solved(plan: Plan): void;
  refused(error: unknown): void;
}

export class Session implements Workspace {
  readonly interaction = new Interaction();
  readonly editor: Editor = new Editor(example(), {
    updated: () => this.updated(),
    changed: (cause) => this.changed(cause),
  });
  private readonly floor: FloorView = new FloorView(this);
  readonly board: Board = new Board(this.floor);
  private readonly opener = new Opener({
    updated: () => this.updated(),
    opened: (opened) => this.opened(opened),
    refused: (error) => this.refuse(error),
  });
  private readonly planOf = lastOf(planOf);
  private isConnected = false;
  private refusal: unknown;
  private reported: Plan | null = null;
  private announcement = "";

  constructor(
    private readonly host: Host,
    private readonly listener: SessionListener,
  ) {}

  get words(): Words {
    return new Words(languageOf(this.host), this.editor.document);
  }

  get pixels(): ImageData | undefined {
    return this.opener.pixelsOf(this.editor.document);
  }

  get pdf() {
    return this.opener.pdfOf(this.editor.document);
  }

  /** There is none while the cameras are those of an earlier floor, lens or goal. */
  get solution(): Plan | null {
    const { document, found, search } = this.editor.step;
    return search === "replace" ? null : this.planOf(document, found);
  }

  updated(): void {
    this.host.requestUpdate();
  }

  attempt(action: () => void): void {
    this.refusal = undefined;
    try {
      action();
    } catch (error) {
      this.refuse(error);
    }
    this.updated();
  }

  open(files: readonly File[], page = 1): Promise<boolean> {
    this.refusal = undefined;
    return this.opener.open(files, { choices: this.editor.document, pdfjs: this.host.pdfjs, page });
  }

  pickTool(tool: Tool): void {
    const { interaction } = this;
    interaction.dropPending();
    if (tool !== interaction.tool) interaction.selected = interaction.ruler = undefined;
    interaction.tool = tool;
    this.updated();
  }

  select(camera: number | undefined): void {
    if (camera !== undefined) this.editor.settle();
    this.interaction.selected = camera;
    this.updated();
  }

  showControls(): void {
    const root = this.host.shadowRoot;
    void this.host.updateComplete.then(() => {
      root?.querySelector(".strip")?.scrollIntoView({ block: "nearest" });
      // A phone's keyboard would cover the line whose length is asked for.
      if (!matchMedia("(pointer: coarse)").matches) root?.getElementById("length")?.focus();
    });
  }

  /** Drops what was in hand, since another floor has taken the place of the one that it was for. */
  startAfresh(): void {
    this.opener.cancel();
    this.pickTool("move");
    this.interaction.selected = undefined;
  }

  disconnect(): void {
    this.isConnected = false;
    this.interaction.dropPending();
    this.editor.sleep();
    this.board.disconnect();
  }

  render(): TemplateResult {
    const { words } = this;
    if (this.host.isConnected && !this.isConnected) {
      this.isConnected = true;
      this.board.connect();
      this.editor.wake();
    }
    return html`<div class="root" lang=${words.language} @keydown=${(event: KeyboardEvent) => this.keyDown(event)}>
      ${frame(this, this.floor.render(), this.error(), this.opener.isBusy)}
      <div class="spoken" role="status">${this.announce()}</div>
    </div>`;
  }

  rendered(): void {
    this.board.rendered();
    const { solution } = this;
    if (solution === this.reported) return;
    this.reported = solution;
    if (solution) this.listener.solved(solution);
  }

  private opened({ document, needsScale }: Opened): void {
    this.editor.load(document);
    if (!needsScale) return;
    this.pickTool("scale");
    this.showControls();
  }

  private refuse(error: unknown): void {
    this.refusal = error;
    this.listener.refused(error);
    this.updated();
  }

  private changed(cause: Cause): void {
    const { interaction, editor } = this;
    if (cause !== "planned") {
      this.refusal = undefined;
      interaction.dropPending();
    }
    if (cause === "load") this.startAfresh();
    if (cause === "undo" || cause === "redo") interaction.selected = interaction.ruler = undefined;
    // The search is about to give that number to another camera.
    const mayMove = editor.step.search === "replace" || editor.step.search === "improve";
    if (mayMove) interaction.selected = undefined;
    this.listener.changed(cause);
  }

  private keyDown(event: KeyboardEvent): void {
    if (this.board.isBusy || !historyKey(event, this.editor)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Speaks when there is something to settle on, not at every step of a stroke or a search. */
  private announce(): string {
    const { editor, words } = this;
    const { document, search } = editor.step;
    if (!search && !editor.isDrafting) {
      const headline = words.headline(document.cameras.length);
      this.announcement = `${headline}. ${coverageOf(document, words)}. ${statusOf(this).text}`;
    }
    return this.announcement;
  }

  private error() {
    const error = this.refusal ?? this.editor.planning.error;
    if (error === undefined) return nothing;
    const dismiss = () => {
      this.editor.planning.error = undefined;
      this.attempt(() => {});
    };
    return errorBox(explain(error, this.words.language), dismiss, this.words.t);
  }
}
