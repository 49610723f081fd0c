"""`gipf arena`."""

import json
import math
import os
import shlex
import signal
import subprocess
from argparse import ArgumentTypeError, Namespace
from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from gipf_cli.failure import CommandError
from gipf_cli.files import Saves
from gipf_cli.inputs.arguments import (
    USAGE_STATUS,
    add_start,
    between,
    options_of,
    seconds,
    text,
    whole_number,
)
from gipf_cli.terminal.console import Progress, complain, printable
from gipf_engine import (
    ArenaGame,
    Bot,
    ForfeitError,
    Match,
    Player,
    RulesError,
    Score,
    arena,
    computer_bot,
    random_bot,
)

_WHAT_PLAYS = "a player is random, level:N or a command"
_LONGEST_ANSWER = 1000
_GRACE_SECONDS = 1  # in which a program may end by itself


def add_commands(commands: Any) -> None:
    summary = "play a match between two bots"
    parser = commands.add_parser("arena", help=summary, description=f"{summary.capitalize()}.")
    parser.add_argument(
        "players",
        metavar="PLAYER",
        nargs=2,
        help="random, level:N, or a command that answers each line's position with a line that holds a move",
    )
    parser.add_argument("--game", type=text, required=True, help="the game to play")
    add_start(parser)
    parser.add_argument(
        "--games", type=between(1, 10**6), default=20, metavar="N", help="two for each opening (20)"
    )
    parser.add_argument("--seed", type=whole_number(64), default=0, help="chooses the openings (0)")
    parser.add_argument(
        "--timeout", type=seconds, default=10, metavar="SECONDS", help="a command's time for one move (10)"
    )
    parser.add_argument("--save", metavar="FOLDER", help="write each game's record into this new folder")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.intermixed = True
    parser.set_defaults(run=_arena)


class _Program:
    """A bot in a process of its own. It starts when it is first asked, and again after `stop`."""

    def __init__(self, command: list[str], timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self._process: subprocess.Popen[bytes] | None = None

    def __call__(self, match: Match, seed: int) -> str:
        process = self._process = self._process or self._start()
        answers: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=lambda: answers.put(_ask(process, str(match.position))), daemon=True).start()
        try:
            answer = answers.get(timeout=self._timeout)
        except Empty:
            raise TimeoutError(
                f"gave no move within {self._timeout:g} s; flush each line, or raise --timeout"
            ) from None
        if not answer:
            raise ForfeitError(f"ended with status {self.stop()} instead of moving")
        return answer.decode("utf-8-sig", "replace").strip()

    def _start(self) -> "subprocess.Popen[bytes]":
        pipe = subprocess.PIPE
        try:
            return subprocess.Popen(self._command, 0, stdin=pipe, stdout=pipe, start_new_session=True)
        except OSError as error:
            raise CommandError(
                f"cannot start {self._command[0]!r}: {error.strerror}; {_WHAT_PLAYS}", USAGE_STATUS
            ) from None

    def stop(self) -> int | None:
        """Ends the program and whatever it has started."""
        process, self._process = self._process, None
        if not process:
            return None
        assert process.stdin
        with process:
            try:
                process.stdin.close()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_GRACE_SECONDS)
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
        return process.returncode


def _ask(process: "subprocess.Popen[bytes]", line: str) -> bytes:
    """The answer, or nothing if the process has ended or was stopped meanwhile."""
    assert process.stdin
    assert process.stdout
    with suppress(OSError, ValueError):
        with suppress(BrokenPipeError):  # it may have answered and ended before it was asked
            process.stdin.write(f"{line}\n".encode())
        return process.stdout.readline(_LONGEST_ANSWER)
    return b""


def _bot(player: str, timeout: float, stack: ExitStack) -> Bot:
    kind, colon, level = player.strip().lower().partition(":")
    try:
        if kind == "level" and colon:
            return computer_bot(whole_number(31)(level))
        if kind == "random" and not colon:
            return random_bot
        if not (command := shlex.split(player)):
            raise ValueError(_WHAT_PLAYS)
    except (ValueError, ArgumentTypeError) as error:
        raise CommandError(f"{player!r}: {error}", USAGE_STATUS) from None
    program = _Program(command, timeout)
    stack.callback(program.stop)
    return program


def _arena(args: Namespace) -> None:
    names = [printable(text(player))[:200] for player in args.players]
    if args.save and os.path.exists(args.save) and os.listdir(args.save):
        raise CommandError(f"--save: the folder {args.save} is not empty", USAGE_STATUS)
    score, forfeits = Score(), []
    with ExitStack() as stack, Progress() as progress:
        one, other = bots = [_bot(player, args.timeout, stack) for player in args.players]
        games = arena(args.game, (one, other), args.variant or "standard", options_of(args), seed=args.seed)
        try:
            for number, game in enumerate(islice(games, args.games), 1):
                score = score.after(game)
                if game.forfeit:
                    loser = int(game.points)
                    forfeits.append({"game": number, "player": loser + 1, "reason": game.forfeit})
                    progress.clear()
                    complain(f"game {number}: {names[loser]} {game.forfeit}")
                    if isinstance(program := bots[loser], _Program):
                        program.stop()  # its next line might answer an earlier position
                if args.save:
                    _save(Path(args.save, f"{number:0{len(str(args.games))}}.txt"), game, names)
                progress.show(f"{number:,} of {args.games:,} games: {score}")
        except RulesError as error:
            raise CommandError(str(error)) from None
    elo = round(score.elo) if math.isfinite(score.elo) else None
    if args.json:
        figures = {"games": sum(score), "score": score.share, "interval": score.interval, "elo": elo}
        print(json.dumps(figures | score._asdict() | {"forfeits": forfeits}))
    else:
        print(f"{names[0]} against {names[1]}: {score}" + ("" if elo is None else f", {elo:+} Elo"))


def _save(path: Path, game: ArenaGame, names: list[str]) -> None:
    first, second = names if game.side is Player.FIRST else reversed(names)
    tags = {"first": first, "second": second} | ({"forfeit": game.forfeit} if game.forfeit else {})
    path.parent.mkdir(parents=True, exist_ok=True)
    Saves().write(str(path), str(game.match.tagged(tags)))
