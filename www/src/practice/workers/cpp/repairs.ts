/**
 * What GCC takes on a judge and Clang refuses. Each repair answers one of Clang's errors, and keeps
 * the program's meaning and its line numbers.
 */

export interface Unit {
  readonly source: string;
  /** Names of the program's own that the library also uses. */
  readonly renamed: readonly string[];
}

const ERROR = /^main\.cpp:(\d+):\d+: error: (.*)$/gm;

/** The two libraries' headers bring different names with them, such as `visit` and `queue`. */
const CLASH = /^reference to '(\w+)' is ambiguous|^redefinition of '(\w+)' as different kind/;
const IN_LIBRARY = /^\/usr\/.*: note: /m;

const ZEROED_ARRAY = /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/g;

function repairLine(line: string, error: string): string {
  // `int a[n] = {0}`. A second declarator does the zeroing, so it may stand anywhere in a list.
  if (error.startsWith("variable-sized object may not be initialized")) {
    return line.replace(
      ZEROED_ARRAY,
      "$1$2, *$1_zeroed = (__builtin_memset($1, 0, sizeof $1), nullptr)",
    );
  }
  if (error.startsWith("a type specifier is required"))
    return line.replace(/^\s*main\b/, "int main");
  return line;
}

/** Nothing, if no repair answers these messages. */
export function repair(unit: Unit, messages: string): Unit | undefined {
  const lines = unit.source.split("\n");
  const renamed = new Set(unit.renamed);
  for (const { 1: number, 2: error = "", index } of messages.matchAll(ERROR)) {
    const at = Number(number) - 1;
    lines[at] &&= repairLine(lines[at], error);
    const [, ambiguous, redefined] = CLASH.exec(error) ?? [];
    const name = ambiguous ?? redefined;
    const [, notes = ""] = messages.slice(index).split(": error: ", 2);
    if (name && IN_LIBRARY.test(notes)) renamed.add(name);
  }
  const source = lines.join("\n");
  const changed = source !== unit.source || renamed.size > unit.renamed.length;
  return changed ? { source, renamed: [...renamed] } : undefined;
}
