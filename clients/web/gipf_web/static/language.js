// The page's own words. They are in the same catalogues as the games' words, with the English as the key.

import { control, offer } from "./dom.js";

const CHOSEN = "gipf-language";

/** @type {Record<string, string>} */
let catalogue = {};

/** @param {string} english @param {Record<string, string | number>} values for each `{name}` in it */
export const translate = (english, values = {}) =>
  (catalogue[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** The service picks among regions and scripts. @param {string} tag */
const stem = (tag) => tag.split("-")[0];

/** Takes the language that was chosen here before, or else the browser's first that we have. Gives the games in it.
 * @param {import("../gipf-board.js").GipfClient} client */
export async function chooseLanguage(client) {
  const chosen = new URLSearchParams(location.search).get("language") ?? stored(() => localStorage.getItem(CHOSEN));
  const wanted = chosen ? [chosen] : navigator.languages;
  let list = await client.listGames({ language: wanted[0] }).catch(async (error) => {
    await speak(stem(wanted[0] ?? "")); // for telling of the failure
    throw error;
  });
  const known = wanted.find((tag) => list.languages.some((language) => stem(tag) === stem(language)));
  if (known && known !== wanted[0]) list = await client.listGames({ language: known });
  await speak(list.language);
  showSwitch(list.languages, list.language);
  return list.games;
}

/** Browsers can forbid storage. @param {() => string | null | void} use */
function stored(use) {
  try {
    return use() ?? null;
  } catch {
    return null;
  }
}

/** Without its catalogue the page stays English. @param {string} language */
async function speak(language) {
  const words = fetch(`static/words/${encodeURIComponent(language)}.json`).then((reply) => reply.ok && reply.json());
  const found = await words.catch(() => false);
  if (!found) return;
  [catalogue, document.documentElement.lang] = [found, language];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) node.nodeValue = catalogue[node.nodeValue ?? ""] ?? node.nodeValue;
  for (const name of ["aria-label", "placeholder"])
    for (const element of document.querySelectorAll(`[${name}]`)) {
      const english = element.getAttribute(name) ?? "";
      element.setAttribute(name, translate(english));
    }
}

/** The game is in the link, so the page can simply start again. @param {string[]} languages @param {string} current */
function showSwitch(languages, current) {
  const nameOf = (/** @type {string} */ tag) => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  const select = control("language");
  offer(
    select,
    languages.map((tag) => [tag, nameOf(tag)]),
    current,
  );
  select.onchange = () => {
    const kept = stored(() => (localStorage.setItem(CHOSEN, select.value), "yes"));
    const query = kept ? "" : `?language=${select.value}`;
    history.replaceState(history.state, "", location.pathname + query + location.hash);
    location.reload();
  };
}
