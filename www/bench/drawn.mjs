// Regular layouts of one type of camera, such as a person would draw.

import { solveSync } from "gamsi";

const DRAWN = 3000;
const RACED = 8;
const SIFTING_MS = 250;
const FRAME_MS = 16;

/** A grid with its name. */
function draw(random) {
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const pick = (items) => items[between(0, items.length - 1)];
  const rows = between(20, 64);
  const cols = pick([rows, between(20, 64)]);
  const [step, pitch, bay] = [between(1, 3), between(3, 16), between(4, 10)];
  const shift = between(0, bay - 1);
  const side = Math.min(rows, cols);
  const fromCentre = (r, c) => [Math.abs(r + 0.5 - rows / 2), Math.abs(c + 0.5 - cols / 2)];
  const radius = (r, c) => Math.hypot(...fromCentre(r, c)) / (side / 2);
  const blocks = (r, c) => fromCentre(r, c).reduce((a, b) => a + b) / (side / 2);
  const inBay = (r, c, place) => r % bay === place || c % bay === place;

  const [layout, hasCamera] = pick(
    Object.entries({
      lattice: (r, c) => r % bay === 1 && (c + Math.floor(r / bay) * shift) % pitch === 0,
      ring: (r, c) => Math.min(r, c, rows - 1 - r, cols - 1 - c) === shift && (r + c) % step === 0,
      aisles: (r, c) => (r === rows >> 1 && c % step === 0) || (c === cols >> 1 && r % step === 0),
      cross: (r, c) => (r === c || r === cols - 1 - c) && r % step === 0,
      stripes: (r, c) => (r + c) % pitch === 0,
      diamond: (r, c) => Math.abs(blocks(r, c) - 0.9) * side < 1,
      circle: (r, c) => Math.abs(radius(r, c) - 0.8) * side < 1,
    }),
  );
  const [building, isWall] = pick(
    Object.entries({
      hall: () => false,
      pillars: (r, c) => r % bay === shift && c % bay === shift,
      rooms: (r, c) => inBay(r, c, bay - 1) && !inBay(r, c, (bay >> 1) - 1),
      court: (r, c) => Math.floor((3 * r) / rows) === 1 && Math.floor((3 * c) / cols) === 1,
      shelves: (r, c) => r % (step + 1) === 1 && c % (bay + 2) > 1,
      ell: (r, c) => 2 * r < rows && 2 * c >= cols,
      round: (r, c) => radius(r, c) > 1,
    }),
  );
  const type = pick([1, 1, 2, 3, 4]);
  const cells = new Uint8Array(rows * cols).map((_, at) => {
    const [r, c] = [Math.floor(at / cols), at % cols];
    return isWall(r, c) ? 6 : type * hasCamera(r, c);
  });
  return [`${rows} × ${cols}, ${layout}, ${building}, type ${type}`, { rows, cols, cells }];
}

/** Draws many layouts, says how many are slow, and returns those that Gamsi finds hardest. */
export function hardestDrawn(random) {
  const sifted = Array.from({ length: DRAWN }, () => {
    const [floor, start] = [draw(random), performance.now()];
    solveSync(floor[1], { timeLimitMs: SIFTING_MS });
    return { floor, ms: performance.now() - start };
  });
  const over = (limit) => sifted.filter(({ ms }) => ms > limit).length;
  console.log(
    `\nOf ${DRAWN} drawn layouts, ${over(FRAME_MS)} take over ${FRAME_MS} ms and ${over(SIFTING_MS)} over ${SIFTING_MS} ms.`,
  );
  sifted.sort((a, b) => b.ms - a.ms);
  return sifted.slice(0, RACED).map(({ floor }) => floor);
}
