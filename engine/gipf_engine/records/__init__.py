"""Game records: reading them in every format that we know, and writing our own."""

from gipf_engine.records.endings import Ending
from gipf_engine.records.formats import read_record
from gipf_engine.records.lists.verdicts import tags_with_one_result
from gipf_engine.records.playback import Meter, Playback
from gipf_engine.records.splitting import split_records
from gipf_engine.records.starts import StartRequest
from gipf_engine.records.writing import write_record

__all__ = [
    "Ending",
    "Meter",
    "Playback",
    "StartRequest",
    "read_record",
    "split_records",
    "tags_with_one_result",
    "write_record",
]
