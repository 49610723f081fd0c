"""How LYNGK looks, and what its things are called."""

from gipf_engine.core.description import (
    FIRST_AND_SECOND,
    Board,
    CounterInfo,
    Emblem,
    GameInfo,
    Option,
    PieceKind,
    Variant,
)
from gipf_engine.games.lyngk import rules
from gipf_engine.games.lyngk.judge import RULES
from gipf_engine.games.lyngk.rules import CLAIM_NAMES, COLOURS, GRID, KINDS, STOCK
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.stackboard import MOVE

_BOARD = Board(GRID, GRID.lines)
_PAINT = {"I": "#f7ecd0", "B": "#2f6fc4", "R": "#cf2e2e", "G": "#2f9150", "K": "#26262b", "J": "#b4b7bd"}
_EMBLEMS: dict[str, Emblem] = {"B": "drop", "R": "heart", "G": "leaf", "J": "star"}
_GOAL = "Score more stacks of 5 with one of your colours on top than your opponent does."
_BASICS = (
    "At first all five colours are neutral, and either player may move them. Before a move you may claim a "
    "colour, two in the whole game. From then on only you move the stacks with that colour on top.",
    "On your turn, move a whole stack in a straight line over empty points, onto the first stack in its way. "
    "A stack never holds a colour twice; the three jokers match anything, but do not move by themselves. A "
    "neutral stack lands only on one that is no higher.",
    "A stack of a colour that you have claimed may also travel through other stacks with that colour on "
    "top, and turn there. These are its links, and it cannot stop on one.",
)
_SCORING = (
    "A stack is at most 5 high. If you complete one with your own colour on top, you take it off and score. "
    "When neither player can move, the higher score wins. A tie goes to whoever has more stacks of 4, then "
    "of 3, and so on."
)
_SIX = (
    "A stack is at most 6 high, and none leaves the board. You win at once by building a stack of 6 with "
    "your own colour on top. If nobody does, whoever has more stacks of 5 wins, then of 4, and so on."
)
_COLLECTING = "When you claim a colour, you also score the stacks of 5 that already have it on top."

INFO = GameInfo(
    id="lyngk",
    title="LYNGK",
    summary="Claim two colours, and build stacks of five different ones with yours on top.",
    variants=(
        Variant(
            "standard",
            "A five-stack completed with your colour on top scores.",
            _BOARD,
            _GOAL,
            (*_BASICS, _SCORING),
        ),
        Variant(
            rules.SIX_STACK,
            "Stacks stay on the board, and an own six-stack wins at once.",
            _BOARD,
            "Build a stack of 6 with one of your colours on top.",
            (*_BASICS, _SIX),
        ),
        Variant(
            rules.CLAIM_COLLECTS,
            "A claim also scores the standing five-stacks of its colour.",
            _BOARD,
            _GOAL,
            (*_BASICS, _SCORING, _COLLECTING),
        ),
    ),
    options=(
        Option(
            "layout",
            "A letter for each point, in board order: I ivory, B blue, R red, G green, K black, J joker.",
            tuple(rules.HEIGHT_LIMIT),
            pool="".join(letter * count for letter, count in STOCK.items()),
        ),
    ),
    players=FIRST_AND_SECOND,
    board_colour="#c4bbab",
    piece_kinds=tuple(
        PieceKind(
            kind,
            kind.title(),
            "disc",
            colour=_PAINT[letter],
            symbol=letter,
            emblem=_EMBLEMS.get(letter, ""),
            thick=True,
        )
        for letter, kind in KINDS.items()
    ),
    counters=(
        CounterInfo("score", "Stacks scored"),
        *(CounterInfo(CLAIM_NAMES[c], f"{colour.title()} claimed", colour) for c, colour in COLOURS.items()),
    ),
    choices={colour: f"Claim {colour}" for colour in COLOURS.values()} | {PASS: "Pass"},
    move_kinds={MOVE: "Move a stack", rules.CLAIM: "Claim a colour", PASS: "Pass"},
    phases={MOVE: "Move a stack, or first claim a colour", rules.CLAIMED: "Move a stack"},
    prompts={
        "choose-stack": "Tap the stack to move",
        "choose-stack-or-claim": "Tap the stack to move, or first claim a colour",
        "claim": "Claim a colour to get a move",
        "choose-target": "Tap the stack to land on",
    },
    end_reasons={
        "no-moves": "Neither player can move, so their stacks decide, the highest first.",
        rules.SIX_STACK: "A player has built a stack of six with their colour on top.",
    },
    rules=RULES,
)
