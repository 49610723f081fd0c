// A game as the fragment of a URL. A link that begins with `v` must end in `whole`, so that a cut shows.

/** @type {Record<string, Player>} */
export const PLAYERS = { first: "PLAYER_FIRST", second: "PLAYER_SECOND" };
export const SEATS = /** @type {Seat[]} */ (Object.keys(PLAYERS));
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
export const USUAL_LEVEL = 2;

/** What mail and chat programs leave on a link. A position may end in a hyphen. */
const TRACKING = /\?\w+=.*/s;
const PUNCTUATION = /[^\p{L}\p{N}-]{1,20}$/u;
/** Where a link was cut, this may be the start of another move: e1 of e10. */
const LAST_WORD = /(^|[&+])[^&+]*$/;

/** The moves come last, so that a link which is cut short loses the least. @param {Link} link */
export function writeLink({ start: { options = {}, ...start }, tags = {}, ending, moves, ...link }) {
  const fields = [
    ...Object.entries({ v: 2, ...start }),
    ...Object.entries(options).map(([name, value]) => [`option.${name}`, value]),
    ...Object.entries(tags).map(([name, text]) => [`tag.${name}`, text]),
    ...Object.entries({
      computer: link.computer,
      level: link.computer && link.level,
      ending: ending?.reason,
      loser: SEATS.find((seat) => PLAYERS[seat] === ending?.loser),
      at: link.at,
      for: link.for,
      side: link.side,
      moves: moves.join(" ") || undefined,
    }),
  ];
  const given = fields.flatMap(([name, value]) => (value === undefined ? [] : [[`${name}`, `${value}`]]));
  return `#${String(new URLSearchParams(given)).replace(/%2C|%2F|%3A/g, decodeURIComponent)}&whole`;
}

/** The fields of a fragment that can be trusted, and what was wrong with its end. @param {string} fragment */
function readFields(fragment) {
  const whole = fragment.replace(/&whole[^&]*/, "");
  if (whole !== fragment) return { fields: new URLSearchParams(whole), stray: "" };
  if (/^v(=|$)/.test(fragment)) return { fields: new URLSearchParams(fragment.replace(LAST_WORD, "")), isCut: true };
  const pairs = [...new URLSearchParams(fragment.replace(TRACKING, ""))];
  const last = pairs.at(-1) ?? ["", ""];
  const [stray = ""] = last[1].match(PUNCTUATION) ?? [];
  last[1] = last[1].replace(PUNCTUATION, "");
  return { fields: new URLSearchParams(pairs), stray: stray.trim() + (fragment.match(TRACKING) ?? "") };
}

/** @param {string} fragment @returns {Link & {isCut?: boolean, stray?: string}} */
export function readLink(fragment) {
  const { fields, isCut, stray } = readFields(fragment.replace(/^#/, ""));
  const { game, variant, position, moves = "", at, ending, loser, ...more } = Object.fromEntries(fields);
  const under = (/** @type {string} */ prefix) =>
    Object.fromEntries(
      [...fields].flatMap(([name, text]) => (name.startsWith(prefix) ? [[name.slice(prefix.length), text]] : [])),
    );
  return {
    start: position ? { position } : { game, variant, options: under("option.") },
    moves: moves.match(/\S+/g) ?? [],
    at: /^\d+$/.test(at) ? Number(at) : undefined,
    ending: ending && !isCut ? { reason: ending, loser: PLAYERS[loser] ?? "PLAYER_UNSPECIFIED" } : undefined,
    tags: under("tag."),
    computer: SEATS.find((seat) => seat === more.computer),
    level: LEVELS.find((level) => level === Number(more.level)),
    for: more.for,
    side: more.side,
    isCut,
    stray,
  };
}

/** The same game, as far as that move and with nothing that tells of a result. @param {Link} link @param {number} count @returns {Link} */
export function cutAt(link, count) {
  const tags = Object.fromEntries(Object.entries(link.tags ?? {}).filter(([name]) => name !== "result"));
  return { ...link, moves: link.moves.slice(0, count), tags, at: undefined, ending: undefined, record: undefined };
}

/** The game that waits for this side game. @param {Link} side @returns {Link} */
export function mainOf(side) {
  const main = readLink(side.for ?? "");
  return { ...cutAt(main, main.at ?? Infinity), record: side.forRecord };
}
