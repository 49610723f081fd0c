"""How TZAAR looks, and what its things are called."""

from gipf_engine.core.description import (
    WHITE_AND_BLACK,
    Board,
    CounterInfo,
    Emblem,
    GameInfo,
    Option,
    PieceKind,
    Variant,
)
from gipf_engine.games.tzaar import rules
from gipf_engine.games.tzaar.judge import RULES
from gipf_engine.games.tzaar.rules import GRID, OWNER, STOCK, TYPE_NAMES
from gipf_engine.games.tzaar.view import CAPTURE, KINDS, STACK
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.stackboard import PLACE

_BOARD = Board(GRID, GRID.lines)
_EMBLEMS: dict[str, Emblem] = {"Z": "crown", "A": "diamond", "T": "dot"}
_LABELS = {kind: TYPE_NAMES[letter] for letter, kind in KINDS.items()}
_GOAL = "Capture your opponent's last Tzaar, Tzarra or Tott, or leave them without a capture."
_PLACING = "First the players take turns to place their 30 pieces on any empty points, in any order."
_MOVING = (
    "You have three types of piece: 6 Tzaars, 9 Tzarras and 15 Totts. They all move alike, in a straight "
    "line over empty points to the first piece in the way, and never across the centre.",
    "A turn has two moves. The first must capture a piece or stack that is no higher than your own. With "
    "the second you capture again, put a stack on top of another of yours to make it stronger, or pass. "
    "White's very first turn is one capture only.",
    "Only the top piece of a stack counts for its type. You lose as soon as you show no piece of one of the "
    "three types, or when you cannot begin your turn with a capture.",
)

INFO = GameInfo(
    id="tzaar",
    title="TZAAR",
    summary="Capture every turn, stack to grow stronger, and never run out of a type of piece.",
    variants=(
        Variant("standard", "Play starts from the fixed position.", _BOARD, _GOAL, _MOVING),
        Variant("random", "Play starts from a full board, shuffled or given.", _BOARD, _GOAL, _MOVING),
        Variant(
            "tournament", "The players place all 60 pieces, then move.", _BOARD, _GOAL, (_PLACING, *_MOVING)
        ),
    ),
    options=(
        Option(
            "layout",
            "A letter for each point, in board order: Z Tzaar, A Tzarra, T Tott; Black in lower case.",
            ("random",),
            pool="".join(letter * STOCK[letter.upper()] for letter in OWNER),
        ),
    ),
    players=WHITE_AND_BLACK,
    board_colour="#d39670",
    piece_kinds=tuple(
        PieceKind(
            kind,
            _LABELS[kind],
            "disc",
            symbol=letter,
            emblem=_EMBLEMS[letter],
            max_height=sum(STOCK.values()),
        )
        for letter, kind in KINDS.items()
    ),
    counters=(
        *(CounterInfo(f"stacks-{kind}", f"{label}s on top", kind) for kind, label in _LABELS.items()),
        *(CounterInfo(f"reserve-{kind}", f"{label}s to place", kind) for kind, label in _LABELS.items()),
    ),
    choices={**_LABELS, PASS: "Pass"},
    move_kinds={PLACE: "Place a piece", CAPTURE: "Capture", STACK: "Stack", PASS: "Pass"},
    phases={
        PLACE: "Place a piece",
        rules.OPENING: "Capture, as the only move of this turn",
        rules.FIRST_MOVE: "Capture",
        rules.SECOND_MOVE: "Capture again, stack or pass",
    },
    prompts={
        "choose-type": "Choose the type of piece to place",
        "place": "Tap an empty point",
        "choose-stack": "Tap the stack that captures",
        "capture": "Tap the stack to capture",
        "choose-stack-or-pass": "Tap a stack to capture or stack with, or pass",
        "capture-or-stack": "Tap a stack to capture, or one of your own to go on top of",
    },
    end_reasons={
        rules.TYPE_CAPTURED: "A player's last stack of one type has been captured.",
        rules.TYPE_COVERED: "A player has covered their own last stack of one type.",
        rules.NO_CAPTURE: "A player cannot begin their turn with a capture.",
    },
    rules=RULES,
)
