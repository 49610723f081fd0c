// The messages, by their names in the proto. A type that ends in `Input` is that message as it may be sent.

import type { components } from "./schema.js";

type Schemas = components["schemas"];

export type {
  ApplyRequest,
  ApplyResponse,
  BatchResponse,
  BatchResult,
  Board,
  Candidate,
  Clock,
  ClockInput,
  ComposeRequest,
  ComposeResponse,
  Counter,
  CounterChange,
  CounterInfo,
  CounterInput,
  Effect,
  EffectKind,
  Ending,
  EndingInput,
  ErrorInfo,
  FactInfo,
  Game,
  GetGameResponse,
  GetStateRequest,
  GetStateResponse,
  GetStatusRequest,
  GetStatusResponse,
  Judgement,
  Line,
  ListGamesResponse,
  ListLegalMovesRequest,
  ListLegalMovesResponse,
  Move,
  MoveEffects,
  MoveInput,
  NewGameResponse,
  Offset,
  Option,
  Outcome,
  PerftRequest,
  PerftResponse,
  Picture,
  PictureOptionsInput as PictureOptions,
  PicturePoint,
  Piece,
  PieceInput,
  PieceKind,
  Played,
  Player,
  PlayerInfo,
  PlayResponse,
  Point,
  ReplayResponse,
  ReviewedMove,
  ReviewResponse,
  Sand,
  SandInput,
  SandState,
  SideGame,
  SideGameInput,
  State,
  StateInput,
  Status,
  StatusInput,
  SuggestResponse,
  Term,
  Turn,
  UnlistedMove,
  UnlistedMoveInput,
  Variant,
  View,
} from "./schema.js";

/** The service also takes numbers where the proto's JSON has text. */
type Options = { options?: Record<string, string | number> };
export type NewGameRequest = Omit<Schemas["NewGameRequest"], "seed" | "options"> & Options & { seed?: string | number };
export type Computer = { level?: number; seed?: string | number };
export type PlayRequest = Omit<Schemas["PlayRequest"], "seed" | "options" | "computer"> &
  Options & { seed?: string | number; computer?: Computer };
export type ReplayRequest = Omit<Schemas["ReplayRequest"], "options"> & Options;
export type ReviewRequest = Omit<Schemas["ReviewRequest"], "options"> & Options;
export type SuggestRequest = Omit<Schemas["SuggestRequest"], "seed"> & { seed?: string | number };
export type BatchCall = Omit<Schemas["BatchCall"], "play" | "newGame" | "replay" | "suggest"> & {
  play?: PlayRequest;
  newGame?: NewGameRequest;
  replay?: ReplayRequest;
  suggest?: SuggestRequest;
};
export type BatchRequest = { calls: BatchCall[] };
export type ListGamesRequest = { language?: string };
export type GetGameRequest = { game: string; variant?: string; language?: string };
export type RenderRequest = { position: string } & NonNullable<PlayRequest["picture"]>;
export type RenderResponse = { svg: string };
