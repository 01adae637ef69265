/** Source text as a function, with its line numbers kept for errors. */

const FILE = "main.js";
const IMPORT = /^[ \t]*import\b\s*([\w$\s,*{}]+?)\s*from\s*(["'][\w:/]+["'])/gm;

type Require = (name: string) => unknown;

/** A module runs only once, so each static import becomes a `require`. */
function requireInstead(_: string, bindings: string, name: string): string {
  const declarations = bindings.replace(
    /\{[^}]*\}|(?:\*\s*as\s+)?([\w$]+)/g,
    (list, single?: string) => `${single ?? list.replace(/\bas\b/g, ":")} = __import(${name})`,
  );
  return `const ${declarations};`;
}

/** Throws a `SyntaxError` for source that does not parse. */
export function compile(source: string): (require: Require) => Promise<void> {
  const body = source.replace(/^#!.*/, "").replace(IMPORT, requireInstead);
  // The inner function lets a program declare any of these names again.
  const names = "require, __import, module, exports, __dirname, __filename";
  // biome-ignore lint/security/noGlobalEval: running the program is this sandbox's whole job
  const wrapper = globalThis.eval(
    `(${names}) => async function () {${body}\n}\n//# sourceURL=${FILE}`,
  );
  return (require) => {
    const module = { exports: {} };
    Object.assign(require, { main: module });
    return wrapper(require, require, module, module.exports, ".", FILE).call(module.exports);
  };
}

/** A `SyntaxError` does not hold its line, but the event that reports one does. */
export function locateSyntaxError(error: unknown, source: string): string {
  const lines = source.trimEnd().split("\n");
  let place = "";
  const locate = ({ lineno }: ErrorEvent) => {
    const line = Math.min(lineno, lines.length);
    if (line > 0) place = `${FILE}:${line}\n${lines[line - 1]}\n\n`;
  };
  addEventListener("error", locate, { once: true });
  reportError(error);
  return place + String(error);
}

/** What Node prints for an uncaught error, with only the program's own lines in the stack. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${String(error)}\n`;
  const calls = (error.stack ?? "").split("\n").filter((line) => line.includes(`${FILE}:`));
  return [String(error), ...calls, ""].join("\n");
}
