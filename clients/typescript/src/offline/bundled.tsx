// `gipf-client/offline` under a bundler, which carries Pyodide's files along because they are named here.
//
// It holds no JSX. But Vite 7's dev server moves a package's plain JavaScript to another folder, where these URLs
// and the worker's would lead nowhere, and it leaves a .jsx file and its imports in place.

import { type OfflineFetch, offlineFetch as hosted, type OfflineOptions } from "./browser.js";
import { startWorker } from "./browser-thread.js";

export function offlineFetch(options: OfflineOptions = {}): Promise<OfflineFetch> {
  if (options.indexURL !== undefined) return hosted(options);
  const files = {
    "pyodide.mjs": new URL("pyodide/pyodide.mjs", import.meta.url).href,
    "pyodide.asm.mjs": new URL("pyodide/pyodide.asm.mjs", import.meta.url).href,
    "pyodide.asm.wasm": new URL("pyodide/pyodide.asm.wasm", import.meta.url).href,
    "pyodide-lock.json": new URL("pyodide/pyodide-lock.json", import.meta.url).href,
    "python_stdlib.zip": new URL("pyodide/python_stdlib.zip", import.meta.url).href,
  };
  const remedy = "Run npm install pyodide and build again. A service worker must cache .mjs, .wasm, .json and .zip";
  return startWorker({ files, remedy }, options);
}
