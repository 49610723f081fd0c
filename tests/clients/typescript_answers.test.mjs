// Canned answers only: Node's fetch sets timers of its own, even after a call, which a test here would replace.
import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import test from "node:test";

import { GipfClient } from "gipf-client";

const answering = (answers, options) => new GipfClient("", { fetch: async () => answers.shift(), ...options });
const json = (body, status, headers) => Response.json(body, { status, headers });

test("a busy service is asked until the deadline, and not before Retry-After", async (context) => {
  const [pauses, later] = [[], setTimeout];
  context.mock.method(globalThis, "setTimeout", (then, ms) => (ms < 30_000 ? later(then, 0, pauses.push(ms)) : later(then, ms)));
  const error = { message: "busy", details: [{ reason: "OVERLOADED", domain: "gipf.v1" }] };
  const busy = () => Array.from({ length: 12 }, (_, i) => (i % 2 ? json({ error }, 503) : json({}, 429)));
  const answers = [json({}, 429, { "Retry-After": "7" }), ...busy(), json({}, 502), json({ version: "mock" }, 200)];
  assert.equal((await answering(answers).listGames()).version, "mock");
  assert.equal(Math.floor(pauses[0] / 1000), 7);
  await assert.rejects(answering(busy(), { retries: 1 }).listGames(), { reason: "OVERLOADED" });
  const tooLate = json({}, 429, { "Retry-After": new Date(Date.now() + 60_000).toUTCString() });
  await assert.rejects(answering([tooLate]).listGames(), { reason: "UNAVAILABLE", message: /429/ });
});

test("retries leave no listeners behind, of which Node would warn", async () => {
  const listeners = [];
  const fetch = async (_, { signal }) => json({}, listeners.push(getEventListeners(signal, "abort").length) < 3 ? 429 : 200);
  await new GipfClient("", { fetch }).listGames();
  assert.deepEqual(listeners, [0, 0, 0]);
});

test("what a gateway answers is named, and not taken for the service's", async () => {
  for (const error of ["no key", { message: "no key", details: "none" }, { message: "no key", details: [{ reason: "X" }] }])
    await assert.rejects(answering([json({ error }, 403)]).listGames(), { reason: "UNKNOWN", message: /403: .*no key/ });
  const login = new Response("<html>", { headers: { "Content-Type": "text/html" } });
  await assert.rejects(answering([login]).listGames(), { reason: "UNKNOWN", message: /web page/ });
});
