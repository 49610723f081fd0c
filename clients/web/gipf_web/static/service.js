// The client, and what the page says when a call fails.

import { GipfClient, GipfError } from "../gipf-board.js";
import { byId, make } from "./dom.js";
import { translate } from "./language.js";
import { watchedFetch } from "./traffic.js";

export const client = new GipfClient(new URL(".", location.href).href, { timeoutMs: 15_000, fetch: watchedFetch });

let underWay = 0;

/** @param {unknown} error @returns {error is GipfError} */
export const isRefusal = (error) => error instanceof GipfError && error.isRefusal;

/** The service gives its reasons in English only. @param {string} sentence @param {GipfError} refusal */
export function because(sentence, { message, metadata: { line, index } }) {
  if (document.documentElement.lang === "en") return `${sentence} (${message})`;
  if (line) return `${sentence} ${translate("See line {line}.", { line })}`;
  return index ? `${sentence} ${translate("See move {number}.", { number: Number(index) + 1 })}` : sentence;
}

/** @param {string} text @param {() => unknown} [retry] */
export function say(text, retry, place = byId("notice")) {
  const again = retry ? [make("button", { type: "button", onclick: retry }, translate("Try again"))] : [];
  place.replaceChildren(...(text ? [text, ...again] : []));
  if (text) place.scrollIntoView({ block: "nearest" });
}

/** Does what the visitor asked for, and tells in `place` if it fails. @param {() => unknown} action */
export async function attempt(action, place = byId("notice"), refused = translate("That is not possible.")) {
  for (const notice of document.querySelectorAll(".notice")) notice.replaceChildren();
  byId("page").ariaBusy = String(++underWay > 0);
  try {
    await action();
  } catch (error) {
    const again = () => attempt(action, place, refused);
    if (isRefusal(error)) say(because(refused, error), undefined, place);
    else say(translate("The service did not answer, so nothing has changed."), again, place);
    if (!(error instanceof GipfError)) throw error;
  } finally {
    byId("page").ariaBusy = String(--underWay > 0);
  }
}
