from google.protobuf import any_pb2 as _any_pb2
from google.protobuf import descriptor_pb2 as _descriptor_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Player(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PLAYER_UNSPECIFIED: _ClassVar[Player]
    PLAYER_FIRST: _ClassVar[Player]
    PLAYER_SECOND: _ClassVar[Player]

class Outcome(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    OUTCOME_UNSPECIFIED: _ClassVar[Outcome]
    OUTCOME_ONGOING: _ClassVar[Outcome]
    OUTCOME_FIRST_WINS: _ClassVar[Outcome]
    OUTCOME_SECOND_WINS: _ClassVar[Outcome]
    OUTCOME_DRAW: _ClassVar[Outcome]

class View(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    VIEW_UNSPECIFIED: _ClassVar[View]
    VIEW_FULL: _ClassVar[View]
    VIEW_BOARD: _ClassVar[View]
    VIEW_MOVES: _ClassVar[View]
    VIEW_BASIC: _ClassVar[View]

class SandState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SAND_STATE_UNSPECIFIED: _ClassVar[SandState]
    SAND_STATE_WAITING: _ClassVar[SandState]
    SAND_STATE_RUNNING: _ClassVar[SandState]
    SAND_STATE_EMPTY: _ClassVar[SandState]

class EffectKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EFFECT_KIND_UNSPECIFIED: _ClassVar[EffectKind]
    EFFECT_KIND_PLACED: _ClassVar[EffectKind]
    EFFECT_KIND_MOVED: _ClassVar[EffectKind]
    EFFECT_KIND_CHANGED: _ClassVar[EffectKind]
    EFFECT_KIND_REMOVED: _ClassVar[EffectKind]
    EFFECT_KIND_COUNTER: _ClassVar[EffectKind]

class Judgement(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    JUDGEMENT_UNSPECIFIED: _ClassVar[Judgement]
    JUDGEMENT_INACCURACY: _ClassVar[Judgement]
    JUDGEMENT_MISTAKE: _ClassVar[Judgement]
    JUDGEMENT_BLUNDER: _ClassVar[Judgement]
PLAYER_UNSPECIFIED: Player
PLAYER_FIRST: Player
PLAYER_SECOND: Player
OUTCOME_UNSPECIFIED: Outcome
OUTCOME_ONGOING: Outcome
OUTCOME_FIRST_WINS: Outcome
OUTCOME_SECOND_WINS: Outcome
OUTCOME_DRAW: Outcome
VIEW_UNSPECIFIED: View
VIEW_FULL: View
VIEW_BOARD: View
VIEW_MOVES: View
VIEW_BASIC: View
SAND_STATE_UNSPECIFIED: SandState
SAND_STATE_WAITING: SandState
SAND_STATE_RUNNING: SandState
SAND_STATE_EMPTY: SandState
EFFECT_KIND_UNSPECIFIED: EffectKind
EFFECT_KIND_PLACED: EffectKind
EFFECT_KIND_MOVED: EffectKind
EFFECT_KIND_CHANGED: EffectKind
EFFECT_KIND_REMOVED: EffectKind
EFFECT_KIND_COUNTER: EffectKind
JUDGEMENT_UNSPECIFIED: Judgement
JUDGEMENT_INACCURACY: Judgement
JUDGEMENT_MISTAKE: Judgement
JUDGEMENT_BLUNDER: Judgement
ROUTE_FIELD_NUMBER: _ClassVar[int]
route: _descriptor.FieldDescriptor

class Route(_message.Message):
    __slots__ = ("get", "post", "media_type")
    GET_FIELD_NUMBER: _ClassVar[int]
    POST_FIELD_NUMBER: _ClassVar[int]
    MEDIA_TYPE_FIELD_NUMBER: _ClassVar[int]
    get: str
    post: str
    media_type: str
    def __init__(self, get: _Optional[str] = ..., post: _Optional[str] = ..., media_type: _Optional[str] = ...) -> None: ...

class State(_message.Message):
    __slots__ = ("position", "game", "variant", "phase", "to_move", "status", "legal_moves", "moves", "next_steps", "pieces", "counters", "facts", "clock", "side_game", "prompt")
    class FactsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    POSITION_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    TO_MOVE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    NEXT_STEPS_FIELD_NUMBER: _ClassVar[int]
    PIECES_FIELD_NUMBER: _ClassVar[int]
    COUNTERS_FIELD_NUMBER: _ClassVar[int]
    FACTS_FIELD_NUMBER: _ClassVar[int]
    CLOCK_FIELD_NUMBER: _ClassVar[int]
    SIDE_GAME_FIELD_NUMBER: _ClassVar[int]
    PROMPT_FIELD_NUMBER: _ClassVar[int]
    position: str
    game: str
    variant: str
    phase: str
    to_move: Player
    status: Status
    legal_moves: _containers.RepeatedScalarFieldContainer[str]
    moves: _containers.RepeatedCompositeFieldContainer[Move]
    next_steps: _containers.RepeatedScalarFieldContainer[str]
    pieces: _containers.RepeatedCompositeFieldContainer[Piece]
    counters: _containers.RepeatedCompositeFieldContainer[Counter]
    facts: _containers.ScalarMap[str, str]
    clock: Clock
    side_game: SideGame
    prompt: str
    def __init__(self, position: _Optional[str] = ..., game: _Optional[str] = ..., variant: _Optional[str] = ..., phase: _Optional[str] = ..., to_move: _Optional[_Union[Player, str]] = ..., status: _Optional[_Union[Status, _Mapping]] = ..., legal_moves: _Optional[_Iterable[str]] = ..., moves: _Optional[_Iterable[_Union[Move, _Mapping]]] = ..., next_steps: _Optional[_Iterable[str]] = ..., pieces: _Optional[_Iterable[_Union[Piece, _Mapping]]] = ..., counters: _Optional[_Iterable[_Union[Counter, _Mapping]]] = ..., facts: _Optional[_Mapping[str, str]] = ..., clock: _Optional[_Union[Clock, _Mapping]] = ..., side_game: _Optional[_Union[SideGame, _Mapping]] = ..., prompt: _Optional[str] = ...) -> None: ...

class Status(_message.Message):
    __slots__ = ("outcome", "reason")
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    outcome: Outcome
    reason: str
    def __init__(self, outcome: _Optional[_Union[Outcome, str]] = ..., reason: _Optional[str] = ...) -> None: ...

class Piece(_message.Message):
    __slots__ = ("point", "level", "kind", "owner", "height", "contains", "other_points", "sand")
    POINT_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    CONTAINS_FIELD_NUMBER: _ClassVar[int]
    OTHER_POINTS_FIELD_NUMBER: _ClassVar[int]
    SAND_FIELD_NUMBER: _ClassVar[int]
    point: str
    level: int
    kind: str
    owner: Player
    height: int
    contains: _containers.RepeatedScalarFieldContainer[str]
    other_points: _containers.RepeatedScalarFieldContainer[str]
    sand: Sand
    def __init__(self, point: _Optional[str] = ..., level: _Optional[int] = ..., kind: _Optional[str] = ..., owner: _Optional[_Union[Player, str]] = ..., height: _Optional[int] = ..., contains: _Optional[_Iterable[str]] = ..., other_points: _Optional[_Iterable[str]] = ..., sand: _Optional[_Union[Sand, _Mapping]] = ...) -> None: ...

class Sand(_message.Message):
    __slots__ = ("state", "left_ms", "total_ms")
    STATE_FIELD_NUMBER: _ClassVar[int]
    LEFT_MS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_MS_FIELD_NUMBER: _ClassVar[int]
    state: SandState
    left_ms: int
    total_ms: int
    def __init__(self, state: _Optional[_Union[SandState, str]] = ..., left_ms: _Optional[int] = ..., total_ms: _Optional[int] = ...) -> None: ...

class Counter(_message.Message):
    __slots__ = ("id", "owner", "value")
    ID_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    id: str
    owner: Player
    value: int
    def __init__(self, id: _Optional[str] = ..., owner: _Optional[_Union[Player, str]] = ..., value: _Optional[int] = ...) -> None: ...

class Clock(_message.Message):
    __slots__ = ("unlisted_moves", "next_change_ms", "timer")
    UNLISTED_MOVES_FIELD_NUMBER: _ClassVar[int]
    NEXT_CHANGE_MS_FIELD_NUMBER: _ClassVar[int]
    TIMER_FIELD_NUMBER: _ClassVar[int]
    unlisted_moves: _containers.RepeatedCompositeFieldContainer[UnlistedMove]
    next_change_ms: int
    timer: Sand
    def __init__(self, unlisted_moves: _Optional[_Iterable[_Union[UnlistedMove, _Mapping]]] = ..., next_change_ms: _Optional[int] = ..., timer: _Optional[_Union[Sand, _Mapping]] = ...) -> None: ...

class UnlistedMove(_message.Message):
    __slots__ = ("move", "label", "player", "takes_ms")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    TAKES_MS_FIELD_NUMBER: _ClassVar[int]
    move: str
    label: str
    player: Player
    takes_ms: bool
    def __init__(self, move: _Optional[str] = ..., label: _Optional[str] = ..., player: _Optional[_Union[Player, str]] = ..., takes_ms: bool = ...) -> None: ...

class SideGame(_message.Message):
    __slots__ = ("game", "variant", "player", "won_move", "lost_move")
    GAME_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    WON_MOVE_FIELD_NUMBER: _ClassVar[int]
    LOST_MOVE_FIELD_NUMBER: _ClassVar[int]
    game: str
    variant: str
    player: Player
    won_move: str
    lost_move: str
    def __init__(self, game: _Optional[str] = ..., variant: _Optional[str] = ..., player: _Optional[_Union[Player, str]] = ..., won_move: _Optional[str] = ..., lost_move: _Optional[str] = ...) -> None: ...

class Move(_message.Message):
    __slots__ = ("move", "kind", "steps", "unordered_start", "unordered_count", "position", "status")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    UNORDERED_START_FIELD_NUMBER: _ClassVar[int]
    UNORDERED_COUNT_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    move: str
    kind: str
    steps: _containers.RepeatedScalarFieldContainer[str]
    unordered_start: int
    unordered_count: int
    position: str
    status: Status
    def __init__(self, move: _Optional[str] = ..., kind: _Optional[str] = ..., steps: _Optional[_Iterable[str]] = ..., unordered_start: _Optional[int] = ..., unordered_count: _Optional[int] = ..., position: _Optional[str] = ..., status: _Optional[_Union[Status, _Mapping]] = ...) -> None: ...

class Effect(_message.Message):
    __slots__ = ("kind", "group", "before", "after", "counter")
    KIND_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    COUNTER_FIELD_NUMBER: _ClassVar[int]
    kind: EffectKind
    group: int
    before: Piece
    after: Piece
    counter: CounterChange
    def __init__(self, kind: _Optional[_Union[EffectKind, str]] = ..., group: _Optional[int] = ..., before: _Optional[_Union[Piece, _Mapping]] = ..., after: _Optional[_Union[Piece, _Mapping]] = ..., counter: _Optional[_Union[CounterChange, _Mapping]] = ...) -> None: ...

class CounterChange(_message.Message):
    __slots__ = ("id", "owner", "before", "after")
    ID_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    id: str
    owner: Player
    before: int
    after: int
    def __init__(self, id: _Optional[str] = ..., owner: _Optional[_Union[Player, str]] = ..., before: _Optional[int] = ..., after: _Optional[int] = ...) -> None: ...

class Game(_message.Message):
    __slots__ = ("id", "title", "summary", "variants", "options")
    ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    VARIANTS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    id: str
    title: str
    summary: str
    variants: _containers.RepeatedCompositeFieldContainer[Variant]
    options: _containers.RepeatedCompositeFieldContainer[Option]
    def __init__(self, id: _Optional[str] = ..., title: _Optional[str] = ..., summary: _Optional[str] = ..., variants: _Optional[_Iterable[_Union[Variant, _Mapping]]] = ..., options: _Optional[_Iterable[_Union[Option, _Mapping]]] = ...) -> None: ...

class Variant(_message.Message):
    __slots__ = ("id", "description")
    ID_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    id: str
    description: str
    def __init__(self, id: _Optional[str] = ..., description: _Optional[str] = ...) -> None: ...

class Option(_message.Message):
    __slots__ = ("id", "description", "variants", "values", "default_value")
    ID_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    VARIANTS_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    DEFAULT_VALUE_FIELD_NUMBER: _ClassVar[int]
    id: str
    description: str
    variants: _containers.RepeatedScalarFieldContainer[str]
    values: _containers.RepeatedScalarFieldContainer[str]
    default_value: str
    def __init__(self, id: _Optional[str] = ..., description: _Optional[str] = ..., variants: _Optional[_Iterable[str]] = ..., values: _Optional[_Iterable[str]] = ..., default_value: _Optional[str] = ...) -> None: ...

class Term(_message.Message):
    __slots__ = ("id", "label")
    ID_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    id: str
    label: str
    def __init__(self, id: _Optional[str] = ..., label: _Optional[str] = ...) -> None: ...

class Board(_message.Message):
    __slots__ = ("points", "lines")
    POINTS_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    points: _containers.RepeatedCompositeFieldContainer[Point]
    lines: _containers.RepeatedCompositeFieldContainer[Line]
    def __init__(self, points: _Optional[_Iterable[_Union[Point, _Mapping]]] = ..., lines: _Optional[_Iterable[_Union[Line, _Mapping]]] = ...) -> None: ...

class Point(_message.Message):
    __slots__ = ("name", "q", "r", "x", "y", "tags", "capacity")
    NAME_FIELD_NUMBER: _ClassVar[int]
    Q_FIELD_NUMBER: _ClassVar[int]
    R_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    TAGS_FIELD_NUMBER: _ClassVar[int]
    CAPACITY_FIELD_NUMBER: _ClassVar[int]
    name: str
    q: int
    r: int
    x: float
    y: float
    tags: _containers.RepeatedScalarFieldContainer[str]
    capacity: int
    def __init__(self, name: _Optional[str] = ..., q: _Optional[int] = ..., r: _Optional[int] = ..., x: _Optional[float] = ..., y: _Optional[float] = ..., tags: _Optional[_Iterable[str]] = ..., capacity: _Optional[int] = ...) -> None: ...

class Line(_message.Message):
    __slots__ = ("points",)
    POINTS_FIELD_NUMBER: _ClassVar[int]
    points: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, points: _Optional[_Iterable[str]] = ...) -> None: ...

class PlayerInfo(_message.Message):
    __slots__ = ("player", "name", "colour")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    player: Player
    name: str
    colour: str
    def __init__(self, player: _Optional[_Union[Player, str]] = ..., name: _Optional[str] = ..., colour: _Optional[str] = ...) -> None: ...

class PieceKind(_message.Message):
    __slots__ = ("id", "label", "shape", "colour", "symbol", "footprint")
    ID_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    SYMBOL_FIELD_NUMBER: _ClassVar[int]
    FOOTPRINT_FIELD_NUMBER: _ClassVar[int]
    id: str
    label: str
    shape: str
    colour: str
    symbol: str
    footprint: _containers.RepeatedCompositeFieldContainer[Offset]
    def __init__(self, id: _Optional[str] = ..., label: _Optional[str] = ..., shape: _Optional[str] = ..., colour: _Optional[str] = ..., symbol: _Optional[str] = ..., footprint: _Optional[_Iterable[_Union[Offset, _Mapping]]] = ...) -> None: ...

class Offset(_message.Message):
    __slots__ = ("q", "r")
    Q_FIELD_NUMBER: _ClassVar[int]
    R_FIELD_NUMBER: _ClassVar[int]
    q: int
    r: int
    def __init__(self, q: _Optional[int] = ..., r: _Optional[int] = ...) -> None: ...

class CounterInfo(_message.Message):
    __slots__ = ("id", "label", "piece_kind", "shared", "target")
    ID_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    PIECE_KIND_FIELD_NUMBER: _ClassVar[int]
    SHARED_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    id: str
    label: str
    piece_kind: str
    shared: bool
    target: int
    def __init__(self, id: _Optional[str] = ..., label: _Optional[str] = ..., piece_kind: _Optional[str] = ..., shared: bool = ..., target: _Optional[int] = ...) -> None: ...

class FactInfo(_message.Message):
    __slots__ = ("id", "label", "values")
    ID_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    id: str
    label: str
    values: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, id: _Optional[str] = ..., label: _Optional[str] = ..., values: _Optional[_Iterable[str]] = ...) -> None: ...

class PlayRequest(_message.Message):
    __slots__ = ("match", "game", "variant", "options", "seed", "position", "tags", "elapsed_ms", "player", "steps", "at", "language", "view", "details", "picture", "tap", "move", "computer", "undo", "ending")
    class OptionsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class TagsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    MATCH_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    TAGS_FIELD_NUMBER: _ClassVar[int]
    ELAPSED_MS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    PICTURE_FIELD_NUMBER: _ClassVar[int]
    TAP_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    COMPUTER_FIELD_NUMBER: _ClassVar[int]
    UNDO_FIELD_NUMBER: _ClassVar[int]
    ENDING_FIELD_NUMBER: _ClassVar[int]
    match: str
    game: str
    variant: str
    options: _containers.ScalarMap[str, str]
    seed: int
    position: str
    tags: _containers.ScalarMap[str, str]
    elapsed_ms: float
    player: Player
    steps: _containers.RepeatedScalarFieldContainer[str]
    at: int
    language: str
    view: View
    details: bool
    picture: PictureOptions
    tap: str
    move: str
    computer: Computer
    undo: bool
    ending: Ending
    def __init__(self, match: _Optional[str] = ..., game: _Optional[str] = ..., variant: _Optional[str] = ..., options: _Optional[_Mapping[str, str]] = ..., seed: _Optional[int] = ..., position: _Optional[str] = ..., tags: _Optional[_Mapping[str, str]] = ..., elapsed_ms: _Optional[float] = ..., player: _Optional[_Union[Player, str]] = ..., steps: _Optional[_Iterable[str]] = ..., at: _Optional[int] = ..., language: _Optional[str] = ..., view: _Optional[_Union[View, str]] = ..., details: bool = ..., picture: _Optional[_Union[PictureOptions, _Mapping]] = ..., tap: _Optional[str] = ..., move: _Optional[str] = ..., computer: _Optional[_Union[Computer, _Mapping]] = ..., undo: bool = ..., ending: _Optional[_Union[Ending, _Mapping]] = ...) -> None: ...

class Computer(_message.Message):
    __slots__ = ("level", "seed")
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    level: int
    seed: int
    def __init__(self, level: _Optional[int] = ..., seed: _Optional[int] = ...) -> None: ...

class PlayResponse(_message.Message):
    __slots__ = ("match", "state", "result", "summary", "steps", "next_steps", "prompt", "choices", "notice", "played", "moves", "turns", "picture", "unlisted_moves", "movers", "match_at")
    MATCH_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    NEXT_STEPS_FIELD_NUMBER: _ClassVar[int]
    PROMPT_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    NOTICE_FIELD_NUMBER: _ClassVar[int]
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    TURNS_FIELD_NUMBER: _ClassVar[int]
    PICTURE_FIELD_NUMBER: _ClassVar[int]
    UNLISTED_MOVES_FIELD_NUMBER: _ClassVar[int]
    MOVERS_FIELD_NUMBER: _ClassVar[int]
    MATCH_AT_FIELD_NUMBER: _ClassVar[int]
    match: str
    state: State
    result: Status
    summary: str
    steps: _containers.RepeatedScalarFieldContainer[str]
    next_steps: _containers.RepeatedScalarFieldContainer[str]
    prompt: str
    choices: _containers.RepeatedCompositeFieldContainer[Term]
    notice: str
    played: _containers.RepeatedCompositeFieldContainer[Played]
    moves: _containers.RepeatedScalarFieldContainer[str]
    turns: _containers.RepeatedCompositeFieldContainer[Turn]
    picture: Picture
    unlisted_moves: _containers.RepeatedCompositeFieldContainer[UnlistedMove]
    movers: _containers.RepeatedScalarFieldContainer[Player]
    match_at: str
    def __init__(self, match: _Optional[str] = ..., state: _Optional[_Union[State, _Mapping]] = ..., result: _Optional[_Union[Status, _Mapping]] = ..., summary: _Optional[str] = ..., steps: _Optional[_Iterable[str]] = ..., next_steps: _Optional[_Iterable[str]] = ..., prompt: _Optional[str] = ..., choices: _Optional[_Iterable[_Union[Term, _Mapping]]] = ..., notice: _Optional[str] = ..., played: _Optional[_Iterable[_Union[Played, _Mapping]]] = ..., moves: _Optional[_Iterable[str]] = ..., turns: _Optional[_Iterable[_Union[Turn, _Mapping]]] = ..., picture: _Optional[_Union[Picture, _Mapping]] = ..., unlisted_moves: _Optional[_Iterable[_Union[UnlistedMove, _Mapping]]] = ..., movers: _Optional[_Iterable[_Union[Player, str]]] = ..., match_at: _Optional[str] = ...) -> None: ...

class Played(_message.Message):
    __slots__ = ("move", "player", "label", "effects")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    EFFECTS_FIELD_NUMBER: _ClassVar[int]
    move: str
    player: Player
    label: str
    effects: _containers.RepeatedCompositeFieldContainer[Effect]
    def __init__(self, move: _Optional[str] = ..., player: _Optional[_Union[Player, str]] = ..., label: _Optional[str] = ..., effects: _Optional[_Iterable[_Union[Effect, _Mapping]]] = ...) -> None: ...

class ListGamesRequest(_message.Message):
    __slots__ = ("language",)
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    language: str
    def __init__(self, language: _Optional[str] = ...) -> None: ...

class ListGamesResponse(_message.Message):
    __slots__ = ("version", "games", "language", "languages")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    LANGUAGES_FIELD_NUMBER: _ClassVar[int]
    version: str
    games: _containers.RepeatedCompositeFieldContainer[Game]
    language: str
    languages: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, version: _Optional[str] = ..., games: _Optional[_Iterable[_Union[Game, _Mapping]]] = ..., language: _Optional[str] = ..., languages: _Optional[_Iterable[str]] = ...) -> None: ...

class GetGameRequest(_message.Message):
    __slots__ = ("game", "variant", "language")
    GAME_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    game: str
    variant: str
    language: str
    def __init__(self, game: _Optional[str] = ..., variant: _Optional[str] = ..., language: _Optional[str] = ...) -> None: ...

class GetGameResponse(_message.Message):
    __slots__ = ("id", "title", "summary", "variants", "options", "variant", "board", "players", "piece_kinds", "counters", "facts", "choices", "move_kinds", "phases", "end_reasons", "rules", "language", "goal", "how_to_play", "may_repeat", "prompts", "unlisted_moves", "words")
    ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    VARIANTS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    PIECE_KINDS_FIELD_NUMBER: _ClassVar[int]
    COUNTERS_FIELD_NUMBER: _ClassVar[int]
    FACTS_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    MOVE_KINDS_FIELD_NUMBER: _ClassVar[int]
    PHASES_FIELD_NUMBER: _ClassVar[int]
    END_REASONS_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    HOW_TO_PLAY_FIELD_NUMBER: _ClassVar[int]
    MAY_REPEAT_FIELD_NUMBER: _ClassVar[int]
    PROMPTS_FIELD_NUMBER: _ClassVar[int]
    UNLISTED_MOVES_FIELD_NUMBER: _ClassVar[int]
    WORDS_FIELD_NUMBER: _ClassVar[int]
    id: str
    title: str
    summary: str
    variants: _containers.RepeatedCompositeFieldContainer[Variant]
    options: _containers.RepeatedCompositeFieldContainer[Option]
    variant: str
    board: Board
    players: _containers.RepeatedCompositeFieldContainer[PlayerInfo]
    piece_kinds: _containers.RepeatedCompositeFieldContainer[PieceKind]
    counters: _containers.RepeatedCompositeFieldContainer[CounterInfo]
    facts: _containers.RepeatedCompositeFieldContainer[FactInfo]
    choices: _containers.RepeatedCompositeFieldContainer[Term]
    move_kinds: _containers.RepeatedCompositeFieldContainer[Term]
    phases: _containers.RepeatedCompositeFieldContainer[Term]
    end_reasons: _containers.RepeatedCompositeFieldContainer[Term]
    rules: _containers.RepeatedCompositeFieldContainer[Term]
    language: str
    goal: str
    how_to_play: _containers.RepeatedScalarFieldContainer[str]
    may_repeat: bool
    prompts: _containers.RepeatedCompositeFieldContainer[Term]
    unlisted_moves: _containers.RepeatedCompositeFieldContainer[Term]
    words: _containers.RepeatedCompositeFieldContainer[Term]
    def __init__(self, id: _Optional[str] = ..., title: _Optional[str] = ..., summary: _Optional[str] = ..., variants: _Optional[_Iterable[_Union[Variant, _Mapping]]] = ..., options: _Optional[_Iterable[_Union[Option, _Mapping]]] = ..., variant: _Optional[str] = ..., board: _Optional[_Union[Board, _Mapping]] = ..., players: _Optional[_Iterable[_Union[PlayerInfo, _Mapping]]] = ..., piece_kinds: _Optional[_Iterable[_Union[PieceKind, _Mapping]]] = ..., counters: _Optional[_Iterable[_Union[CounterInfo, _Mapping]]] = ..., facts: _Optional[_Iterable[_Union[FactInfo, _Mapping]]] = ..., choices: _Optional[_Iterable[_Union[Term, _Mapping]]] = ..., move_kinds: _Optional[_Iterable[_Union[Term, _Mapping]]] = ..., phases: _Optional[_Iterable[_Union[Term, _Mapping]]] = ..., end_reasons: _Optional[_Iterable[_Union[Term, _Mapping]]] = ..., rules: _Optional[_Iterable[_Union[Term, _Mapping]]] = ..., language: _Optional[str] = ..., goal: _Optional[str] = ..., how_to_play: _Optional[_Iterable[str]] = ..., may_repeat: bool = ..., prompts: _Optional[_Iterable[_Union[Term, _Mapping]]] = ..., unlisted_moves: _Optional[_Iterable[_Union[Term, _Mapping]]] = ..., words: _Optional[_Iterable[_Union[Term, _Mapping]]] = ...) -> None: ...

class NewGameRequest(_message.Message):
    __slots__ = ("game", "variant", "options", "seed", "view", "details")
    class OptionsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    GAME_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    game: str
    variant: str
    options: _containers.ScalarMap[str, str]
    seed: int
    view: View
    details: bool
    def __init__(self, game: _Optional[str] = ..., variant: _Optional[str] = ..., options: _Optional[_Mapping[str, str]] = ..., seed: _Optional[int] = ..., view: _Optional[_Union[View, str]] = ..., details: bool = ...) -> None: ...

class NewGameResponse(_message.Message):
    __slots__ = ("state", "options")
    class OptionsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    STATE_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    state: State
    options: _containers.ScalarMap[str, str]
    def __init__(self, state: _Optional[_Union[State, _Mapping]] = ..., options: _Optional[_Mapping[str, str]] = ...) -> None: ...

class GetStateRequest(_message.Message):
    __slots__ = ("position", "view", "details")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    position: str
    view: View
    details: bool
    def __init__(self, position: _Optional[str] = ..., view: _Optional[_Union[View, str]] = ..., details: bool = ...) -> None: ...

class GetStateResponse(_message.Message):
    __slots__ = ("state",)
    STATE_FIELD_NUMBER: _ClassVar[int]
    state: State
    def __init__(self, state: _Optional[_Union[State, _Mapping]] = ...) -> None: ...

class ListLegalMovesRequest(_message.Message):
    __slots__ = ("position", "steps", "limit", "details", "successors")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    SUCCESSORS_FIELD_NUMBER: _ClassVar[int]
    position: str
    steps: _containers.RepeatedScalarFieldContainer[str]
    limit: int
    details: bool
    successors: bool
    def __init__(self, position: _Optional[str] = ..., steps: _Optional[_Iterable[str]] = ..., limit: _Optional[int] = ..., details: bool = ..., successors: bool = ...) -> None: ...

class ListLegalMovesResponse(_message.Message):
    __slots__ = ("count", "legal_moves", "moves", "next_steps", "move", "prompt")
    COUNT_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    NEXT_STEPS_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    PROMPT_FIELD_NUMBER: _ClassVar[int]
    count: int
    legal_moves: _containers.RepeatedScalarFieldContainer[str]
    moves: _containers.RepeatedCompositeFieldContainer[Move]
    next_steps: _containers.RepeatedScalarFieldContainer[str]
    move: str
    prompt: str
    def __init__(self, count: _Optional[int] = ..., legal_moves: _Optional[_Iterable[str]] = ..., moves: _Optional[_Iterable[_Union[Move, _Mapping]]] = ..., next_steps: _Optional[_Iterable[str]] = ..., move: _Optional[str] = ..., prompt: _Optional[str] = ...) -> None: ...

class GetStatusRequest(_message.Message):
    __slots__ = ("position",)
    POSITION_FIELD_NUMBER: _ClassVar[int]
    position: str
    def __init__(self, position: _Optional[str] = ...) -> None: ...

class GetStatusResponse(_message.Message):
    __slots__ = ("status", "to_move", "phase")
    STATUS_FIELD_NUMBER: _ClassVar[int]
    TO_MOVE_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    status: Status
    to_move: Player
    phase: str
    def __init__(self, status: _Optional[_Union[Status, _Mapping]] = ..., to_move: _Optional[_Union[Player, str]] = ..., phase: _Optional[str] = ...) -> None: ...

class ApplyRequest(_message.Message):
    __slots__ = ("position", "move", "player", "view", "details", "steps")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    position: str
    move: str
    player: Player
    view: View
    details: bool
    steps: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, position: _Optional[str] = ..., move: _Optional[str] = ..., player: _Optional[_Union[Player, str]] = ..., view: _Optional[_Union[View, str]] = ..., details: bool = ..., steps: _Optional[_Iterable[str]] = ...) -> None: ...

