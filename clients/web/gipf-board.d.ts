// What the server's /gipf-board.js exports, and the page's own types.

import type { GipfBoard } from "../typescript/src/board/element.js";
import type * as m from "../typescript/src/messages.js";

export * from "../typescript/src/board/served.js";

declare global {
  type Board = GipfBoard;
  type Reply = m.PlayResponse;
  type Player = m.Player;
  type Game = m.Game;
  type Description = m.GetGameResponse;
  type Reviewed = m.ReviewedMove;
  type Seat = "first" | "second";
  type Start = { position?: string; game?: string; variant?: string; options?: Record<string, string> };

  /** The fields of a link. docs/playground.md describes them. */
  interface Link {
    start: Start;
    moves: string[];
    at?: number;
    ending?: m.Ending;
    tags?: Record<string, string>;
    computer?: Seat;
    level?: number;
    for?: string;
    side?: string;
    /** In place of the moves, the ending and the tags. It is never written into a link. */
    record?: string;
    /** The same for the game in `for`. */
    forRecord?: string;
  }

  /** A game, with all that the page needs beside the board. */
  interface Opened {
    link: Link & { record: string };
    game: Description;
    /** What is wrong with its link. */
    damage: string;
    /** In a side game: what waits for its result, the main game's name for the challenged player, and its record. */
    challenge?: m.SideGame & { name: string; record: string };
  }

  /** The game on the page. `live` is the last reply that showed the present. */
  interface Table extends Opened {
    board: Board;
    live: Reply;
    /** The reviewed move that the board shows beside the better one. */
    compared?: Reviewed;
  }

  // The parts of the OpenAPI document that the reference shows.

  interface Schema {
    $ref?: string;
    type?: string;
    format?: string;
    description?: string;
    items?: Schema;
    examples?: object[];
    additionalProperties?: Schema | boolean;
    properties?: Record<string, Schema>;
  }

  type Parameter = { name: string; in: string; description: string; schema: Schema; example?: string };
  type Content = { content?: Record<string, { schema: Schema }> };

  interface Operation {
    operationId: string;
    summary: string;
    parameters?: Parameter[];
    requestBody?: Content;
    responses: Record<string, Content>;
  }

  interface OpenApi {
    info: { description: string };
    paths: Record<string, Record<string, Operation>>;
    components: { schemas: Record<string, Schema> };
  }
}
