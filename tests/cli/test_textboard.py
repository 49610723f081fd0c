"""The text board."""

from gipf_cli.terminal.textboard import draw
from gipf_engine import Position
from tools.games import sample_positions


def drawn(client, position):
    state = client.get_state(str(position)).state
    return draw(client.get_game(state.game, state.variant), state)


def test_different_pieces_look_different(gipf_client, each_game, each_variant):
    pieces_by_text = {}
    for position in sample_positions(each_game, each_variant)[:60]:
        text = drawn(gipf_client, position)
        assert pieces_by_text.setdefault(text, position.pieces) == position.pieces
        assert ("to move" in text.splitlines()[-1]) != position.status.over


def test_a_board(gipf_client):
    text = drawn(gipf_client, Position.new("zertz").play("Wb2,a1"))
    assert text.splitlines()[9:18] == [
        "  o       o       o       o",
        "      o       o       o",
        "  o       o       o       o",
        "      W       o       o",
        "  .       o       o       o",
        "      o       o       o",
        "  a1      o       o       g1",
        "      b1      o       f1",
        "          c1      e1",
    ]
    assert "W White marble" in text
    assert "White in pool: 5" in text
    assert text.endswith("Second to move. Place a marble, then remove a free ring.")
