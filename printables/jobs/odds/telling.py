"""A game's odds as sentences and bar charts, for the terminal and the web page alike."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple, TypeAlias

from printables.i18n import Words
from printables.jobs.odds.job import Odds

_MOST_SCORE_BARS = 30
_RARE = 0.001


class Bar(NamedTuple):
    label: str
    figure: str
    length: float
    """As a share of the longest bar."""


Chart: TypeAlias = list[Bar]


def tell_odds(odds: Odds, words: Words) -> list[list[str | Chart]]:
    """In sections, each led by its heading."""
    return [list(section(odds, words)) for section in (_setting, _chances, _length, _wins)]


def _setting(odds: Odds, words: Words) -> Iterator[str]:
    yield words("odds.heading", game=odds.title, count=odds.players, dice=odds.dice)
    if odds.rules:
        yield words("odds.rules", rules=odds.rules)
    if odds.level:
        yield words("odds.level", level=odds.level)
    yield words("odds.strategy", strategy=odds.strategy)


def _chances(odds: Odds, words: Words) -> Iterator[str | Chart]:
    yield words({"number": "odds.numbers", "score": "odds.scores", "face": "odds.faces"}[odds.chances_of])
    possible = {value: chance for value, chance in odds.chances.items() if chance}
    bars = _grouped(possible) if odds.chances_of == "score" else {str(v): p for v, p in possible.items()}
    yield _chart(bars, words)
    if never := tuple(value for value in odds.chances if value not in possible):
        yield words("odds.never-seen" if odds.trials else "odds.never", numbers=never)
    if not odds.trials:
        yield words("odds.exact")
    elif odds.chances_of == "score":
        yield words(
            "odds.simulated-turns",
            turns=odds.trials,
            seed=str(odds.seed),
            margin=_points(odds.chances_margin),
        )
    else:
        yield words("odds.sampled-throws", throws=odds.trials, margin=_points(odds.chances_margin))


def _length(odds: Odds, words: Words) -> Iterator[str]:
    length = odds.length
    yield words("odds.length")
    yield words("odds.turns", usual=length.turns, long=length.turns_needed)
    yield words("odds.throws", usual=length.throws, long=length.throws_needed)
    yield words("odds.minutes", usual=length.minutes, long=length.minutes_needed)
    yield words("odds.card", players=odds.card_players, count=odds.card_minutes)
    yield words("odds.length-source", matches=length.matches)


def _wins(odds: Odds, words: Words) -> Iterator[str | Chart]:
    bars = {words("odds.seat", seat=seat): share for seat, share in enumerate(odds.wins, 1)}
    if odds.no_winner:
        bars[words("odds.nobody")] = odds.no_winner
    yield words("odds.wins")
    yield _chart(bars, words)
    yield words(
        "odds.simulated-matches", matches=odds.matches, seed=str(odds.seed), margin=_points(odds.wins_margin)
    )
    if odds.trials and odds.chances_of == "number":
        yield words("odds.wins-rest-on-sample")


def _grouped(chances: Mapping[int, float]) -> dict[str, float]:
    """Scores in even, round groups where there are too many for a bar each. A long thin tail shares one."""
    if len(chances) <= _MOST_SCORE_BARS:
        return {str(score): chance for score, chance in chances.items()}
    tail, last = 0.0, max(chances)
    for last in sorted(chances, reverse=True):
        tail += chances[last]
        if tail > _RARE:
            break
    widths = (first * 10**power for power in count() for first in (1, 5))
    width = next(width for width in widths if (last - min(chances)) // width < _MOST_SCORE_BARS)
    groups: dict[int, list[int]] = defaultdict(list)
    for score in sorted(chances):
        groups[min(score, last) // width].append(score)
    return {
        "–".join(map(str, dict.fromkeys((scores[0], scores[-1])))): sum(chances[score] for score in scores)
        for scores in groups.values()
    }


def _chart(chances: Mapping[str, float], words: Words) -> Chart:
    tallest = max(chances.values())
    return [Bar(label, _percent(chance, words), chance / tallest) for label, chance in chances.items()]


def _percent(chance: float, words: Words) -> str:
    """With as many decimals as tell a rare thing from never, and a near certainty from always."""
    decimals = next((places for places in range(1, 6) if 0 < round(100 * chance, places) < 100), 1)
    figure = f"{100 * chance:.{decimals}f}".replace(".", words("language.decimal-mark"))
    return words("odds.percent", figure=figure)


def _points(margin: float) -> float:
    return round(100 * margin, 1)
