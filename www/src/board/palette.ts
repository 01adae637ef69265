/** The colours. A host sets `--gamsi-NAME` to change one; `color-scheme` picks light or dark. */

/** Light, then dark. */
const DEFAULTS = {
  surface: ["#ffffff", "#1a2026"],
  ink: ["#1e2930", "#e8edf0"],
  muted: ["#5a6771", "#a0adb7"],
  line: ["#dfe3e4", "#333d46"],
  floor: ["#f2f3f2", "#242c33"],
  wall: ["#37444e", "#76838f"],
  camera: ["#0b6e66", "#6fdccb"],
  seen: ["#e0f2ed", "#1c3a3a"],
  beam: ["#a3d6ca", "#2f6862"],
  blind: ["#fde0cf", "#553021"],
  stripe: ["#e8753f", "#f5925c"],
  unreached: ["#fbeadf", "#3a2c26"],
  cross: ["#d19470", "#a8775c"],
  cone: ["#12a08e", "#3fc7b2"],
  must: ["#8a3fb8", "#d6a4f5"],
  highlight: ["#3457d5", "#9db4ff"],
  alert: ["#ad3512", "#ffab8a"],
} as const;

export type Colour = keyof typeof DEFAULTS;
export type Palette = Readonly<Record<Colour, string>>;

export const COLOURS = Object.keys(DEFAULTS) as Colour[];

export const paletteOf = (lookUp: (colour: Colour) => string): Palette =>
  Object.fromEntries(COLOURS.map((colour) => [colour, lookUp(colour)])) as Palette;

export const defaultColour = (colour: Colour): readonly [string, string] => DEFAULTS[colour];
