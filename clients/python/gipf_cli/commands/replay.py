"""`gipf replay`."""

import sys
from argparse import Namespace
from functools import cache
from typing import TYPE_CHECKING, Any

from gipf_cli.failure import CommandError
from gipf_cli.inputs.arguments import USAGE_STATUS, add_command, add_start, options_of, text
from gipf_cli.inputs.sources import read_position
from gipf_cli.terminal.console import Progress, complain, print_file, print_json, printable
from gipf_cli.terminal.totals import Totals, cause_of, invalid_record
from gipf_client import DeadlineExceededError, GipfError, UnavailableError

if TYPE_CHECKING:
    from gipf.v1 import rules_pb2 as pb
    from gipf_cli.inputs.archives import Found
    from gipf_client import Client

_BAR_WIDTH = 24
_NO_TEXT = "this is no text file; unpack any archive other than a zip"


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "replay", "check game records, and tell how each ended", _replay)
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="*",
        help="a file of records, a folder or a zip; - is standard input, the default",
    )
    parser.add_argument(
        "--text", type=text, metavar="RECORD", help="a record or a list of moves, instead of files"
    )
    parser.add_argument("--game", type=text, default="", help="the game, for records that do not say")
    add_start(parser)
    parser.add_argument("--from", dest="start", metavar="POSITION", help="start at this position")
    parser.add_argument(
        "--print",
        dest="output",
        choices=("summary", "record", "moves", "position", "board"),
        default="summary",
        help="a line about the game (the default), its record in our format, its moves, or its last position",
    )
    parser.add_argument("--last-only", action="store_true", help="with --json, give only the last state")


def _replay(client: "Client", args: Namespace) -> int:
    if args.text is not None and (args.files or not args.text):
        raise CommandError("--text takes a record, in place of files", USAGE_STATUS)
    from gipf_cli.inputs.archives import Archive, Found

    replayer, totals, archive = _Replayer(client, args), Totals(), Archive(args.files or [None])
    is_archive = False
    with Progress() as progress:
        for found in [Found("", args.text)] if args.text else archive:
            is_archive |= not found.is_alone
            is_one_of_many = is_archive or len(args.files) > 1
            reply = replayer.replay(found, totals)
            if isinstance(reply, str):
                progress.clear()
                is_named = args.files or is_archive or found.fault
                complain(f"{found.name}: {reply}" if is_named else reply)
                if args.json and is_one_of_many:
                    print("null")  # keeps one line for each record
            else:
                progress.clear_for_output()
                replayer.report(reply, printable(found.name) if is_one_of_many else "")
            if is_one_of_many and sys.stderr.isatty():
                progress.show(_progress_bar(archive.share_done(), totals))
    if is_archive:
        sys.stdout.flush()
        print(totals, file=sys.stderr)
    return 1 if totals.causes else 0


def _progress_bar(share: float, totals: Totals) -> str:
    bar = ("#" * int(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, ".")
    return f"[{bar}] {share:4.0%}  {totals.outcomes.total():,} read, {totals.causes.total():,} refused"


def _occasion(reply: "pb.ReplayResponse") -> str:
    """Who played, where and when, as far as the tags tell."""
    first, second, *others = (
        reply.tags.get(name, "") for name in ("first", "second", "event", "site", "date")
    )
    players = f"{first or '?'} vs {second or '?'}" if first or second else ""
    told = ", ".join(filter(None, [players, *others]))
    return f" ({printable(told)})" if told else ""


class _Replayer:
    def __init__(self, client: "Client", args: Namespace) -> None:
        self._client = client
        self._args = args
        self._options = options_of(args)
        self._start = read_position(client, args.start) if args.start else ""
        self._describe = cache(client.get_game)

    def replay(self, found: "Found", totals: Totals) -> "pb.ReplayResponse | str":
        """The reply, or why there is none."""
        args = self._args
        if found.fault:
            totals.count_refusal(invalid_record(found.kind) if found.kind else found.fault)
            return found.fault
        try:
            reply = self._client.replay(
                record=found.text,
                lines_above=found.first_line - 1,
                position=self._start,
                game=args.game,
                variant=args.variant,
                options=self._options,
                last_only=args.last_only or not args.json,
                view="VIEW_BOARD" if args.output == "board" else None,
            )
        except (UnavailableError, DeadlineExceededError):
            raise  # no fault of this record, and the next would fare no better
        except GipfError as error:
            if "\0" in found.text:
                totals.count_refusal(_NO_TEXT)
                return _NO_TEXT
            totals.count_refusal(cause_of(error))
            return error.message
        totals.count_game(reply)
        return reply

    def report(self, reply: "pb.ReplayResponse", name: str) -> None:
        """`name` tells the record from others, and is empty if it is the only one."""
        from gipf_cli.terminal.summary import summary
        from gipf_cli.terminal.textboard import draw

        if self._args.json:
            print_json(reply)
            return
        state = reply.states[-1]
        game = self._describe(state.game, state.variant)
        match self._args.output:
            case "record":
                print_file(f"# {name}\n{reply.record}" if name else reply.record.rstrip())
            case "board":
                print(f"{name}:\n{draw(game, state)}\n" if name else draw(game, state))
            case output:
                lines = {"moves": " ".join(reply.moves), "position": state.position}
                line = lines[output] if output in lines else summary(game, reply) + _occasion(reply)
                print(f"{name}: {line}" if name else line)