class ApplyResponse(_message.Message):
    __slots__ = ("state", "move", "effects", "turn_ended")
    STATE_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    EFFECTS_FIELD_NUMBER: _ClassVar[int]
    TURN_ENDED_FIELD_NUMBER: _ClassVar[int]
    state: State
    move: str
    effects: _containers.RepeatedCompositeFieldContainer[Effect]
    turn_ended: bool
    def __init__(self, state: _Optional[_Union[State, _Mapping]] = ..., move: _Optional[str] = ..., effects: _Optional[_Iterable[_Union[Effect, _Mapping]]] = ..., turn_ended: bool = ...) -> None: ...

class ReplayRequest(_message.Message):
    __slots__ = ("moves", "record", "position", "game", "variant", "options", "last_only", "view", "details", "ending", "tags", "lines_above")
    class OptionsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class TagsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    MOVES_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    LAST_ONLY_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    ENDING_FIELD_NUMBER: _ClassVar[int]
    TAGS_FIELD_NUMBER: _ClassVar[int]
    LINES_ABOVE_FIELD_NUMBER: _ClassVar[int]
    moves: _containers.RepeatedScalarFieldContainer[str]
    record: str
    position: str
    game: str
    variant: str
    options: _containers.ScalarMap[str, str]
    last_only: bool
    view: View
    details: bool
    ending: Ending
    tags: _containers.ScalarMap[str, str]
    lines_above: int
    def __init__(self, moves: _Optional[_Iterable[str]] = ..., record: _Optional[str] = ..., position: _Optional[str] = ..., game: _Optional[str] = ..., variant: _Optional[str] = ..., options: _Optional[_Mapping[str, str]] = ..., last_only: bool = ..., view: _Optional[_Union[View, str]] = ..., details: bool = ..., ending: _Optional[_Union[Ending, _Mapping]] = ..., tags: _Optional[_Mapping[str, str]] = ..., lines_above: _Optional[int] = ...) -> None: ...

