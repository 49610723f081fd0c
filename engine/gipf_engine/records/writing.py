"""Our own record format. People keep these files, so what version 1 means never changes."""

from collections import defaultdict

from gipf_engine.records.lists.verdicts import tags_with_one_result
from gipf_engine.records.playback import Playback
from gipf_engine.records.tags import tag_lines

FORMAT, VERSION = "gipf-record", "1"


def write_record(game: Playback) -> str:
    lines = [f"{FORMAT}: {VERSION}", f"game: {game.start.game}", f"variant: {game.start.variant}"]
    if game.options is None:
        lines.append(f"position: {game.start}")
    elif game.options:
        lines.append("options: " + " ".join(f"{name}={value}" for name, value in game.options.items()))
    lines += tag_lines(tags_with_one_result(game))
    moves = [applied.move for applied in game.played]
    under: defaultdict[int, list[str]] = defaultdict(list)  # what follows so many moves
    if game.ending:
        under[len(moves)].append(str(game.ending))
    for count, text in game.comments:
        under[min(count, len(moves))].append(f"# {text}")
    body = under[0] + [line for count, move in enumerate(moves, 1) for line in (move, *under[count])]
    return "\n".join([*lines, "", *body] if body else lines) + "\n"
