// Describes the package to editors and compilers: declarations and a custom-elements manifest.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { create, ts } from "@custom-elements-manifest/analyzer";
import { litPlugin } from "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js";
import { root, tool } from "./run.mjs";

const RELATIVE_IMPORT = /"(\.[^"]*)\.ts"/g;

/** Puts the declarations that the entries reach beside each kind of module. */
export function buildDeclarations(entries) {
  const emitted = join(root, "www/generated/declarations");
  rmSync(emitted, { recursive: true, force: true });
  // The pages stay out: they may need modules that a build of the package alone does not make.
  const project = join(root, "www/generated/tsconfig.json");
  const files = entries.map(([, file]) => `../src/${file}`);
  writeFileSync(project, JSON.stringify({ extends: "../../tsconfig.json", include: [], files }));
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--stripInternal"];
  tool("typescript", "tsc", ["--project", project, ...emit, "--outDir", emitted]);

  const reached = new Set(entries.map(([, file]) => file.replace(/\.ts$/, "")));
  for (const module of reached) {
    const text = readFileSync(join(emitted, `${module}.d.ts`), "utf8");
    for (const [, path] of text.matchAll(RELATIVE_IMPORT)) reached.add(join(module, "..", path));
    for (const format of ["esm", "cjs"]) {
      const file = join(root, "dist", format, `${module}.d.ts`);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text.replace(RELATIVE_IMPORT, '"$1.js"'));
    }
  }
}

/** The published modules that define an element, each with the source of its class. */
const ELEMENTS = {
  "dist/esm/element.js": "www/src/editor/element.ts",
  "dist/esm/plan-element.js": "www/src/plan-editor/element.ts",
};

/** Reads each element's class and comments, as if they stood in the published module. */
export function buildManifest() {
  const modules = Object.entries(ELEMENTS).map(([module, file]) => {
    const source = readFileSync(join(root, file), "utf8");
    return ts.createSourceFile(module, source, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
  });
  const manifest = create({ modules, plugins: litPlugin() });
  for (const { declarations, exports } of manifest.modules) {
    const element = declarations.find(({ tagName }) => tagName);
    element.members = element.members.filter(({ privacy = "public" }) => privacy === "public");
    // The analyser takes the variable in `new CustomEvent(type)` for the name of one more event.
    element.events = element.events.filter(({ description }) => description);
    exports.push({ ...exports[0], kind: "custom-element-definition", name: element.tagName });
  }
  writeFileSync(join(root, "dist/custom-elements.json"), JSON.stringify(manifest, null, 2));
}
