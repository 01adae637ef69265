/** One element's editor, board and panels, joined up and laid out. */

import { html, nothing, type TemplateResult } from "lit";
import type { Solution } from "../api/index.ts";
import { errorBox } from "../board/controls.ts";
import { historyKey } from "../board/keys.ts";
import { type Language, languageOf } from "../board/language.ts";
import { SMALLEST_TILE } from "./draw/tiles.ts";
import { Intake } from "./input/intake.ts";
import { toDocument } from "./input/source.ts";
import type { Workspace } from "./input/workspace.ts";
import type { PanelOwner } from "./panels/open-panel.ts";
import { PanelSlot } from "./panels/slot.ts";
import { type Cause, Editor } from "./state/editor.ts";
import { Interaction } from "./state/interaction.ts";
import type { Picture } from "./state/picture.ts";
import { explain } from "./text/errors.ts";
import { STRINGS } from "./text/strings.ts";
import { bar, tools } from "./view/controls.ts";
import { GridView } from "./view/grid.ts";
import { legend } from "./view/legend.ts";
import { Announcer, locks, summary } from "./view/summary.ts";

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
  readonly intake: Intake;
  readonly panels: PanelSlot;
  refusal: unknown;
  private refusalIsHosts = false;
  private hasShownEditor = false;
  private connection: AbortController | undefined;
  private reported: Solution | undefined;
  private readonly announcer = new Announcer();

  constructor(
    private readonly host: PanelOwner,
    private readonly listener: SessionListener,
  ) {
    this.panels = new PanelSlot(host, this.editor);
    this.intake = new Intake(host, this.editor, {
      accepted: () => this.refusalIsHosts && this.dismiss(),
      refused: (error) => this.refuse(error, true),
    });
  }

  get panel() {
    return this.panels.open?.panel;
  }

  get readonly(): boolean {
    return this.host.readonly || this.panel?.aim !== undefined;
  }

  get picture(): Picture {
    return this.panels.open?.picture ?? this.editor.picture;
  }

  /** The grid that the element began with was refused, and a blank one must not pass for it. */
  get hasOnlyError(): boolean {
    const { intake } = this;
    return intake.hasSource && !intake.hasGrid && !this.hasShownEditor;
  }

  updated(): void {
    this.host.requestUpdate();
  }

  attempt(action: () => void): void {
    this.dismiss();
    try {
      action();
    } catch (error) {
      this.refuse(error, false);
    }
  }

  disconnect(): void {
    this.connection?.abort();
    this.connection = undefined;
    this.editor.sleep();
    this.grid.disconnect();
    this.panels.close();
  }

  render(): TemplateResult {
    const { host, panels } = this;
    const language = languageOf(host);
    const t = STRINGS[language];
    if (this.hasOnlyError) {
      return html`<div class="root" lang=${language}>${this.error(language)}</div>`;
    }
    this.hasShownEditor = true;
    if (host.isConnected && !this.connection) this.connect();
    if (this.connection) panels.follow();
    const { readonly } = this;
    return html`<div class="root" lang=${language} @keydown=${(event: KeyboardEvent) => this.keyDown(event)}>
      <div class="frame ${readonly ? "readonly" : ""} ${panels.open ? "has-panel" : ""}" part="frame">
        ${summary(this, t)}
        ${readonly ? nothing : tools(this, t)}
        <div class="stage">${this.error(language)}${this.grid.render(t)}${bar(this, t)}</div>
        ${locks(this, t)}
        ${panels.render(language)}
        ${legend(this.board.screen.view.side < SMALLEST_TILE, t)}
      </div>
      <div class="spoken" role="status">${this.announcer.words(this, t)}</div>
    </div>`;
  }

  rendered(): void {
    const { solution } = this.editor;
    this.board.rendered();
    this.panels.rendered();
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

  private changed(cause: Cause): void {
    this.intake.userChanged();
    this.dismiss();
    this.listener.changed(cause);
  }

  private refuse(error: unknown, isHosts: boolean): void {
    // A host that renders on `error` sets the same input again, and would never end.
    if (this.refusal && String(error) === String(this.refusal)) return;
    this.refusal = error;
    this.refusalIsHosts = isHosts;
    this.updated();
    this.listener.refused(error);
  }

  private dismiss(): void {
    this.refusal = undefined;
    this.updated();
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

  private error(language: Language) {
    const error = this.refusal ?? this.editor.solving.error;
    if (error === undefined) return nothing;
    const dismiss = this.refusal && !this.hasOnlyError ? () => this.dismiss() : undefined;
    return errorBox(explain(error, language), dismiss, STRINGS[language]);
  }
}
