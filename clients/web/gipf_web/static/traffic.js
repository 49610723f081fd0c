// The panel that shows the last call and its answer.

import { byId } from "./dom.js";

/** One word for a POSIX shell. @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {URL} url @param {string} [body] */
export const curl = (url, body) => `curl ${quoted(url.href)}${body ? ` -d ${quoted(body)}` : ""}`;

/** A `fetch` that shows what was posted. @param {string} address @param {RequestInit} init */
export async function watchedFetch(address, init) {
  const [url, began] = [new URL(address), performance.now()];
  const response = await fetch(url, init);
  const answer =
    init.body &&
    (await response
      .clone()
      .json()
      .catch(() => undefined));
  if (!answer) return response;
  if (answer.picture) answer.picture = { ...answer.picture, svg: "…", points: "…" };
  byId("call").textContent = `POST ${url.pathname} · ${response.status} · ${Math.round(performance.now() - began)} ms`;
  byId("curl").textContent = curl(url, `${init.body}`);
  byId("answer").textContent = JSON.stringify(answer, null, 2);
  return response;
}
