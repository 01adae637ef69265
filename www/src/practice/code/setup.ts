/** CodeMirror's parts. Its colours are in styles/code.css. */

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { highlightSelectionMatches, selectNextOccurrence } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import type { CodeLanguage } from "./languages.ts";

const SYNTAX = { python, cpp, javascript, java };

const TOKENS = tagHighlighter([
  { tag: [tags.keyword, tags.processingInstruction], class: "keyword" },
  { tag: [tags.typeName, tags.className], class: "type" },
  { tag: [tags.number, tags.bool, tags.null], class: "number" },
  { tag: [tags.string, tags.escape], class: "string" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "definition" },
  { tag: tags.comment, class: "comment" },
]);

/** Code that is copied from a blog often holds these spaces, which no compiler takes. */
const FALSE_SPACES = /[\u00a0\u3000]/;

export const setUp = (language: CodeLanguage): Extension => [
  SYNTAX[language](),
  syntaxHighlighting(TOKENS),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars({ addSpecialChars: FALSE_SPACES }),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  drawSelection(),
  history(),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  EditorState.allowMultipleSelections.of(true),
  keymap.of([
    ...closeBracketsKeymap,
    // That key is the page's, for judging.
    ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
    ...historyKeymap,
    { key: "Mod-d", run: selectNextOccurrence, preventDefault: true },
    indentWithTab,
  ]),
];
