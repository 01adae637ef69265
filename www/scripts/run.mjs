// Runs other programs, with no shell between.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Ends the script with one line. */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program from the root of the project, and ends the script if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) fail(`${program} could not be started: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** What a program prints, or undefined if it is missing or fails. */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** The script behind a dependency's command. Windows has only batch files in `.bin`. */
export function toolPath(dependency, command = dependency) {
  const folder = join(root, "node_modules", dependency);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, bin[command] ?? bin);
}

/** Runs a dependency's command. */
export function tool(dependency, command, args, options) {
  run(process.execPath, [toolPath(dependency, command), ...args], options);
}

/** Runs npm through its script, since on Windows the command is a batch file. */
export function npmCommand(args) {
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js") ? [process.execPath, [script, ...args]] : ["npm", args];
}
