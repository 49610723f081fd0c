"""What Boardspace's games have in common: seats, the end of a turn, and the end of a game.

Until a player confirms a turn with Done, all of it can be taken back, and so can a resignation.
Old records have no Done. There a turn is confirmed when the other seat acts.
"""

import re
from collections.abc import Callable, Mapping

from gipf_engine.core.errors import InvalidRecordError, quoted
from gipf_engine.core.values import FIRST, OPPONENT, SECOND, Player
from gipf_engine.parts.movetext import PASS
from gipf_engine.records.endings import PLAYER_WORDS, RESIGNATION, TIME, Ending
from gipf_engine.records.playback import Playback, at_line
from gipf_engine.records.sgf import Property

SEATS = ("P0", "P1")
NO_SEAT = "P-1"
POINT = "([a-z] [0-9]{1,2})"

_STARTERS = {"p0": "P0", "0": "P0", "white": "P0", "p1": "P1", "1": "P1", "black": "P1"}
_ABOUT_PLAYERS = ("id", "time", "ranking")
_EDITS = ("undo", "swap", "setboard")
_ENDS = {"resign": RESIGNATION, "winontime": TIME}

Commands = Mapping[str, Callable[..., None]]


class Turns:
    """Gathers commands into moves. A subclass keeps the part of a move that has been made so far."""

    def __init__(self, game: Playback, commands: Commands, idle: str) -> None:
        """`commands` leads from patterns to what takes their groups. Those that match `idle` do nothing."""
        self.game = game
        self.line = 0  # of the command in hand
        self.move_line = 0  # of the last command that added to the move
        self.seat = ""  # whose turn is being gathered
        self.confirmed = 0  # how many moves can no longer be taken back
        self._first = SEATS[0]
        self._colours: dict[str, str] = {}
        self._commands = [(re.compile(pattern), action) for pattern, action in commands.items()]
        self._idle = re.compile(idle)
        self._has_begun = self._has_done = self._is_edited = self._is_in_turn = False
        self._comments: list[str] = []
        self._clocks: dict[str, str] = {}  # each seat's last reading in its running turn
        self._totals: dict[str, str] = {}  # the time that each seat used in all
        self._end: tuple[str, str] | None = None  # the reason, and the seat that gave it
        self._end_is_final = self._end_is_withdrawn = False
        self.clear()

    def clear(self) -> None:
        """Forgets what has been gathered and not played."""
        raise NotImplementedError

    def commit(self) -> None:
        """Plays the move that has been gathered, if any. Half a move is refused."""
        raise NotImplementedError

    def is_half_made(self) -> bool:
        raise NotImplementedError

    def close_turn(self) -> None:
        """Plays what is implied when the player who is to move ends the turn."""

    def take(self, command: Property) -> None:
        seat, text, self.line = command
        words = text.lower().split()
        if words and words[0].isdigit():
            del words[0]
        verb = words[0] if words else ""
        if verb in _EDITS:
            raise self.edited(next(word for word in text.split() if word.lower() == verb))
        if verb == "time" and words[1:] and seat in SEATS:
            self._totals[seat] = " ".join(words[1:])
        if verb in _ABOUT_PLAYERS or self._idle.fullmatch(" ".join(words)):
            return
        match words:
            case ["start", starter] if starter in _STARTERS:
                self._start(_STARTERS[starter])
            case ["edit"]:
                self._edit()
            case ["reset"]:
                self._reset(seat)
            case ["done"]:
                self._done(seat if seat in SEATS else self.seat)
            case _ if seat not in SEATS:
                raise InvalidRecordError(self.line, f"{quoted(text)} is written for no player")
            case [end] if end in _ENDS:
                self._give_up(_ENDS[end], seat)
            case _:
                self._act(seat, " ".join(words), text)

    def finish(self) -> None:
        """Plays the last move, or notes that it was only begun, and gives the game its ending."""
        game = self.game
        if self.is_half_made():
            game.note(f"The move begun on line {self.move_line} of the source was never finished.")
        elif self._end and self._end[1] != self.seat and not self._has_done:
            self._confirm()
        else:
            self.commit()
        self._place_comments()
        self._place_clock()
        for player, total in sorted((self.player(seat), total) for seat, total in self._totals.items()):
            game.comment(f"Time used by the {PLAYER_WORDS[player]} player: {total}")
        if not self._end:
            return
        reason, seat = self._end
        # WinOnTime is the claim of the player who still has time.
        ending = Ending(reason, OPPONENT[self.player(seat)] if reason == TIME else self.player(seat))
        if ending.contradicts(game.position.status) and len(game.played) > self.confirmed:
            move = game.played[-1].move
            self.take_back_to(len(game.played) - 1)
            game.note(f"The last move of the source, {move}, was never confirmed.")
        game.take_ending(ending)

    def play(self, move: str) -> None:
        if not self.game.played:
            self._first = self.seat  # whatever Start has said
        with at_line(self.move_line):
            self.game.play(move, self.player(self.seat))
        self._place_comments()

    def take_back_to(self, count: int) -> None:
        """What was said about the moves stays in their place."""
        self.game.comment("\n".join(self.game.take_back_to(count)))

    def comment(self, text: str) -> None:
        """Within a turn it waits for the move that is being gathered."""
        self._comments.append(text)
        if not self._is_in_turn:
            self._place_comments()

    def _place_comments(self) -> None:
        for text in self._comments:
            self.game.comment(text)
        self._comments = []

    def clock(self, seat: str, reading: str) -> None:
        """`reading` is the milliseconds that the seat has used so far."""
        if reading:
            self._clocks[seat] = reading

    def _place_clock(self) -> None:
        """After a turn's moves, in PGN's words for a player's elapsed game time."""
        reading = self._clocks.pop(self.seat, "")
        if re.fullmatch("[0-9]{1,12}", reading) and len(self.game.played) > self.confirmed:
            seconds, ms = divmod(int(reading), 1000)
            self.game.comment(f"[%egt {seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}.{ms:03}]")

    def play_now(self, move: str) -> None:
        """For a command that is a whole move."""
        self.commit()
        if len(self.game.played) > self.confirmed:
            self._place_comments()
        self.move_line = self.line
        self.play(move)

    def keep_to(self, colour: str) -> None:
        """Either seat may have either colour, but not both."""
        if self._colours.setdefault(self.seat, colour) != colour:
            raise InvalidRecordError(
                self.line, f"{self.seat} handles a piece of the opponent's colour", "contradiction"
            )

    def edited(self, command: str) -> InvalidRecordError:
        cause = f"the board is edited with the command {quoted(command)}, so this is no plain game"
        return InvalidRecordError(self.line, cause, "edited")

    def player(self, seat: str) -> Player:
        return FIRST if seat == self._first else SECOND

    def is_to_move(self) -> bool:
        return bool(self.seat) and self.game.position.to_move == self.player(self.seat)

    def _start(self, seat: str) -> None:
        if self._has_begun and not self._is_edited:
            raise InvalidRecordError(
                self.line, "the game is started again with Start, as after an edit", "edited"
            )
        if not self._has_begun:
            self._first = seat

    def _edit(self) -> None:
        """Players look at a finished game in that mode. It does no harm unless a piece is moved."""
        if not self._end:
            if not self.is_half_made():
                self.commit()
            if not self.game.position.status.over:
                raise self.edited("Edit")
        self._is_edited = True

    def _reset(self, seat: str) -> None:
        """Takes back the running turn, with a resignation that is part of it."""
        if self._end_is_final or self._is_edited:
            return
        if self._end == (RESIGNATION, seat):
            self._end = None
        if seat == self.seat:
            self.take_back_to(self.confirmed)
            self.clear()
        elif seat not in SEATS and self._has_begun:
            raise self.edited("Reset")  # it does not tell whose turn it takes back

    def _done(self, seat: str) -> None:
        self._has_done = True
        if self._end and not self._end_is_withdrawn:
            self._end_is_final = True
            return
        self._end = None
        self._change_to(seat)
        self.commit()
        if len(self.game.played) == self.confirmed and self.is_to_move():
            self._pass_if_forced()
        self._confirm()

    def _confirm(self) -> None:
        self.commit()
        if self.is_to_move():
            self.close_turn()
        self._place_comments()
        self._place_clock()
        self.confirmed, self._is_in_turn = len(self.game.played), False
        self.clear()

    def _change_to(self, seat: str) -> None:
        if seat != self.seat:
            self._confirm()
            self.seat = seat

    def _give_up(self, reason: str, seat: str) -> None:
        """Resign is a switch. Pressed twice it still ends the game, unless play goes on."""
        if self._end is None or (self._end_is_withdrawn and self._end != (reason, seat)):
            self._end, self._end_is_final, self._end_is_withdrawn = (reason, seat), reason == TIME, False
        elif self._end == (reason, seat) and not self._end_is_final:
            self._end_is_withdrawn = not self._end_is_withdrawn

    def _act(self, seat: str, command: str, as_written: str) -> None:
        if self._is_edited:
            raise self.edited("Edit")
        if self._end and not self._end_is_withdrawn:
            end = "a resignation" if self._end[0] == RESIGNATION else "a loss on time"
            raise InvalidRecordError(
                self.line, f"the record goes on after {end}, with {quoted(as_written)}", "after-end"
            )
        self._end, self._has_begun = None, True
        self._change_to(seat)
        self._is_in_turn = True
        if command != PASS and self.game.played and len(self.game.played) == self.confirmed:
            if not self.is_to_move():
                self._pass_if_forced()  # the opponent's, which need not be written at all
            self.confirmed = len(self.game.played)
        for pattern, action in self._commands:
            if found := pattern.fullmatch(command):
                action(*[group and group.replace(" ", "") for group in found.groups()])
                self.move_line = self.line
                return
        raise InvalidRecordError(self.line, f"{quoted(as_written)} is no command of this game")

    def _pass_if_forced(self) -> None:
        if self.game.allows(PASS) and self.game.position.legal_moves == (PASS,):
            self.game.play(PASS)