class ReplayResponse(_message.Message):
    __slots__ = ("moves", "states", "effects", "ending", "options", "record", "turns", "tags", "repetitions", "notes")
    class OptionsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class TagsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    MOVES_FIELD_NUMBER: _ClassVar[int]
    STATES_FIELD_NUMBER: _ClassVar[int]
    EFFECTS_FIELD_NUMBER: _ClassVar[int]
    ENDING_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    TURNS_FIELD_NUMBER: _ClassVar[int]
    TAGS_FIELD_NUMBER: _ClassVar[int]
    REPETITIONS_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    moves: _containers.RepeatedScalarFieldContainer[str]
    states: _containers.RepeatedCompositeFieldContainer[State]
    effects: _containers.RepeatedCompositeFieldContainer[MoveEffects]
    ending: Ending
    options: _containers.ScalarMap[str, str]
    record: str
    turns: _containers.RepeatedCompositeFieldContainer[Turn]
    tags: _containers.ScalarMap[str, str]
    repetitions: int
    notes: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, moves: _Optional[_Iterable[str]] = ..., states: _Optional[_Iterable[_Union[State, _Mapping]]] = ..., effects: _Optional[_Iterable[_Union[MoveEffects, _Mapping]]] = ..., ending: _Optional[_Union[Ending, _Mapping]] = ..., options: _Optional[_Mapping[str, str]] = ..., record: _Optional[str] = ..., turns: _Optional[_Iterable[_Union[Turn, _Mapping]]] = ..., tags: _Optional[_Mapping[str, str]] = ..., repetitions: _Optional[int] = ..., notes: _Optional[_Iterable[str]] = ...) -> None: ...

