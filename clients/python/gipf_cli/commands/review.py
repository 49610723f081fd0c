"""`gipf review`."""

import json
from argparse import Namespace
from typing import TYPE_CHECKING, Any, NamedTuple

from gipf_cli.failure import CommandError
from gipf_cli.inputs.arguments import SIDES, USAGE_STATUS, add_command, add_level, add_start, options_of, text
from gipf_cli.inputs.sources import read_source
from gipf_cli.terminal.console import Progress

if TYPE_CHECKING:
    from gipf.v1 import rules_pb2 as pb
    from gipf_client import Client

_MOST_MISTAKES = 5
_LEAST_LOSS = 0.05  # smaller changes are the search's own noise
_BAR = 20


class Reviewed(NamedTuple):
    number: int
    player: int
    move: str
    chance: float  # the first player's, after the move
    loss: float  # of the mover's chance
    better: str  # empty if the computer knows no better move


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "review", "find the moves of a game that lost most", _review)
    parser.add_argument(
        "record", metavar="RECORD", nargs="?", help="a file with a record; - is standard input, the default"
    )
    add_level(parser)
    parser.add_argument("--game", type=text, default="", help="the game, for a record that does not say")
    add_start(parser)


def _review(client: "Client", args: Namespace) -> None:
    _, record = read_source(args.record)
    if not record:
        raise CommandError("a review needs a record; for a position there is gipf suggest", USAGE_STATUS)
    replayed = client.replay(record=record, game=args.game, variant=args.variant, options=options_of(args))
    moves = _reviewed(client, replayed, args.level)
    mistakes = sorted([move for move in moves if move.loss >= _LEAST_LOSS], key=lambda move: -move.loss)
    del mistakes[_MOST_MISTAKES:]
    if args.json:
        print(json.dumps({"moves": list(map(_as_json, moves)), "mistakes": list(map(_as_json, mistakes))}))
    else:
        _print(
            client.get_game(replayed.states[0].game, replayed.states[0].variant), replayed, moves, mistakes
        )


def _reviewed(client: "Client", replayed: "pb.ReplayResponse", level: int) -> list[Reviewed]:

    views = []
    with Progress() as progress:
        for done, state in enumerate(replayed.states):
            progress.show(f"{done:,} of {len(replayed.states):,} positions")
            views.append(_view(client, state, level))
    moves = []
    for index, (move, state) in enumerate(zip(replayed.moves, replayed.states, strict=False)):
        (before, best), (after, _), player = views[index], views[index + 1], owner(state, move)
        if player:  # a report of time is nobody's move
            chosen = best not in ("", move) and player == state.to_move
            loss = round(max(before - after if player == 1 else after - before, 0), 3) if chosen else 0.0
            moves.append(Reviewed(index + 1, player, move, after, loss, best if loss else ""))
    return moves


def _view(client: "Client", state: "pb.State", level: int) -> tuple[float, str]:
    """The first player's chance, and the best move if somebody chooses one."""
    from gipf.v1 import rules_pb2 as pb

    if not state.to_move:
        return {pb.OUTCOME_FIRST_WINS: 1.0, pb.OUTCOME_SECOND_WINS: 0.0}.get(state.status.outcome, 0.5), ""
    is_coin = state.HasField("side_game")
    candidates = client.suggest(state.position, level=level, count=2 if is_coin else 1).candidates
    chance = sum(candidate.win_chance for candidate in candidates) / len(candidates)
    return round(
        chance if state.to_move == pb.PLAYER_FIRST else 1 - chance, 3
    ), "" if is_coin else candidates[0].move


def _as_json(move: Reviewed) -> dict[str, object]:
    return {
        "number": move.number,
        "player": f"PLAYER_{SIDES[move.player - 1].upper()}",
        "move": move.move,
        "firstWinChance": move.chance,
        "loss": move.loss,
        "better": move.better,
    }


def _print(
    game: "pb.GetGameResponse", replayed: "pb.ReplayResponse", moves: list[Reviewed], mistakes: list[Reviewed]
) -> None:
    from gipf_cli.terminal.summary import summary
    from gipf_cli.terminal.textboard import player_name

    print(summary(game, replayed))
    if not moves:
        return
    labels = {move: f"{move.number:3}. {player_name(game, move.player)} {move.move}" for move in moves}
    width = max(map(len, labels.values()))
    print(f"\n{player_name(game, 1)}'s chance to win after each move:")
    for move, label in labels.items():
        print(f"{label:{width}}  {move.chance:4.0%}  {'#' * round(_BAR * move.chance):.<{_BAR}}")
    print("\nThe moves that lost most:" if mistakes else "\nNo move lost much.")
    for move in mistakes:
        after = move.chance if move.player == 1 else 1 - move.chance
        print(
            f"{labels[move]:{width}}  from {after + move.loss:.0%} to {after:.0%}; better was {move.better}"
        )
