"""What people's words say about the end of a game: `1-0`, `Anna resigns`, `Black wins on time`."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from gipf_engine.core.names import tidy
from gipf_engine.core.values import FIRST, NOBODY, OPPONENT, PLAYERS, SECOND, Player
from gipf_engine.parts.movetext import PASS
from gipf_engine.records.endings import (
    ABANDONED,
    AGREEMENT,
    ENDING_WORDS,
    PLAYER_WORDS,
    RESIGNATION,
    TIME,
    Ending,
)
from gipf_engine.records.playback import Playback
from gipf_engine.records.tags import LONGEST_TEXT
from gipf_engine.registry import find_game

_REASONS = {word: reason for reason, word in ENDING_WORDS.items()} | {"abandons": ABANDONED}
_REASONS |= dict.fromkeys(("resigns", "resigned", "resignation"), RESIGNATION)
_WINS, _LOSES = "wins|won", "loses|lost"
_DRAW = "drawn?"
_HALF, _TO = r"(?:1/2|½|0[.,]5)", " ?[-:\u2010-\u2015\u2212] ?"
_RESULT = re.compile(rf"(?:1{_TO}0|0{_TO}1|{_HALF}{_TO}{_HALF}|(?:1/2|½)(?![.):…] ?\w))(?![\w/]|[-:.][0-9])")
_START = re.compile(
    rf"(?:(?<![\w-])|(?<=[0-9]-)(?=[a-z]))(?:(?:result ?: ?)?{_RESULT.pattern}|(?<![^ ,;.):…])\*(?![^ ,;.])"
    rf"|(?:{'|'.join(_REASONS)}|{_DRAW}|(?P<verb>{_WINS}|{_LOSES}))\b"
    rf"|agreed(?=\W*+(?:$|(?:to )?(?:a )?{_DRAW}|{_HALF})))",
    re.IGNORECASE,
)
# A whole line that tells how a game ended, unlike the titles `Anna wins the cup` and `Draw for round 2`.
VERDICT = re.compile(
    rf"\W{{0,3}}(?:[\w'’.-]++ ){{0,3}}?(?:{'|'.join(_REASONS)}|{_DRAW}|{_WINS}|{_LOSES}|agreed)"
    rf"(?:$|[^\w ]| \W| {_RESULT.pattern}"
    r"| (?:on time|out of|by|because|due|after|agreed|first|second|the game)\b)",
    re.IGNORECASE,
)
_WORD = r"\w++(?:[-.'’]\w++)*+"
_TOKEN = re.compile(rf"(?P<result>{_RESULT.pattern})|(?P<word>{_WORD})|\S")
_LAST_WORD = re.compile(rf"(?<![^ ,;/(.):…])(?![0-9]+\.)({_WORD})[ .,;]{{0,3}}$")
_LONGEST_WORD, _MOST_NAME_WORDS = 60, 6

# The patterns below see a line with a sign for each word that matters: `!time` is a reason, `=1` a result
# by its loser, `@1` a player, and `#1` is `first`, which may be an ordinary word. All punctuation is a comma.
_PLAYER, _REASON = "[@#]([12])", r"!\w+"
_STOP = rf"(?= (?:,|because|due|after|on time|out of|(?:by )?{_REASON})(?: |$))"
_LOSER = re.compile(
    rf", {_PLAYER}(?: has| ,)? (?:{_REASON}|(?:{_LOSES}){_STOP})"
    rf"|{_REASON}(?: ,)?(?: by| of)? {_PLAYER}(?: (?:{_LOSES}))?{_STOP}"
)
_WINNER = re.compile(rf"(?:,|{_REASON}) {_PLAYER}(?: has)? (?:{_WINS}){_STOP}")
_AFTER_REASON = re.compile(
    rf"{_REASON}(?: ,)? {_PLAYER}(?! (?:thoughts?|things?|game|round|half|move|try|attempt) )"
)
_OF_WINNING = re.compile(rf" (?:{_WINS}|win|winner|winning|congratulations|well played) ")
_DRAWN = re.compile(rf", (?:agreed )?(?:to )?(?:a )?{_DRAW} |, agreed ,$")
_NO_DRAW = re.compile(r"\?|\b(?:offer|propos|declin|refus|reject)", re.IGNORECASE)
_ON_TIME = re.compile(r" (?:on time|, time ,)(?: |$)")
_FILLERS = ("has", "the", "player")
_VOCABULARY = re.compile(
    rf"{'|'.join((*_REASONS, *_FILLERS))}|{_WINS}|{_LOSES}|{_DRAW}|{PASS}|agreed|by|of|on|time|to|a|x"
)


class Verdict(NamedTuple):
    reason: str
    losers: list[Player]  # who is plainly said to have resigned, run out of time or left
    results: list[Player]  # by their losers, so NOBODY for a draw
    suspects: set[Player]  # who may be the loser, to judge by the other words
    follows_reason: bool  # whether one of those stands where a loser would


def tidy_word(word: str) -> str:
    return tidy(word[:_LONGEST_WORD])


def loser_in(result: str) -> Player | None:
    """None unless the text is a result such as `1-0` or `½:½`. A draw has NOBODY."""
    if not _RESULT.fullmatch(result):
        return None
    return {"10": SECOND, "01": FIRST}.get(result[0] + result[-1], NOBODY)


def tags_with_one_result(game: Playback) -> dict[str, str]:
    """The game's tags. A `result` that its moves or its ending contradict becomes `disputed-result`."""
    tags, status = dict(game.tags), game.position.status
    if "result" in tags and (status.over or game.ending):
        loser = game.ending.loser if game.ending else OPPONENT[status.winner]
        stated = set(Verdicts(game).read(tags["result"]).results)
        if stated - {loser} or (stated and game.ending == Ending(ABANDONED)):
            disputed = [tags.get("disputed-result", ""), tags.pop("result")]
            tags["disputed-result"] = "\n".join(dict.fromkeys(filter(None, disputed)))[:LONGEST_TEXT]
    return tags


