"""What `gipf check` says of one disagreement."""

from collections.abc import Callable, Iterator, Sequence
from textwrap import fill

from gipf_engine import Position
from gipf_engine.core.description import COMMON_RULES, GameInfo
from gipf_engine.core.errors import quoted
from gipf_kit.compare.difference import Difference, Extra
from gipf_kit.compare.kinds import LISTED_TWICE, SUBJECTS, UNREADABLE, is_about_lists, sort_of
from gipf_kit.compare.replies import OUTCOME_NAMES, PLAYER_NAMES
from gipf_kit.compare.trial import Finding
from gipf_kit.explain.groups import Group
from gipf_kit.play.games import Script

Draw = Callable[[Position], str]
Progress = Callable[[str], None]

_WIDTH = 100
_LONGEST_LINE = 300
_MOST_MOVES, _MOST_CAUSES, _FEW = 20, 2, 8


def cited(line: str) -> str:
    """The other engine's words, fit for a terminal and for XML."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in line[:_LONGEST_LINE])
    return shown + "..." * (len(line) > _LONGEST_LINE)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def describe_game(script: Script, moves: Sequence[str]) -> Iterator[str]:
    if script.options:
        yield "Options: " + " ".join(f"{name}={value}" for name, value in script.options.items())
    yield wrapped("Moves: ", " ".join(moves) or "(none)")


def wrapped(label: str, text: str) -> str:
    return fill(label + text, _WIDTH, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False)


def describe_finding(
    info: GameInfo, finding: Finding, group: Group | None = None, extent: str = "", draw: Draw | None = None
) -> Iterator[str]:
    """Only what belongs to its kind is told. The example of a group gets a picture of the board."""
    script, difference, kind = finding
    subject = (
        "the position, it seems"
        if group and group.is_tangle and kind != UNREADABLE
        else SUBJECTS[sort_of(kind)]
    )
    yield f"Disagreement about {subject}, after {counted(len(script.moves), 'move')}"
    yield wrapped("Kind: ", extent or kind)
    yield from describe_game(script, script.moves)
    yield f"Position: {difference.position}"
    if draw:
        yield f"\n{draw(difference.position).rstrip()}\n"
    if difference.accepted:
        yield from _illegal(info, "Accepted: ", [difference.accepted])
    elif difference.pieces or difference.counters:
        yield from _board_differences(difference)
    else:
        yield from _state_differences(info, difference)
        if not difference.wrong_outcome or is_about_lists(kind):
            alone = is_about_lists(kind) and kind in difference.kinds and not (group and group.kinds[1:])
            yield from _move_differences(info, difference, kind if alone else "")


def _state_differences(info: GameInfo, difference: Difference) -> Iterator[str]:
    position, reply = difference.position, difference.reply
    if reply.error:
        yield f"Refused: the last request is legal, but the engine answers {quoted(reply.error, 200)}"
    if reply.outcome and difference.wrong_outcome:
        ours = OUTCOME_NAMES[position.status.outcome]
        yield f"outcome: {OUTCOME_NAMES[reply.outcome]}, but should be {ours}"
    if reason := position.status.reason:
        yield wrapped(f"End reason {reason}: ", info.end_reasons[reason])
    if reply.to_move is not None and difference.wrong_player:
        yield f"toMove: {PLAYER_NAMES[reply.to_move]}, but should be {PLAYER_NAMES[position.to_move]}"


def _board_differences(difference: Difference) -> Iterator[str]:
    yield from (f"Piece on {cited(line)}" for line in difference.pieces[:_FEW])
    if len(difference.pieces) > _FEW:
        yield f"  and {counted(len(difference.pieces) - _FEW, 'more point')}"
    yield from (f"Counter {line}" for lines in difference.counters.values() for line in lines)


def _move_differences(info: GameInfo, difference: Difference, only: str) -> Iterator[str]:
    if missing := difference.missing_by_kind.get(only) if only else difference.missing:
        yield wrapped("Missing: ", _some(missing))
        if not difference.extra and len(listed := difference.reply.moves or []) <= _FEW:
            yield wrapped("  It lists only: ", _some(listed)) if listed else "  It lists no move."
    for kind in dict.fromkeys(extra.kind for extra in difference.extra if only in ("", extra.kind)):
        yield from _illegal(info, "Extra: ", [extra for extra in difference.extra if extra.kind == kind])
    if difference.twice and only in ("", LISTED_TWICE):
        twice = [
            move if set(texts) == {move} else f"{move} (as {' and '.join(texts[:_MOST_CAUSES])})"
            for move, texts in difference.twice.items()
        ]
        yield wrapped("Listed twice: ", _some(twice, _FEW))
        yield f"  Rule {LISTED_TWICE}: A move is listed once, however it is spelt."


def _illegal(info: GameInfo, label: str, extras: Sequence[Extra]) -> Iterator[str]:
    yield wrapped(label, _some([extra.move for extra in extras]))
    if rule := extras[0].rule:
        yield wrapped(f"  Rule {rule}: ", {**COMMON_RULES, **info.rules}[rule])
    yield from (f"  {cited(extra.cause)}" for extra in extras[: 1 if rule in COMMON_RULES else _MOST_CAUSES])


def _some(moves: Sequence[str], most: int = _MOST_MOVES) -> str:
    more = f" and {len(moves) - most:,} more" if len(moves) > most else ""
    return " ".join(cited(move) or '""' for move in moves[:most]) + more
