"""How YINSH looks, and what its things are called."""

from gipf_engine.core.description import (
    WHITE_AND_BLACK,
    Board,
    CounterInfo,
    FactInfo,
    GameInfo,
    PieceKind,
    Variant,
)
from gipf_engine.games.yinsh.judge import RULES
from gipf_engine.games.yinsh.rules import GRID, MOVE, PLACE, REMOVE_RING, REMOVE_ROW, TARGET
from gipf_engine.parts.movetext import PASS

_BOARD = Board(GRID, GRID.lines)
_HOW_TO_PLAY = (
    "First the players take turns to place their five rings on any empty points.",
    "On your turn, one of your rings leaves a marker of your colour behind and moves in a straight line to "
    "an empty point. It may slide over empty points and then jump one unbroken run of markers, but must "
    "stop right behind them. It never passes another ring. Every marker that it jumps is flipped.",
    "Five markers of your colour in a line are a row, whoever made it. Take them off, and then take off one "
    "of your own rings as your score. If all 51 markers are ever on the board, the higher score wins.",
)


def _variant(name: str, description: str, goal: str) -> Variant:
    return Variant(name, description, _BOARD, goal, _HOW_TO_PLAY, targets={"score": TARGET[name]})


INFO = GameInfo(
    id="yinsh",
    title="YINSH",
    summary="Move rings, flip the markers they jump, and make rows of five.",
    variants=(
        _variant(
            "standard",
            "The first to take off three rings wins.",
            "Be the first to take off 3 of your rings, one for each row of five.",
        ),
        _variant(
            "blitz",
            "The first to take off one ring wins.",
            "Be the first to take off 1 of your rings, by making a row of five.",
        ),
    ),
    players=WHITE_AND_BLACK,
    board_colour="#93a3cf",
    piece_kinds=(PieceKind("ring", "Ring", "ring"), PieceKind("marker", "Marker", "disc")),
    counters=(
        CounterInfo("score", "Rings scored", "ring"),
        CounterInfo("reserve", "Rings to place", "ring"),
        CounterInfo("pool", "Markers left", "marker", shared=True),
    ),
    facts=(FactInfo("turn", "Who moves a ring after the removals", ("first", "second")),),
    choices={PASS: "Pass"},
    move_kinds={
        PLACE: "Place a ring",
        MOVE: "Move a ring",
        REMOVE_ROW: "Take off a row",
        REMOVE_RING: "Take off a ring",
        PASS: "Pass",
    },
    phases={
        PLACE: "Place a ring",
        MOVE: "Move a ring",
        REMOVE_ROW: "Take off a row of five, by its two ends",
        REMOVE_RING: "Take off one of your rings",
    },
    prompts={
        "place-ring": "Place a ring",
        "choose-ring": "Tap the ring to move",
        "move-ring": "Tap where the ring goes",
        "row-end": "Tap one end of the row to take off",
        "row-other-end": "Tap the row's other end",
        "remove-ring": "Take off one of your rings",
    },
    end_reasons={
        "rings": "A player has taken off enough rings.",
        "no-markers": "All markers are on the board, so the score decides.",
        "no-moves": "No ring can move, so the score decides.",
    },
    rules=RULES,
)
