"""TAMSK: hourglasses step from socket to socket and drop rings, while their sand runs."""

from gipf_engine.core.game import Game
from gipf_engine.core.steps import leading_steps
from gipf_engine.games.tamsk import judge, notation, rules, validation, view
from gipf_engine.games.tamsk.info import INFO

GAME = Game(
    info=INFO,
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
    first_steps=leading_steps,
    spell_steps=view.spell_steps,
    prompt=view.prompt,
    effects=view.effects,
    clock=view.clock,
    owner=rules.owner,
    ends_turn=rules.ends_turn,
    remark=view.remark,
    turned=rules.turned,
)
