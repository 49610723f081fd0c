// Packs the service's own Python into a module for `gipf-client/offline`, so that any bundler can carry it.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const PACKAGES = { gipf_engine: "../../engine", gipf_service: "../../service" };
const NOT_NEEDED = /^(env|wire)\//;

const files = {};
for (const [name, folder] of Object.entries(PACKAGES)) {
  const paths = readdirSync(`${folder}/${name}`, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  for (const path of paths.filter((path) => /\.p[yo]$/.test(path) && !NOT_NEEDED.test(path)).sort()) {
    files[`${name}/${path}`] = readFileSync(`${folder}/${name}/${path}`, "utf8");
  }
}
writeFileSync("dist/offline/python.js", `export const FILES = ${JSON.stringify(files)};\n`);
