/** One element's editor, interaction and screen, joined up and laid out. */

import { html, nothing, type TemplateResult } from "lit";
import type { Solution } from "../api/index.ts";
import { errorBox } from "../board/controls.ts";
import { historyKey } from "../board/keys.ts";
import { type Language, languageOf } from "../board/language.ts";
import { SMALLEST_TILE } from "./draw/tiles.ts";
import { toDocument } from "./input/source.ts";
import type { Workspace } from "./input/workspace.ts";
import { PANELS } from "./panels/index.ts";
import { OpenPanel } from "./panels/open-panel.ts";
import { panelSlot } from "./panels/slot.ts";
import type { GridDocument } from "./state/document.ts";
import { type Cause, Editor } from "./state/editor.ts";
import { Interaction } from "./state/interaction.ts";
import type { Picture } from "./state/picture.ts";
import { explain } from "./text/errors.ts";
import { STRINGS, type Strings } from "./text/strings.ts";
import { bar, tools } from "./view/controls.ts";
import { GridView } from "./view/grid.ts";
import { legend } from "./view/legend.ts";
import { headlineOf, locks, statusOf, summary } from "./view/summary.ts";

interface Host extends HTMLElement {
  readonly: boolean;
  panel: string | null;
  requestUpdate(): void;
}

interface SessionListener {
  changed(cause: Cause): void;
  solved(solution: Solution): void;
  refused(error: unknown): void;
}

export class Session implements Workspace {
  readonly interaction = new Interaction();
  readonly editor: Editor = new Editor({
    updated: () => this.updated(),
    changed: (cause) => this.changed(cause),
  });
  private readonly grid: GridView = new GridView(this);
  readonly board = this.grid.board;
  private openPanel: OpenPanel | undefined;
  private connection: AbortController | undefined;
  refusal: unknown;
  /** The host's first grid was refused, and a blank one must not pass for it. */
  hasOnlyError = false;
  private hasGrid = false;
  private reported: Solution | undefined;
  private announcement = "";

  constructor(
    private readonly host: Host,
    private readonly listener: SessionListener,
  ) {}

  get readonly(): boolean {
    return Boolean(this.host.readonly);
  }

  get picture(): Picture {
    return this.openPanel?.picture ?? this.editor.picture;
  }

  updated(): void {
    this.host.requestUpdate();
  }

  attempt(action: () => void): void {
    this.refusal = undefined;
    try {
      action();
    } catch (error) {
      this.refusal = error;
      this.listener.refused(error);
    }
    this.updated();
  }

  /** Takes a document from the host. Once the user has edited, it too can be undone. */
  accept(read: () => GridDocument): void {
    const { editor } = this;
    this.attempt(() => {
      const document = read();
      if (editor.history.canUndo || editor.history.canRedo) editor.commit(document);
      else editor.reset(document);
      this.hasGrid = true;
    });
    this.hasOnlyError = !this.hasGrid;
    if (this.hasOnlyError) this.disconnect();
  }

  disconnect(): void {
    this.connection?.abort();
    this.connection = undefined;
    this.editor.sleep();
    this.grid.disconnect();
    this.followPanel();
  }

  render(): TemplateResult {
    const { editor, readonly, host } = this;
    const language = languageOf(host);
    const t = STRINGS[language];
    if (this.hasOnlyError) {
      return html`<div class="root" lang=${language}>${this.error(language)}</div>`;
    }
    if (host.isConnected && !this.connection) this.connect();
    this.followPanel();
    const choosePanel = (name: string | null) => {
      host.panel = name;
    };
    return html`<div class="root" lang=${language} @keydown=${(event: KeyboardEvent) => this.keyDown(event)}>
      <div class="frame ${readonly ? "readonly" : ""}" part="frame">
        ${summary(editor, t)}
        ${readonly ? nothing : tools(this, t)}
        <div class="stage">${this.error(language)}${this.grid.render(t)}${bar(this, t)}</div>
        ${locks(this, t)}
        ${panelSlot(this.panelKinds, this.openPanel, language, choosePanel)}
        ${legend(this.board.screen.view.side < SMALLEST_TILE, t)}
      </div>
      <div class="spoken" role="status">${this.announce(t)}</div>
    </div>`;
  }

  rendered(): void {
    const { solution } = this.editor;
    this.board.rendered();
    if (solution && solution !== this.reported) {
      this.reported = solution;
      this.listener.solved(solution);
    }
  }

  private connect(): void {
    this.connection = new AbortController();
    const { signal } = this.connection;
    // Browsers send a paste to the selection or the body, and not always to what has the focus.
    document.addEventListener("paste", (event) => this.paste(event), { signal });
    this.board.connect();
    this.editor.wake();
  }

  private get panelKinds() {
    return PANELS.filter((kind) => !(kind.edits && this.readonly));
  }

  private followPanel(): void {
    const { host } = this;
    const kind = this.connection && this.panelKinds.find(({ name }) => name === host.panel);
    if (kind !== this.openPanel?.kind) {
      this.openPanel?.panel.dispose();
      this.openPanel =
        kind &&
        new OpenPanel(kind, this.editor, {
          language: () => languageOf(host),
          updated: () => this.updated(),
          close: () => {
            host.panel = null;
          },
        });
    }
    this.openPanel?.follow();
  }

  private changed(cause: Cause): void {
    this.hasGrid = true;
    this.hasOnlyError = false;
    this.refusal = undefined;
    this.listener.changed(cause);
  }

  private keyDown(event: KeyboardEvent): void {
    if (this.readonly || this.board.isBusy || !historyKey(event, this.editor)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || event.defaultPrevented || this.readonly || !this.board.cursor.by) return;
    event.preventDefault();
    this.attempt(() => this.editor.commit(toDocument(text), "load"));
  }

  /** Speaks when there is something to settle on, not at every step of a stroke or a search. */
  private announce(t: Strings): string {
    const { editor } = this;
    const { solution, solving } = editor;
    const firstOfLongSearch = solving.isSlow && this.announcement === "";
    if (!solution) this.announcement = "";
    else if (!editor.midStroke && (solution.optimal || !solving.isRunning || firstOfLongSearch)) {
      this.announcement = `${headlineOf(solution.blind, t)}. ${statusOf(editor, t)}`;
    }
    return this.announcement;
  }

  private error(language: Language) {
    const error = this.refusal ?? this.editor.solving.error;
    if (error === undefined) return nothing;
    const dismiss = this.refusal && !this.hasOnlyError ? () => this.attempt(() => {}) : undefined;
    return errorBox(explain(error, language), dismiss, STRINGS[language]);
  }
}
