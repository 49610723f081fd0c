// The messages between the app's thread and the worker.

export interface Call {
  verb: string;
  path: string;
  query: string;
  body: Uint8Array;
  /** What the worker looks at during long work, to learn that the caller has left. */
  stopToken: string | Int32Array;
}

/** Where a browser finds Pyodide. */
export interface Sources {
  /** The URL of each file, by its name in the package. */
  files: Record<string, string>;
  /** What to do if one is missing. */
  remedy: string;
}

export type Job =
  | { kind: "start"; indexURL?: string | undefined; sources?: Sources; stopToken: Call["stopToken"] }
  | ({ kind: "call" } & Call);

export type Report =
  | { kind: "progress"; share: number }
  | { kind: "ready" }
  | { kind: "reply"; status: number; contentType: string; body: string }
  | { kind: "stopped" }
  | { kind: "failed"; cause: string };