class Turn(_message.Message):
    __slots__ = ("player", "start", "count", "finished")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    player: Player
    start: int
    count: int
    finished: bool
    def __init__(self, player: _Optional[_Union[Player, str]] = ..., start: _Optional[int] = ..., count: _Optional[int] = ..., finished: bool = ...) -> None: ...

class MoveEffects(_message.Message):
    __slots__ = ("effects",)
    EFFECTS_FIELD_NUMBER: _ClassVar[int]
    effects: _containers.RepeatedCompositeFieldContainer[Effect]
    def __init__(self, effects: _Optional[_Iterable[_Union[Effect, _Mapping]]] = ...) -> None: ...

class Ending(_message.Message):
    __slots__ = ("reason", "loser")
    REASON_FIELD_NUMBER: _ClassVar[int]
    LOSER_FIELD_NUMBER: _ClassVar[int]
    reason: str
    loser: Player
    def __init__(self, reason: _Optional[str] = ..., loser: _Optional[_Union[Player, str]] = ...) -> None: ...

class ComposeRequest(_message.Message):
    __slots__ = ("state", "view", "details")
    STATE_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    state: State
    view: View
    details: bool
    def __init__(self, state: _Optional[_Union[State, _Mapping]] = ..., view: _Optional[_Union[View, str]] = ..., details: bool = ...) -> None: ...

