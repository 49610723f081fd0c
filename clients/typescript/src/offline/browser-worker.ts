import type * as Pyodide from "pyodide";

import type { Job, Report, Sources } from "./protocol.js";
import { serve } from "./referee.js";

// Content-Length would count compressed bytes, so this is the rough size of what Pyodide fetches.
const DOWNLOAD_BYTES = 12_500_000;
const DOWNLOAD_SHARE = 0.7;
const LOOK_EVERY_MS = 50;

const report = (message: Report) => postMessage(message);
let canLook = false;
let lastLook = 0;

function exists(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

function missing(url: string, failure: unknown, { remedy }: Sources): never {
  report({ kind: "failed", cause: `cannot load ${url} (${String(failure)}). ${remedy}.` });
  throw failure;
}

/** Pyodide knows its files only by their own names, reports no progress, and waits for ever if one is missing. */
function watchDownloads(sources: Sources): void {
  const plainFetch = fetch;
  let bytes = 0;
  globalThis.fetch = async (input, init) => {
    const url = sources.files[String(input).split("/").pop()!] ?? String(input);
    try {
      const response = await plainFetch(url, init);
      if (!response.ok) throw new Error(`HTTP status ${response.status}`);
      if (response.headers.get("Content-Type")?.includes("html")) throw new Error("it is a web page");
      for (const reader = response.clone().body!.getReader(); ;) {
        const { value } = await reader.read();
        if (!value) return response;
        bytes += value.length;
        report({ kind: "progress", share: DOWNLOAD_SHARE * Math.min(bytes / DOWNLOAD_BYTES, 1) });
      }
    } catch (failure) {
      missing(url, failure, sources);
    }
  };
}

const take = serve({
  async loadPyodide({ sources, stopToken }) {
    canLook = exists(stopToken as string); // a page's content security policy may forbid it
    watchDownloads(sources!);
    const load = (url: string) => import(/* @vite-ignore */ url).catch((failure) => missing(url, failure, sources!));
    const { "pyodide.mjs": loader, "pyodide.asm.mjs": runtime } = sources!.files;
    const pyodide: typeof Pyodide = await load(loader!);
    const createPyodideModule = async (settings: unknown) => (await load(runtime!)).default(settings);
    return pyodide.loadPyodide({ indexURL: new URL(".", loader).href, createPyodideModule });
  },
  isStopped(token) {
    if (!canLook || performance.now() < lastLook + LOOK_EVERY_MS) return false;
    lastLook = performance.now();
    return !exists(token as string);
  },
  report,
});
onmessage = (event: MessageEvent<Job>) => take(event.data);
