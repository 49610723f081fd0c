// Handing the game to the visitor: to the clipboard, as a file, or as HTML.

import { byId, make } from "./dom.js";
import { translate } from "./language.js";
import { link, table } from "./table.js";

/** Browsers offer the clipboard only on secure origins. @param {HTMLElement} button @param {string} text */
export async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
    button.dataset.done = translate("Copied");
    setTimeout(() => delete button.dataset.done, 1200);
  } catch {
    prompt(translate("Copy this:"), text);
  }
}

export function download() {
  const href = URL.createObjectURL(new Blob([table.board.match], { type: "text/plain" }));
  make("a", { href, download: `${table.game.id}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The position on show, and the two lines that put it on another page. None of the values needs escaping. */
export function showSharing() {
  const [{ game, board }, { start, moves, computer, level }] = [table, link()];
  const position = board.reply?.state.position ?? "";
  const hasOptions = game.options.some(
    ({ id, values, defaultValue }) => values.length && (start.options?.[id] ?? defaultValue) !== defaultValue,
  );
  const what = start.position || moves.length || hasOptions ? { position } : { game: game.id, variant: game.variant };
  const attributes = Object.entries({ ...what, ...(computer && { computer, level }) }).map(
    ([name, value]) => `${name}="${value}"`,
  );
  const script = `<script type="module" src="${new URL("gipf-board.js", location.href)}"></script>`;
  byId("position").textContent = position;
  byId("html").textContent = `${script}\n<gipf-board ${attributes.join(" ")} controls></gipf-board>`;
}
