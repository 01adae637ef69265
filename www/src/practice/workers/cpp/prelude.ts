/** The headers that a program includes, apart from it. Reading them is most of a compile. */

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*[<"]([\w./+]+)[>"]/gm;
const C_HEADER = /^(\w+\.h|c(std\w+|string|math|limits))$/;

/** What GCC's library brings along with any C++ header, which programs come to rely on. */
const IMPLIED = "algorithm cctype climits cstdint cstdio cstdlib cstring string tuple utility";

/** GCC's header of headers. The file that stands for it is empty, and the prelude does its work. */
const EVERYTHING = "bits/stdc++.h";
const USUAL = `array bit bitset cassert cfloat cmath ctime deque functional iomanip iostream iterator
  limits list map memory numeric optional queue set sstream stack string_view unordered_map
  unordered_set vector`;

/** These take seconds to read, so a program gets them only if it names something of theirs. */
const COSTLY = {
  chrono: /chrono/,
  complex: /complex/,
  format: /format/,
  fstream: /fstream/,
  random: /mt19937|random_|_distribution|_engine/,
  ranges: /ranges|views/,
  regex: /regex/,
  span: /span/,
  variant: /variant/,
};

const GCD = `namespace std {
template <class T> T __gcd(T a, T b) { return b ? __gcd<T>(b, a % b) : a; }
}`;

const includesOf = (source: string) =>
  Array.from(source.matchAll(INCLUDE), ([, header]) => header as string);

export const hasOnlyCHeaders = (source: string): boolean =>
  includesOf(source).every((header) => C_HEADER.test(header));

function headersOf(source: string): string[] {
  const named = includesOf(source);
  if (hasOnlyCHeaders(source)) return named;
  const all = [...named, ...IMPLIED.split(" ")];
  if (!named.includes(EVERYTHING)) return all;
  const costly = Object.entries(COSTLY).filter(([, use]) => use.test(source));
  return [...all, ...USUAL.split(/\s+/), ...costly.map(([header]) => header)];
}

/** The program keeps its own lines, so a header that is missing is reported there. */
export function preludeOf(source: string): string {
  const headers = [...new Set(headersOf(source))].sort();
  const includes = headers.map(
    (name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif`,
  );
  return [...includes, GCD, ""].join("\n");
}
