"""How GIPF with potentials looks, and what its things are called."""

from gipf_engine.core.description import (
    WHITE_AND_BLACK,
    CounterInfo,
    FactInfo,
    GameInfo,
    Option,
    PieceKind,
    Variant,
)
from gipf_engine.games.gipf_potentials.judge import RULES
from gipf_engine.games.gipf_potentials.rules import (
    ALLOW,
    ANSWER,
    CHALLENGE,
    CHALLENGES,
    LOST,
    SIDE_GAME,
    STANDARD,
    TOURNAMENT,
    ULTIMATE,
    UNLIMITED,
    USUAL_POTENTIALS,
    WON,
)
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing import view
from gipf_engine.parts.pushing.board import AREA, MOVE, PUSH, REMOVE
from gipf_engine.parts.pushing.potentials import EXTRA, GAME_OF, STAGES, TITLE_OF
from gipf_engine.parts.pushing.taps import POTENTIAL_PROMPTS, PROMPTS
from gipf_engine.parts.pushing.view import CHOICES, COUNTERS, ENTRY_FACTS, PIECE_KINDS

_BOARD = view.board_of(AREA, with_centre=True)
_TITLES = {GAME_OF[kind]: title for kind, title in TITLE_OF.items()}
_LOADED = [
    PieceKind(f"loaded-{g}", f"{_TITLES[g]} piece", "disc", symbol=k, emblem=view.EMBLEM_OF[k], layers=2)
    for k, g in GAME_OF.items()
]
_SPENT = [
    PieceKind(f"spent-{g}", f"Spent {_TITLES[g]} potential", "ring", symbol=k, emblem=view.EMBLEM_OF[k])
    for k, g in GAME_OF.items()
]
_WORDS = {
    ALLOW: "Allow the move",
    CHALLENGE: "Demand a side game",
    WON: "Side game won or drawn",
    LOST: "Side game lost",
}
_HOW_TO_PLAY = (
    view.HOW_TO_PUSH,
    view.HOW_ROWS_WORK,
    view.HOW_GIPFS_WORK,
    "You can load a piece with a potential from your hand as you bring it in. Once you bring in a plain "
    "single, you lose the potentials still in your hand. A loaded piece may stay when its row is taken, as "
    "long as the row is broken.",
    "Each potential is used once, in place of a push. ZÈRTZ jumps over its neighbours to the first empty "
    "spot, and YINSH slides over empty spots. DVONN covers a neighbouring single or DVONN piece of the "
    "opponent, and PÜNCT a GIPF-piece or PÜNCT piece. A TAMSK piece that reaches the centre gives you an "
    "extra push.",
    "If challenges are allowed, your opponent can demand that you first play the potential's own game. If "
    "you lose that side game, the potential is gone and you make another move. You lose the whole game if "
    "you have no move.",
)


def _variant(name: str, description: str, *more: str) -> Variant:
    goal = "Capture or cover all of your opponent's GIPF-pieces, or leave them without a move."
    return Variant(name, description, _BOARD, goal, (*_HOW_TO_PLAY, *more), may_repeat=True)


INFO = GameInfo(
    id="gipf-potentials",
    title="GIPF with potentials",
    summary="GIPF with pieces that carry one special move each, which a side game may have to earn.",
    variants=(
        _variant(STANDARD, "Each player starts with three GIPF-pieces on the board."),
        _variant(
            TOURNAMENT,
            "The board starts empty, and players choose their number of GIPF-pieces.",
            view.HOW_TO_START_EMPTY,
        ),
        _variant(
            ULTIMATE,
            "As tournament, with 21 pieces and three potentials of every kind.",
            view.HOW_TO_START_EMPTY,
        ),
    ),
    options=(
        *(
            Option(
                game,
                f"{title} potentials for each player.",
                (STANDARD, TOURNAMENT),
                ("0", "3", "4", "5", "6"),
                str(USUAL_POTENTIALS),
            )
            for game, title in _TITLES.items()
        ),
        Option(
            "challenges",
            "How often each player may demand a side game; always puts one before every use.",
            (STANDARD, TOURNAMENT, ULTIMATE),
            CHALLENGES,
            UNLIMITED,
        ),
    ),
    players=WHITE_AND_BLACK,
    board_colour="#b9b583",
    piece_kinds=(*PIECE_KINDS, *_LOADED, *_SPENT),
    counters=(
        *COUNTERS,
        *(CounterInfo(f"reserve-{g}", f"{title} in hand", f"loaded-{g}") for g, title in _TITLES.items()),
    ),
    facts=(
        FactInfo("stage", "How far the turn has come", STAGES),
        FactInfo("announced", "Announced move"),
        FactInfo("challenges-first", "White's challenges left", CHALLENGES),
        FactInfo("challenges-second", "Black's challenges left", CHALLENGES),
        *ENTRY_FACTS,
    ),
    choices=CHOICES | {kind.id: kind.label for kind in _LOADED} | _WORDS,
    move_kinds={
        PUSH: "Push a piece in",
        MOVE: "Move a potential",
        EXTRA: "Push the TAMSK potential in",
        REMOVE: "Take from a row",
        PASS: "Decline the extra move, or leave the rows and end the turn",
        **_WORDS,
    },
    phases={
        MOVE: "Push a piece in, or move a potential",
        EXTRA: "Push the TAMSK potential in from the edge, or pass",
        REMOVE: "Choose the pieces to take from your row",
        ANSWER: "Allow the announced move, or challenge it",
        SIDE_GAME: "Play the side game, and report its result",
    },
    prompts={
        **PROMPTS,
        **POTENTIAL_PROMPTS,
        "push-and-forfeit": "A single forfeits all potentials in your hand. If you mean it, push it in",
        "choose-or-forfeit": "Choose the piece to bring in. A single forfeits all potentials in your hand",
        "choose-cover": "Choose the piece from your reserve that covers the GIPF-piece",
        ANSWER: "Allow the announced move, or challenge it",
        SIDE_GAME: "Play the side game, and report its result",
    },
    remarks={
        LOST: "The potential is gone.",
        "lost-move-again": "The potential is gone, and {player} moves again.",
    },
    end_reasons={
        "no-gipf-piece": "A player has no uncovered GIPF-piece on the board.",
        "cannot-move": "A player must move, and can neither push nor use a potential.",
    },
    rules=RULES,
)
