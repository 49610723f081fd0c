// Writes dist/. npm runs this whenever the package is packed or installed from a clone, so it fetches its own tools.

import { execSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";

// `npm pack` must print nothing but the file's name.
const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });

if (!existsSync("node_modules/esbuild")) run("npm ci --prefix . --include=dev --ignore-scripts --silent");
const { packPython } = await import("./pack-python.mjs");
const { build } = await import("esbuild");

rmSync("dist", { recursive: true, force: true });
for (const project of [". --outDir dist/esm", "src/board", "src/offline"]) run(`tsc --noCheck -p ${project}`);
run("tsc --noCheck --outDir dist/cjs --module commonjs --moduleResolution node10");
writeFileSync("dist/cjs/package.json", '{"type": "commonjs"}');
writeFileSync("dist/offline/python.js", `export const ARCHIVE = "${await packPython()}";\n`);

// The browser's worker imports nothing, so that a bundler only has to copy it.
const worker = "dist/offline/browser-worker.js";
await build({ entryPoints: [worker], outfile: worker, allowOverwrite: true, bundle: true, format: "esm" });
