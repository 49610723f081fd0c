"""Real records, as they are and as editors would save them, against their converted form."""

import re

import pytest

from gipf.v1 import rules_pb2 as pb
from gipf_cli.inputs.decoding import decode
from support.shared import SHARED, conformance_games, needs_shared

pytestmark = needs_shared

OUTCOMES = {
    "ongoing": pb.OUTCOME_ONGOING,
    "first": pb.OUTCOME_FIRST_WINS,
    "second": pb.OUTCOME_SECOND_WINS,
    "draw": pb.OUTCOME_DRAW,
}
RESIGNED = {
    "dvonn/littlegolem-1.txt": pb.PLAYER_FIRST,
    "yinsh/boardspace-1.sgf": pb.PLAYER_SECOND,
    "zertz/boardspace-7.sgf": pb.PLAYER_FIRST,
    "zertz/boardspace-8.sgf": pb.PLAYER_FIRST,
}


def real_records():
    """Each file's name and its place among its game's, which is its line in the converted games."""
    for folder in sorted((SHARED / "records").iterdir()) if SHARED else ():
        files = [path for path in folder.iterdir() if path.suffix != ".md"]
        files.sort(key=lambda path: (path.name.split("-")[0], int(re.findall("[0-9]+", path.name)[0])))
        yield from ((f"{folder.name}/{path.name}", index) for index, path in enumerate(files))


def recased(text, change):
    """In Little Golem's POS the case is the colour."""
    return "".join(
        part if part.startswith("POS[") else change(part) for part in re.split(r"(POS\[\w+)", text)
    )


def as_editors_save(text):
    text = text.replace("\r\n", "\n")
    yield text.encode()
    yield text.encode("utf-8-sig")
    yield text.replace("\n", "\r\n").encode()
    yield text.replace("\n", "\r").encode()
    for encoding in "utf-16", "utf-16-le", "utf-16-be":
        yield text.encode(encoding)
    yield f"Partie de José\n{text}".encode("latin-1", "replace")
    yield recased(text, str.upper).encode()
    yield recased(text, str.lower).encode()
    yield ("\n\n" + text.replace("\n", " \n\n")).encode()
    yield f"Club night: round 3 (table B2)\n==========\n\n{text}".encode()


@pytest.mark.parametrize(("name", "index"), list(real_records()))
def test_replays_to_its_converted_form(gipf_client, name, index):
    game = name.split("/")[0]
    expected = conformance_games(f"{game}-human")[index]
    for data in as_editors_save((SHARED / "records" / name).read_bytes().decode()):
        for named in "", game:
            reply = gipf_client.replay(record=decode(data), game=named, last_only=True)
            (state,) = reply.states
            assert reply.moves == expected["moves"]
            assert (state.game, state.variant) == (game, expected["variant"])
            assert dict(reply.options) == expected["options"]
            assert state.status.outcome == OUTCOMES[expected["result"]]
            assert reply.ending.loser == RESIGNED.get(name, pb.PLAYER_UNSPECIFIED)
    assert gipf_client.replay(record=reply.record, last_only=True) == reply
