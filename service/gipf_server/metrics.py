"""Prometheus metrics, summed over the workers. No label ever holds a caller's text.

The counts lie in memory that the master shares with its workers, so no disk and no cleaner of temporary files
can fail a call. Each worker writes to a table of its own, which its replacement takes over.
"""

import mmap
import threading
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector, CollectorRegistry

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
DROPPED = "DROPPED"  # the reason of calls that gRPC never handed over, so that nobody timed them

_LABELS = ("protocol", "method", "game")
_BUCKETS = (
    0.00025,
    0.001,
    0.005,
    0.025,
    0.1,
    0.5,
    1.0,
    2.5,
    5.0,
    10.0,
    20.0,
)  # a call may wait 8 s
_BOUNDS = (*map(str, _BUCKETS), "+Inf")

# A row is its labels as text, then a count for each bucket and for infinity, then the sum of the seconds.
_TEXT_BYTES = 96
_ROW_BYTES = _TEXT_BYTES + 8 * (len(_BUCKETS) + 2)
_MOST_ROWS = 8192  # more than there are combinations of labels; a row takes memory only once it is used

Labels = tuple[str, ...]


class Table:
    """The counts of one worker. Made before the fork."""

    def __init__(self) -> None:
        self._memory = memoryview(mmap.mmap(-1, _MOST_ROWS * _ROW_BYTES))
        self._rows: dict[Labels, memoryview[float]] = {}
        self._lock = threading.Lock()

    def add(self, labels: Labels, seconds: float = 0, times: int = 1) -> None:
        """`labels` are the protocol, the method, the game, and the reason of a refusal."""
        with self._lock:
            if (row := self._rows.get(labels)) is None:
                self._rows = dict(self.rows())
                if labels not in self._rows and len(self._rows) < _MOST_ROWS:
                    text, at = "\t".join(labels).encode()[:_TEXT_BYTES], len(self._rows) * _ROW_BYTES
                    # The first byte comes last, as it tells readers that the row is there.
                    self._memory[at + 1 : at + _TEXT_BYTES] = text[1:].ljust(_TEXT_BYTES - 1, b"\0")
                    self._memory[at] = text[0]
                    self._rows = dict(self.rows())
                if (row := self._rows.get(labels)) is None:
                    return
            row[bisect_left(_BUCKETS, seconds)] += times
            row[-1] += seconds

    def rows(self) -> Iterator[tuple[Labels, "memoryview[float]"]]:
        for at in range(0, len(self._memory), _ROW_BYTES):
            if not self._memory[at]:
                return
            text = bytes(self._memory[at : at + _TEXT_BYTES]).rstrip(b"\0").decode()
            yield tuple(text.split("\t")), self._memory[at + _TEXT_BYTES : at + _ROW_BYTES].cast("d")


class _Sum(Collector):
    def __init__(self, tables: Sequence[Table]) -> None:
        self._tables = tables

    def collect(self) -> Iterable[Metric]:
        rows: dict[Labels, list[list[float]]] = defaultdict(list)
        refused: dict[Labels, float] = defaultdict(float)
        for table in self._tables:
            for labels, row in table.rows():
                rows[labels[:-1]].append(values := list(row))
                if labels[-1]:
                    refused[labels] += sum(values[:-1])
        calls = CounterMetricFamily("gipf_calls", "Calls answered, refusals included.", labels=_LABELS)
        errors = CounterMetricFamily("gipf_errors", "Calls refused, by reason.", labels=(*_LABELS, "reason"))
        times = HistogramMetricFamily("gipf_call_seconds", "Time to answer a call.", labels=_LABELS)
        untimed = {labels[:-1] for labels in refused if labels[-1] == DROPPED}
        for labels, its_rows in rows.items():
            *counts, seconds = map(sum, zip(*its_rows, strict=True))
            calls.add_metric(labels, sum(counts))
            if labels not in untimed:
                times.add_metric(labels, list(zip(_BOUNDS, accumulate(counts), strict=True)), seconds)
        for labels, count in refused.items():
            errors.add_metric(labels, count)
        return calls, errors, times


_tables: list[Table] = []
_own = 0


def make_tables(workers: int) -> None:
    _tables[:] = [Table() for _ in range(workers)]


def use_table(index: int) -> None:
    global _own
    _own = index


def count_call(protocol: str, method: str, game: str, reason: str, seconds: float, times: int = 1) -> None:
    _tables[_own].add((protocol, method, game, reason), seconds, times)


def exposition() -> bytes:
    registry = CollectorRegistry()
    registry.register(_Sum(_tables))
    return generate_latest(registry)
