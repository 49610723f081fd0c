"""Two remote players, each with a <gipf-board>, and the example backend between them.

Try it beside `make serve`: python two_players.py GAME. It prints a link for each player.
"""

import secrets
from argparse import ArgumentParser
from contextlib import suppress

from flask import Flask, abort, render_template_string, request
from match_backend import FIRST, SECOND, Backend
from werkzeug.serving import make_server

from gipf_client import Client, IllegalMoveError, InvalidMoveError

PAGE = """<!doctype html><html lang="en"><title>Two players</title>
<meta name="viewport" content="width=device-width">
<script type="module" src="{{ service }}/gipf-board.js"></script>
<gipf-board side="{{ side }}"></gipf-board>
<script type="module">
  const board = document.querySelector("gipf-board");
  const unsent = [];
  board.addEventListener("gipf-change", ({ detail }) => {
    const mine = detail.played.filter(({ player }) => player === "PLAYER_{{ side | upper }}");
    unsent.push(...mine.map(({ move }) => move));
  });
  // One call at a time, so that no answer overtakes another.
  for (let known; ; await new Promise((go) => setTimeout(go, 250))) {
    const moves = [...unsent];
    const answer = await fetch("", { method: "POST", body: JSON.stringify(moves) })
      .then((response) => response.json())
      .catch(() => undefined);
    if (!answer) continue;
    unsent.splice(0, moves.length);
    await board.settled;
    if (unsent.length || (!moves.length && answer.version === known)) continue;
    [board.match, known] = [answer.match, answer.version];
  }
</script>"""


def make_app(service, game):
    """The app, and the secret path of each seat."""
    app, backend = Flask(__name__), Backend(Client(service))
    table = backend.start(game, names={FIRST: "One", SECOND: "Two"})
    seats = {secrets.token_hex(8): seat for seat in (FIRST, SECOND)}

    @app.route("/<secret>", methods=["GET", "POST"])
    def seat_at(secret):
        seat = seats.get(secret) or abort(404)
        if request.method == "GET":
            return render_template_string(PAGE, service=service, side="first" if seat == FIRST else "second")
        moves = request.get_json(force=True)
        if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
            abort(400, "send a list of moves")
        with suppress(IllegalMoveError, InvalidMoveError):  # the answer puts the sender's board right
            for move in moves:
                backend.play(table, seat, move)
        reply = backend.show(table)
        return {"match": reply.match, "version": f"{len(reply.moves)} {reply.summary}"}

    return app, list(seats)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--service", default="http://127.0.0.1:8080")
    arguments = parser.parse_args()
    app, paths = make_app(arguments.service, arguments.game)
    server = make_server("127.0.0.1", 0, app)  # one thread, as SQLite's connection wants
    print(*(f"http://127.0.0.1:{server.port}/{path}" for path in paths), sep="\n", flush=True)
    server.serve_forever()
