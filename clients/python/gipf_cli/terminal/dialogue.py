"""The prompt of `gipf play`, and what may be typed at it."""

import io
import random
import sys
import textwrap
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from gipf.v1 import rules_pb2 as pb
from gipf_cli.failure import CommandError
from gipf_cli.files import Saves
from gipf_cli.terminal.console import printable
from gipf_cli.terminal.summary import summary
from gipf_cli.terminal.textboard import draw, label, player_name
from gipf_client import Client, GipfError, IllegalMoveError, InvalidMoveError, LimitExceededError
from gipf_engine import Translator

_MOST_LISTED = 120


class Machine(NamedTuple):
    """The opponent, unless two people play."""

    player: pb.Player
    level: int | None  # None for random moves
    dice: random.Random


class Dialogue:
    def __init__(
        self,
        client: Client,
        reply: pb.PlayResponse,
        language: str,
        machine: Machine | None,
        save_to: str | None,
        saves: Saves,
    ) -> None:
        self.reply = reply
        self._replied = time.monotonic()
        self._client = client
        self._game = client.get_game(reply.state.game, reply.state.variant, language=language)
        self.translate = Translator(self._game.language)
        self._machine = machine
        self._person = machine and next(p.player for p in self._game.players if p.player != machine.player)
        self._save_to = save_to
        self._saves = saves
        self._stale = True  # whether the board has changed since it was drawn
        self._commands: dict[str, Callable[[str], None]] = {
            "help": self._help,
            "?": self._help,
            "moves": self._moves,
            "undo": lambda _: self._send(undo=True, player=self._person),
            "board": self._board,
            "history": self._history,
            "position": lambda _: print(self.reply.state.position),
            "save": self._save,
            "resign": self._resign,
        }

    @property
    def _is_over(self) -> bool:
        return self.reply.result.outcome != pb.OUTCOME_ONGOING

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

    def _send(self, **action: Any) -> None:
        elapsed_ms, before = 1000 * (time.monotonic() - self._replied), self.reply.match
        self.reply = self._client.play(before, elapsed_ms=elapsed_ms, language=self._game.language, **action)
        self._replied = time.monotonic()
        self._stale |= self.reply.match != before
        for played in self.reply.played:
            if self._machine and played.player == self._machine.player:
                name = player_name(self._game, played.player)
                print(self.translate("{player} plays {move}", player=name, move=played.move))
        if self.reply.notice:
            print(self.reply.notice)

    def _explain(self, typed: str, refusal: GipfError) -> str:
        """A refusal's message is English. Other languages have the label of the rule."""
        if self._game.language == "en" or isinstance(refusal, LimitExceededError):
            return refusal.message
        if not (rule := refusal.metadata.get("cause") or refusal.metadata.get("rule")):
            return self.translate("That cannot be read as a move.") + " " + self._examples()
        points = refusal.metadata.get("points")
        why = label(self._game.rules, rule) + (f" ({points})" if points else "")
        return self.translate("{move} is illegal: {why}", move=typed, why=why)

    def _ask(self) -> str:
        try:
            line = input("> " if self._is_over else f"{player_name(self._game, self.reply.state.to_move)}> ")
        except EOFError:
            line = "quit"
            if sys.stdin.isatty():
                print()
        line = line.replace("\ufeff", "").strip()
        if not sys.stdin.isatty():
            print(printable(line))  # a terminal would have echoed it
        return line

    def _let_machine_move(self) -> None:
        while (machine := self._machine) and not self._is_over and self.reply.state.to_move == machine.player:
            if machine.level is None or self.reply.state.HasField("side_game"):  # there a coin decides
                self._send(move=machine.dice.choice(self.reply.state.legal_moves))
            else:
                self._send(computer={"level": machine.level, "seed": machine.dice.getrandbits(31)})

    def _draw(self) -> None:
        state, self._stale = self.reply.state, False
        caption = summary(self._game, self.replayed()) if self._is_over else ""
        print(f"\n{draw(self._game, state, caption)}")
        if self._is_over:
            print(self.translate("You can still save, undo or quit."))
            return
        for move in self.reply.unlisted_moves:
            if self._person in (None, move.player):
                name = player_name(self._game, move.player)
                print(
                    self.translate("{player} may type {move}:", player=name, move=move.move), f"{move.label}."
                )
        if state.HasField("side_game"):
            side = state.side_game
            print(self.translate("The side game:"), f"gipf play {side.game} --variant {side.variant}")

    def replayed(self) -> pb.ReplayResponse:
        return self._client.replay(record=self.reply.match, last_only=True)

    def _move(self, move: str) -> None:
        if self._is_over:
            print(self.translate("The game is over."), self.translate("You can still save, undo or quit."))
        else:  # the person is trusted with the result of their side game
            self._send(move=move, player=None if self.reply.state.HasField("side_game") else self._person)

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
        if self.reply.state.legal_moves and not self._is_over:
            print(self._examples())

    def _examples(self) -> str:
        moves = self.reply.state.legal_moves
        examples = dict.fromkeys([*moves[:1], *moves[len(moves) // 2 :][:1], *moves[-1:]])
        return self.translate("Moves look like this: {moves}", moves="  ".join(examples))

    def _moves(self, typed: str) -> None:
        if self._is_over:  # the position knows nothing of a resignation
            print(self.translate("There are none."))
            return
        taps = typed.replace(",", " ").split()
        try:
            reply = self._client.list_legal_moves(self.reply.state.position, steps=taps, limit=_MOST_LISTED)
        except IllegalMoveError as refusal:
            print(printable(self._explain(typed, refusal)))
            if len(taps) == 1:
                self._tell_next_step(self.reply.state)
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

    def _tell_next_step(self, reply: pb.ListLegalMovesResponse | pb.State) -> None:
        if reply.prompt:
            print(label(self._game.prompts, reply.prompt).removesuffix(".") + ":")
            print(_filled(list(reply.next_steps)))

    def _board(self, _: str) -> None:
        self._send()
        self._stale = True

    def _history(self, _: str) -> None:
        print(_filled(list(self.reply.moves)) or self.translate("No moves yet."))

    def _resign(self, _: str) -> None:
        if self._is_over:
            print(self.translate("The game is over already."))
        else:
            self._send(ending={"reason": "resignation", "loser": self._person or self.reply.state.to_move})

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
            self._saves.write(name, self.reply.match)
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
