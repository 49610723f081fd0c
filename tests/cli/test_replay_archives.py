"""gipf replay on folders, zips and files of several games."""

import gzip
import io
import json
import os
import struct
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from gipf_cli.inputs.archives import Archive
from gipf_cli.inputs.decoding import decode

SGF = '(;\nGM[22]SU[Zertz]P0[id "Zoë (;)"]\n;P0[RtoB 2 0 D 4];P0[R- A 1]\n;P1[Resign]\n)\n'
OURS = "gipf-record: 1\ngame: yinsh\nfirst: Zoë\n\ne5\ne6\n1/2-1/2\n"
RESIGNED = "zertz standard, 1 move. Second resigned. (Zoë (;) vs ?)"


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_folder_with_zips_ends_with_totals(gipf):
    Path("all/.git").mkdir(parents=True)
    Path("all/.git/config").write_text("no record")
    Path("all/Thumbs.db").write_bytes(b"\xd0\xcf\0")
    Path("all/a.txt").write_text(OURS, "utf-8")
    members = {
        "x/": "",
        "x/1.sgf": SGF,
        "2.sgf": SGF * 2,
        "__MACOSX/2.sgf": "\0",
        "x/desktop.ini": "[.ShellClassInfo]",
        "../3": "",
        "4": "game: yinsh\ne5 e5",
    }
    Path("all/b.zip").write_bytes(zipped(members | {"5": "game: yinsh\ne6 e7 e6"}))
    status, out, err = gipf("replay", "all")
    assert (status, sorted(os.listdir())) == (1, ["all"])
    assert [line.split(": ")[0] for line in out.splitlines()] == [
        "all/a.txt",
        "all/b.zip/x/1.sgf",
        "all/b.zip/2.sgf#1",
        "all/b.zip/2.sgf#2",
    ]
    assert err.splitlines()[3:] == [
        "7 records: 4 read, 3 refused",
        "Outcomes:",
        "  3  first player wins by resignation",
        "  1  draw, declared",
        "Causes of refusal:",
        "  2  an illegal move (empty-point)",
        "  1  the file is empty",
    ]
    lines = gipf("replay", "all", "--json").out.splitlines()
    assert [json.loads(line) is None for line in lines] == [False] * 4 + [True] * 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "record",
    [
        SGF,
        SGF.replace("\n", ""),
        f"Event: Cup (round 2)\n{SGF}",
        OURS,
        "Event: Cup\nEvent: Final\nWhite: Zoë\ngame: yinsh\ne5\n",
        "Round three\nWhite: Zoë\ngame: yinsh\ne5\nBlack resigns the game\n",
        '[Event "Cup"]\n[Game "yinsh"]\n[White "Zoë"]\n\n1. e5 e6 1-0\n\n',
        "Event [dvonn.ch.1] Site [www.littlegolem.net] White [Zoë] 1. g2 c1 resign\n",
    ],
    ids=range(8),
)
def test_a_file_of_several_games(gipf, record, line_end, encoding):
    alone = gipf("replay", "--json", "--text", record).out
    assert "Zo\\u00eb" in alone
    joined = record.replace("\n", line_end).encode(encoding) * 3
    status, out, err = gipf("replay", "--json", stdin=joined)
    assert (status, out) == (0, alone * 3)
    assert err.startswith("3 records: 3 read, 0 refused\n")


def test_a_damaged_game_does_not_take_the_next_with_it(gipf):
    Path("f").write_text(SGF + SGF[:-2] + SGF.replace("A 1", "C 3") + SGF, "utf-8")
    _, out, err = gipf("replay", "f")
    assert out == f"f#1: {RESIGNED}\nf#4: {RESIGNED}\n"
    assert [line.split(": ")[1:3] for line in err.splitlines()[:2]] == [["f#2", "line 9"], ["f#3", "line 12"]]


def test_totals_go_by_kind_and_name(gipf):
    records = [
        "game: chess\ne4",
        "game: yinsh\ne5 {a",
        "game: yinsh\n1. e5 3. e6",
        "game: yinsh\nvariant: x\ne5",
    ]
    unclear = "game: yinsh\ne5\nResult: 1-0\ngame: yinsh\ne5"
    lines = gipf("replay", stdin="\n\n".join([*records, unclear])).err.splitlines()
    assert [line.split(": ")[2] for line in lines[:6]] == [f"line {n}" for n in (1, 5, 8, 11, 16, 16)]
    assert lines[8:] == [
        "  2  an invalid record (incomplete)",
        "  2  an invalid record (ambiguous)",
        "  1  there is no game 'chess'",
        "  1  there is no variant 'x'",
    ]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1", "cp1252"]
)
@pytest.mark.parametrize("before", [0, 50_000])
def test_decoding(encoding, before):
    text = "# plain\n" * before + "game: ZÈRTZ\r\nWd4,a1\r\n"
    assert decode(text.encode(encoding)) == text


