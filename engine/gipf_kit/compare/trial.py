"""Playing games with the other engine, and keeping count."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from gipf_engine import Position
from gipf_engine.core.errors import quoted
from gipf_engine.parts.movetext import PASS
from gipf_kit.compare.comparison import Comparer, judge
from gipf_kit.compare.difference import Difference, Extra
from gipf_kit.compare.kinds import sort_of
from gipf_kit.compare.orders import in_its_order
from gipf_kit.compare.replies import read_reply
from gipf_kit.play.dialect import Dialect, Exchange, can_split, halves
from gipf_kit.play.games import Script, diverted, positions_of, work
from gipf_kit.play.process import Engine, EngineError, OutOfStepError
from gipf_kit.traps import rules_if_resumed

_LOOK_BACK = 4
ANY = "*"  # of the kinds
_MOST_DETOURS = 30  # in one game
_MOST_RESTARTS = 3


class Finding(NamedTuple):
    """A disagreement, at the end of its script."""

    script: Script
    difference: Difference
    kind: str

    @property
    def length(self) -> int:
        return len(self.script.moves)


@dataclass
class Result:
    """How one game went."""

    script: Script  # as it was played, with its detours
    planned: int = 0  # positions
    last: Exchange | None = None
    findings: dict[str, Finding] = field(default_factory=dict)  # the first of each kind
    seen: dict[int, list[str]] = field(default_factory=dict)  # the kinds after so many moves, if compared
    cases: Counter[str] = field(default_factory=Counter)  # of each kind, in the play that no seed changes
    trouble: str = ""  # why the engine could not go on
    mishap: str = ""  # the same after a disagreement, which may be its cause; the run goes on
    ignored: Counter[str] = field(default_factory=Counter)
    cut_short: bool = False  # by a disagreement
    passes: int = 0  # forced ones, about which the engine agreed
    is_tangled: bool = False  # its last lists spoke of another board
    ended_sooner: bool = False  # the engine left out half of the last move, with the same result
    compared: Counter[str] = field(default_factory=Counter)
    positions: int = 0
    refusals: Counter[str] = field(default_factory=Counter)  # of illegal moves, by rule
    phases: set[str] = field(default_factory=set)
    work: float = 0

    @property
    def finding(self) -> Finding | None:
        return next(iter(self.findings.values()), None)

    @property
    def moves(self) -> tuple[str, ...]:
        """As far as the game got."""
        return self.last.moves if self.last else ()

    @property
    def traps(self) -> list[str]:
        """Those that the engine was led into, or whose move it may have failed to list."""
        return [trap for trap, at in self.script.traps.items() if len(self.moves) + self.cut_short >= at]


class Trial:
    def __init__(self, engine: Engine, dialect: Dialect, ignored: frozenset[str] = frozenset()) -> None:
        self.engine = engine
        self.dialect = dialect
        self.ignored = ignored
        self.comparer = Comparer(dialect)
        self._broken: set[str] = set()  # the rules that its extra moves have broken so far
        self._restarts = 0
        self._has_split = False  # in most games `--split` does nothing, and a comma parts no decisions

    def play(self, script: Script, until: str = "") -> Result:
        """For as long as the engines can have the same position, or until a disagreement of that kind."""
        result = Result(script)
        self.comparer.forget_refusals()
        try:
            self._play(result, until)
        except OutOfStepError as error:
            result.findings, result.trouble = {}, str(error)
        except EngineError as error:
            if (result.findings or result.ignored) and self._restarts < _MOST_RESTARTS:
                self._restarts += 1
                self.engine.stop()
                result.mishap, result.cut_short = str(error), True
            else:
                result.trouble = str(error)
        return result

    def _play(self, result: Result, until: str) -> None:
        exchanges = list(self.dialect.exchanges(result.script))
        result.planned = len(exchanges)
        done = detours = 0
        difference = None
        while done < len(exchanges):
            exchange, before = exchanges[done], difference
            difference = self._ask(_as_it_knows(exchange, before), before, result)
            done += 1
            if exchange.begun and _ends_alike(exchange, difference):
                result.ended_sooner, result.planned = True, result.planned - 1
                result.last = exchanges[-1]
                return
            self._note(result, exchange, difference)
            stranded = bool(difference.kinds) and difference.position is not exchange.position
            found = until in result.findings or (until == ANY and result.findings)
            if found or not difference.may_go_on or stranded:
                result.cut_short, result.is_tangled = True, difference.is_tangled
                return
            at, whole = len(exchange.moves) - bool(exchange.begun), exchanges[-1].moves
            if done < len(exchanges) and _is_unlisted(whole[at], difference):
                if not difference.shared or (detours := detours + 1) > _MOST_DETOURS:
                    result.cut_short = True
                    return
                result.script = diverted(result.script, whole, at, difference.shared)
                exchanges = list(self.dialect.exchanges(result.script))
        if difference and not detours:
            self._offer(result, difference)

    def _ask(self, exchange: Exchange, before: Difference | None, result: Result) -> Difference:
        at = len(result.moves) - bool(result.last and result.last.begun)
        result.last = exchange
        self._has_split = self._has_split or (self.dialect.split and bool(halves(exchange.position)))
        result.work += work(exchange.position)
        reply = read_reply(self.engine.ask(exchange.request), exchange.position)
        if reply.error and not before:
            raise EngineError(f"refused to start a game: {quoted(reply.error, 200)}")
        # An engine may end the game without the second half of a move, and so with another board.
        over = exchange.position.status.over
        halved = bool(over and before and _is_legal_pair(before, exchange.moves[-1]))
        result.ended_sooner = bool(halved and before and exchange.moves[-1] in before.shortened)
        difference = self.comparer.compare(exchange, reply, board=not halved)
        if before and (reply.error or difference.pieces):
            *_, position = positions_of(result.script.start, exchange.moves[:at])
            difference.last = "turn" if self.dialect.turns else position.steps(exchange.moves[at]).kind
        if difference.fields:
            result.compared.update(difference.fields)
            result.positions += 1
            result.phases.add(exchange.position.phase)
        return difference

    def _note(self, result: Result, exchange: Exchange, difference: Difference) -> None:
        seen = result.seen.setdefault(len(exchange.moves), [])
        result.passes += difference.position.legal_moves == (PASS,) and not difference.kinds
        self._broken.update(extra.rule for extra in difference.extra if extra.kind in difference.kinds)
        for kind in difference.kinds:
            if len(exchange.moves) <= result.script.fixed:
                result.cases[kind] += (
                    len(difference.missing_by_kind[kind]) if sort_of(kind) == "missing" else 1
                )
            words = difference.words(kind) if self.ignored else []
            if sort_of(kind) == "not-ended" and (rule := self._rule_that_prolongs(result, difference)):
                kind, words = f"extra:{rule}", [*words, rule]
            seen.append(kind)
            if excuses := self.ignored.intersection(words):
                result.ignored.update(excuses)
            elif kind not in result.findings:
                script = result.script._replace(moves=exchange.moves, illegal=())
                result.findings[kind] = Finding(script, difference, kind)

    def _rule_that_prolongs(self, result: Result, difference: Difference) -> str:
        """An engine that is known to allow too much may play on only because it still finds such moves."""
        if self._broken and (moves := difference.reply.moves):
            earlier = reversed(list(positions_of(result.script.start, result.moves[:-1])))
            for position in list({(p.phase, p.to_move): p for p in earlier}.values())[:_LOOK_BACK]:
                rules = rules_if_resumed(difference.position, position, moves)
                if rules <= self._broken:
                    return min(rules)
        return ""

    def _offer(self, result: Result, difference: Difference) -> None:
        """Illegal moves. One that the engine might list is a disagreement already."""
        position = difference.position
        for move in result.script.illegal:
            verdict = judge(position, move)
            if not isinstance(verdict, Extra) or any(verdict.rule == e.rule for e in difference.extra):
                continue
            if not (plays := self._as_plays(move, difference)):
                continue
            taken = list(takewhile(lambda play: self._takes(play, result, position), plays))
            if len(taken) < len(plays):
                result.refusals[verdict.rule] += 1
            elif verdict.rule in self.ignored:
                result.ignored[verdict.rule] += 1
            else:
                accepted = Difference(position, difference.reply, accepted=verdict)
                script = result.script._replace(moves=result.moves, illegal=(move,))
                result.findings[accepted.kinds[0]] = Finding(script, accepted, accepted.kinds[0])
            if taken or (self._has_split and self.dialect.turns):  # it may be in another position now
                return

    def _as_plays(self, move: str, difference: Difference) -> Sequence[object]:
        """Up to the decision that is illegal. None if this engine may take the move for a legal one."""
        parts = [move]
        if self.dialect.split and self._has_split:
            first, firsts = move.partition(",")[0], halves(difference.position)
            if move in firsts or first in difference.position.legal_moves:
                return []
            parts = move.split(",") if first in firsts else [first]
        if parts[0] in difference.shortened.values():
            return []
        return [parts] if self.dialect.turns else parts

    def _takes(self, play: object, result: Result, position: Position) -> bool:
        result.last = Exchange({"play": play}, result.moves, position, ())
        return not read_reply({"error": self.engine.ask({"play": play}).get("error")}, position).error


def _is_legal_pair(difference: Difference, move: str) -> bool:
    return move in difference.position.legal_moves and can_split(difference.position, move)


def _is_unlisted(move: str, difference: Difference) -> bool:
    partly = bool(difference.missing or difference.shared)
    return partly and move in difference.position.legal_moves and move not in difference.shared


def _ends_alike(exchange: Exchange, difference: Difference) -> bool:
    """Whether the engine has ended the game after half a move, as we do after the whole."""
    if not difference.wrong_outcome:
        return False
    return difference.reply.outcome == exchange.position.play(exchange.moves[-1]).status.outcome


def _as_it_knows(exchange: Exchange, before: Difference | None) -> Exchange:
    """The request, in the form in which the engine has listed it, where that has the same effect."""
    if before is None:
        return exchange
    play = exchange.request["play"]
    if isinstance(play, list):
        play = [before.shortened.get(str(move), str(move)) for move in play]
        return exchange._replace(request={"play": in_its_order(before.position, play, before.reply.turns)})
    return exchange._replace(request={"play": before.shortened.get(str(play), play)})
