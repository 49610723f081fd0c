"""CPU time for each call."""

import json
import time
from statistics import median

from bench.harness import ROOT, applies, bench, bench_of, plain_flask, table
from gipf.v1 import rules_pb2 as pb
from gipf_engine import Match, Position
from gipf_engine.position import count_sequences
from tools.games import random_game

WARM_UP, ROUNDS, CALLS = 5, 15, 200


def batches(calls, size):
    moves = [{"apply": call | {"view": "VIEW_MOVES"}} for call in calls]
    return [json.dumps({"calls": moves[at : at + size]}).encode() for at in range(0, len(moves), size)]


def one_round(server, calls):
    """(cost, floor) in each column. The floor is measured on both sides of the cost."""

    def beside(call, floor, empty, *costs):
        before = server.cpu_micros(call, floor, [empty] * CALLS)
        measured = [server.cpu_micros(call, name, bodies) / each for name, bodies, each in costs]
        after = server.cpu_micros(call, floor, [empty] * CALLS)
        return [(cost, (before + after) / 2) for cost in measured]

    singles = [json.dumps(call).encode() for call in calls[0::3]]
    messages = [pb.ApplyRequest(**call).SerializeToString() for call in calls[1::3]]
    rest, batch = beside(
        server.rest, "floor", b"{}", ("apply", singles, 1), ("batch", batches(calls[2::3], 100), 100)
    )
    (rpc,) = beside(server.grpc, "Floor", b"", ("Apply", messages, 1))
    return rest, rpc, batch


def against_the_floor(games):
    def rows(server):
        for game in games:
            every = WARM_UP + ROUNDS
            calls = applies(game, 3 * CALLS * every)
            rounds = [one_round(server, calls[n::every]) for n in range(every)][WARM_UP:]
            cells = []
            for column in zip(*rounds, strict=True):
                ratio = median(cost / floor for cost, floor in column)
                cells.append(f"{ratio:.2f}× ({median(cost for cost, _ in column):.0f} µs)")
            yield game, *cells, *(f"{median(its[column][1] for its in rounds):.0f} µs" for column in (0, 1))

    with bench() as server:
        head = ("game", "REST Apply", "gRPC Apply", "Apply in a batch", "REST floor", "gRPC floor")
        table("Server CPU for one call, against the floor", head, rows(server))


def _interleaved(game, measures):
    """Each measure's µs in each round. All get the same calls, and the order turns round each time."""
    every = WARM_UP + ROUNDS
    calls, rounds = applies(game, CALLS * every), []
    for n in range(every):
        step = (-1) ** n
        rounds.append([measure(calls[n::every]) for measure in measures[::step]][::step])
    return list(zip(*rounds[WARM_UP:], strict=True))


def _rest_apply(server):
    return lambda calls: server.cpu_micros(server.rest, "apply", [json.dumps(c).encode() for c in calls])


def _grpc_apply(server):
    return lambda calls: server.cpu_micros(
        server.grpc, "Apply", [pb.ApplyRequest(**call).SerializeToString() for call in calls]
    )


def _ratio(ours, theirs):
    ratio = median(our / their for our, their in zip(ours, theirs, strict=True))
    return f"{ratio:.2f}× ({median(ours):.0f} against {median(theirs):.0f} µs)"


def against_plain_flask(games):
    with bench_of(ROOT) as ours, plain_flask() as plain:
        measures = [_rest_apply(ours), lambda calls: plain.cpu_micros(plain.rest, "floor", [b"{}"] * CALLS)]
        rows = ((game, _ratio(*_interleaved(game, measures))) for game in games)
        table("Server CPU against an empty handler in plain Flask and gunicorn", ("game", "REST Apply"), rows)


def against_another(games, source):
    def rows(ours, theirs):
        measures = [measure(server) for measure in (_rest_apply, _grpc_apply) for server in (ours, theirs)]
        for game in games:
            try:
                theirs.rest("new", json.dumps({"game": game}).encode())
            except AssertionError:
                yield game, "not there", "not there"
                continue
            costs = _interleaved(game, measures)
            yield game, _ratio(*costs[:2]), _ratio(*costs[2:])

    with bench_of(ROOT) as ours, bench_of(source) as theirs:
        table(f"Server CPU against {source}", ("game", "REST Apply", "gRPC Apply"), rows(ours, theirs))


def at_length(games):
    """The cost of each move and each call must not grow with their number."""

    def replay(length):
        # The glasses step to and fro without dropping a ring, so this game can be as long as we like.
        there = ["a1-b2-noring", "a4-b4-noring", "b2-a1-noring", "b4-a4-noring"]
        return [json.dumps({"game": "tamsk", "variant": "untimed", "moves": there * (length // 4)}).encode()]

    def row(name, path, bodies):
        costs = [
            [server.cpu_micros(server.rest, path, bodies(size)) / size for size in (100, 1000)]
            for _ in range(ROUNDS)
        ]
        usual, long = map(median, zip(*costs, strict=True))
        return name, f"{usual:.0f} µs", f"{long:.0f} µs", f"{long / usual:.2f}×"

    with bench() as server:
        rows = [
            row("a move of a TAMSK replay", "replay", lambda size: replay(size) * (1000 // size)),
            row("a YINSH Apply in a batch", "batch", lambda size: batches(applies("yinsh", 1000), size)),
        ]
    table("Cost at ten times the usual length", ("each", "of 100", "of 1,000", "ratio"), rows)


def _taps(game, seed):
    """For each move of a random game: its Apply, and the Play call of each of its taps."""
    options, turns = random_game(game, "standard", seed)
    match, moves = Match.new(game, "standard", options), []
    for _, move, _ in turns:
        if move in match.position.legal_moves:
            steps = match.position.steps(move).steps
            taps = [{"match": str(match), "steps": steps[:n], "tap": tap} for n, tap in enumerate(steps)]
            moves.append(({"position": str(match.position), "move": move}, taps))
            match = match.play(move)
    return moves


def of_a_tap(games):
    """Games are played in order, as by an app, so the worker has just written the match that it gets."""

    def rows(server):
        def cost(path, calls):
            return server.cpu_micros(server.rest, path, [json.dumps(call).encode() for call in calls])

        for game in games:
            ratios = {"early": [], "late": [], "cold": []}
            for seed in range(ROUNDS):
                moves = _taps(game, seed)
                third = len(moves) // 3
                for name, part in ("early", moves[:third]), ("late", moves[-third:]):
                    taps = [tap for _, its in part for tap in its]
                    cold = cost("play", taps[:1])
                    ratios[name].append(
                        (cost("play", taps), apply := cost("apply", [its for its, _ in part]))
                    )
                ratios["cold"].append((cold, apply))
            yield game, *(_ratio(*zip(*pairs[WARM_UP:], strict=True)) for pairs in ratios.values())

    with bench() as server:
        head = ("game", "first third", "last third", "a match that is new to the worker")
        table("Server CPU for a tap without its picture, against Apply, over REST", head, rows(server))


def perft_rate(games):
    def rows():
        for game in games:
            expanded, nodes = [], 0
            starts = [Position.parse(call["position"]) for call in applies(game, 300)]
            began = time.process_time()
            for position in starts:
                nodes += count_sequences(position, 2, lambda _, expanded=expanded: expanded.append(None))
                if time.process_time() - began > 4:
                    break
            seconds = time.process_time() - began
            yield game, f"{round(len(expanded) / seconds, -2):,.0f}", f"{round(nodes / seconds, -4):,.0f}"

    table("The engine alone: perft to depth 2", ("game", "positions a second", "nodes a second"), rows())
