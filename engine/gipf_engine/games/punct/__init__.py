"""PÜNCT: pieces of three dots are laid, moved and stacked to connect opposite sides."""

from gipf_engine.core.game import Game
from gipf_engine.games.punct import judge, notation, rules, validation, view
from gipf_engine.games.punct.info import INFO

GAME = Game(
    info=INFO,
    effort=14,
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
    compose=view.compose,
    steps=view.steps,
    first_steps=view.first_steps,
    move_prefix=view.move_prefix,
    spell_steps=view.spell_steps,
    prompt=view.prompt,
    effects=view.effects,
    turned=rules.turned,
    mirrored_move=lambda move: move.translate(str.maketrans("LR", "RL")),
)
