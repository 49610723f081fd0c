"""A file of the kinds of disagreement that are known: a game, a variant and a kind on each line.

A tally may follow. It tells a second fault of one kind from the first, since no seed changes it.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from gipf_engine.core.errors import quoted
from gipf_engine.core.names import fold, trim
from gipf_kit.compare.kinds import LISTED_TWICE, SUBJECTS, UNREADABLE, hints_at_another_board, sort_of
from gipf_kit.compare.trial import Result
from gipf_kit.explain.groups import by_kind
from gipf_kit.play.games import Plan

_HEADING = "# Known disagreements, for `gipf check --baseline`: game, variant, kind, cases/positions."
_RARE_NOTE = "# rare"
_RARE = 2  # games
# Our heading, or a line with a kind, however misspelt its game and variant. What stands above is a title.
_BEGINNING = re.compile(
    rf"# Known disagreements|^\s*[^\s#]+\s+[^\s#]+\s+([a-z-]+:[a-z]|{LISTED_TWICE}\b|{UNREADABLE}\b)",
    re.IGNORECASE,
)
_NAME = re.compile(r"\w[\w-]*")
_TALLY = re.compile("([0-9]{1,12})/([0-9]{1,12})")


class Baseline:
    """The lines about one variant. Those about others, a title and all comments are kept as they are."""

    def __init__(self, text: str, plan: Plan, name: str) -> None:
        """`name` is the file's, for messages. A line that cannot be read raises ValueError."""
        self.name = name
        self._key = [plan.info.id, plan.variant]
        self._lines = text.splitlines() or [_HEADING]
        self._tallies: dict[str, tuple[int, int]] = {}
        title = next((at for at, line in enumerate(self._lines) if _BEGINNING.search(line)), 0)
        self._kinds = [
            self._kind_on(at + 1, line) if at >= title else "" for at, line in enumerate(self._lines)
        ]
        self.kinds = list(dict.fromkeys(filter(None, self._kinds)))
        self.rare = {
            kind for kind, line in zip(self._kinds, self._lines, strict=True) if _RARE_NOTE in line.lower()
        }

    def _kind_on(self, number: int, line: str) -> str:
        """Empty unless the line is about this variant."""
        words = [fold(word) for word in trim(line.partition("#")[0]).split()]
        tally = _TALLY.fullmatch(words[-1]) if words else None
        has_names = all(map(_NAME.fullmatch, words[:2]))  # or else it would pass for another variant's
        if words and (len(words) != 3 + bool(tally) or not has_names or sort_of(words[2]) not in SUBJECTS):
            cause = f"{quoted(line, 80)} is not a game, a variant and a kind of disagreement"
            raise ValueError(f"{self.name}, line {number}: {cause}")
        if words[:2] != self._key:
            return ""
        if tally:
            self._tallies[words[2]] = int(tally[1]), int(tally[2])
        return words[2]

    def updated(self, results: Sequence[Result], rare: Collection[str] = ()) -> str:
        """`rare` kinds showed only under other seeds, so a run without them is no sign that they are gone."""
        kinds = {*by_kind(results), *rare}
        cases, positions = _tally(results)

        def written(kind: str, comment: str) -> str:
            return " ".join([*self._key, kind, f"{cases[kind]}/{positions}"]) + f"  {comment}" * bool(comment)

        lines = [
            written(kind, "".join(line.partition("#")[1:])) if kind else line
            for line, kind in zip(self._lines, self._kinds, strict=True)
            if not kind or kind in kinds
        ]
        lines += [written(kind, _RARE_NOTE * (kind in rare)) for kind in sorted(kinds.difference(self.kinds))]
        if lines and not any(map(_BEGINNING.search, lines)):
            lines.append(_HEADING)  # a title alone would be no baseline
        return "".join(f"{line}\n" for line in lines)

    def failing(self, results: Sequence[Result]) -> list[str]:
        grown = self.grown(results)
        return [
            kind
            for kind in by_kind(results)
            if kind in grown or (kind not in self.kinds and not self._explains(kind, results))
        ]

    def grown(self, results: Sequence[Result]) -> dict[str, tuple[int, int]]:
        """The kinds with more cases than listed, and both numbers.

        A mended fault uncovers more of the others, but then play gets further or the cases are fewer in all.
        """
        cases, positions = _tally(results)
        listed = {kind: was for kind, (was, among) in self._tallies.items() if positions <= among}
        if sum(cases[kind] for kind in listed) <= sum(listed.values()):
            return {}
        return {kind: (was, cases[kind]) for kind, was in listed.items() if cases[kind] > was}

    def is_outdated(self, results: Sequence[Result]) -> bool:
        _, positions = _tally(results)
        return any(positions > among for _, among in self._tallies.values())

    def _explains(self, kind: str, results: Sequence[Result]) -> bool:
        """Whether a kind that is not listed is probably a rare effect of one that is.

        Play that no seed changes excuses nothing: had the effect shown there, it would have been listed.
        """
        games = [result for result in results if kind in result.findings]
        if any(game.findings[kind].length <= game.script.fixed for game in games):
            return False
        if not any(game.compared["pieces"] for game in games) and any(
            map(hints_at_another_board, self.kinds)
        ):
            return True
        return len(games) <= _RARE and all(
            any(
                f.kind in self.kinds and f.length <= game.findings[kind].length
                for f in game.findings.values()
            )
            for game in games
        )


def _tally(results: Sequence[Result]) -> tuple[Counter[str], int]:
    """In the play that no seed changes: the cases of each kind, and the positions that were compared."""
    games = [result for result in results if not result.script.illegal]
    positions = sum(at <= game.script.fixed for game in games for at in game.seen)
    return sum((game.cases for game in games), Counter[str]()), positions
