"""The findings of a run by kind."""

from collections.abc import Sequence
from typing import NamedTuple

from gipf_kit.compare.trial import Finding, Result


class Group(NamedTuple):
    kinds: list[str]
    games: int
    findings: list[Finding]  # fit to be its example, shortest first
    is_tangle: bool = False


def by_kind(results: Sequence[Result]) -> dict[str, list[Finding]]:
    """The most common first."""
    found: dict[str, list[Finding]] = {}
    for result in results:
        for kind, finding in result.findings.items():
            found.setdefault(kind, []).append(finding)
    return dict(sorted(found.items(), key=lambda item: (-len(item[1]), item[0])))
