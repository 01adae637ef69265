/** What `console.log` prints. A number comes out exactly as in Node, and the rest much as there. */

const DEEPEST = 4;

function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth === DEEPEST) return "[Object]";

  const inner = (item: unknown) => inspect(item, depth + 1);
  const list = (open: string, items: string[], close: string) => {
    if (items.length === 0) return open + close;
    const line = `${open} ${items.join(", ")} ${close}`;
    const nested = items.length > 1 && items.every((item) => item.startsWith("["));
    if (!nested || line.length <= 72) return line;
    return `${open}\n  ${items.join(",\n").replaceAll("\n", "\n  ")}\n${close}`;
  };
  if (Symbol.iterator in value) {
    const kind = Array.isArray(value) ? "" : `${value.constructor.name} `;
    return list(`${kind}[`, Array.from(value as Iterable<unknown>, inner), "]");
  }
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return list("{", fields, "}");
}

export function format(...values: unknown[]): string {
  if (typeof values[0] === "string" && values.length > 1) {
    const rest = values.slice(1);
    const fill = (mark: string) => (rest.length > 0 ? inspect(rest.shift()) : mark);
    const first = values[0].replace(/%[sdifoO]/g, fill);
    return [first, ...rest.map((value) => inspect(value))].join(" ");
  }
  return values.map((value) => inspect(value)).join(" ");
}
