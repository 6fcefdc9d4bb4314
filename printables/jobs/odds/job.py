"""A game's chances, its length of play and how often each seat wins."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from os import PathLike
from random import Random

from printables.engine.at_hand import set_up_at_hand
from printables.engine.dice import dice_text
from printables.engine.setup import rules_text
from printables.errors import PrintablesError
from printables.files.game_names import find_game_named
from printables.i18n import load_words
from printables.jobs.options import DEFAULT_LEVEL, LEVELS, MAX_SEED, one_of, whole_number
from printables.message import AnyOf, Message
from printables.odds.chances import chances_of, margin
from printables.odds.lengths import Length, length_of
from printables.odds.levels import has_levels
from printables.odds.matches import play_matches, win_shares

ODDS_FORMAT = 1
DEFAULT_SEED = 1
_MATCHES, _WORK = 10_000, 250_000
_DECIMALS = 6


@dataclass(frozen=True)
class Odds:
    """Chances, shares and margins run from 0 to 1. A margin holds 19 times in 20."""

    game: str
    title: str
    dice: str
    rules: str
    players: int
    level: str | None
    seed: int
    strategy: str
    chances_of: str
    """Either "number" (that a throw can make it), "score" (of a turn) or "face"."""
    chances: Mapping[int, float]
    trials: int | None
    """How many throws or turns the chances were sampled from; None where they are exact."""
    length: Length
    card_players: int
    card_minutes: int
    """The rule card gives the minutes of a full table."""
    matches: int
    wins: tuple[float, ...]
    """By seat, from that many simulated matches. A shared win is split."""

    @property
    def chances_margin(self) -> float:
        return margin(self.trials) if self.trials else 0.0

    @property
    def wins_margin(self) -> float:
        return margin(self.matches)

    @property
    def no_winner(self) -> float:
        return max(round(1 - sum(self.wins), _DECIMALS), 0)

    def as_json(self) -> dict[str, object]:
        """What `--json` prints."""
        setting = ("game", "title", "dice", "rules", "players", "level", "seed", "strategy")
        return {
            "format": ODDS_FORMAT,
            **{name: getattr(self, name) for name in setting},
            "chances": {
                "of": self.chances_of,
                "exact": self.trials is None,
                "trials": self.trials,
                "margin": round(self.chances_margin, _DECIMALS),
                "values": [{"value": v, "chance": round(p, _DECIMALS)} for v, p in self.chances.items()],
            },
            "length": asdict(self.length),
            "card": {"players": self.card_players, "minutes": self.card_minutes},
            "wins": {
                "exact": False,
                "matches": self.matches,
                "margin": round(self.wins_margin, _DECIMALS),
                "seats": [round(share, _DECIMALS) for share in self.wins],
                "nobody": self.no_winner,
            },
        }


def work_out_odds(
    game: str | int,
    *,
    dice: str | None = None,
    rules: str | None = None,
    players: int | None = None,
    level: str | None = None,
    seed: int | None = None,
    lang: str | None = None,
    locales: str | PathLike[str] | None = None,
) -> Odds:
    """By default for the fewest players that the game takes."""
    languages = load_words(lang, locales)
    (chosen,) = set_up_at_hand([find_game_named(str(game).strip(), languages)], dice or "", rules or "")
    players = chosen.players[0] if players is None else players
    if players not in chosen.players:
        problem = Message("odds.players", game=chosen.title(), given=players, legal=AnyOf(chosen.players))
        raise PrintablesError(problem, option="players")
    level = DEFAULT_LEVEL if level is None else one_of("level", level, LEVELS)
    seed = DEFAULT_SEED if seed is None else whole_number("seed", seed, 0, MAX_SEED)
    rng = Random(seed)
    chances = chances_of(chosen, players, rng)
    matches = list(play_matches(chosen, [level] * players, rng, _MATCHES, _WORK))
    return Odds(
        game=chosen.id,
        title=languages[0](chosen.title()),
        dice=dice_text(chosen.dice),
        rules=rules_text(chosen),
        players=players,
        level=level if has_levels(chosen) else None,
        seed=seed,
        strategy=languages[0](chosen.strategy()),
        chances_of=chances.of.value,
        chances=chances.values,
        trials=chances.trials,
        length=length_of(chosen, players, level),
        card_players=chosen.players[-1],
        card_minutes=length_of(chosen, chosen.players[-1], level).minutes,
        matches=len(matches),
        wins=win_shares(matches),
    )
