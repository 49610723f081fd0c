// Inside the worker: the service's handlers under Pyodide.

import type { PyodideAPI } from "pyodide";

import type { Call, Job, Report } from "./protocol.js";
import { ARCHIVE } from "./python.js";

/** Returns the status, the content type and the body; or nothing, if the work was stopped. */
type Answer = (
  verb: string,
  path: string,
  query: string,
  body: Uint8Array,
  stopped: () => boolean,
) => { toJs(): [number, string, string]; destroy(): void } | undefined;

export interface Host {
  loadPyodide(start: Extract<Job, { kind: "start" }>): Promise<PyodideAPI>;
  isStopped(token: Call["stopToken"]): boolean;
  report(report: Report): void;
}

/** Gives the function that takes the worker's messages. */
export function serve(host: Host): (job: Job) => Promise<void> {
  let answer: Answer;
  return async (job) => {
    try {
      if (job.kind === "start") {
        host.report({ kind: "progress", share: 0 });
        const pyodide = await host.loadPyodide(job);
        host.report({ kind: "progress", share: 0.9 });
        answer = install(pyodide);
        host.report({ kind: "progress", share: 1 });
        return host.report({ kind: "ready" });
      }
      const reply = answer(job.verb, job.path, job.query, job.body, () => host.isStopped(job.stopToken));
      if (!reply) return host.report({ kind: "stopped" });
      const [status, contentType, body] = reply.toJs();
      reply.destroy();
      host.report({ kind: "reply", status, contentType, body });
    } catch (failure) {
      host.report({ kind: "failed", cause: String(failure) });
    }
  };
}

function install(pyodide: PyodideAPI): Answer {
  pyodide.FS.writeFile("/gipf.base64", new TextEncoder().encode(ARCHIVE)); // its own encoder takes 20 times as long
  return pyodide.runPython(`
import binascii, pathlib, sys, zlib
packed = binascii.a2b_base64(pathlib.Path("/gipf.base64").read_bytes())
pathlib.Path("/gipf.zip").write_bytes(zlib.decompress(packed))
sys.path.insert(0, "/gipf.zip")
from gipf_service.offline import answer
lambda verb, path, query, body, stopped: answer(verb, path, query, body.to_bytes(), stopped)
`) as Answer;
}
