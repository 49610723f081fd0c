"""Holding a reply against our position."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress

from gipf_engine import IllegalMoveError, Position, RulesError
from gipf_engine.core.errors import quoted
from gipf_engine.core.names import tidy
from gipf_engine.registry import find_game
from gipf_kit.compare.boards import ShapeError, counter_differences, piece_differences
from gipf_kit.compare.difference import Difference, Extra
from gipf_kit.compare.orders import merely_reordered
from gipf_kit.compare.replies import Reply
from gipf_kit.play.dialect import Dialect, Exchange, halves

POINT = re.compile("[a-z][0-9]+")
_MOST_SPELLINGS = 200_000
_MOST_REJUDGED = 120


class Comparer:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        # These save reading thousands of lenient or illegal spellings in each position.
        self._spelt: dict[str, str] = {}
        self._refused: set[str] = set()
        self.skipped: dict[str, str] = {}  # fields that were not in the API's shape, and why

    def forget(self) -> None:
        """The next comparison reads every move again."""
        self._spelt.clear()
        self.forget_refusals()

    def forget_refusals(self) -> None:
        """They decide which moves are sampled, and that must not depend on earlier games."""
        self._refused.clear()

    def compare(self, exchange: Exchange, reply: Reply, *, board: bool = True) -> Difference:
        difference = self._against(exchange.position, reply, exchange.begun, board)
        if exchange.passed and reply.moves and _differs(difference):
            # An engine may show a forced pass, and make it only when the next move comes.
            # Or it does not pass, because it finds a move where we find none.
            for position in exchange.passed:
                earlier = self._against(position, reply, "", board)
                if not _differs(earlier) or (difference.wrong_player and not earlier.wrong_player):
                    return earlier
        return difference

    def _against(self, position: Position, reply: Reply, begun: str, board: bool) -> Difference:
        difference = Difference(position, reply, fields=reply.fields)
        if reply.moves is not None:
            self._compare_moves(difference, reply.moves, begun)
        if board and not begun:
            self._compare_board(difference)
        return difference

    def _compare_board(self, difference: Difference) -> None:
        position, reply = difference.position, difference.reply
        for name in "pieces", "counters":
            if (items := getattr(reply, name)) is not None:
                compare = piece_differences if name == "pieces" else counter_differences
                try:
                    setattr(difference, name, compare(find_game(position.game).info, position, items))
                    difference.fields.append(name)
                except ShapeError as error:
                    self.skipped.setdefault(name, str(error))

    def _compare_moves(self, difference: Difference, theirs: list[str], begun: str) -> None:
        position = difference.position
        ours: Sequence[str] = position.legal_moves
        if begun:
            ours = halves(position)[begun]
            theirs = [f"{begun},{tidy(text).removeprefix('x')}" for text in theirs]
        elif self._dialect.split and (wholes := _by_first_half(position)):
            theirs = [move for text in theirs for move in wholes.get(_squeezed(text), [text])]
        legal = set(ours)
        if len(theirs) == len(legal) and (
            legal == set(theirs) or legal == set(map(self._spelt.get, theirs, theirs))
        ):
            return
        spellings, extra = self._read(position, legal, theirs)
        missing = [move for move in ours if move not in spellings]
        if extra and missing:
            difference.shortened = _shortened(position, extra, missing)
            extra = [each for each in extra if each.move not in difference.shortened.values()]
            missing = [move for move in missing if move not in difference.shortened]
        if missing:
            difference.shared = [move for move in ours if move in spellings or move in difference.shortened]
        if self._dialect.turns and (reordered := merely_reordered(position, missing)):
            missing = [move for move in missing if move not in reordered]
        difference.missing, difference.extra = missing, extra
        difference.twice = {
            move: texts for move, texts in spellings.items() if len(texts) > 1 and not _are_ways(move, texts)
        }

    def _read(
        self, position: Position, legal: set[str], theirs: list[str]
    ) -> tuple[dict[str, list[str]], list[Extra]]:
        """A spelling is read again only if what it last meant is not legal here."""
        if len(self._spelt) + len(self._refused) > _MOST_SPELLINGS:
            self.forget()
        spellings: dict[str, list[str]] = {}
        extra: list[Extra] = []

        def read(text: str) -> None:
            if isinstance(move := judge(position, text), Extra):
                extra.append(move)
                self._refused.add(text)
            else:
                spellings.setdefault(move, []).append(text)
                self._spelt[text] = move

        refused_before = []
        for text in theirs:
            if (move := text if text in legal else self._spelt.get(text, "")) in legal:
                spellings.setdefault(move, []).append(text)
            elif text in self._refused:
                refused_before.append(text)
            else:
                read(text)
        # Once every legal move is accounted for, a sample tells which rules the rest break.
        stride = 1 + len(refused_before) // _MOST_REJUDGED if len(spellings) == len(legal) else 1
        for text in sorted(refused_before)[::stride]:
            read(text)
        return spellings, extra


def _differs(difference: Difference) -> bool:
    lists = difference.missing or difference.extra or difference.twice
    state = difference.wrong_outcome or difference.wrong_player or difference.pieces or difference.counters
    return bool(lists or state)


def _squeezed(text: str) -> str:
    return tidy(text).replace(" ", "")


def _by_first_half(position: Position) -> dict[str, list[str]]:
    return {_squeezed(first): moves for first, moves in halves(position).items()}


def _shortened(position: Position, extra: Sequence[Extra], missing: Collection[str]) -> dict[str, str]:
    """Half a move stands for the whole if the game ends in the same way, whatever the other half is."""
    found: dict[str, str] = {}
    wholes, lacking = _by_first_half(position), set(missing)
    for each in extra if wholes else ():
        if (moves := wholes.get(_squeezed(each.move))) and lacking.issuperset(moves):
            status = position.play(moves[0]).status
            if status.over and all(position.play(move).status.outcome == status.outcome for move in moves):
                found |= dict.fromkeys(moves, each.move)
    return found


def _are_ways(move: str, texts: Sequence[str]) -> bool:
    """A move that we name by one point may be listed once for each point from which it can be made."""
    with suppress(IndexError):
        origins = {POINT.findall(_squeezed(text))[0] for text in texts}
        return len(POINT.findall(move)) == 1 and len(origins) == len(texts)
    return False


def judge(position: Position, text: str) -> str | Extra:
    """The canonical spelling of a move that belongs in the list, or why it does not."""
    try:
        move = position.spell(text)
    except IllegalMoveError as error:
        return Extra(text, error.rule, str(error))
    except RulesError as error:
        return Extra(text, "", str(error))
    if position.clock and move not in position.legal_moves:
        return Extra(text, "", f"{quoted(text)} may be played, but is never listed")
    return move