class ComposeResponse(_message.Message):
    __slots__ = ("state",)
    STATE_FIELD_NUMBER: _ClassVar[int]
    state: State
    def __init__(self, state: _Optional[_Union[State, _Mapping]] = ...) -> None: ...

class PerftRequest(_message.Message):
    __slots__ = ("position", "depth", "divide")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    DIVIDE_FIELD_NUMBER: _ClassVar[int]
    position: str
    depth: int
    divide: bool
    def __init__(self, position: _Optional[str] = ..., depth: _Optional[int] = ..., divide: bool = ...) -> None: ...

class PerftResponse(_message.Message):
    __slots__ = ("nodes", "divide")
    class DivideEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    NODES_FIELD_NUMBER: _ClassVar[int]
    DIVIDE_FIELD_NUMBER: _ClassVar[int]
    nodes: int
    divide: _containers.ScalarMap[str, int]
    def __init__(self, nodes: _Optional[int] = ..., divide: _Optional[_Mapping[str, int]] = ...) -> None: ...

class SuggestRequest(_message.Message):
    __slots__ = ("position", "level", "seed", "count", "pace_ms")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    PACE_MS_FIELD_NUMBER: _ClassVar[int]
    position: str
    level: int
    seed: int
    count: int
    pace_ms: int
    def __init__(self, position: _Optional[str] = ..., level: _Optional[int] = ..., seed: _Optional[int] = ..., count: _Optional[int] = ..., pace_ms: _Optional[int] = ...) -> None: ...

