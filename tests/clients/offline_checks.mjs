// What is asked of `gipf-client/offline`, alike in Node and in a browser.

/** The exchanges to which it answers otherwise than the server did. */
export async function differences(offline, exchanges) {
  const found = [];
  for (const { verb, path, body, status, type, text } of exchanges) {
    const response = await offline(`http://offline${path}`, { method: verb, body });
    const got = [response.status, response.headers.get("Content-Type"), await response.text()];
    if (JSON.stringify(got) !== JSON.stringify([status, type, text])) found.push({ path, body, got, text });
  }
  return found;
}

/** How calls end that are given up, and how the wait for the next one compares with a call that runs on. */
export async function stopping(client) {
  const { position } = (await client.newGame({ game: "yinsh" })).state;
  const reasonOf = (call) => call.then(() => "answered", (error) => error.reason ?? error.name);
  const long = (options) => reasonOf(client.batch({ calls: [{ suggest: { position, level: 8 } }] }, options));
  const timed = async (work) => {
    const began = performance.now();
    return [await work(), performance.now() - began];
  };
  const [whole, wholeMs] = await timed(long);
  const giveUp = async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 20);
    const calls = [long({ signal: controller.signal }), long({ timeoutMs: 10 }), long({ timeoutMs: 60 })];
    return [...(await Promise.all(calls)), (await client.getStatus({ position })).phase];
  };
  // A busy machine can hold up any one try, but work that ran on would slow them all.
  const tries = [await timed(giveUp), await timed(giveUp), await timed(giveUp)];
  const [[stopped]] = tries;
  return { reasons: [whole, ...stopped], workWasCut: tries.some(([, ms]) => ms < wholeMs / 2) };
}