class Verdicts:
    def __init__(self, game: Playback, is_move: Callable[[str], bool] = lambda _: False) -> None:
        colours = [player.name for player in find_game(game.start.game).info.players]
        self._meter = game.meter
        first, second = (
            set(map(tidy_word, re.findall(_WORD, game.tags.get(seat, "")))) for seat in PLAYER_WORDS[1:]
        )
        # A person goes by any word of their name that is not in the other's too.
        people = dict.fromkeys(first, "@1") | dict.fromkeys(second, "@2") | dict.fromkeys(first & second, "")
        self._names = {
            name: sign
            for name, sign in people.items()
            if name[:1].isalpha() and not (_VOCABULARY.fullmatch(name) or is_move(name))
        }
        for player, colour, ordinal in zip(PLAYERS, colours, ("1st", "2nd"), strict=True):
            self._names[colour.lower()] = f"@{player:d}"
            self._names |= dict.fromkeys((PLAYER_WORDS[player], ordinal), f"#{player:d}")

    def start_in(self, text: str) -> int:
        """Where words about the end begin, or the length of the text."""
        for found in _START.finditer(text):
            self._meter.scan(items=5)
            start = self._subject_before(text, found.start())
            if start < found.start() or not found["verb"]:
                return start - text.endswith("(", 0, start)
        return len(text)

    def _subject_before(self, text: str, end: int) -> int:
        start, has_name = end, False
        for _ in range(_MOST_NAME_WORDS):
            found = _LAST_WORD.search(text, max(0, start - _LONGEST_WORD), start)
            if not found or ((word := tidy(found[1])) not in self._names and word not in _FILLERS):
                break
            start, has_name = found.start(), has_name or word in self._names
        return start if has_name else end

    def read(self, text: str) -> Verdict:
        signs = self._in_signs(text)
        reasons = re.findall(r"!(\w+)", signs)
        results = [Player(int(loser)) for loser in re.findall("=([012])", signs)]
        results += [OPPONENT[int(winner)] for winner in _WINNER.findall(signs)]
        losers = [Player(int(before or after)) for before, after in _LOSER.findall(signs)]
        if _DRAWN.match(signs) and not _NO_DRAW.search(text):
            results.append(NOBODY)
        if NOBODY in results and " agreed " in signs:
            reasons.append(AGREEMENT)
        if any([*results, *losers]) and _ON_TIME.search(signs):
            reasons.append(TIME)
        if not reasons:
            results, losers = results + losers, []
        after_reason = _AFTER_REASON.findall(signs)
        suspects = {Player(int(player)) for player in [*re.findall("@([12])", signs), *after_reason]}
        if _OF_WINNING.search(signs):
            suspects = {OPPONENT[player] for player in suspects}
        return Verdict(reasons[0] if reasons else "", losers, results, suspects, bool(after_reason))

    def _in_signs(self, text: str) -> str:
        signs = [","]
        for found in _TOKEN.finditer(text):
            self._meter.scan()
            word = tidy_word(found[0])
            if found["result"]:
                signs += [",", f"={loser_in(found[0]):d}", ","]
            elif word in _REASONS:
                signs.append(f"!{_REASONS[word]}")
            elif word == "player" and signs[-1].startswith("#"):
                signs[-1] = f"@{signs[-1][1]}"
            elif word in ("1", "2") and signs[-1] == "player":
                signs[-1] = f"@{word}"
            elif word != "the":
                signs.append(self._names.get(word, re.sub(r"\W", "", word)) if found["word"] else ",")
        return " ".join(sign for sign, _ in groupby(filter(None, [*signs, ","])))
