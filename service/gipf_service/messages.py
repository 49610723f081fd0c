# Generated from rules.proto by `make generate`. Do not edit.
"""Each message in its proto3 JSON form, with default values written out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

ErrorInfo = TypedDict(
    "ErrorInfo", {"@type": str, "domain": str, "reason": str, "metadata": Mapping[str, str]}
)

Player = Literal['PLAYER_UNSPECIFIED', 'PLAYER_FIRST', 'PLAYER_SECOND']
Outcome = Literal['OUTCOME_UNSPECIFIED', 'OUTCOME_ONGOING', 'OUTCOME_FIRST_WINS', 'OUTCOME_SECOND_WINS', 'OUTCOME_DRAW']
View = Literal['VIEW_UNSPECIFIED', 'VIEW_FULL', 'VIEW_BOARD', 'VIEW_MOVES', 'VIEW_BASIC']
SandState = Literal['SAND_STATE_UNSPECIFIED', 'SAND_STATE_WAITING', 'SAND_STATE_RUNNING', 'SAND_STATE_EMPTY']
EffectKind = Literal['EFFECT_KIND_UNSPECIFIED', 'EFFECT_KIND_PLACED', 'EFFECT_KIND_MOVED', 'EFFECT_KIND_CHANGED', 'EFFECT_KIND_REMOVED', 'EFFECT_KIND_COUNTER']
Judgement = Literal['JUDGEMENT_UNSPECIFIED', 'JUDGEMENT_INACCURACY', 'JUDGEMENT_MISTAKE', 'JUDGEMENT_BLUNDER']


class State(TypedDict):
    position: str
    game: str
    variant: str
    phase: str
    toMove: Player
    status: Status
    legalMoves: Sequence[str]
    moves: Sequence[Move]
    nextSteps: Sequence[str]
    pieces: Sequence[Piece]
    counters: Sequence[Counter]
    facts: Mapping[str, str]
    clock: NotRequired[Clock]
    sideGame: NotRequired[SideGame]
    prompt: str


class Status(TypedDict):
    outcome: Outcome
    reason: str


class Piece(TypedDict):
    point: str
    level: int
    kind: str
    owner: Player
    height: int
    contains: Sequence[str]
    otherPoints: Sequence[str]
    sand: NotRequired[Sand]


class Sand(TypedDict):
    state: SandState
    leftMs: int
    totalMs: int


class Counter(TypedDict):
    id: str
    owner: Player
    value: NotRequired[int]


class Clock(TypedDict):
    unlistedMoves: Sequence[UnlistedMove]
    nextChangeMs: NotRequired[int]
    timer: NotRequired[Sand]


class UnlistedMove(TypedDict):
    move: str
    label: str
    player: Player
    takesMs: bool


class SideGame(TypedDict):
    game: str
    variant: str
    player: Player
    wonMove: str
    lostMove: str


class Move(TypedDict):
    move: str
    kind: str
    steps: Sequence[str]
    unorderedStart: int
    unorderedCount: int
    position: str
    status: NotRequired[Status]


class Effect(TypedDict):
    kind: EffectKind
    group: int
    before: NotRequired[Piece]
    after: NotRequired[Piece]
    counter: NotRequired[CounterChange]


class CounterChange(TypedDict):
    id: str
    owner: Player
    before: int
    after: int


class Game(TypedDict):
    id: str
    title: str
    summary: str
    variants: Sequence[Variant]
    options: Sequence[Option]


class Variant(TypedDict):
    id: str
    description: str


class Option(TypedDict):
    id: str
    description: str
    variants: Sequence[str]
    values: Sequence[str]
    defaultValue: str


class Term(TypedDict):
    id: str
    label: str


class Board(TypedDict):
    points: Sequence[Point]
    lines: Sequence[Line]


class Point(TypedDict):
    name: str
    q: int
    r: int
    x: float
    y: float
    tags: Sequence[str]
    capacity: int


class Line(TypedDict):
    points: Sequence[str]


class PlayerInfo(TypedDict):
    player: Player
    name: str
    colour: str


class PieceKind(TypedDict):
    id: str
    label: str
    shape: str
    colour: str
    symbol: str
    footprint: Sequence[Offset]


class Offset(TypedDict):
    q: int
    r: int


class CounterInfo(TypedDict):
    id: str
    label: str
    pieceKind: str
    shared: bool
    target: NotRequired[int]


class FactInfo(TypedDict):
    id: str
    label: str
    values: Sequence[str]


class PlayRequest(TypedDict):
    match: str
    game: str
    variant: str
    options: Mapping[str, str]
    seed: NotRequired[str]
    position: str
    tags: Mapping[str, str]
    elapsedMs: float
    player: Player
    steps: Sequence[str]
    at: NotRequired[int]
    language: str
    view: View
    details: bool
    picture: NotRequired[PictureOptions]
    tap: str
    move: str
    computer: NotRequired[Computer]
    undo: bool
    ending: NotRequired[Ending]


class Computer(TypedDict):
    level: int
    seed: str


class PlayResponse(TypedDict):
    match: str
    state: State
    result: Status
    summary: str
    steps: Sequence[str]
    nextSteps: Sequence[str]
    prompt: str
    choices: Sequence[Term]
    notice: str
    played: Sequence[Played]
    moves: Sequence[str]
    turns: Sequence[Turn]
    picture: NotRequired[Picture]
    unlistedMoves: Sequence[UnlistedMove]
    movers: Sequence[Player]
    matchAt: str


class Played(TypedDict):
    move: str
    player: Player
    label: str
    effects: Sequence[Effect]


class ListGamesRequest(TypedDict):
    language: str


class ListGamesResponse(TypedDict):
    version: str
    games: Sequence[Game]
    language: str
    languages: Sequence[str]


class GetGameRequest(TypedDict):
    game: str
    variant: str
    language: str


class GetGameResponse(TypedDict):
    id: str
    title: str
    summary: str
    variants: Sequence[Variant]
    options: Sequence[Option]
    variant: str
    board: Board
    players: Sequence[PlayerInfo]
    pieceKinds: Sequence[PieceKind]
    counters: Sequence[CounterInfo]
    facts: Sequence[FactInfo]
    choices: Sequence[Term]
    moveKinds: Sequence[Term]
    phases: Sequence[Term]
    endReasons: Sequence[Term]
    rules: Sequence[Term]
    language: str
    goal: str
    howToPlay: Sequence[str]
    mayRepeat: bool
    prompts: Sequence[Term]
    unlistedMoves: Sequence[Term]
    words: Sequence[Term]


class NewGameRequest(TypedDict):
    game: str
    variant: str
    options: Mapping[str, str]
    seed: NotRequired[str]
    view: View
    details: bool


class NewGameResponse(TypedDict):
    state: State
    options: Mapping[str, str]


class GetStateRequest(TypedDict):
    position: str
    view: View
    details: bool


class GetStateResponse(TypedDict):
    state: State


class ListLegalMovesRequest(TypedDict):
    position: str
    steps: Sequence[str]
    limit: NotRequired[int]
    details: bool
    successors: bool


class ListLegalMovesResponse(TypedDict):
    count: int
    legalMoves: Sequence[str]
    moves: Sequence[Move]
    nextSteps: Sequence[str]
    move: str
    prompt: str


class GetStatusRequest(TypedDict):
    position: str


class GetStatusResponse(TypedDict):
    status: Status
    toMove: Player
    phase: str


class ApplyRequest(TypedDict):
    position: str
    move: str
    player: Player
    view: View
    details: bool
    steps: Sequence[str]


class ApplyResponse(TypedDict):
    state: State
    move: str
    effects: Sequence[Effect]
    turnEnded: bool


class ReplayRequest(TypedDict):
    moves: Sequence[str]
    record: str
    position: str
    game: str
    variant: str
    options: Mapping[str, str]
    lastOnly: bool
    view: View
    details: bool
    ending: NotRequired[Ending]
    tags: Mapping[str, str]
    linesAbove: int


class ReplayResponse(TypedDict):
    moves: Sequence[str]
    states: Sequence[State]
    effects: Sequence[MoveEffects]
    ending: NotRequired[Ending]
    options: Mapping[str, str]
    record: str
    turns: Sequence[Turn]
    tags: Mapping[str, str]
    repetitions: int
    notes: Sequence[str]


class Turn(TypedDict):
    player: Player
    start: int
    count: int
    finished: bool


class MoveEffects(TypedDict):
    effects: Sequence[Effect]


class Ending(TypedDict):
    reason: str
    loser: Player


class ComposeRequest(TypedDict):
    state: NotRequired[State]
    view: View
    details: bool


class ComposeResponse(TypedDict):
    state: State


class PerftRequest(TypedDict):
    position: str
    depth: NotRequired[int]
    divide: bool


class PerftResponse(TypedDict):
    nodes: str
    divide: Mapping[str, str]


class SuggestRequest(TypedDict):
    position: str
    level: int
    seed: str
    count: int
    paceMs: NotRequired[int]


class SuggestResponse(TypedDict):
    move: str
    candidates: Sequence[Candidate]
    depth: int
    nodes: int
    steps: Sequence[str]


class Candidate(TypedDict):
    move: str
    winChance: float
    line: Sequence[str]
    outcome: Outcome
    steps: Sequence[str]


class ReviewRequest(TypedDict):
    moves: Sequence[str]
    record: str
    position: str
    game: str
    variant: str
    options: Mapping[str, str]
    level: int
    start: int


class ReviewResponse(TypedDict):
    moves: Sequence[ReviewedMove]
    nextStart: NotRequired[int]


class ReviewedMove(TypedDict):
    index: int
    move: str
    player: Player
    firstWinChance: float
    best: NotRequired[Candidate]
    loss: float
    judgement: Judgement


class RenderRequest(TypedDict):
    position: str
    highlight: Sequence[str]
    language: str
    theme: str
    rotation: int
    arrows: Sequence[str]
    boardOnly: bool


class PictureOptions(TypedDict):
    highlight: Sequence[str]
    language: str
    theme: str
    rotation: int
    arrows: Sequence[str]
    boardOnly: bool


class Picture(TypedDict):
    svg: str
    width: float
    height: float
    points: Sequence[PicturePoint]


class PicturePoint(TypedDict):
    name: str
    x: float
    y: float


class RenderResponse(TypedDict):
    svg: str


class BatchRequest(TypedDict):
    calls: Sequence[BatchCall]


class BatchCall(TypedDict):
    newGame: NotRequired[NewGameRequest]
    getState: NotRequired[GetStateRequest]
    listLegalMoves: NotRequired[ListLegalMovesRequest]
    getStatus: NotRequired[GetStatusRequest]
    apply: NotRequired[ApplyRequest]
    replay: NotRequired[ReplayRequest]
    compose: NotRequired[ComposeRequest]
    suggest: NotRequired[SuggestRequest]
    play: NotRequired[PlayRequest]


class BatchResponse(TypedDict):
    results: Sequence[BatchResult]


class BatchResult(TypedDict):
    newGame: NotRequired[NewGameResponse]
    getState: NotRequired[GetStateResponse]
    listLegalMoves: NotRequired[ListLegalMovesResponse]
    getStatus: NotRequired[GetStatusResponse]
    apply: NotRequired[ApplyResponse]
    replay: NotRequired[ReplayResponse]
    compose: NotRequired[ComposeResponse]
    suggest: NotRequired[SuggestResponse]
    play: NotRequired[PlayResponse]
    error: NotRequired[Error]


class Error(TypedDict):
    code: int
    status: str
    message: str
    details: Sequence[ErrorInfo]