class SuggestResponse(_message.Message):
    __slots__ = ("move", "candidates", "depth", "nodes", "steps")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    move: str
    candidates: _containers.RepeatedCompositeFieldContainer[Candidate]
    depth: int
    nodes: int
    steps: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, move: _Optional[str] = ..., candidates: _Optional[_Iterable[_Union[Candidate, _Mapping]]] = ..., depth: _Optional[int] = ..., nodes: _Optional[int] = ..., steps: _Optional[_Iterable[str]] = ...) -> None: ...

class Candidate(_message.Message):
    __slots__ = ("move", "win_chance", "line", "outcome", "steps")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    WIN_CHANCE_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    move: str
    win_chance: float
    line: _containers.RepeatedScalarFieldContainer[str]
    outcome: Outcome
    steps: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, move: _Optional[str] = ..., win_chance: _Optional[float] = ..., line: _Optional[_Iterable[str]] = ..., outcome: _Optional[_Union[Outcome, str]] = ..., steps: _Optional[_Iterable[str]] = ...) -> None: ...

class ReviewRequest(_message.Message):
    __slots__ = ("moves", "record", "position", "game", "variant", "options", "level", "start")
    class OptionsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    MOVES_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    moves: _containers.RepeatedScalarFieldContainer[str]
    record: str
    position: str
    game: str
    variant: str
    options: _containers.ScalarMap[str, str]
    level: int
    start: int
    def __init__(self, moves: _Optional[_Iterable[str]] = ..., record: _Optional[str] = ..., position: _Optional[str] = ..., game: _Optional[str] = ..., variant: _Optional[str] = ..., options: _Optional[_Mapping[str, str]] = ..., level: _Optional[int] = ..., start: _Optional[int] = ...) -> None: ...

