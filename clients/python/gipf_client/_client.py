"""The client: one method for each call of the service."""

from collections.abc import Callable, Iterable, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal, Self, TypeVar, cast, overload
from urllib.parse import urlsplit

from google.protobuf.message import Message

from gipf.v1 import rules_pb2 as pb
from gipf_client._batching import run_batches
from gipf_client._errors import GipfError
from gipf_client._transport import Transport, call_with_retries

E = TypeVar("E", pb.View, pb.Player)
R = TypeVar("R", bound=Message)
View = pb.View | str | None
Options = Mapping[str, str | int] | None


class Client:
    """Safe to share between threads. Each method's `timeout` is in seconds, and covers its retries."""

    def __init__(
        self,
        server: str | None = None,
        *,
        timeout: float = 30,
        retries: int | None = None,
        ca_file: str | Path | None = None,
    ) -> None:
        """`server` is an http, https, grpc or grpcs URL; without one, calls run in this process.

        Without `retries`, a busy service is asked until the timeout, and an absent one six more times.
        `ca_file` holds the PEM certificates to trust instead of the system's.
        """
        self._transport = _connect(server, ca_file)
        self._timeout = timeout
        self._retries = retries

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._transport.close()

    def play(
        self,
        match: str = "",
        *,
        game: str = "",
        variant: str = "",
        options: Options = None,
        seed: int | None = None,
        position: str = "",
        tags: Mapping[str, str] | None = None,
        elapsed_ms: float = 0,
        player: pb.Player | str | None = None,
        steps: Iterable[str] = (),
        at: int | None = None,
        tap: str = "",
        move: str = "",
        computer: pb.Computer | Mapping[str, int] | None = None,
        undo: bool = False,
        ending: pb.Ending | Mapping[str, Any] | None = None,
        language: str = "",
        view: View = None,
        details: bool = False,
        picture: pb.PictureOptions | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> pb.PlayResponse:
        request = pb.PlayRequest(
            match=match,
            game=game,
            variant=variant,
            options=_texts(options),
            seed=seed,
            position=position,
            tags=_texts(tags),
            elapsed_ms=elapsed_ms,
            player=_named("PLAYER_", player),
            steps=_words(steps),
            at=at,
            tap=tap,
            move=move,
            computer=computer,
            undo=undo,
            ending=ending,
            language=language,
            view=_named("VIEW_", view),
            details=details,
            picture=picture,
        )
        return self._call(request, pb.PlayResponse, timeout)

    def list_games(self, *, language: str = "", timeout: float | None = None) -> pb.ListGamesResponse:
        return self._call(pb.ListGamesRequest(language=language), pb.ListGamesResponse, timeout)

    def get_game(
        self, game: str, variant: str = "", *, language: str = "", timeout: float | None = None
    ) -> pb.GetGameResponse:
        request = pb.GetGameRequest(game=game, variant=variant, language=language)
        return self._call(request, pb.GetGameResponse, timeout)

    def new_game(
        self,
        game: str,
        variant: str = "",
        *,
        options: Options = None,
        seed: int | None = None,
        view: View = None,
        details: bool = False,
        timeout: float | None = None,
    ) -> pb.NewGameResponse:
        request = pb.NewGameRequest(
            game=game,
            variant=variant,
            options=_texts(options),
            seed=seed,
            view=_named("VIEW_", view),
            details=details,
        )
        return self._call(request, pb.NewGameResponse, timeout)

    def get_state(
        self, position: str, *, view: View = None, details: bool = False, timeout: float | None = None
    ) -> pb.GetStateResponse:
        request = pb.GetStateRequest(position=position, view=_named("VIEW_", view), details=details)
        return self._call(request, pb.GetStateResponse, timeout)

    def list_legal_moves(
        self,
        position: str,
        *,
        steps: Iterable[str] = (),
        limit: int | None = None,
        details: bool = False,
        successors: bool = False,
        timeout: float | None = None,
    ) -> pb.ListLegalMovesResponse:
        request = pb.ListLegalMovesRequest(
            position=position, steps=_words(steps), limit=limit, details=details, successors=successors
        )
        return self._call(request, pb.ListLegalMovesResponse, timeout)

    def get_status(self, position: str, *, timeout: float | None = None) -> pb.GetStatusResponse:
        return self._call(pb.GetStatusRequest(position=position), pb.GetStatusResponse, timeout)

    def apply(
        self,
        position: str,
        move: str = "",
        *,
        steps: Iterable[str] = (),
        player: pb.Player | str | None = None,
        view: View = None,
        details: bool = False,
        timeout: float | None = None,
    ) -> pb.ApplyResponse:
        request = pb.ApplyRequest(
            position=position,
            move=move,
            steps=_words(steps),
            player=_named("PLAYER_", player),
            view=_named("VIEW_", view),
            details=details,
        )
        return self._call(request, pb.ApplyResponse, timeout)

    def replay(
        self,
        moves: Iterable[str] = (),
        *,
        record: str = "",
        position: str = "",
        game: str = "",
        variant: str = "",
        options: Options = None,
        ending: pb.Ending | None = None,
        tags: Mapping[str, str] | None = None,
        lines_above: int = 0,
        last_only: bool = False,
        view: View = None,
        details: bool = False,
        timeout: float | None = None,
    ) -> pb.ReplayResponse:
        request = pb.ReplayRequest(
            moves=_words(moves),
            record=record,
            position=position,
            game=game,
            variant=variant,
            options=_texts(options),
            ending=ending,
            tags=_texts(tags),
            lines_above=lines_above,
            last_only=last_only,
            view=_named("VIEW_", view),
            details=details,
        )
        return self._call(request, pb.ReplayResponse, timeout)

    def compose(
        self, state: pb.State, *, view: View = None, details: bool = False, timeout: float | None = None
    ) -> pb.ComposeResponse:
        return self._call(
            pb.ComposeRequest(state=state, view=_named("VIEW_", view), details=details),
            pb.ComposeResponse,
            timeout,
        )

    def perft(
        self, position: str, depth: int, *, divide: bool = False, timeout: float | None = None
    ) -> pb.PerftResponse:
        return self._call(
            pb.PerftRequest(position=position, depth=depth, divide=divide), pb.PerftResponse, timeout
        )

    def suggest(
        self,
        position: str,
        level: int = 0,
        *,
        seed: int = 0,
        count: int = 1,
        pace_ms: int | None = None,
        timeout: float | None = None,
    ) -> pb.SuggestResponse:
        """`level` is from 1 to 8; 0 leaves it to the service, which takes 5."""
        request = pb.SuggestRequest(position=position, level=level, seed=seed, count=count, pace_ms=pace_ms)
        return self._call(request, pb.SuggestResponse, timeout)

    def review(
        self,
        moves: Iterable[str] = (),
        *,
        record: str = "",
        position: str = "",
        game: str = "",
        variant: str = "",
        options: Options = None,
        level: int = 0,
        start: int = 0,
        on_page: Callable[[pb.ReviewResponse], object] | None = None,
        timeout: float | None = None,
    ) -> pb.ReviewResponse:
        """All moves from `start`. `on_page` hears of those so far, and `timeout` holds for each page."""
        request = pb.ReviewRequest(
            moves=_words(moves),
            record=record,
            position=position,
            game=game,
            variant=variant,
            options=_texts(options),
            level=level,
            start=start,
        )
        whole = pb.ReviewResponse()
        while True:
            page = self._call(request, pb.ReviewResponse, timeout)
            whole.moves.extend(page.moves)
            if on_page:
                on_page(whole)
            if not page.HasField("next_start"):
                return whole
            request.start = page.next_start

    def render(
        self,
        position: str,
        *,
        highlight: Iterable[str] = (),
        language: str = "",
        theme: str = "",
        rotation: int = 0,
        arrows: Iterable[str] = (),
        board_only: bool = False,
        timeout: float | None = None,
    ) -> pb.RenderResponse:
        request = pb.RenderRequest(
            position=position,
            highlight=_words(highlight),
            language=language,
            theme=theme,
            rotation=rotation,
            arrows=_words(arrows),
            board_only=board_only,
        )
        return self._call(request, pb.RenderResponse, timeout)

    @overload
    def batch(
        self,
        requests: Iterable[pb.ApplyRequest],
        *,
        return_errors: Literal[False] = ...,
        timeout: float | None = ...,
    ) -> list[pb.ApplyResponse]: ...
    @overload
    def batch(
        self, requests: Iterable[Message], *, return_errors: bool = ..., timeout: float | None = ...
    ) -> list[Any]: ...
    def batch(
        self, requests: Iterable[Message], *, return_errors: bool = False, timeout: float | None = None
    ) -> list[Any]:
        """The responses to any number of requests, in order. `timeout` holds for each batch that is sent.

        The first refusal is raised; with `return_errors`, each takes its response's place instead.
        """
        results = run_batches(requests, lambda batch: self._call(batch, pb.BatchResponse, timeout))
        for index, result in enumerate(results):
            if isinstance(result, GipfError) and not return_errors:
                result.add_note(f"in request {index} of the batch")
                raise result
        return results

    def _call(self, request: Message, response: type[R], timeout: float | None) -> R:
        method = response.__name__.removesuffix("Response")
        timeout = self._timeout if timeout is None else timeout
        return cast(R, call_with_retries(self._transport, method, request, timeout, self._retries))


def _connect(server: str | None, ca_file: str | Path | None) -> Transport:
    if server is None:
        from gipf_client._in_process import InProcess

        return InProcess()
    url = urlsplit(server.strip())
    if url.scheme not in ("http", "https", "grpc", "grpcs") or not url.hostname or url.port == 0:
        raise ValueError(
            f"{server!r} is not a server such as http://127.0.0.1:8080 or grpc://127.0.0.1:50051"
        )
    from gipf_client._network import read_certificates

    ca_pem = read_certificates(ca_file) if ca_file else None
    if url.scheme in ("http", "https"):
        from gipf_client._rest import Rest

        return Rest(url, ca_pem)
    if not find_spec("grpc"):
        raise ValueError(f"{url.scheme}:// needs the extra grpc: install gipf-client[grpc], or use http://")
    from gipf_client._grpc import Grpc

    return Grpc(url, ca_pem)


def _texts(options: Options) -> dict[str, str]:
    return {name: str(value) for name, value in (options or {}).items()}


def _words(items: Iterable[str]) -> Iterable[str]:
    """A string would otherwise be taken letter by letter."""
    return items.split() if isinstance(items, str) else items


def _named(prefix: str, value: E | str | None) -> E | str | None:
    """An enum's name may be short and in any case, as over REST: `moves` is `VIEW_MOVES`."""
    return prefix + value.strip().upper().removeprefix(prefix) if isinstance(value, str) else value
