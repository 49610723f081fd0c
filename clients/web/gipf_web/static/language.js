// The page's own words. They are in the same catalogues as the games' words, with the English as the key.

import * as api from "./api.js";
import { control, make } from "./dom.js";

const CHOSEN = "gipf-language";

/** @type {Record<string, string>} */
let catalogue = {};

/** @param {string} english @param {Record<string, string | number>} values for each `{name}` in it */
export const translate = (english, values = {}) =>
  (catalogue[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** The service picks among regions and scripts. @param {string} tag */
const stem = (tag) => tag.split("-")[0];

/** Takes the language that was chosen here before, or else the browser's first that we have. Gives the games in it. */
export async function chooseLanguage() {
  const chosen = new URLSearchParams(location.search).get("language") ?? stored(() => localStorage.getItem(CHOSEN));
  const wanted = chosen ? [chosen] : navigator.languages;
  let list = await api.listGames(wanted[0] ?? "");
  const known = wanted.find((tag) => list.languages.some((language) => stem(tag) === stem(language)));
  if (known && known !== wanted[0]) list = await api.listGames(known);
  catalogue = await api.call(`static/words/${list.language}.json`);
  document.documentElement.lang = list.language;
  translatePage();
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

function translatePage() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) node.nodeValue = catalogue[node.nodeValue ?? ""] ?? node.nodeValue;
  for (const name of ["aria-label", "placeholder"])
    for (const { attributes } of document.querySelectorAll(`[${name}]`)) {
      const attribute = /** @type {Attr} */ (attributes.getNamedItem(name));
      attribute.value = translate(attribute.value);
    }
}

/** The game is in the link, so the page can simply start again. @param {string[]} languages @param {string} current */
function showSwitch(languages, current) {
  const nameOf = (/** @type {string} */ tag) => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  const select = control("language");
  select.replaceChildren(
    ...languages.map((value) => make("option", { value, selected: value === current }, nameOf(value))),
  );
  select.onchange = () => {
    const kept = stored(() => (localStorage.setItem(CHOSEN, select.value), "yes"));
    history.replaceState(
      history.state,
      "",
      `${location.pathname}${kept ? "" : `?language=${select.value}`}${location.hash}`,
    );
    location.reload();
  };
}
