// One small drawing in each kind of file: a building of two rooms, 800 × 500 on a sheet of 1000 × 700.

/** x, y, width and height. */
const WALLS = [
  [100, 100, 800, 20],
  [100, 580, 800, 20],
  [100, 100, 20, 500],
  [880, 100, 20, 500],
  [490, 100, 20, 200],
  [490, 380, 20, 220],
];

export const svg = (more = "") =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 700">${more}${WALLS.map(
    ([x, y, width, height]) => `<rect x="${x}" y="${y}" width="${width}" height="${height}"/>`,
  ).join("")}</svg>`;

/** Encoded by the browser, `scale` times as large. */
export async function raster(page, type, scale = 1) {
  const draw = ([type, scale, walls]) => {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: 1000 * scale,
      height: 700 * scale,
    });
    const context = canvas.getContext("2d");
    context.scale(scale, scale);
    context.fillStyle = "#fff";
    if (type === "jpeg") context.fillRect(0, 0, 1000, 700);
    context.fillStyle = "#000";
    for (const wall of walls) context.fillRect(...wall);
    return canvas.toDataURL(`image/${type}`).split(",")[1];
  };
  return Buffer.from(await page.evaluate(draw, [type, scale, WALLS]), "base64");
}

/** As a robot maps it, at a fifth of the size: grey is unknown. */
export function pgm() {
  const within = (x, y, [left, top, width, height]) =>
    x >= left && x < left + width && y >= top && y < top + height;
  const shade = (x, y) =>
    WALLS.some((wall) => within(x, y, wall)) ? 0 : within(x, y, [100, 100, 800, 500]) ? 254 : 205;
  const pixels = Array.from({ length: 200 * 140 }, (_, at) =>
    shade(5 * (at % 200), 5 * Math.floor(at / 200)),
  );
  return Buffer.concat([Buffer.from("P5\n200 140\n255\n"), Buffer.from(pixels)]);
}

export const YAML =
  "image: maps/lab.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";

/** A blank page, and then the drawing. No password matches the hashes of a locked one. */
export function pdf({ locked = false } = {}) {
  const drawing = `${WALLS.map((wall) => `${wall.join(" ")} re`).join(" ")} f`;
  const hash = `<${"ab".repeat(32)}>`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R 4 0 R] /Count 2 /MediaBox [0 0 1000 700] >>",
    "<< /Type /Page /Parent 2 0 R >>",
    "<< /Type /Page /Parent 2 0 R /Contents 5 0 R >>",
    `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
    `<< /Filter /Standard /V 1 /R 2 /P -1 /O ${hash} /U ${hash} >>`,
  ];
  let text = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(text.length).padStart(10, "0")} 00000 n \n`;
    text += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const lock = locked ? `/Encrypt 6 0 R /ID [${hash} ${hash}]` : "";
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${lock} >>`;
  return `${text}${table}${trailer}\nstartxref\n${text.length}\n%%EOF\n`;
}
