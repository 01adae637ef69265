// `node memory.mjs ROWS COLS < cells` prints the bytes by which one solve raises a new process's peak.

import { readFileSync } from "node:fs";
import { solveSync } from "gamsi";

const [rows, cols] = process.argv.slice(2).map(Number);
const cells = readFileSync(0);
solveSync([[1, 0]]);
const before = process.memoryUsage.rss();
solveSync({ rows, cols, cells });
console.log(process.resourceUsage().maxRSS * 1024 - before);
