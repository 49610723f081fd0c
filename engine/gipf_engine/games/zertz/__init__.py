"""ZÈRTZ: marbles are captured by jumping and by cutting them off, on a board that shrinks."""

from gipf_engine.core.game import Game
from gipf_engine.games.zertz import judge, notation, rules, validation, view
from gipf_engine.games.zertz.info import INFO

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
    first_steps=view.first_steps,
    spell_steps=view.spell_steps,
    prompt=view.prompt,
    effects=view.effects,
    turned=rules.turned,
)
