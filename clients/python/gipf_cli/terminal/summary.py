"""A game's length and its end, in a line."""

from gipf.v1 import rules_pb2 as pb
from gipf_cli.terminal.textboard import player_name, standing
from gipf_engine import Translator


def summary(game: pb.GetGameResponse, reply: pb.ReplayResponse) -> str:
    state, count, translate = reply.states[-1], len(reply.moves), Translator(game.language)
    length = translate("1 move") if count == 1 else translate("{count} moves", count=count)
    sentences = [f"{game.id} {state.variant}, {length}."]
    if not state.to_move:
        sentences.append(standing(game, state))
    elif not reply.HasField("ending"):
        sentences.append(translate("{player} to move", player=player_name(game, state.to_move)) + ".")
    if reply.HasField("ending"):
        sentences.append(_ending(reply.ending, player_name(game, reply.ending.loser), translate))
    return " ".join([*sentences, *reply.notes])


def _ending(ending: pb.Ending, loser: str, translate: Translator) -> str:
    match ending.reason, bool(ending.loser):
        case "resignation", True:
            return translate("{player} resigned.", player=loser)
        case "time", True:
            return translate("{player} lost on time.", player=loser)
        case "abandoned", True:
            return translate("{player} abandoned the game.", player=loser)
        case "declared", True:
            return translate("{player} was declared the loser.", player=loser)
        case "agreement", False:
            return translate("Drawn by agreement.")
        case "abandoned", False:
            return translate("Abandoned.")
        case "declared", False:
            return translate("Declared a draw.")
    # A later server may know more reasons.
    return f"{loser} lost by {ending.reason}." if ending.loser else f"Ended by {ending.reason}."
