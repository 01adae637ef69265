/** The learner's work, as it is kept: the code in each language, and which of them is open. */

import { CODE_LANGUAGES, type CodeLanguage } from "./languages.ts";

export interface Draft {
  readonly language: CodeLanguage;
  /** A language that still shows its starter is left out. */
  readonly sources: Readonly<Partial<Record<CodeLanguage, string>>>;
}

const VERSION = 1;

export const BLANK: Draft = { language: "python", sources: {} };

export const writeDraft = (draft: Draft): string => JSON.stringify({ version: VERSION, ...draft });

/** Throws if the text is damaged. */
export function readDraft(text: string): Draft {
  const { version, language, sources } = JSON.parse(text);
  const whole =
    version === VERSION &&
    CODE_LANGUAGES.includes(language) &&
    Object.values(sources).every((source) => typeof source === "string");
  if (!whole) throw new Error("not a draft");
  return { language, sources };
}
