// From a link or pasted text to a game that the board can be given.

import { translate } from "./language.js";
import { cutAt, mainOf, readLink } from "./link.js";
import { because, client, isRefusal } from "./service.js";

/** @param {Link} link */
async function replay({ start, moves, ending, tags, record }) {
  if (record) return client.replay({ ...start, record });
  // Only NewGame draws a random set-up.
  const { options } = start.position || moves.length ? start : await client.newGame({ game: "", ...start });
  return client.replay({ ...start, options, moves, ending, tags });
}

/** @param {Link} link @returns {Promise<Opened>} */
export async function opened(link) {
  const { record, moves, ending, tags, options, states } = await replay(link);
  const [{ game: id, variant, position }] = states;
  const [game, usual, challenge] = await Promise.all([
    describe(states[0]),
    client.newGame({ game: id, variant, options, view: "VIEW_BASIC" }),
    link.for ? challengeIn(mainOf(link)) : undefined,
  ]);
  const start = usual.state.position === position ? { game: id, variant, options } : { position };
  return { link: { ...link, start, moves, ending, tags, record }, game, challenge, damage: "" };
}

/** @param {{game: string, variant: string}} state */
const describe = ({ game, variant }) => client.getGame({ game, variant, language: document.documentElement.lang });

/** @param {Link} main */
async function challengeIn(main) {
  try {
    const { states, record } = await replay(main);
    const state = states.at(-1);
    if (!state?.sideGame) return undefined;
    const { name = "" } = (await describe(state)).players.find(({ player }) => player === state.sideGame?.player) ?? {};
    return { ...state.sideGame, name, record };
  } catch (error) {
    if (isRefusal(error)) return undefined; // the side game can be played all the same
    throw error;
  }
}

/** As much of a link as can be used. @param {Link} link @param {Link} usual @returns {Promise<Opened>} */
async function salvaged(link, usual) {
  try {
    return await opened(link);
  } catch (error) {
    if (!isRefusal(error) || link === usual) throw error;
    const { index, field } = error.metadata;
    const isNote = field === "ending" || field === "tags";
    const rest = index ? cutAt(link, Number(index)) : isNote ? { ...link, [field]: undefined } : usual;
    return { ...(await salvaged(rest, usual)), damage: because(translate("This link is damaged."), error) };
  }
}

/** @param {string} fragment @param {string} game for a link that names none
 * @param {Partial<Link> | null} kept in the history: the records, whose comments a link does not hold */
export async function fromFragment(fragment, game, kept) {
  const { isCut, stray, ...link } = readLink(fragment);
  const start = link.start.position || link.start.game ? link.start : { ...link.start, game };
  const { record, forRecord } = kept ?? {};
  const found = await salvaged({ ...link, start, record, forRecord }, { start: { game }, moves: [] });
  if (isCut) found.damage = translate("This link was cut short, so the end of its game may be missing.");
  if (stray) found.damage ||= translate("The link ended in “{stray}”, which was left out.", { stray });
  return found;
}

/** @param {string} text a position or a record @param {Start} usual for moves that do not tell their game */
export async function fromText(text, usual) {
  const [, position] = text.match(/^(?:"position": ?)?["'`“]?([^\s:"]+:\d+:[^\s"'`”]+)(?:["'`”],?)?$/) ?? [];
  if (position) return opened({ start: { position }, moves: [] });
  // The service refuses a start that contradicts the record, so `usual` is offered only at a second try.
  return opened({ start: {}, moves: [], record: text }).catch((error) => {
    if (!isRefusal(error) || error.reason !== "INVALID_RECORD") throw error;
    return opened({ start: usual, moves: [], record: text }).catch((second) => {
      throw isRefusal(second) && second.metadata.kind === "contradiction" ? error : second;
    });
  });
}
