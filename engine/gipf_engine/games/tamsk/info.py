"""How TAMSK looks, and what its things are called."""

from gipf_engine.core.description import (
    Board,
    CounterInfo,
    FactInfo,
    GameInfo,
    PieceKind,
    PlayerInfo,
    Variant,
)
from gipf_engine.core.fields import NO_YES
from gipf_engine.games.tamsk.judge import RULES
from gipf_engine.games.tamsk.rules import GRID, HEIGHTS, MOVE, NO_RING, PLACE, TIME, TIMER
from gipf_engine.parts.movetext import PASS

GLASS, RING = "glass", "ring"
_BOARD = Board(GRID, (), capacities=HEIGHTS)
_BASICS = (
    "You have three hourglasses and 32 rings. On your turn, step with one hourglass to a neighbouring "
    "socket that holds no hourglass and still has room, and drop a ring over it.",
    "A socket takes one ring at the edge of the board, and up to four in the centre. If you drop no ring, "
    "your opponent may drop one there before their own step. You pass if you have no step, and the game "
    "ends when neither player has one.",
)
_SAND = (
    "An hourglass is turned over whenever it steps, and holds three minutes of sand. You must start all "
    "three before you move one again. One that runs out stays where it is for good. If the rings are level "
    "at the end, the hourglass that runs longest wins."
)
_TIMER = (
    "While your opponent is thinking, you may turn the 15-second timer. If it runs out before they have "
    "moved, they lose that turn and you get two in a row."
)


def _variant(name: str, description: str, *more: str) -> Variant:
    goal = "Have fewer of your 32 rings left than your opponent when neither of you can step."
    # Even with sand, players who leave out every ring can keep their hourglasses running for ever.
    return Variant(name, description, _BOARD, goal, (*_BASICS, *more), may_repeat=True)


INFO = GameInfo(
    id="tamsk",
    title="TAMSK",
    summary="Step with hourglasses and get rid of your rings before the sand runs out.",
    variants=(
        _variant(
            "standard", "The sand runs, and the waiting player may turn a 15-second timer.", _SAND, _TIMER
        ),
        _variant("hourglasses", "The sand runs, but there is no timer.", _SAND),
        _variant("untimed", "No sand runs: the hourglasses are plain pieces."),
    ),
    players=(PlayerInfo("Red", "#dc4a38"), PlayerInfo("Black", "#26262b")),
    board_colour="#dbb48a",
    piece_kinds=(PieceKind(GLASS, "Hourglass", "glass"), PieceKind(RING, "Ring", "ring", "#f7f3e8")),
    counters=(
        CounterInfo("reserve", "Rings in hand", RING),
        CounterInfo("timer", "Timer, ms", shared=True, timer=True),
    ),
    facts=(
        FactInfo("offer", "Where the opponent has just left out a ring"),
        FactInfo("last-out", "Whose hourglass ran out last", ("first", "second", "both")),
        FactInfo("armed", "The timer runs against this turn", NO_YES),
        FactInfo("extra", "The player gets a second turn after this one", NO_YES),
    ),
    choices={RING: "Drop a ring", NO_RING: "Drop no ring", PASS: "Pass"},
    move_kinds={MOVE: "Step with an hourglass", PLACE: "Drop a ring where one was left out", PASS: "Pass"},
    phases={MOVE: "Step with an hourglass"},
    prompts={
        "choose-glass": "Tap the hourglass to step with",
        "choose-socket": "Tap a neighbouring socket",
        "ring-or-not": "Choose whether to drop a ring",
        "drop-ring": "Drop a ring",
        "ring-or-glass": "Tap the socket where a ring was left out to drop yours, or an hourglass to step",
        "ring-or-pass": "Tap the socket where a ring was left out to drop yours, or pass",
    },
    unlisted_moves={TIME: "Report the time that has passed", TIMER: "Turn the timer"},
    remarks={
        "penalty": "{player} let the timer run out and loses this turn, so {opponent} moves twice.",
        "penalties-cancel": "{player} let the timer run out, and loses the two turns that they were owed.",
        "second-turn": "{player} moves again, because {opponent} let the timer run out.",
        "dead-glass": "An hourglass has run out.",
    },
    end_reasons={
        "no-moves": "Neither player has a step, so whoever holds fewer rings wins.",
        "last-glass": "Neither player has a step and the rings are level, so the longest-running glass wins.",
    },
    rules=RULES,
)
