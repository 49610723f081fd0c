"""GIPF with potentials: extra pieces that each allow one special move, borrowed from another game."""

from gipf_engine.core.game import Game
from gipf_engine.games.gipf_potentials import judge, notation, rules, validation, view
from gipf_engine.games.gipf_potentials.info import INFO

GAME = Game(
    info=INFO,
    effort=2,
    start=rules.start,
    legal_moves=rules.legal_moves,
    check=judge.check,
    play=rules.play,
    validate=validation.validate,
    fields=notation.FIELDS,
    read_position=notation.read_position,
    write_position=notation.write_position,
    read_move=notation.read_move,
    write_move=notation.write_move,
    pieces=view.pieces,
    counters=view.counters,
    facts=view.facts,
    compose=view.compose,
    steps=view.steps,
    first_steps=view.first_steps,
    spell_steps=view.spell_steps,
    prompt=view.prompt,
    effects=view.effects,
    on_turn=lambda state: state.turn,
    side_game=view.side_game,
    remark=view.remark,
    announced=view.announced,
    turned=notation.turned,
)
