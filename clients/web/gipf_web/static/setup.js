// Choosing a game, its variant, its options and the opponent; and the dialog that explains the game.

import { byId, control, make, offer } from "./dom.js";
import { translate } from "./language.js";
import { LEVELS, SEATS } from "./link.js";
import { table } from "./table.js";

/** @param {Game[]} games */
export function showGames(games) {
  const tabs = games.map(({ id, title, summary }) => make("a", { href: `#game=${id}`, title: summary }, title));
  byId("games").replaceChildren(...tabs);
  offer(
    byId("game"),
    games.map(({ id, title }) => [id, title]),
  );
}

/** Each game's link keeps the opponent. */
export function showChosen() {
  const { game, board } = table;
  const select = /** @type {HTMLSelectElement} */ (byId("game"));
  select.value = game.id;
  [control("computer").value, control("level").value] = [board.computer, `${board.level}`];
  byId("games")
    .querySelectorAll("a")
    .forEach((tab, index) => {
      const { value, selected } = select.options[index];
      tab.hash = `game=${value}${board.computer && `&computer=${board.computer}&level=${board.level}`}`;
      tab.ariaCurrent = String(selected);
    });
}

export function showSetup() {
  const { game, link, board } = table;
  const { width = 1, height = 1 } = board.reply?.picture ?? {};
  byId("page").style.setProperty("--shape", `${width / height}`);
  document.title = `${game.title} · gipf-rules`;
  byId("page").style.setProperty("--rows", `${Math.min(Math.ceil((game.choices.length - 1) / 4), 2)}`); // of buttons
  byId("summary").textContent = game.summary;
  byId("title").textContent = game.title;
  byId("how").replaceChildren(...[game.goal, ...game.howToPlay].map((text) => make("p", {}, text)));
  offer(byId("computer"), [["", translate("nobody")], ...game.players.map(({ name }, index) => [SEATS[index], name])]);
  offer(
    byId("level"),
    LEVELS.map((level) => [`${level}`, `${level}`]),
  );
  offer(
    byId("variant"),
    game.variants.map(({ id }) => labelled(id)),
    game.variant,
  );
  showOptions(link.start.options);
}

/** @param {string} id */
const labelled = (id) => [id, table.game.words.find((word) => word.id === id)?.label ?? id];

/** Those of the chosen variant. @param {Start["options"]} chosen */
export function showOptions(chosen = chosenStart().options) {
  const [{ variants, options }, variant] = [table.game, control("variant").value];
  const fields = options
    .filter((option) => option.variants.includes(variant))
    .map(({ id: name, description, values, defaultValue }) => {
      const input = values.length
        ? offer(make("select", { name }), values.map(labelled), chosen?.[name] ?? defaultValue)
        : make("input", { name, placeholder: translate("at random"), spellcheck: false });
      return make("label", {}, make("b", {}, labelled(name)[1]), input, make("small", {}, description));
    });
  byId("options").replaceChildren(...fields);
  byId("about-variant").textContent = variants.find(({ id }) => id === variant)?.description ?? "";
}

/** @returns {Start} */
export function chosenStart() {
  const filled = [...new FormData(/** @type {HTMLFormElement} */ (byId("setup")))].filter(([, value]) => value);
  const { variant, ...options } = /** @type {Record<string, string>} */ (Object.fromEntries(filled));
  return { game: table.game.id, variant, options };
}
