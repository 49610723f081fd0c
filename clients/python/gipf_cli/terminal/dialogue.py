"""The prompt of `gipf play`, and what may be typed at it."""

import io
import sys
import textwrap
from collections.abc import Callable

from gipf.v1 import rules_pb2 as pb
from gipf_cli.failure import CommandError
from gipf_cli.files import Saves
from gipf_cli.terminal.console import printable
from gipf_cli.terminal.match import Match, Played, owner
from gipf_cli.terminal.summary import summary
from gipf_cli.terminal.textboard import draw, label, player_name
from gipf_client import GipfError, IllegalMoveError, InvalidMoveError, LimitExceededError
from gipf_engine.locales import ENGLISH, Translator

_MOST_LISTED = 120


class Dialogue:
    def __init__(
        self, match: Match, machine: int, choose: Callable[[pb.State], str], save_to: str | None, saves: Saves
    ) -> None:
        """`machine` is the player whose moves come from `choose`, or nobody."""
        self.translate = Translator(match.game.language)
        self._match = match
        self._machine = machine
        self._choose = choose
        self._save_to = save_to
        self._saves = saves
        self._stale = True  # whether the board has changed since it was drawn
        self._commands: dict[str, Callable[[str], None]] = {
            "help": self._help,
            "?": self._help,
            "moves": self._moves,
            "undo": self._undo,
            "board": self._board,
            "history": self._history,
            "position": lambda _: print(match.state.position),
            "save": self._save,
            "resign": self._resign,
        }

    def run(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        print(self.translate("Type help for the commands."))
        while True:
            self._let_machine_move()
            if self._save_to:
                self._write(self._save_to)
            if self._stale:
                self._draw()
            word, _, rest = (line := self._ask()).partition(" ")
            if word.lower() in ("quit", "exit"):
                return
            try:
                if word.lower() in self._commands:
                    self._commands[word.lower()](rest.strip())
                elif line:
                    self._move(line)
            except (IllegalMoveError, InvalidMoveError, LimitExceededError) as refusal:
                print(printable(self._explain(line, refusal)))

    def _explain(self, typed: str, refusal: GipfError) -> str:
        """A refusal's message is English. Other languages have the label of the rule."""
        if self.translate.language == ENGLISH or isinstance(refusal, LimitExceededError):
            return refusal.message
        if not (rule := refusal.metadata.get("cause") or refusal.metadata.get("rule")):
            return self.translate("That cannot be read as a move.") + " " + self._examples()
        points = refusal.metadata.get("points")
        why = label(self._match.game.rules, rule) + (f" ({points})" if points else "")
        return self.translate("{move} is illegal: {why}", move=typed, why=why)

    def _ask(self) -> str:
        match = self._match
        try:
            line = input("> " if match.is_over else f"{player_name(match.game, match.state.to_move)}> ")
        except EOFError:
            line = "quit"
            if sys.stdin.isatty():
                print()
        line = line.replace("\ufeff", "").strip()
        if not sys.stdin.isatty():
            print(printable(line))  # a terminal would have echoed it
        return line

    def _let_machine_move(self) -> None:
        match = self._match
        while not match.is_over and match.state.to_move == self._machine:
            self._announce(match.play(self._choose(match.state)))

    def _announce(self, played: Played) -> None:
        self._stale = True
        if played.player == self._machine:
            name = player_name(self._match.game, played.player)
            print(self.translate("{player} plays {move}", player=name, move=played.move))

    def _draw(self) -> None:
        match, self._stale = self._match, False
        caption = summary(match.game, match.replayed()) if match.is_over else ""
        print(f"\n{draw(match.game, match.state, caption)}")
        if match.is_over:
            print(self.translate("You can still save, undo or quit."))
            return
        for unlisted in match.state.clock.unlisted_moves:
            if unlisted.player and unlisted.player != self._machine:
                name = player_name(match.game, unlisted.player)
                offer = self.translate("{player} may type {move}:", player=name, move=unlisted.move)
                print(offer, label(match.game.unlisted_moves, unlisted.move))
        if match.state.HasField("side_game"):
            side = match.state.side_game
            print(self.translate("The side game:"), f"gipf play {side.game} --variant {side.variant}")

    def _move(self, move: str) -> None:
        match = self._match
        if match.is_over:
            print(self.translate("The game is over."), self.translate("You can still save, undo or quit."))
            return
        mover = match.state.to_move
        self._catch_up()
        if match.state.to_move != mover:
            print(self.translate("{move} comes too late.", move=printable(move)))
        elif self._machine and owner(match.state, move.lower()) == self._machine:
            print(self.translate("{move} is for your opponent to play.", move=printable(move)))
        else:
            self._announce(match.play(move))

    def _catch_up(self) -> None:
        if self._match.report_time():
            print(self.translate("Sand has run out."))
            self._stale = True

    def _help(self, _: str) -> None:
        translate = self.translate
        meanings = {
            "moves [TAPS]": translate(
                "list the legal moves, or those that begin at a point or with a choice"
            ),
            "undo": translate("take back your last turn"),
            "board": translate("draw the board again"),
            "history": translate("list the moves so far"),
            "position": translate("print the position"),
            "save FILE": translate("write the game's record, from which `gipf play --from FILE` goes on"),
            "resign": translate("give up"),
            "quit": translate("leave"),
        }
        print(translate("Type a move, or one of these:"))
        print("\n".join(f"  {command:14}{meaning}" for command, meaning in meanings.items()))
        if self._match.state.legal_moves and not self._match.is_over:
            print(self._examples())

    def _examples(self) -> str:
        moves = self._match.state.legal_moves
        examples = dict.fromkeys([*moves[:1], *moves[len(moves) // 2 :][:1], *moves[-1:]])
        return self.translate("Moves look like this: {moves}", moves="  ".join(examples))

    def _moves(self, typed: str) -> None:
        taps = typed.replace(",", " ").split()
        try:
            reply = self._match.moves_after(taps, _MOST_LISTED)
        except IllegalMoveError as refusal:
            print(printable(self._explain(typed, refusal)))
            if len(taps) == 1:
                self._tell_next_step(self._match.moves_after([], 0))
            return
        print(_filled(list(reply.legal_moves)) or self.translate("There are none."))
        if more := reply.count - len(reply.legal_moves):
            command = " ".join(["moves", *taps, reply.next_steps[0]])
            print(
                self.translate(
                    "... and {count} more. Narrow them down, as in: {command}", count=more, command=command
                )
            )
            self._tell_next_step(reply)

    def _tell_next_step(self, reply: pb.ListLegalMovesResponse) -> None:
        if reply.prompt:
            print(label(self._match.game.prompts, reply.prompt).removesuffix(".") + ":")
            print(_filled(list(reply.next_steps)))

    def _undo(self, _: str) -> None:
        if self._match.undo(skipping=self._machine):
            self._stale = True
        else:
            print(self.translate("There is nothing to take back."))

    def _board(self, _: str) -> None:
        self._catch_up()
        self._stale = True

    def _history(self, _: str) -> None:
        moves = [played.move for played in self._match.played if played.player]
        print(_filled(moves) or self.translate("No moves yet."))

    def _resign(self, _: str) -> None:
        if self._match.is_over:
            print(self.translate("The game is over already."))
        else:
            self._match.resign(self._match.state.to_move)
            self._stale = True

    def _save(self, name: str) -> None:
        if not name:
            print(self.translate("Name the file: save FILE"))
            return
        try:
            self._write(name)
        except CommandError as error:
            print(printable(str(error)))
        else:
            print(self.translate("Saved to {file}", file=printable(name)))

    def _write(self, name: str) -> None:
        try:
            self._saves.write(name, self._match.record())
        except FileExistsError:
            raise CommandError(
                self.translate("{file} holds something else. Choose another name, or delete it.", file=name)
            ) from None
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise CommandError(
                self.translate("cannot write {file}: {cause}", file=name, cause=cause)
            ) from None


def _filled(moves: list[str]) -> str:
    return textwrap.fill("  ".join(moves), 78, break_on_hyphens=False)
