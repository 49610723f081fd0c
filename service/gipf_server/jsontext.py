"""Writing JSON as fast as this installation can. orjson has no wheel for some Pythons, and is optional."""

from collections.abc import Callable

dumps: Callable[[object], bytes]
try:
    from orjson import dumps
except ImportError:
    from gipf_service.handlers.method import dumps

__all__ = ["dumps"]
