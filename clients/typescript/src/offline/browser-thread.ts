// The worker, as a browser has it.

import { connect, type OfflineFetch, type OfflineOptions, type Thread } from "./fetch.js";
import type { Report, Sources } from "./protocol.js";

export async function startWorker(sources: Sources, options: OfflineOptions): Promise<OfflineFetch> {
  // Apart from `new Worker`, or webpack would rebuild it as a classic worker, in which Pyodide does not run.
  const script = new URL("./browser-worker.js", import.meta.url);
  const worker = new Worker(script, { type: "module" });
  // Shared memory would need a cross-origin isolated page. But any worker can see that a URL was revoked.
  let token = URL.createObjectURL(new Blob());
  const thread: Thread = {
    post: (job) => worker.postMessage(job),
    listen(onReport) {
      worker.onmessage = (event: MessageEvent<Report>) => onReport(event.data);
      worker.onerror = (event) => onReport({ kind: "failed", cause: event.message || `cannot load ${script.href}` });
    },
    stop() {
      URL.revokeObjectURL(token);
      token = URL.createObjectURL(new Blob());
    },
    stopToken: () => token,
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(token);
    },
  };
  return connect(thread, { kind: "start", sources, stopToken: token }, options);
}
