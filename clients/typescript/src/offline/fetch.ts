// The side that the app calls: a `fetch` whose requests go to a worker, one at a time.

import type { Call, Job, Report } from "./protocol.js";

export interface OfflineOptions {
  /**
   * The folder with Pyodide's files. It is a URL in a browser and a path in Node.
   * By default they are those of the installed package, or without a bundler those at `/pyodide/`.
   */
  indexURL?: string;
  /** Called with a growing share, from 0 to 1, while Pyodide is loaded and started. */
  onProgress?: (share: number) => void;
  /** Gives up loading. */
  signal?: AbortSignal;
}

export interface OfflineFetch {
  (input: string | URL | Request, init?: RequestInit): Promise<Response>;
  /** Ends the worker and frees its memory. Later calls fail. */
  close(): void;
}

/** A worker, as a browser or Node has it. */
export interface Thread {
  post(job: Job): void;
  listen(onReport: (report: Report) => void): void;
  /** Reaches the worker while it is busy and reads no messages. The next call needs a new `stopToken`. */
  stop(): void;
  stopToken(): Call["stopToken"];
  setBusy?(busy: boolean): void;
  terminate(): void;
}

interface Pending {
  request: Omit<Call, "stopToken">;
  settle(outcome: Response | { reason: unknown }): void;
}

export function connect(thread: Thread, start: Job, { onProgress, signal }: OfflineOptions): Promise<OfflineFetch> {
  const queue: Pending[] = []; // the first is with the worker
  let ended: { reason: unknown } | undefined;

  function sendNext(): void {
    thread.setBusy?.(queue.length > 0);
    if (queue[0]) thread.post({ kind: "call", ...queue[0].request, stopToken: thread.stopToken() });
  }

  async function offline(input: string | URL | Request, init?: RequestInit): Promise<Response> {
    const sent = new Request(input, init);
    const { pathname, search } = new URL(sent.url);
    const body = new Uint8Array(await sent.arrayBuffer());
    sent.signal.throwIfAborted();
    if (ended) throw ended.reason;
    const path = pathname.slice(Math.max(pathname.indexOf("/v1/"), 0)); // the server's URL may have a prefix
    return new Promise((resolve, reject) => {
      const pending: Pending = {
        request: { verb: sent.method, path, query: search.slice(1), body },
        settle(outcome) {
          sent.signal.removeEventListener("abort", abort);
          if (outcome instanceof Response) resolve(outcome);
          else reject(outcome.reason);
        },
      };
      function abort(): void {
        pending.settle({ reason: sent.signal.reason });
        if (pending === queue[0]) thread.stop();
        else queue.splice(queue.indexOf(pending), 1);
      }
      sent.signal.addEventListener("abort", abort);
      if (queue.push(pending) === 1) sendNext();
    });
  }

  return new Promise((resolve, reject) => {
    function end(reason: unknown): void {
      ended ??= { reason };
      thread.terminate();
      for (const pending of queue.splice(0)) pending.settle(ended);
      reject(reason);
    }
    const giveUp = () => end(signal?.reason);
    thread.listen((report) => {
      if (report.kind === "progress") onProgress?.(report.share);
      else if (report.kind === "failed") end(new Error(`the offline referee has failed: ${report.cause}`));
      else if (report.kind === "ready") {
        signal?.removeEventListener("abort", giveUp);
        sendNext();
        resolve(Object.assign(offline, { close: () => end(new Error("the offline referee was closed")) }));
      } else {
        const pending = queue.shift();
        if (report.kind === "reply") {
          const headers = { "Content-Type": report.contentType };
          pending?.settle(new Response(report.body, { status: report.status, headers }));
        }
        sendNext();
      }
    });
    signal?.addEventListener("abort", giveUp);
    if (signal?.aborted) giveUp();
    else thread.post(start);
  });
}
