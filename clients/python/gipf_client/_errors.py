"""One exception for each reason for which a call fails."""

from collections.abc import Mapping


class GipfError(Exception):
    """A failed call. A reason that a later release adds arrives as this class itself."""

    reason = ""
    retry_after: float | None = None  # if the server or a proxy is busy, the least seconds to wait

    def __init__(self, message: str, metadata: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.metadata = dict(metadata or {})


class MalformedRequestError(GipfError):
    reason = "MALFORMED_REQUEST"


class UnknownGameError(GipfError):
    reason = "UNKNOWN_GAME"


class UnknownVariantError(GipfError):
    reason = "UNKNOWN_VARIANT"


class InvalidOptionError(GipfError):
    reason = "INVALID_OPTION"


class InvalidPositionError(GipfError):
    reason = "INVALID_POSITION"


class InvalidMoveError(GipfError):
    reason = "INVALID_MOVE"


class IllegalMoveError(GipfError):
    reason = "ILLEGAL_MOVE"

    @property
    def rule(self) -> str:
        return self.metadata["rule"]

    @property
    def cause(self) -> str:
        """The game's own rule that was broken. Only for wrong steps does it differ from `rule`."""
        return self.metadata.get("cause", self.rule)

    @property
    def points(self) -> list[str]:
        """The points that the refusal is about."""
        return self.metadata.get("points", "").replace(",", " ").split()


class InvalidRecordError(GipfError):
    reason = "INVALID_RECORD"


class LimitExceededError(GipfError):
    reason = "LIMIT_EXCEEDED"


class NotFoundError(GipfError):
    reason = "NOT_FOUND"


class MethodNotAllowedError(GipfError):
    reason = "METHOD_NOT_ALLOWED"


class InternalError(GipfError):
    reason = "INTERNAL"


class OverloadedError(GipfError):
    """The service was still busy when the time or the retries ran out."""

    reason = "OVERLOADED"


class BatchFullError(GipfError):
    """`Client.batch` sends such calls again by itself."""

    reason = "BATCH_FULL"


class UnavailableError(GipfError):
    """The service could not be reached after all retries."""

    reason = "UNAVAILABLE"


class DeadlineExceededError(GipfError):
    reason = "DEADLINE_EXCEEDED"


_BY_REASON = {kind.reason: kind for kind in GipfError.__subclasses__()}


def error_for(reason: str, message: str, metadata: Mapping[str, str]) -> GipfError:
    error = _BY_REASON.get(reason, GipfError)(message, metadata)
    error.reason = reason
    return error
