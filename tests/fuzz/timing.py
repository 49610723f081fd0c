"""Finding input whose cost grows faster than its size. Only a ratio can tell that on every machine."""

import time
import zlib

# Ordinary input takes milliseconds. Below this, a ratio would be mostly noise.
NOTICEABLE_SECONDS = 1.5
_ONE_IN, _STRETCHED_BYTES = 16, 200_000
_LONGER, _DEARER = 8, 24  # eight times the input costs 8 times as much if linear, and 64 if quadratic


class SlowInputError(AssertionError):
    pass


def seconds_of(read, data):
    start = time.process_time()
    read(data)
    return time.process_time() - start


def check_cost(read, data, usual_seconds):
    """Raises if reading is far dearer than usual twice running; the first time may have built tables."""
    for _ in range(2):
        spent = seconds_of(read, data)
        if spent <= NOTICEABLE_SECONDS or spent <= _DEARER * (usual := usual_seconds()):
            return
    raise SlowInputError(f"{len(data):,} bytes took {spent:.1f} s against {usual:.3f} s: {data[:200]!r}")


def watching_cost(read, seeds):
    """Compares each input with the dearest seed, which shows exponential cost.

    A fuzzer's input is too short to show quadratic cost, so now and then a piece of it is repeated, more
    and less often. The input's checksum picks the piece, so that a find can be run again from its file.
    """

    def read_watched(data):
        check_cost(read, data, lambda: max(seconds_of(read, seed) for seed in seeds))
        choice, skip = divmod(zlib.crc32(data), _ONE_IN)
        if data and not skip:
            choice, length = divmod(choice, 8)
            at = choice % len(data)
            piece = data[at : at + length + 1]
            pieces = piece * (_STRETCHED_BYTES // _LONGER // len(piece) // 2 * 2)  # quotes pair up alike
            short, long = (data[:at] + pieces * times + data[at:] for times in (1, _LONGER))
            check_cost(read, long, lambda: seconds_of(read, short))

    return read_watched