class ReviewResponse(_message.Message):
    __slots__ = ("moves", "next_start")
    MOVES_FIELD_NUMBER: _ClassVar[int]
    NEXT_START_FIELD_NUMBER: _ClassVar[int]
    moves: _containers.RepeatedCompositeFieldContainer[ReviewedMove]
    next_start: int
    def __init__(self, moves: _Optional[_Iterable[_Union[ReviewedMove, _Mapping]]] = ..., next_start: _Optional[int] = ...) -> None: ...

class ReviewedMove(_message.Message):
    __slots__ = ("index", "move", "player", "first_win_chance", "best", "loss", "judgement")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    FIRST_WIN_CHANCE_FIELD_NUMBER: _ClassVar[int]
    BEST_FIELD_NUMBER: _ClassVar[int]
    LOSS_FIELD_NUMBER: _ClassVar[int]
    JUDGEMENT_FIELD_NUMBER: _ClassVar[int]
    index: int
    move: str
    player: Player
    first_win_chance: float
    best: Candidate
    loss: float
    judgement: Judgement
    def __init__(self, index: _Optional[int] = ..., move: _Optional[str] = ..., player: _Optional[_Union[Player, str]] = ..., first_win_chance: _Optional[float] = ..., best: _Optional[_Union[Candidate, _Mapping]] = ..., loss: _Optional[float] = ..., judgement: _Optional[_Union[Judgement, str]] = ...) -> None: ...

class RenderRequest(_message.Message):
    __slots__ = ("position", "highlight", "language", "theme", "rotation", "arrows", "board_only")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    HIGHLIGHT_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    THEME_FIELD_NUMBER: _ClassVar[int]
    ROTATION_FIELD_NUMBER: _ClassVar[int]
    ARROWS_FIELD_NUMBER: _ClassVar[int]
    BOARD_ONLY_FIELD_NUMBER: _ClassVar[int]
    position: str
    highlight: _containers.RepeatedScalarFieldContainer[str]
    language: str
    theme: str
    rotation: int
    arrows: _containers.RepeatedScalarFieldContainer[str]
    board_only: bool
    def __init__(self, position: _Optional[str] = ..., highlight: _Optional[_Iterable[str]] = ..., language: _Optional[str] = ..., theme: _Optional[str] = ..., rotation: _Optional[int] = ..., arrows: _Optional[_Iterable[str]] = ..., board_only: bool = ...) -> None: ...

