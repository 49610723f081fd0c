"""`gipf-client/offline` from the packed tarball, against the real server's answers."""

import json
import shutil
from itertools import count
from pathlib import Path
from urllib.parse import urlencode

import pytest

from gipf_engine import GAME_IDS
from support.board import serving
from support.manual import ROOT, aimed_at, blocks
from support.npm import PACKAGE, new_project, run
from tools.games import random_game

STOPPED = {
    "reasons": ["answered", "AbortError", "DEADLINE_EXCEEDED", "DEADLINE_EXCEEDED", "place"],
    "workWasCut": True,
}


def requests_of(game):
    """A whole game, with a refusal and each of the other calls along the way."""
    games = (random_game(game, "standard", seed) for seed in count())
    options, turns = next(found for found in games if found[1][-1][2].status.over)
    yield f"/v1/games/{game}?language=de", None
    yield "/v1/new", {"game": game, "seed": str(2**64 - 1)}
    for number, (before, move, _) in enumerate(turns):
        at = {"position": str(before)}
        yield "/v1/apply", at | {"move": move}
        if number % 15 == 0:
            yield "/v1/apply", at | {"move": turns[-1 - number][1], "player": "PLAYER_SECOND"}
            yield f"/v1/legal-moves?{urlencode(at)}&steps=c3,d4&limit=3", None
            yield f"/v1/render.svg?{urlencode(at)}&language=de", None
            yield "/v1/suggest", at | {"level": 1 + number // 15 % 4, "seed": number, "count": 3}
    last = {"position": str(turns[-1][2])}
    yield "/v1/apply", last | {"move": move}
    yield "/v1/perft", {"position": str(turns[0][0]), "depth": 1, "divide": True}
    yield (
        "/v1/batch",
        {"calls": [{"getState": last}, {"getStatus": last}, {"compose": {"state": {"game": game}}}]},
    )
    moves = [move for _, move, _ in turns]
    yield "/v1/replay", {"game": game, "options": options, "moves": moves, "tags": {"first": "Zoë 😀"}}


@pytest.fixture(scope="module")
def project(tmp_path_factory, wire):
    folder = new_project(tmp_path_factory.mktemp("app"), "pyodide")
    odd = [
        ("/v1/games", None),
        ("/v1/nothing", None),
        ("/v1/apply", None),
        ("/v1/new", {"gmae": "ü"}),
        ("/v1/new", []),
    ]
    exchanges = []
    for path, sent in [*odd, *(request for game in GAME_IDS for request in requests_of(game))]:
        verb, body = ("GET", None) if sent is None else ("POST", json.dumps(sent))
        reply = wire.http(verb, path, body)
        answer = {"status": reply.status, "type": reply.headers["Content-Type"], "text": reply.body.decode()}
        exchanges.append({"verb": verb, "path": path, "body": body} | answer)
    assert {exchange["status"] for exchange in exchanges} == {200, 400, 404, 405}
    (folder / "exchanges.json").write_text(json.dumps(exchanges))
    shutil.copy(Path(__file__).with_name("offline_checks.mjs"), folder)
    return folder


@pytest.mark.node
def test_in_node_it_answers_as_the_server_does_stops_and_lets_the_process_end(project):
    program = """
        import { readFileSync } from "node:fs";
        import { GipfClient } from "gipf-client";
        import { offlineFetch } from "gipf-client/offline";
        import { differences, stopping } from "./offline_checks.mjs";
        const fetch = await offlineFetch();
        const found = await differences(fetch, JSON.parse(readFileSync("exchanges.json")));
        const stopped = await stopping(new GipfClient("http://offline", { fetch }));
        console.log(JSON.stringify([found.slice(0, 2), stopped]));
    """
    assert json.loads(run("node", "--input-type=module", "-e", program, cwd=project)) == [[], STOPPED]


@pytest.mark.node
def test_without_pyodide_it_says_what_to_install(tmp_path):
    program = (
        'import("gipf-client/offline").then((it) => it.offlineFetch()).catch((e) => console.log(e.message))'
    )
    assert "npm install pyodide" in run("node", "-e", program, cwd=new_project(tmp_path))
    assert [path.name for path in (tmp_path / "node_modules").glob("[!.]*")] == ["gipf-client"]


@pytest.mark.node
def test_the_guides_app_works_with_its_server_and_without(project, server):
    example = blocks(ROOT / "docs/offline.md", "ts")[-1]
    for text in (aimed_at(server, example), example.replace("127.0.0.1:8080", "127.0.0.1:1")):
        (project / "example.ts").write_text(text)
        run(PACKAGE / "node_modules/.bin/tsc", "--strict", "--module", "nodenext", "example.ts", cwd=project)
        assert run("node", "example.js", cwd=project) == "85\n"


@pytest.fixture
def page(project, browser):
    """An app's page, on a plain file server."""
    (project / "index.html").write_text("<title>App</title>")
    if not (project / "pyodide").exists():
        (project / "pyodide").symlink_to(PACKAGE / "node_modules/pyodide")
    with serving(project) as url:
        page = browser.new_page()
        page.goto(url)
        page.evaluate("""async () => Object.assign(window,
            await import("/node_modules/gipf-client/dist/esm/index.js"),
            await import("/node_modules/gipf-client/dist/offline/browser.js"),
            await import("/offline_checks.mjs"),
            { exchanges: await (await fetch("/exchanges.json")).json() }) && null""")
        yield page
        page.context.close()


@pytest.mark.browser
def test_in_a_browser_it_goes_on_without_a_network(page):
    hosts = set()
    page.context.on("request", lambda request: hosts.add(request.url.removeprefix("blob:").split("/")[2]))
    shares = page.evaluate("""async () => {
        const shares = [];
        window.offline = await offlineFetch({ onProgress: (share) => shares.push(share) });
        return shares;
    }""")
    assert (shares[0], shares[-1], shares == sorted(shares), len(set(shares)) > 4) == (0, 1, True, True)
    assert hosts == {page.url.split("/")[2]}
    page.context.set_offline(True)
    assert (
        page.evaluate('fetch("/index.html", { cache: "no-store" }).then(() => "online", () => "offline")')
        == "offline"
    )
    assert page.evaluate("differences(offline, exchanges)")[:2] == []
    assert page.evaluate('stopping(new GipfClient("http://offline", { fetch: offline }))') == STOPPED
    assert "closed" in page.evaluate('offline.close(), offline("/v1/games").catch((error) => error.message)')


@pytest.mark.browser
def test_a_missing_file_is_named_with_its_remedy(page, project):
    (partly := project / "partly").mkdir()
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json", "python_stdlib.zip"):
        (partly / name).symlink_to(project / "pyodide" / name)
    failure = "(indexURL) => offlineFetch({ indexURL }).catch((error) => error.message)"
    for folder, missing in {"nowhere": "nowhere/pyodide.mjs", "/partly/": "partly/pyodide.asm.wasm"}.items():
        message = page.evaluate(failure, folder)
        assert missing in message
        assert "from node_modules/pyodide to" in message
