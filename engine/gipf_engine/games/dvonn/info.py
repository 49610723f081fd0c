"""How DVONN looks, and what its things are called."""

from gipf_engine.core.description import (
    WHITE_AND_BLACK,
    Board,
    CounterInfo,
    GameInfo,
    Option,
    PieceKind,
    Variant,
)
from gipf_engine.games.dvonn.judge import RULES
from gipf_engine.games.dvonn.rules import DVONN, DVONNS, GRID, PIECES_EACH
from gipf_engine.games.dvonn.view import DVONN_KIND, PIECE_KIND
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.stackboard import MOVE, PLACE

_BOARD = Board(GRID, GRID.lines)
_GOAL = "Hold more pieces than your opponent in the stacks with your colour on top when the game ends."
_PLACING = (
    "First the players take turns to fill the board: the three red DVONN pieces, and then their own 23 "
    "pieces each. White places the last piece, and also makes the first move."
)
_MOVING = (
    "On your turn, move a stack with your colour on top. It goes in a straight line, exactly as many points "
    "as it is high, and must land on another stack. It may pass over anything. A stack that has neighbours "
    "on all six sides cannot move.",
    "Every stack must stay linked to a red piece, directly or through its neighbours. Whatever is cut off "
    "leaves the board at once. A red piece does not move by itself, but travels inside a stack.",
    "You must move if you can, and pass if you cannot. When neither player can move, each counts all the "
    "pieces in the stacks with their colour on top.",
)

INFO = GameInfo(
    id="dvonn",
    title="DVONN",
    summary="Gather pieces in stacks of your colour, and keep them in touch with the red ones.",
    variants=(
        Variant(
            "standard", "The players place all 49 pieces, then move.", _BOARD, _GOAL, (_PLACING, *_MOVING)
        ),
        Variant("random", "Play starts from a full board, shuffled or given.", _BOARD, _GOAL, _MOVING),
    ),
    options=(
        Option(
            "layout",
            "A letter for each point, in board order: W white, B black, D DVONN piece.",
            ("random",),
            pool="W" * PIECES_EACH + "B" * PIECES_EACH + DVONN * DVONNS,
        ),
    ),
    players=WHITE_AND_BLACK,
    board_colour="#86b0c8",
    piece_kinds=(
        PieceKind(PIECE_KIND, "Piece", "disc", max_height=len(GRID.points), may_contain=(DVONN_KIND,)),
        PieceKind(DVONN_KIND, "DVONN piece", "disc", colour="#cf2e2e", symbol=DVONN, emblem="star"),
    ),
    counters=(
        CounterInfo("score", "Pieces held", PIECE_KIND),
        CounterInfo("reserve", "Pieces to place", PIECE_KIND),
        CounterInfo("pool", "DVONN to place", DVONN_KIND, shared=True),
    ),
    choices={PASS: "Pass"},
    move_kinds={PLACE: "Place a piece", MOVE: "Move a stack", PASS: "Pass"},
    phases={PLACE: "Place a piece", MOVE: "Move a stack"},
    prompts={
        "place-dvonn": "Place a red piece",
        "place-piece": "Place one of your pieces",
        "choose-stack": "Tap the stack to move",
        "choose-target": "Tap the stack to land on",
    },
    end_reasons={"no-moves": "No stack can move, so the score decides."},
    rules=RULES,
)
