"""How MATRX GIPF looks, and what its things are called."""

from gipf_engine.core.description import WHITE_AND_BLACK, CounterInfo, FactInfo, GameInfo, PieceKind, Variant
from gipf_engine.games.matrx.judge import RULES
from gipf_engine.games.matrx.rules import AREA
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing import taps, view
from gipf_engine.parts.pushing.board import AS_GIPF, MOVE, PUSH, REMOVE
from gipf_engine.parts.pushing.potentials import EXTRA, GAME_OF, KINDS, STAGES, TITLE_OF

ENTERED = {AS_GIPF: view.GIPF_PIECE} | {
    kind: PieceKind(
        f"pair-{GAME_OF[kind]}",
        f"{TITLE_OF[kind]} pair",
        "disc",
        symbol=kind,
        emblem=view.EMBLEM_OF[kind],
        layers=2,
    )
    for kind in KINDS
}
SPLIT = {
    kind: PieceKind(
        f"single-{GAME_OF[kind]}",
        f"Single {TITLE_OF[kind]} potential",
        "ring",
        symbol=kind,
        emblem=view.EMBLEM_OF[kind],
    )
    for kind in KINDS
}
_HOW_TO_PLAY = (
    "You have 3 GIPF-pieces, and 6 potentials of each of five kinds. Potentials enter as pairs of one kind. "
    "While you have a GIPF-piece in reserve, you must bring that in before anything else.",
    view.HOW_TO_PUSH,
    "Instead of pushing, you may move one potential of a pair. ZÈRTZ jumps over its neighbours to the first "
    "empty spot, and YINSH slides over empty spots. DVONN and PÜNCT fly in a straight line onto an "
    "opponent's potential of their own kind. A TAMSK pair on the centre lets you push one of the two in as "
    "an extra move.",
    view.HOW_ROWS_WORK,
    "You may leave pairs on the board when you take a row, but must take at least one piece of the row "
    "itself. You lose if your last GIPF-piece is captured, or if you have no move.",
)

INFO = GameInfo(
    id="matrx",
    title="MATRX GIPF",
    summary="Push pairs of potentials in, split them for special moves, and make rows of four.",
    variants=(
        Variant(
            "standard",
            "The board of 40 spots starts empty.",
            view.board_of(AREA, with_centre=True),
            goal="Capture your opponent's 3 GIPF-pieces, or leave them without a move.",
            how_to_play=_HOW_TO_PLAY,
            may_repeat=True,
        ),
    ),
    players=WHITE_AND_BLACK,
    board_colour="#b5a0b8",
    piece_kinds=(*ENTERED.values(), *SPLIT.values()),
    counters=(
        CounterInfo("reserve-gipf", "GIPF in hand", "gipf"),
        *(CounterInfo(f"reserve-{GAME_OF[k]}", f"{TITLE_OF[k]} in hand", ENTERED[k].id) for k in KINDS),
    ),
    facts=(FactInfo("stage", "How far the turn has come", STAGES),),
    choices={kind.id: kind.label for kind in ENTERED.values()} | {taps.DONE: "Done", PASS: "Pass"},
    move_kinds={
        PUSH: "Push a piece in",
        MOVE: "Move a potential",
        EXTRA: "Push the TAMSK potential in",
        REMOVE: "Take from a row",
        PASS: "Decline the extra move",
    },
    phases={
        MOVE: "Push a piece in, or move a potential",
        EXTRA: taps.POTENTIAL_PROMPTS[EXTRA],
        REMOVE: "Choose the pieces to take from your row",
    },
    prompts={
        name: words
        for name, words in (taps.PROMPTS | taps.POTENTIAL_PROMPTS).items()
        if name != "take-or-pass"
    },
    end_reasons={
        "no-gipf-piece": "A player's last GIPF-piece has been captured.",
        "cannot-move": "A player must move, and can neither push nor use a potential.",
    },
    rules=RULES,
)
