"""How PÜNCT looks, and what its things are called."""

from gipf_engine.core.description import WHITE_AND_BLACK, Board, CounterInfo, GameInfo, PieceKind, Variant
from gipf_engine.games.punct.judge import RULES
from gipf_engine.games.punct.poses import CENTRE, GRID, KINDS, OPPOSITE_SIDES
from gipf_engine.games.punct.rules import MOVE, PLACE
from gipf_engine.parts.movetext import PASS

# In order around the board, so that side 1 faces side 4, 2 faces 5, and 3 faces 6.
(_LEFT, _RIGHT), (_UPPER_RIGHT, _LOWER_LEFT), (_LOWER_RIGHT, _UPPER_LEFT) = OPPOSITE_SIDES
_SIDES = {
    f"side-{number}": frozenset(GRID.points_of(side))
    for number, side in enumerate((_LEFT, _UPPER_LEFT, _UPPER_RIGHT, _RIGHT, _LOWER_RIGHT, _LOWER_LEFT), 1)
}
_BOARD = Board(GRID, (), {"centre": CENTRE, "side": frozenset().union(*_SIDES.values()), **_SIDES})

_NAMES = {
    "T": ("triangle", "Triangle"),
    "E": ("straight-end", "Straight, end"),
    "C": ("straight-middle", "Straight, middle"),
    "M": ("angular-middle", "Angular, middle"),
    "L": ("angular-left", "Angular, left"),
    "R": ("angular-right", "Angular, right"),
}
_KINDS = tuple(PieceKind(*_NAMES[k.letter], "bar", symbol=k.letter, footprint=k.footprint) for k in KINDS)
_BASICS = (
    "You have 18 pieces of three dots each. One dot of every piece is its PÜNCT. On your turn, either put a "
    "new piece on three empty points, or move one that is already on the board.",
    "A piece moves by its PÜNCT, any distance along a straight line, and may then be turned around it. It "
    "may land on top of other pieces if its PÜNCT lies over your own colour and it rests level. A straight "
    "or angular piece may also bridge a gap with its middle dot. A covered piece cannot move.",
    "Only what shows from above counts. You win when neighbouring dots of your colour, at any height, link "
    "two opposite sides of the board.",
)
_CENTRE_DECIDES = (
    "No new piece may cover the dark centre, so you get there only by moving. If a player places their last "
    "piece and nobody is connected, whoever shows more dots in the centre wins."
)
_CENTRE_OPEN = (
    "White's first piece may not cover the dark centre. If a player places their last piece and nobody is "
    "connected, the game is a draw."
)

INFO = GameInfo(
    id="punct",
    title="PÜNCT",
    summary="Place, move and stack pieces of three dots to connect two opposite sides.",
    variants=(
        Variant(
            "standard",
            "No new piece enters the centre, which decides if nobody connects.",
            _BOARD,
            "Connect two opposite sides, or hold more of the centre when a player has placed all 18 pieces.",
            (*_BASICS, _CENTRE_DECIDES),
            may_repeat=True,
        ),
        Variant(
            "basic",
            "The centre is closed only to White's first piece, and decides nothing.",
            _BOARD,
            "Connect two opposite sides before a player has placed all 18 pieces.",
            (*_BASICS, _CENTRE_OPEN),
            may_repeat=True,
        ),
    ),
    players=WHITE_AND_BLACK,
    board_colour="#9dbb98",
    piece_kinds=_KINDS,
    counters=(
        CounterInfo("score", "Centre points"),
        *(CounterInfo(f"reserve-{kind.id}", kind.label, kind.id) for kind in _KINDS),
    ),
    choices={**{kind.id: kind.label for kind in _KINDS}, PASS: "Pass"},
    move_kinds={PLACE: "Place a piece", MOVE: "Move a piece", PASS: "Pass"},
    phases={MOVE: "Place or move a piece: first its PÜNCT, then its other dots"},
    prompts={
        "choose-piece": "Choose a new piece, or tap the PÜNCT of one to move",
        "place-punct": "Tap the point for its PÜNCT",
        "move-punct": "Tap where its PÜNCT goes; to turn it, tap the PÜNCT again",
        "second-dot": "Tap the point for another of its dots",
        "last-dot": "Tap the point for its last dot",
    },
    end_reasons={
        "connection": "A player's colour connects two opposite sides.",
        "last-piece": "A player has placed their last piece, and nobody is connected.",
        "no-moves": "Neither player can place or move a piece.",
    },
    rules=RULES,
)
