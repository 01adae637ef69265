/** The code editor. Each language has its own text and its own undo history. */

import { isolateHistory } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Language } from "../../board/language.ts";
import { BLANK, type Draft } from "./draft.ts";
import { type CodeLanguage, starterOf } from "./languages.ts";
import { setUp } from "./setup.ts";

/** A `replace` has done away with all of some code that the learner wrote. */
type Listener = (draft: Draft, change: "edit" | "replace") => void;

function replacesAll({ changes, startState }: ViewUpdate): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return removed > 1 && removed === startState.doc.length;
}

export class CodeEditor {
  draft = BLANK;
  private readonly view = new EditorView();
  /** The states of the languages that are not open. */
  private readonly resting = new Map<CodeLanguage, EditorState>();

  constructor(
    private spoken: Language,
    private readonly changed: Listener,
  ) {
    this.show(BLANK);
  }

  get dom(): HTMLElement {
    return this.view.dom;
  }

  get language(): CodeLanguage {
    return this.draft.language;
  }

  get source(): string {
    return this.draft.sources[this.language] ?? this.starter;
  }

  get starter(): string {
    return starterOf(this.language, this.spoken);
  }

  /** Shows other work, with no undo history, and tells nobody. */
  show(draft: Draft): void {
    this.draft = draft;
    this.resting.clear();
    this.view.setState(this.createState());
  }

  /** Words the starters again. */
  speak(spoken: Language): void {
    if (spoken === this.spoken) return;
    this.spoken = spoken;
    if (this.draft.sources[this.language] === undefined) this.view.setState(this.createState());
  }

  choose(language: CodeLanguage): void {
    if (language === this.language) return;
    this.resting.set(this.language, this.view.state);
    this.draft = { ...this.draft, language };
    const state = this.resting.get(language);
    this.view.setState(state?.doc.toString() === this.source ? state : this.createState());
    this.changed(this.draft, "edit");
  }

  /** One step of undo. */
  replace(source: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: source },
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: isolateHistory.of("full"),
    });
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).from;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  private createState(): EditorState {
    const attributes = { "aria-labelledby": "code-name", "aria-describedby": "code-hint" };
    return EditorState.create({
      doc: this.source,
      extensions: [
        setUp(this.language),
        EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && this.edited(update)),
      ],
    });
  }

  private edited(update: ViewUpdate): void {
    const { language, sources } = this.draft;
    const source = update.state.doc.toString();
    const loses = sources[language] !== undefined && sources[language] !== source;
    const own = source === this.starter ? undefined : source;
    this.draft = { language, sources: { ...sources, [language]: own } };
    this.changed(this.draft, loses && replacesAll(update) ? "replace" : "edit");
  }
}
