// `node memory.mjs ROWS COLS < cells` prints the bytes that one solve takes in a new process.

import { readFileSync } from "node:fs";
import { solveSync } from "gamsi";

const [rows, cols] = process.argv.slice(2).map(Number);
const cells = readFileSync(0);
// WebAssembly memory is counted as external, and an instance's never shrinks.
const before = process.memoryUsage().external;
solveSync({ rows, cols, cells });
console.log(process.memoryUsage().external - before);
