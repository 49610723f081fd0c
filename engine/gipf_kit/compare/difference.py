"""In what a reply differs from our position, and which kinds of disagreement that makes."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from gipf_engine import Outcome, Position
from gipf_engine.parts.movetext import PASS
from gipf_engine.position import steps_of
from gipf_kit.compare.kinds import GAME_OVER, LISTED_TWICE, UNREADABLE, hints_at_another_board, is_about_lists
from gipf_kit.compare.replies import Reply


class Extra(NamedTuple):
    move: str
    rule: str  # empty if no rule of the game is at fault
    cause: str

    @property
    def kind(self) -> str:
        return f"extra:{self.rule}" if self.rule else UNREADABLE


@dataclass
class Difference:
    position: Position
    reply: Reply
    last: str = "start"  # the kind of the move that was sent; filled in only where a kind needs it
    fields: list[str] = field(default_factory=list)  # those that were compared
    shared: list[str] = field(default_factory=list)  # the moves that both list, where we have others too
    missing: list[str] = field(default_factory=list)
    extra: list[Extra] = field(default_factory=list)
    twice: dict[str, list[str]] = field(default_factory=dict)  # each move with the engine's spellings of it
    pieces: list[str] = field(default_factory=list)
    counters: dict[str, list[str]] = field(default_factory=dict)
    shortened: dict[str, str] = field(default_factory=dict)  # last moves that it lists by their first half
    accepted: Extra | None = None

    @property
    def wrong_outcome(self) -> bool:
        return self.reply.outcome not in (None, self.position.status.outcome)

    @property
    def wrong_player(self) -> bool:
        return self.reply.to_move not in (None, self.position.to_move)

    @cached_property
    def kinds(self) -> list[str]:
        """Empty if nothing differs. Several only if the lists of moves alone do."""
        status, phase = self.position.status, self.position.phase
        if self.accepted:
            return [f"accepted:{self.accepted.rule}"]
        if self.reply.error:
            return [f"refused:{self.last}"]
        if self.pieces:
            return [f"pieces:{self.last}"]
        if self.counters:
            return [f"counter:{next(iter(self.counters))}"]
        if status.over:
            if self.reply.outcome is Outcome.ONGOING or (self.reply.outcome is None and self.extra):
                return [f"not-ended:{status.reason}"]
            return (
                [f"result:{status.reason}"]
                if self.wrong_outcome
                else [f"extra:{GAME_OVER}"] * bool(self.extra)
            )
        if not (self.wrong_outcome or self.wrong_player or self.extra or self.missing or self.twice):
            return []
        if self.position.legal_moves == (PASS,):
            phase = PASS
        if self.wrong_outcome:
            return [f"ends-early:{phase}"]
        return [f"next:{phase}"] if self.wrong_player or self._is_other_decision else self._list_kinds

    @property
    def _is_other_decision(self) -> bool:
        """No move is shared, and neither a pass, another board nor the notation explains that."""
        kinds = self._list_kinds
        apart = bool(self.extra and self.missing and not self.shared) and self.missing != [PASS]
        odd = any(kind == UNREADABLE or hints_at_another_board(kind) for kind in kinds)
        return apart and not odd and not self.only_passes

    @property
    def only_passes(self) -> bool:
        return [move.lower() for move in self.reply.moves or ()] == [PASS]

    @cached_property
    def missing_by_kind(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for move, steps in zip(self.missing, steps_of(self.position, self.missing), strict=True):
            found.setdefault(f"missing:{steps.kind}", []).append(move)
        return found

    @cached_property
    def _list_kinds(self) -> list[str]:
        """Who has a move too many lacks the forced pass, and who lacks all moves has one: neither counts."""
        extra = [] if self.missing and self.only_passes else [extra.kind for extra in self.extra]
        missing = [] if self.extra and self.position.legal_moves == (PASS,) else list(self.missing_by_kind)
        return list(dict.fromkeys([*extra, *missing, *[LISTED_TWICE] * bool(self.twice)]))

    @cached_property
    def is_tangled(self) -> bool:
        """Whether the lists differ in a way that speaks of another board, and not of one wrong rule."""
        unseen = "pieces" not in self.fields
        odd = [k for k in self.kinds if k == UNREADABLE or (unseen and hints_at_another_board(k))]
        return len(odd) > 1 or bool(
            odd and self.missing != [PASS] and any(kind in self.missing_by_kind for kind in self.kinds)
        )

    @property
    def may_go_on(self) -> bool:
        return all(map(is_about_lists, self.kinds)) and not self.is_tangled

    def words(self, kind: str) -> list[str]:
        """The end reasons and rule ids by which `--ignore` covers one of its kinds."""
        rules, reason = [extra.rule for extra in self.extra], self.position.status.reason
        if self.accepted:
            words = [self.accepted.rule]
        elif kind == LISTED_TWICE:
            words = [kind]
        elif self.wrong_outcome:
            words = [reason, self.reply.reason]
        elif self.pieces or self.counters:
            words = [reason]
        elif self.extra:
            # A ruling that allows some moves often forbids others, so it covers the missing ones too.
            own = [extra.rule for extra in self.extra if extra.kind == kind]
            words = [*(rules if self.is_tangled or not own else own), reason]
        elif self.missing and not self.wrong_player:
            # Some engines forbid what we allow and score, such as a move that loses at once.
            first = self.position.play(self.missing[0]).status.reason
            alike = first and all(self.position.play(move).status.reason == first for move in self.missing)
            words = [first] if alike else []
        else:
            words = []
        return list(filter(None, dict.fromkeys(words)))
