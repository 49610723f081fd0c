// The REST calls. Their paths are relative, so the page also works under a path prefix.

import { showExchange } from "./traffic.js";

const PATIENCE_MS = 15_000;

/** The service's answer when it will not do something. Its message is written for people, in English. */
export class Refusal extends Error {
  /** @param {{message: string, details: {reason: string, metadata: Record<string, string>}[]}} error */
  constructor({ message, details: [{ reason, metadata }] }) {
    super(message);
    this.reason = reason;
    this.metadata = metadata;
  }
}

/** @type {Set<AbortController>} */
const underWay = new Set();

/** Gives up all calls that are under way. */
export const abandon = () => underWay.forEach((controller) => controller.abort());

/**
 * Throws a Refusal if the request is wrong, and any other error if trying again might help.
 * @param {string} path
 * @param {object} [request] posted as JSON, if there is one
 */
export async function call(path, request, controller = new AbortController()) {
  const [url, began] = [new URL(path, location.href), performance.now()];
  const [method, body] = request ? ["POST", JSON.stringify(request)] : ["GET", undefined];
  const timer = setTimeout(() => controller.abort(new Error(`${PATIENCE_MS / 1000} s`)), PATIENCE_MS);
  underWay.add(controller);
  try {
    const response = await fetch(url, { method, body, signal: controller.signal });
    const [answer, { status }] = [await response.text(), response];
    const isJson = response.headers.get("Content-Type") === "application/json";
    if (isJson && path.startsWith("v1/")) showExchange({ method, url, body, answer, status, began });
    if (response.ok) return isJson ? JSON.parse(answer) : answer;
    const error = isJson && status < 500 && JSON.parse(answer)?.error; // a gateway's JSON has another form
    throw error?.details?.[0]?.domain === "gipf.v1" ? new Refusal(error) : new Error(`HTTP ${status}`);
  } finally {
    clearTimeout(timer);
    underWay.delete(controller);
  }
}

// This view has the first taps but no list of moves, which can run to thousands.
const view = "VIEW_BOARD";

/** @param {Record<string, string>} fields */
const query = (fields) => new URLSearchParams({ language: document.documentElement.lang, ...fields });

/** @type {(language: string) => Promise<{games: Game[], language: string, languages: string[]}>} */
export const listGames = (language) => call(`v1/games?${query({ language })}`);

/** @type {(of: State) => Promise<Description>} */
export const getGame = ({ game, variant }) => call(`v1/games/${game}?${query({ variant })}`);

/** @type {(start: Start) => Promise<{state: State, options: Options}>} */
export const newGame = (start) => call("v1/new", { ...start, view });

/** @type {(position: string) => Promise<{state: State}>} */
export const getState = (position) => call("v1/state", { position, view });

/** @type {(position: string, details?: boolean) => Promise<{legalMoves: string[], moves: Move[]}>} */
export const listLegalMoves = (position, details) => call("v1/legal-moves", { position, details });

/** @type {(position: string, steps: string[]) => Promise<{nextSteps: string[], move: string, prompt: string}>} */
export const follow = (position, steps) => call("v1/legal-moves", { position, steps, limit: 5 });

/** @type {(position: string, move: string, player?: Player) => Promise<Applied>} */
export const apply = (position, move, player) => call("v1/apply", { position, move, player, view });

/** @type {(request: object) => Promise<Replayed>} */
export const replay = (request) => call("v1/replay", request);

/** @type {(request: object, controller?: AbortController) => Promise<Suggested>} */
export const suggest = (request, controller) => call("v1/suggest", request, controller);

/** @type {(position: string, highlight: string[]) => Promise<string>} */
export const render = (position, highlight) =>
  call(`v1/render.svg?${query({ position, highlight: highlight.join() })}`);
