// `gipf-client/offline` in a browser, for an app that hosts Pyodide's files itself.

import { startWorker } from "./browser-thread.js";
import type { OfflineFetch, OfflineOptions } from "./fetch.js";

export type { OfflineFetch, OfflineOptions };

const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];

/** Starts the referee in a worker. The result answers every `/v1` route as the server does. */
export async function offlineFetch(options: OfflineOptions = {}): Promise<OfflineFetch> {
  const folder = new URL((options.indexURL ?? "/pyodide/").replace(/\/?$/, "/"), location.href).href;
  const files = Object.fromEntries(FILES.map((name) => [name, folder + name]));
  return startWorker({ files, remedy: `Copy ${FILES.join(", ")} from node_modules/pyodide to ${folder}` }, options);
}
