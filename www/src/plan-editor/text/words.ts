/** A document's lengths and areas in its own unit, and the strings of one language. */

import type { Language } from "../../board/language.ts";
import { BOARD_STRINGS } from "../../board/strings.ts";
import type { SavedPlan } from "../../plan/index.ts";
import { en } from "./en.ts";
import { ko } from "./ko.ts";

const STRINGS = {
  en: { ...BOARD_STRINGS.en, ...en },
  ko: { ...BOARD_STRINGS.ko, ...ko },
};
const METRES_A_FOOT = 0.3048;

/** English and Korean write numbers alike. Making a format is slow, and using one is not. */
const FORMATS = [0, 1, 2].map(
  (digits) => new Intl.NumberFormat("en", { maximumFractionDigits: digits }),
);
const figure = (value: number, digits: 0 | 1 | 2) => FORMATS[digits]?.format(value) as string;

/** Rounded down, so that 100% means all of it. */
export const percent = (blind: number, wanted: number): string =>
  `${figure(Math.floor((1000 * (wanted - blind)) / (wanted || 1)) / 10, 1)}%`;

/** The least of 1, 2, 5, 10, 20 and so on that is not below a number. */
export function roundUp(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

export class Words {
  readonly t: (typeof STRINGS)[Language];
  readonly metresAUnit: number;

  constructor(
    readonly language: Language,
    private readonly document: Pick<SavedPlan, "unit" | "cell">,
  ) {
    this.t = STRINGS[language];
    this.metresAUnit = document.unit === "ft" ? METRES_A_FOOT : 1;
  }

  headline(cameras: number): string {
    return this.t.headline(cameras).join(String(cameras));
  }

  /** For a field or a table. */
  inUnits(metres: number, digits = 1): number {
    return Number((metres / this.metresAUnit).toFixed(digits));
  }

  length(metres: number, digits: 1 | 2 = 1): string {
    return `${figure(metres / this.metresAUnit, digits)} ${this.document.unit}`;
  }

  size(width: number, height: number): string {
    return `${figure(width / this.metresAUnit, 1)} × ${this.length(height)}`;
  }

  area(cells: number): string {
    const area = cells * (this.document.cell / this.metresAUnit) ** 2;
    return `${figure(area, area < 0.1 ? 2 : area < 100 ? 1 : 0)} ${this.document.unit}²`;
  }
}
