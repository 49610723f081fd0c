import { GipfError } from "./error.js";
import type { ErrorResponse } from "./schema.js";

export interface CallOptions {
  /** For the whole call, retries included. The default is 30,000. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface ClientOptions {
  timeoutMs?: number;
  /** How often to try again. By default: 6 times if the service cannot be reached, and while it is busy. */
  retries?: number;
  /** In place of the global one, for instance to add headers. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

const TOO_LARGE: Record<number, string> = { 413: "request", 414: "position" };
const PASSING = [429, 502, 503, 504]; // from a proxy in front of the service

/** The text of a successful answer: to a POST of `body`, or to a GET if there is none. */
export async function send(url: string, body: unknown, options: ClientOptions & CallOptions): Promise<string> {
  const { timeoutMs = 30_000, retries, signal } = options;
  // By hand, as React Native has neither AbortSignal.timeout nor AbortSignal.any.
  const controller = new AbortController();
  const abort = () => controller.abort();
  const patience = Math.min(timeoutMs, 2 ** 31 - 1);
  const [timer, deadline] = [setTimeout(abort, patience), Date.now() + patience];
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  // With no Content-Type of JSON, a browser needs no preflight; the service does not ask for one.
  const init = { signal: controller.signal, ...(body ? { method: "POST", body: JSON.stringify(body) } : {}) };
  try {
    for (let attempt = 0, failures = 0; ; attempt++) {
      const outcome = await once(options.fetch ?? fetch, url, init);
      if (typeof outcome === "string") return outcome;
      if (signal?.aborted) throw signal.reason ?? new Error("aborted");
      if (controller.signal.aborted) throw new GipfError("DEADLINE_EXCEEDED", `no answer in ${timeoutMs} ms`);
      const { error, retryAfterMs } = outcome;
      const isBusy = error.reason === "OVERLOADED" || retryAfterMs !== undefined;
      if (retries !== undefined || !isBusy) failures++;
      const wait = (retryAfterMs ?? 0) + Math.min(50 * 2 ** attempt, 2000) * (0.75 + Math.random() / 2);
      const isPassing = ["OVERLOADED", "UNAVAILABLE"].includes(error.reason);
      if (!isPassing || failures > (retries ?? 6) || Date.now() + wait >= deadline) throw error;
      await pause(wait, controller.signal);
    }
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

async function once(
  fetcher: NonNullable<ClientOptions["fetch"]>,
  url: string,
  init: RequestInit,
): Promise<string | { error: GipfError; retryAfterMs?: number | undefined }> {
  try {
    const response = await fetcher(url, init);
    const text = await response.text();
    const isPage = response.headers.get("Content-Type")?.includes("html"); // such as a gateway's login
    if (response.ok && !isPage) return text;
    const error = refusal(text) ?? proxysError(response, text);
    // fetch follows a redirect by itself, and after 301 or 302 a POST arrives as an empty GET.
    const target = response.redirected ? response.url : response.headers.get("Location");
    if (target) error.message += ` (redirected to ${target.split("?")[0]})`;
    return { error, retryAfterMs: retryAfterMs(response) };
  } catch (failure) {
    return { error: new GipfError("UNAVAILABLE", `cannot reach ${url.split("?")[0]}: ${String(failure)}`) };
  }
}

/** Undefined unless it is the service's own. */
function refusal(text: string): GipfError | undefined {
  try {
    const { message, details } = (JSON.parse(text) as ErrorResponse).error;
    return details[0]?.domain === "gipf.v1" ? new GipfError(details[0].reason, message, details[0].metadata) : undefined;
  } catch {
    return undefined;
  }
}

function proxysError({ ok, status, headers }: Response, text: string): GipfError {
  const limit = TOO_LARGE[status];
  if (limit) return new GipfError("LIMIT_EXCEEDED", "the request is too large", { limit });
  const said = headers.get("Content-Type")?.includes("json") ? `: ${text.slice(0, 200)}` : "";
  const message = ok ? "the answer is a web page, and not the referee's" : `HTTP status ${status}${said}`;
  return new GipfError(PASSING.includes(status) ? "UNAVAILABLE" : "UNKNOWN", message);
}

/** Undefined unless the answer says that somebody is busy. The header holds seconds or a date. */
function retryAfterMs({ status, headers }: Response): number | undefined {
  const given = headers.get("Retry-After") ?? "";
  const ms = /^\d+$/.test(given) ? 1000 * Number(given) : Date.parse(given) - Date.now();
  if (!Number.isNaN(ms)) return Math.max(ms, 0);
  return status === 429 ? 0 : undefined;
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal.addEventListener("abort", end);
  });
}