def test_what_replay_prints_of_many_reads_back(gipf):
    records = gipf("replay", "--print", "record", stdin=zipped({"a": SGF, "b": OURS})).out
    assert [
        line.split(": ")[1] for line in gipf("replay", "--print", "moves", stdin=records).out.splitlines()
    ] == ["Wd4,a1", "e5 e6"]


def with_directory_field(data, offset, form, value):
    at = data.index(b"PK\1\2") + offset
    return data[:at] + struct.pack(form, value) + data[at + struct.calcsize(form) :]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (with_directory_field(zipped({"a": SGF}), 24, "<I", 2**31), "too large"),
        (with_directory_field(zipped({"a": SGF * 99}), 24, "<I", 50), "damaged"),
        (with_directory_field(zipped({"a": SGF}), 8, "<H", 1), "encrypted"),
        (zipped({"a": SGF}, zipfile.ZIP_BZIP2), "deflate"),
        (zipped({"a": zipped({"b": SGF})}), "within a zip"),
        (zipped({"a": SGF})[:60], "cut short"),
        (zipped({}), "no files"),
        (zipped({"a": "e" * 2**23}), "far too large"),
    ],
    ids=range(8),
)
def test_a_bad_zip_is_refused_with_its_cause(gipf, data, words):
    Path("z").write_bytes(data)
    status, out, err = gipf("replay", "z")
    assert (status, out) == (1, "")
    assert words in err.splitlines()[0]


def test_a_file_that_is_no_text_is_refused_as_such(gipf):
    assert "no text file" in gipf("replay", stdin=gzip.compress(SGF.encode(), mtime=0)).err
    assert "is illegal" in gipf("replay", stdin="game: yinsh\ne5 e5\n\0\0").err


def test_what_would_never_end_is_not_opened(gipf):
    Path("f/empty").mkdir(parents=True)
    assert "holds no files" in gipf("replay", "f").err
    os.mkfifo("f/pipe")
    Path("f/loop").symlink_to(".")
    assert "0 read, 2 refused" in gipf("replay", "f").err


def test_memory_does_not_grow_with_a_folder(tmp_path):
    record = SGF.replace("SU[", f"C[{'x' * 10_000}]SU[")
    for number in range(1000):
        (tmp_path / str(number)).write_text(record, "utf-8")
    decode(b"loads the library")
    tracemalloc.start()
    count = sum(not found.fault for found in Archive([str(tmp_path)]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (count, peak < 3_000_000) == (1000, True)


def test_a_terminal_gets_a_progress_bar(gipf, monkeypatch):
    Path("f").mkdir()
    for name in "ab":
        Path("f", name).write_text(SGF, "utf-8")
    assert "\r" not in gipf("replay", "f").err
    monkeypatch.setattr("gipf_cli.terminal.console._QUIET_SECONDS", 0)
    monkeypatch.setattr("gipf_cli.terminal.console._REDRAW_SECONDS", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert f"[{'#' * 12}{'.' * 12}]  50%  1 read, 0 refused" in gipf("replay", "f").err


@pytest.mark.parametrize(
    ("end", "sentence"),
    [
        ("agreement", "Drawn by agreement."),
        ("abandoned", "Abandoned."),
        ("abandoned second", "Black abandoned the game."),
        ("1/2-1/2", "Declared a draw."),
        ("0-1", "White was declared the loser."),
    ],
)
def test_the_summary_tells_ending_and_tags(gipf, end, sentence):
    record = f'game: yinsh\nfirst: "A\\n\\u001b[2J"\nBlack: Bob\ndate: 1 May\ntag round: 3\ne5 {end}'
    expected = f"yinsh standard, 1 move. {sentence} (A\\n\\x1b[2J vs Bob, 1 May)\n"
    assert gipf("replay", stdin=record) == (0, expected, "")


def test_the_summary_tells_the_readers_notes_but_no_comments(gipf):
    line = gipf("replay", stdin="(;GM[22]C[private];P0[R- A 1])").out
    assert line.endswith("to move. The move begun on line 1 of the source was never finished.\n")
