"""The package as users get it: installed outside the checkout."""

import subprocess
import sys

import pytest

from bench.wire import Wire
from gipf_client import Client
from gipf_client._launch import launch
from support.manual import ROOT, pages_with, run_console, run_pycon

pytestmark = pytest.mark.install

AN_APPS_OWN = ["flask==2.2.5", "gunicorn==20.1.0", "protobuf==5.28.0"]
PLAY = """
import sys
from gipf.v1 import rules_pb2 as pb
from gipf_client import Client, IllegalMoveError
client = Client(*sys.argv[1:])
state = client.new_game("yinsh", "blitz").state
(refusal,) = client.batch([pb.ApplyRequest(position=state.position, move="pass")], return_errors=True)
while state.legal_moves:
    state = client.apply(state.position, client.suggest(state.position, 1).move).state
try:
    client.apply(state.position, "pass")
except IllegalMoveError as error:
    print(refusal.rule, error.rule, client.get_game("yinsh", language="de").players[0].name.isascii())
"""


def installed(folder, *requirements):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", "--quiet", *requirements], check=True)
    return folder / "bin"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, ROOT], check=True
    )
    return next(folder.glob("*.whl"))


def assert_plays(programs):
    with launch(command=[programs / "gipf", "serve"]) as server, Wire(server) as wire:
        assert b"<html" in wire.http("GET", "/").body
        assert "paths" in wire.json("GET", "/openapi.json")
        for url in (server.http_url, server.grpc_url):
            with Client(url) as client:
                state = client.new_game("yinsh").state
                while state.legal_moves:
                    state = client.apply(state.position, state.legal_moves[-1]).state
                assert state.phase == "over"


def test_from_the_wheel_it_plays_and_the_guides_run_as_written(wheel, tmp_path, server):
    programs = installed(tmp_path / "venv", f"{wheel}[env]")
    assert_plays(programs)
    for page in pages_with("pycon"):
        run_pycon(page, server, programs / "python", tmp_path)
    for page in pages_with("console"):
        (folder := tmp_path / page.stem).mkdir()
        run_console(page, server, programs, folder)


def test_from_a_git_url_it_plays_even_without_orjson(tmp_path):
    programs = installed(tmp_path / "venv", f"git+{ROOT.as_uri()}")
    assert "Successfully" in output(programs / "pip", "uninstall", "--yes", "orjson")
    assert_plays(programs)


def output(*command):
    return subprocess.run(
        command, cwd="/", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ).stdout


def test_the_light_distribution(tmp_path, server):
    url, played = f"git+file://localhost{ROOT}#subdirectory=clients/python", "place-first game-over False\n"
    programs = installed(tmp_path / "venv", url)
    python, pip = programs / "python", programs / "pip"
    assert {line.split()[0].split("=")[0] for line in output(pip, "freeze").splitlines()} == {
        "chardet",
        "gipf-client",
        "googleapis-common-protos",
        "protobuf",
        "urllib3",
    }
    assert output(python, "-c", PLAY) == output(python, "-c", PLAY, server.http_url) == played
    assert output(programs / "gipf", "new", "yinsh").startswith("yinsh:1:")
    assert {path.name for path in programs.parent.glob("lib/*/site-packages/gipf_*")}.isdisjoint(
        {"gipf_server", "gipf_web"}
    )
    serving = [(["serve", *flags], "gipf-rules") for flags in ([], ["--help"], ["--http-port", "0"])]
    for command, advice in [*serving, (["games", "--server", server.grpc_url], "grpc")]:
        (line,) = output(programs / "gipf", *command).splitlines()
        assert advice in line
        assert "install" in line

    subprocess.run([pip, "install", "--quiet", f"gipf-client[grpc] @ {url}", *AN_APPS_OWN], check=True)
    assert "No broken requirements" in output(pip, "check")
    for target in ([], [server.http_url], [server.grpc_url]):
        assert output(python, "-c", PLAY, *target) == played