class PictureOptions(_message.Message):
    __slots__ = ("highlight", "language", "theme", "rotation", "arrows", "board_only")
    HIGHLIGHT_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    THEME_FIELD_NUMBER: _ClassVar[int]
    ROTATION_FIELD_NUMBER: _ClassVar[int]
    ARROWS_FIELD_NUMBER: _ClassVar[int]
    BOARD_ONLY_FIELD_NUMBER: _ClassVar[int]
    highlight: _containers.RepeatedScalarFieldContainer[str]
    language: str
    theme: str
    rotation: int
    arrows: _containers.RepeatedScalarFieldContainer[str]
    board_only: bool
    def __init__(self, highlight: _Optional[_Iterable[str]] = ..., language: _Optional[str] = ..., theme: _Optional[str] = ..., rotation: _Optional[int] = ..., arrows: _Optional[_Iterable[str]] = ..., board_only: bool = ...) -> None: ...

class Picture(_message.Message):
    __slots__ = ("svg", "width", "height", "points")
    SVG_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    svg: str
    width: float
    height: float
    points: _containers.RepeatedCompositeFieldContainer[PicturePoint]
    def __init__(self, svg: _Optional[str] = ..., width: _Optional[float] = ..., height: _Optional[float] = ..., points: _Optional[_Iterable[_Union[PicturePoint, _Mapping]]] = ...) -> None: ...

class PicturePoint(_message.Message):
    __slots__ = ("name", "x", "y")
    NAME_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    name: str
    x: float
    y: float
    def __init__(self, name: _Optional[str] = ..., x: _Optional[float] = ..., y: _Optional[float] = ...) -> None: ...

class RenderResponse(_message.Message):
    __slots__ = ("svg",)
    SVG_FIELD_NUMBER: _ClassVar[int]
    svg: str
    def __init__(self, svg: _Optional[str] = ...) -> None: ...

class BatchRequest(_message.Message):
    __slots__ = ("calls",)
    CALLS_FIELD_NUMBER: _ClassVar[int]
    calls: _containers.RepeatedCompositeFieldContainer[BatchCall]
    def __init__(self, calls: _Optional[_Iterable[_Union[BatchCall, _Mapping]]] = ...) -> None: ...

class BatchCall(_message.Message):
    __slots__ = ("new_game", "get_state", "list_legal_moves", "get_status", "apply", "replay", "compose", "suggest", "play")
    NEW_GAME_FIELD_NUMBER: _ClassVar[int]
    GET_STATE_FIELD_NUMBER: _ClassVar[int]
    LIST_LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    GET_STATUS_FIELD_NUMBER: _ClassVar[int]
    APPLY_FIELD_NUMBER: _ClassVar[int]
    REPLAY_FIELD_NUMBER: _ClassVar[int]
    COMPOSE_FIELD_NUMBER: _ClassVar[int]
    SUGGEST_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    new_game: NewGameRequest
    get_state: GetStateRequest
    list_legal_moves: ListLegalMovesRequest
    get_status: GetStatusRequest
    apply: ApplyRequest
    replay: ReplayRequest
    compose: ComposeRequest
    suggest: SuggestRequest
    play: PlayRequest
    def __init__(self, new_game: _Optional[_Union[NewGameRequest, _Mapping]] = ..., get_state: _Optional[_Union[GetStateRequest, _Mapping]] = ..., list_legal_moves: _Optional[_Union[ListLegalMovesRequest, _Mapping]] = ..., get_status: _Optional[_Union[GetStatusRequest, _Mapping]] = ..., apply: _Optional[_Union[ApplyRequest, _Mapping]] = ..., replay: _Optional[_Union[ReplayRequest, _Mapping]] = ..., compose: _Optional[_Union[ComposeRequest, _Mapping]] = ..., suggest: _Optional[_Union[SuggestRequest, _Mapping]] = ..., play: _Optional[_Union[PlayRequest, _Mapping]] = ...) -> None: ...

class BatchResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[BatchResult]
    def __init__(self, results: _Optional[_Iterable[_Union[BatchResult, _Mapping]]] = ...) -> None: ...

class BatchResult(_message.Message):
    __slots__ = ("new_game", "get_state", "list_legal_moves", "get_status", "apply", "replay", "compose", "suggest", "play", "error")
    NEW_GAME_FIELD_NUMBER: _ClassVar[int]
    GET_STATE_FIELD_NUMBER: _ClassVar[int]
    LIST_LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    GET_STATUS_FIELD_NUMBER: _ClassVar[int]
    APPLY_FIELD_NUMBER: _ClassVar[int]
    REPLAY_FIELD_NUMBER: _ClassVar[int]
    COMPOSE_FIELD_NUMBER: _ClassVar[int]
    SUGGEST_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    new_game: NewGameResponse
    get_state: GetStateResponse
    list_legal_moves: ListLegalMovesResponse
    get_status: GetStatusResponse
    apply: ApplyResponse
    replay: ReplayResponse
    compose: ComposeResponse
    suggest: SuggestResponse
    play: PlayResponse
    error: Error
    def __init__(self, new_game: _Optional[_Union[NewGameResponse, _Mapping]] = ..., get_state: _Optional[_Union[GetStateResponse, _Mapping]] = ..., list_legal_moves: _Optional[_Union[ListLegalMovesResponse, _Mapping]] = ..., get_status: _Optional[_Union[GetStatusResponse, _Mapping]] = ..., apply: _Optional[_Union[ApplyResponse, _Mapping]] = ..., replay: _Optional[_Union[ReplayResponse, _Mapping]] = ..., compose: _Optional[_Union[ComposeResponse, _Mapping]] = ..., suggest: _Optional[_Union[SuggestResponse, _Mapping]] = ..., play: _Optional[_Union[PlayResponse, _Mapping]] = ..., error: _Optional[_Union[Error, _Mapping]] = ...) -> None: ...

class Error(_message.Message):
    __slots__ = ("code", "status", "message", "details")
    CODE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    code: int
    status: str
    message: str
    details: _containers.RepeatedCompositeFieldContainer[_any_pb2.Any]
    def __init__(self, code: _Optional[int] = ..., status: _Optional[str] = ..., message: _Optional[str] = ..., details: _Optional[_Iterable[_Union[_any_pb2.Any, _Mapping]]] = ...) -> None: ...
