// `npm start` builds the site and serves it on localhost, at PORT or the first free port from 8080.

import { join } from "node:path";
import { root } from "./run.mjs";

await import("./build.mjs");
const { serve } = await import("./serve.mjs");
const { url } = await serve(join(root, "dist/site"), { port: Number(process.env.PORT ?? 8080) });
console.log(`\nGamsi is at ${url}\nCtrl-C stops it.`);
