export type Language = "en" | "ko";

/** The first of some language tags that is spoken here, or else English. */
export function chooseLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => /^(en|ko)\b/i.exec(tag)?.[1]?.toLowerCase()).find(Boolean);
  return known === "ko" ? "ko" : "en";
}

/** The nearest `lang` attribute decides, across shadow roots too, and with none the browser does. */
export function languageOf(element: Element): Language {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  if (tag) return chooseLanguage([tag]);
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host instanceof Element ? languageOf(host) : chooseLanguage(navigator.languages);
}

/** English and Korean group digits alike. */
export const count = (value: number): string => value.toLocaleString("en");

export const plural = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
