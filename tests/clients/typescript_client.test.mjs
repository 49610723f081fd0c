// Runs outside the checkout, against the packed client and a real server.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import test from "node:test";

import { GipfClient, GipfError, Taps } from "gipf-client";

const client = new GipfClient(`${process.env.SERVER}/`);
const { position } = (await client.newGame({ game: "yinsh" })).state;

test("taps make the same moves with and without details, in every game", async () => {
  for (const { id } of (await client.listGames()).games) {
    let { state } = await client.newGame({ game: id, seed: 1, details: true });
    for (let turn = 0; turn < 70 && state.legalMoves.length; turn++) {
      const offline = new Taps(new GipfClient("", { fetch: assert.fail, retries: 0 }), state);
      const online = new Taps(client, { ...state, moves: [] });
      assert.equal(await online.tap("nowhere"), undefined);
      let move;
      while (!move) {
        assert.deepEqual(offline.nextSteps, online.nextSteps);
        const step = online.nextSteps[(turn * 7 + 3) % online.nextSteps.length];
        move = await online.tap(step);
        assert.equal(await offline.tap(step), move);
      }
      ({ state } = await client.apply({ position: state.position, move, details: true }));
    }
  }
});

test("quick taps keep their order, and one can be taken back", async () => {
  const taps = new Taps(client, (await client.newGame({ game: "zertz", view: "VIEW_BOARD" })).state);
  assert.deepEqual(await Promise.all(["white", "d4", "a1"].map((s) => taps.tap(s))), [undefined, undefined, "Wd4,a1"]);
  await taps.undo();
  assert.deepEqual(taps.steps, ["white", "d4"]);
  await Promise.all([taps.tap("a3"), taps.undo()]);
  assert.equal(await taps.tap("a2"), "Wd4,a2");
});

test("a wrong tap is explained, a drag is followed, and each tap has a prompt", async () => {
  const taps = new Taps(client, (await client.newGame({ game: "gipf", details: true })).state);
  const wrong = { rule: "steps-begin-move", cause: "enter-at-edge", points: "e5", move: "e5" };
  await assert.rejects(taps.attempt("e5"), { reason: "ILLEGAL_MOVE", metadata: wrong });
  assert.deepEqual([taps.steps, taps.prompt], [[], "push"]);
  assert.deepEqual([await taps.attempt("a1"), taps.prompt], [undefined, "push-direction"]);
  await taps.undo();
  assert.equal(await taps.attempt("a2", "b3"), "b3");
});

test("the kind of piece can be tapped after a drag", async () => {
  const { state } = await client.newGame({ game: "gipf-potentials", details: true });
  const taps = new Taps(client, state);
  assert.deepEqual([await taps.attempt("a3", "b3"), taps.prompt], [undefined, "choose-or-forfeit"]);
  assert.equal(await taps.tap("loaded-zertz"), "Zb3");
});

test("every other call", async () => {
  assert.equal((await client.getGame({ game: "ZÈRTZ", variant: "rings 48" })).board.points.length, 48);
  assert.equal((await client.getStatus({ position })).phase, "place");
  const { state } = await client.getState({ position });
  assert.deepEqual((await client.compose({ state })).state, state);
  assert.deepEqual((await client.replay({ position, moves: ["E 5"] })).moves, ["e5"]);
  assert.equal((await client.listGames({ language: "de-AT", timeoutMs: 9000 })).language, "de");
  assert.equal((await client.getGame({ game: "yinsh", language: "de" })).players[0].name, "Weiß");
  assert.match((await client.render({ position, language: "de" })).svg, /Weiß ist am Zug/);
  assert.equal((await client.apply({ position, steps: ["e5"] })).turnEnded, true);
  assert.equal((await client.suggest({ position, level: 1, seed: 7, count: 2 })).candidates.length, 2);
  assert.equal((await client.perft({ position, depth: 2 })).nodes, "7140");
  assert.match((await client.render({ position, highlight: ["e5", "f6"] })).svg, /data-point="e5"/);
  const { svg } = await client.render({ position, arrows: ["e5-e8", "a2-b2"], rotation: 90, boardOnly: true });
  assert.match(svg, /data-arrow="e5-e8".*data-arrow="a2-b2"/);
  assert.doesNotMatch(svg, /data-part="heading"/);
});

test("a batch of any size, with refusals in their places", async () => {
  const calls = Array.from({ length: 1200 }, (_, i) => ({ apply: { position, move: i % 100 ? "e5" : "pass" } }));
  calls.push(...Array(70).fill({ newGame: { game: "punct", view: "VIEW_MOVES" } }));
  const { results } = await client.batch({ calls });
  assert.deepEqual(
    results.map((result) => result.error?.details[0].reason ?? Object.keys(result)[0]),
    calls.map((call) => (call.apply?.move === "pass" ? "ILLEGAL_MOVE" : Object.keys(call)[0])),
  );
});

test("errors", async () => {
  const sizes = await client.batch({ calls: [position, "x".repeat(2 ** 21), position].map((p) => ({ getStatus: { position: p } })) });
  assert.deepEqual(sizes.results.map((result) => result.error?.code), [undefined, 413, undefined]);
  await assert.rejects(client.getGame({ game: "" }), { reason: "MALFORMED_REQUEST" });
  const illegal = { reason: "ILLEGAL_MOVE", metadata: { rule: "place-first", points: "", move: "pass" } };
  await assert.rejects(client.apply({ position, move: "pass" }), illegal);
  await assert.rejects(client.getState({ position: "x" }), GipfError);
  await assert.rejects(client.render({ position: "x".repeat(50_000) }), { reason: "LIMIT_EXCEEDED" });
  await assert.rejects(client.perft({ position, depth: 9 }, { timeoutMs: 20 }), { reason: "DEADLINE_EXCEEDED" });
  await assert.rejects(client.listGames({ signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("broken connections and a busy proxy are retried, up to a point", async (context) => {
  let seen = 0;
  const flaky = createServer((request, response) => {
    if (++seen % 3 === 1) request.socket.destroy();
    else response.writeHead(seen % 3 ? 502 : 200).end('{"version": "mock"}');
  });
  await new Promise((resolve) => flaky.listen(0, "127.0.0.1", resolve));
  context.after(() => flaky.close().closeAllConnections());
  const url = `http://127.0.0.1:${flaky.address().port}`;
  assert.equal((await new GipfClient(url).listGames()).version, "mock");
  await assert.rejects(new GipfClient(url, { retries: 1 }).listGames(), { reason: "UNAVAILABLE" });
});

test("a redirect is named", async (context) => {
  const moved = createServer(({ url }, response) => response.writeHead(301, { Location: process.env.SERVER + url }).end());
  await new Promise((resolve) => moved.listen(0, "127.0.0.1", resolve));
  context.after(() => moved.close().closeAllConnections());
  const call = new GipfClient(`http://127.0.0.1:${moved.address().port}`).apply({ position, move: "e5" });
  await assert.rejects(call, ({ message }) => message.includes(`redirected to ${process.env.SERVER}/v1/apply`));
});

test("it can be required too", async () => {
  const required = createRequire(import.meta.url)("gipf-client");
  assert.equal((await new required.GipfClient(process.env.SERVER).getStatus({ position })).phase, "place");
});
