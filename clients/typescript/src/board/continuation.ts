// What has happened between two states of a match, for a board that was only given the later one.

import type { GipfClient } from "../client.js";
import type { Played, PlayResponse } from "../messages.js";

const MOST_SHOWN = 8;

/** The moves that `later` adds, or undefined if it does not go on from `earlier`. Each clock has its own times. */
export function addedMoves(earlier: PlayResponse, later: PlayResponse): string[] | undefined {
  const made = ({ moves, movers }: PlayResponse) => moves.filter((_, index) => movers[index] !== "PLAYER_UNSPECIFIED");
  const [old, all] = [made(earlier), made(later)];
  const rules = ({ state }: PlayResponse) => `${state.game} ${state.variant}`;
  const goesOn = rules(earlier) === rules(later) && old.every((move, index) => move === all[index]);
  return goesOn ? all.slice(old.length) : undefined;
}

/** The words and effects of those moves. They only adorn the later state, so a failure gives none. */
export async function retell(
  client: GipfClient,
  position: string,
  moves: string[],
  language: string,
  signal: AbortSignal,
): Promise<Played[]> {
  const played: Played[] = [];
  try {
    for (const move of moves.length > MOST_SHOWN ? [] : moves) {
      const reply = await client.play({ position, move, language, view: "VIEW_BASIC" }, { signal });
      played.push(reply.played[0]!);
      position = reply.state.position;
    }
    return played;
  } catch {
    return [];
  }
}
