"""The kinds of disagreement. Baselines hold their ids, so an id keeps its meaning in later releases.

An id is a sort, and for most sorts a colon and one of the game's words. It says nothing of the position or
the player, so that a fault has the same id under every seed.
"""

from gipf_kit.traps import PLAIN_RULES

GAME_OVER = "game-over"
LISTED_TWICE = "listed-twice"
UNREADABLE = "unreadable"

SUBJECTS = {
    "extra": "extra moves",
    "missing": "missing moves",
    LISTED_TWICE: "moves listed twice",
    UNREADABLE: "listed moves that are not in our notation",
    "refused": "a legal move refused",
    "accepted": "an illegal move accepted",
    "next": "who is to move, or what is to be decided",
    "ends-early": "the outcome (the game goes on)",
    "not-ended": "the outcome (the game is over)",
    "result": "the outcome (who has won)",
    "pieces": "the pieces",
    "counter": "a counter",
}


def sort_of(kind: str) -> str:
    return kind.partition(":")[0]


def word_of(kind: str) -> str:
    return kind.partition(":")[2]


def is_about_lists(kind: str) -> bool:
    """After such a disagreement the positions can still be equal."""
    return sort_of(kind) in ("extra", "missing", LISTED_TWICE, UNREADABLE)


def hints_at_another_board(kind: str) -> bool:
    return sort_of(kind) == "extra" and word_of(kind) in PLAIN_RULES
