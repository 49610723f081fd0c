"""How ZÈRTZ looks, and what its things are called."""

from gipf_engine.core.description import (
    FIRST_AND_SECOND,
    Board,
    CounterInfo,
    FactInfo,
    GameInfo,
    PieceKind,
    Variant,
)
from gipf_engine.games.zertz.judge import RULES
from gipf_engine.games.zertz.rules import COLOUR_NAMES, EDITIONS, JUMP, PLACE

RING = "ring"
_PAINT = {"W": "#f7f3e8", "G": "#8e9299", "B": "#26262b"}
_VARIANTS = {
    "standard": "37 rings. 4 white, 5 grey or 6 black marbles win, or 3 of each.",
    "blitz": "37 rings and 21 marbles. 3 white, 4 grey or 5 black ones win, or 2 of each.",
    "rings-48": "The standard game on the tournament board of 48 rings.",
    "rings-61": "The standard game on 61 rings.",
}
_HOW_TO_PLAY = (
    "The marbles belong to nobody. On your turn, put a marble of any colour from the pool on a vacant ring. "
    "Then remove a free ring: a vacant one that can slide out without disturbing the others. Once the pool "
    "is empty, you place marbles that you have captured.",
    "If any marble can jump over its neighbour onto a vacant ring, you must jump instead of placing. You "
    "capture the marble that was jumped, and go on with the same marble for as long as it can jump.",
    "You also capture all the marbles on a group of rings that is cut off from the rest, once none of its "
    "rings is vacant. The art of the game is to force your opponent into cheap captures that give you "
    "better ones.",
)


def _variant(name: str) -> Variant:
    grid, _, (white, grey, black), of_each = EDITIONS[name]
    goal = f"Capture {white} white, {grey} grey or {black} black marbles, or {of_each} of each colour."
    targets = {"captured-white": white, "captured-grey": grey, "captured-black": black}
    return Variant(name, _VARIANTS[name], Board(grid, ()), goal, _HOW_TO_PLAY, targets=targets)


INFO = GameInfo(
    id="zertz",
    title="ZÈRTZ",
    summary="Capture marbles by jumping them or cutting them off, on a board that shrinks.",
    variants=tuple(map(_variant, _VARIANTS)),
    players=FIRST_AND_SECOND,
    board_colour="#79b2ae",
    piece_kinds=(
        PieceKind(RING, "Ring", "tile", "#cdb48a"),
        *(
            PieceKind(name, f"{name.title()} marble", "marble", _PAINT[letter], letter)
            for letter, name in COLOUR_NAMES.items()
        ),
    ),
    counters=(
        *(
            CounterInfo(f"captured-{name}", f"{name.title()} captured", name)
            for name in COLOUR_NAMES.values()
        ),
        *(
            CounterInfo(f"pool-{name}", f"{name.title()} in pool", name, shared=True)
            for name in COLOUR_NAMES.values()
        ),
    ),
    facts=(
        FactInfo("jumper", "The marble that must jump on"),
        FactInfo("history", "Positions that count towards a repetition"),
    ),
    choices={name: f"{name.title()} marble" for name in COLOUR_NAMES.values()},
    move_kinds={PLACE: "Place a marble and remove a ring", JUMP: "Jump a marble"},
    phases={PLACE: "Place a marble, then remove a free ring", JUMP: "Capture a marble by jumping it"},
    prompts={
        "choose-colour": "Choose the colour of the marble to place",
        "place-marble": "Tap a vacant ring for the marble",
        "remove-ring": "Remove a free ring",
        "choose-jumper": "You must capture: tap the marble that jumps",
        "jump-on": "Tap the same marble to jump on",
        "choose-landing": "Tap the ring where it lands",
    },
    end_reasons={
        "marbles": "A player has captured a winning set of marbles.",
        "last-ring": "A player has captured all that was left of the board.",
        "cannot-move": "The player to move has no marble to place and no jump, and loses.",
        "repetition": "The same position has come about for the third time.",
    },
    rules=RULES,
)
