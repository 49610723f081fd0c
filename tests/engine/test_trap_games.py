from gipf_engine import Position
from gipf_kit.traps import trap_games, traps_of, triggered
from tools.games import turns_of


def test_each_trap_has_a_game_that_triggers_it(each_game, each_variant):
    traps = traps_of(each_game)
    games = [game for game in trap_games(each_game) if game.variant == each_variant]
    assert {game.trap for game in games} == {trap.id for trap in traps if trap.occurs_in(each_variant)}
    for game in games:
        turns = turns_of(Position.new(each_game, each_variant, game.options), game.moves)
        assert game.trap in triggered(traps, *turns[-1])
