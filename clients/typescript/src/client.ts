import { GipfError } from "./error.js";
import { type CallOptions, type ClientOptions, send } from "./http.js";
import type * as m from "./messages.js";

const MOST_CALLS = 250;

/** One method for each call of the service. A refusal rejects with a GipfError. */
export class GipfClient {
  private readonly url: string;

  constructor(
    url: string,
    private readonly options: ClientOptions = {},
  ) {
    this.url = `${url.trim().replace(/\/+$/, "")}/v1`;
  }

  play(request: m.PlayRequest, options?: CallOptions): Promise<m.PlayResponse> {
    return this.call("play", request, options);
  }

  /** Its one argument holds the request's field as well as the call's options. */
  listGames({ language, ...options }: m.ListGamesRequest & CallOptions = {}): Promise<m.ListGamesResponse> {
    return this.call(`games${query({ language })}`, undefined, options);
  }

  async getGame({ game, variant, language }: m.GetGameRequest, options?: CallOptions): Promise<m.GetGameResponse> {
    if (!game) throw new GipfError("MALFORMED_REQUEST", "game is missing", { field: "game" });
    return this.call(`games/${encodeURIComponent(game)}${query({ variant, language })}`, undefined, options);
  }

  newGame(request: m.NewGameRequest, options?: CallOptions): Promise<m.NewGameResponse> {
    return this.call("new", request, options);
  }

  getState(request: m.GetStateRequest, options?: CallOptions): Promise<m.GetStateResponse> {
    return this.call("state", request, options);
  }

  listLegalMoves(request: m.ListLegalMovesRequest, options?: CallOptions): Promise<m.ListLegalMovesResponse> {
    return this.call("legal-moves", request, options);
  }

  getStatus(request: m.GetStatusRequest, options?: CallOptions): Promise<m.GetStatusResponse> {
    return this.call("status", request, options);
  }

  apply(request: m.ApplyRequest, options?: CallOptions): Promise<m.ApplyResponse> {
    return this.call("apply", request, options);
  }

  replay(request: m.ReplayRequest, options?: CallOptions): Promise<m.ReplayResponse> {
    return this.call("replay", request, options);
  }

  compose(request: m.ComposeRequest, options?: CallOptions): Promise<m.ComposeResponse> {
    return this.call("compose", request, options);
  }

  perft(request: m.PerftRequest, options?: CallOptions): Promise<m.PerftResponse> {
    return this.call("perft", request, options);
  }

  suggest(request: m.SuggestRequest, options?: CallOptions): Promise<m.SuggestResponse> {
    return this.call("suggest", request, options);
  }

  /** All moves from `start`, page by page. `onPage` hears of those so far. */
  async review(
    request: m.ReviewRequest,
    { onPage, ...options }: CallOptions & { onPage?: (soFar: m.ReviewResponse) => void } = {},
  ): Promise<m.ReviewResponse> {
    let moves: m.ReviewedMove[] = [];
    for (let start: number | undefined = request.start ?? 0; start !== undefined; ) {
      const page: m.ReviewResponse = await this.call("review", { ...request, start }, options);
      [moves, start] = [[...moves, ...page.moves], page.nextStart];
      onPage?.({ moves });
    }
    return { moves };
  }

  async render(request: m.RenderRequest, options?: CallOptions): Promise<m.RenderResponse> {
    const { position, highlight, language, theme, rotation, arrows, boardOnly } = request;
    const url = `${this.url}/render.svg${query({ position, highlight, language, theme, rotation, arrows, boardOnly })}`;
    return { svg: await send(url, undefined, { ...this.options, ...options }) };
  }

  /** Any number of calls: they are split to fit the service's limits, and those that got BATCH_FULL go again. */
  async batch({ calls }: m.BatchRequest, options?: CallOptions): Promise<m.BatchResponse> {
    const results: m.BatchResult[] = [];
    let most = MOST_CALLS;
    while (results.length < calls.length) {
      const now = calls.slice(results.length, results.length + most);
      try {
        const answers = (await this.call<m.BatchResponse>("batch", { calls: now }, options)).results;
        const full = answers.findIndex((answer, place) => place && answer.error?.details[0]?.reason === "BATCH_FULL");
        results.push(...(full < 0 ? answers : answers.slice(0, full)));
      } catch (error) {
        if (!(error instanceof GipfError && error.reason === "LIMIT_EXCEEDED")) throw error;
        if (now.length === 1) results.push(tooLarge(error));
        most = now.length >> 1 || MOST_CALLS;
      }
    }
    return { results };
  }

  private async call<Reply>(path: string, body: unknown, options?: CallOptions): Promise<Reply> {
    const text = await send(`${this.url}/${path}`, body, { ...this.options, ...options });
    try {
      return JSON.parse(text) as Reply;
    } catch {
      throw new GipfError("UNKNOWN", `${this.url} did not answer as the referee does`);
    }
  }
}

/** Empty fields are left out. React Native has no complete URLSearchParams. */
function query(fields: Record<string, string | readonly string[] | number | boolean | undefined>): string {
  const given = Object.entries(fields).filter(([, value]) => value && String(value));
  const pairs = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
  return pairs.length ? `?${pairs.join("&")}` : "";
}

/** The result of a call that is too large to be sent even by itself. */
function tooLarge({ reason, message, metadata }: GipfError): m.BatchResult {
  const info = { "@type": "type.googleapis.com/google.rpc.ErrorInfo", domain: "gipf.v1", reason, metadata };
  return { error: { code: 413, status: "INVALID_ARGUMENT", message, details: [info] } };
}
