"""The ways in which the engine refuses input."""

from typing import Literal


def quoted(text: str, longest: int = 40) -> str:
    """Somebody's text, made short and printable for use in a message."""
    return repr(text if len(text) <= longest else text[:longest] + "…")


class RulesError(ValueError):
    """Input that the engine refuses. `reason` and `metadata` are stable; the message is for people."""

    reason = ""

    def __init__(self, message: str, **metadata: str) -> None:
        super().__init__(message)
        self.message = message
        self.metadata = metadata

    def __str__(self) -> str:
        return self.message

    def __reduce__(self) -> tuple[object, ...]:
        # Subclasses take other arguments than `args` holds, which would break pickling.
        return type(self).__new__, (type(self), self.message), self.__dict__


class UnknownGameError(RulesError):
    reason = "UNKNOWN_GAME"


class UnknownVariantError(RulesError):
    reason = "UNKNOWN_VARIANT"


class InvalidOptionError(RulesError):
    reason = "INVALID_OPTION"


class InvalidPositionError(RulesError):
    """A position that cannot be read, or cannot occur."""

    reason = "INVALID_POSITION"

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(f"invalid position, in {field}: {cause}", field=field)
        self.field = field


class MoveError(RulesError):
    """Games raise these with the cause alone; `Position` adds which move it was."""

    def about(self, move: str) -> None:
        self.metadata["move"] = move
        self.message = self._sentence(move)

    def at(self, index: int) -> None:
        self.metadata["index"] = str(index)
        self.message = f"move {index + 1}: {self.message}"

    def _sentence(self, move: str) -> str:
        raise NotImplementedError


class InvalidMoveError(MoveError):
    """Text that is no move in the game's notation, or that could mean two."""

    reason = "INVALID_MOVE"

    def _sentence(self, move: str) -> str:
        return f"{quoted(move)} cannot be read as a move: {self.message}"


class IllegalMoveError(MoveError):
    """A readable move that breaks `rule`, with the points that a player should look at."""

    reason = "ILLEGAL_MOVE"

    def __init__(self, rule: str, cause: str, *points: str) -> None:
        super().__init__(cause, rule=rule, points=",".join(dict.fromkeys(points)))
        self.rule = rule

    @property
    def points(self) -> list[str]:
        return self.metadata["points"].replace(",", " ").split()

    @property
    def cause(self) -> str:
        """The game's own rule that was broken. Only for wrong steps does it differ from `rule`."""
        return self.metadata.get("cause", self.rule)

    def as_cause_of_steps(self, steps: str) -> "IllegalMoveError":
        error = IllegalMoveError("steps-begin-move", self.message, *self.points)
        error.metadata |= {"move": steps, "cause": self.rule}
        return error

    def _sentence(self, move: str) -> str:
        return (
            f"{move if move.isprintable() and len(move) <= 40 else quoted(move)} is illegal: {self.message}"
        )


class InvalidRecordError(RulesError):
    """A game record that cannot be read."""

    reason = "INVALID_RECORD"

    Kind = Literal[
        "unreadable",
        "empty",
        "incomplete",
        "header",
        "ambiguous",
        "contradiction",
        "edited",
        "after-end",
        "several-games",
    ]

    def __init__(self, line: int, cause: str, kind: Kind = "unreadable") -> None:
        super().__init__(f"line {line}: {cause}", line=str(line), kind=kind)
        self.line = line
