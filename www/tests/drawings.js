// Pictures of floors, as RGBA pixels.

/** A block of square rooms with a door in each inner wall, a table in each room, and a margin of 1 m. */
export function offices({ across, down, room = 4, density }) {
  const metres = across * room + 2;
  const [width, height] = [metres, down * room + 2].map((side) => Math.round(side * density));
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const words = new Uint32Array(data.buffer);
  const black = new Uint32Array(Uint8Array.of(0, 0, 0, 255).buffer)[0];
  const at = (length) => Math.round((length + 1) * density);
  function stroke(x0, y0, x1, y1, pen) {
    const [left, top, side] = [
      at(x0 - pen / 2),
      at(y0 - pen / 2),
      Math.max(1, Math.round(pen * density)),
    ];
    for (let y = top; y < top + at(y1) - at(y0) + side; y++) {
      words.fill(black, y * width + left, y * width + left + at(x1) - at(x0) + side);
    }
  }
  function box(x0, y0, x1, y1, pen) {
    for (const y of [y0, y1]) stroke(x0, y, x1, y, pen);
    for (const x of [x0, x1]) stroke(x, y0, x, y1, pen);
  }
  box(0, 0, across * room, down * room, 0.2);
  for (let y = 0; y < down * room; y += room) {
    for (let x = 0; x < across * room; x += room) {
      stroke(x + 1.1, y, x + room, y, 0.12);
      stroke(x, y + 1.1, x, y + room, 0.12);
      box(x + 1.5, y + 1.5, x + 3, y + 2.5, 0.015);
    }
  }
  return { pixels: { width, height, data }, metres };
}

/** The bytes of a raw PGM file. */
export function toPgm({ width, height, data }) {
  const tones = new Uint8Array(width * height).map((_, at) => data[4 * at]);
  return Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), tones]);
}
