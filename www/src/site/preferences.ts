/** The language and the theme: the browser's, until the user chooses. */

import { chooseLanguage, type Language } from "../board/language.ts";

export type Theme = "light" | "dark";

const root = document.documentElement;
export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`gamsi:${name}`);
  } catch {
    return null;
  }
}

/** For a small setting, which may be forgotten without harm. Work belongs on a shelf. */
export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`gamsi:${name}`, value);
  } catch {
    // The choice still holds for this visit.
  }
}

export const currentLanguage = (): Language => chooseLanguage([root.lang]);

export function currentTheme(): Theme {
  const chosen = root.dataset.theme;
  if (chosen === "light" || chosen === "dark") return chosen;
  return prefersDark.matches ? "dark" : "light";
}

export function applyPreferences(language = recall("language"), theme = recall("theme")): void {
  root.lang = chooseLanguage([language ?? "", ...navigator.languages]);
  if (theme) root.dataset.theme = theme;
}

export function switchLanguage(): void {
  root.lang = currentLanguage() === "ko" ? "en" : "ko";
  remember("language", root.lang);
}

export function switchTheme(): void {
  root.dataset.theme = currentTheme() === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
}
