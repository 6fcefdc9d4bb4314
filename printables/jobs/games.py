"""The list of games, with the facts that help to choose one."""

from dataclasses import dataclass
from os import PathLike

from printables.engine.dice import dice_text
from printables.games import all_games
from printables.i18n import load_words
from printables.odds.lengths import length_of

LIST_FORMAT = 1


@dataclass(frozen=True)
class GameFacts:
    number: int
    id: str
    title: str
    players: tuple[int, int]
    """The fewest and the most."""
    dice: str
    age: int
    challenge: int
    """One to three stars."""
    minutes: int
    """Of a usual match at a full table."""
    skills: tuple[str, ...]
    house_rules: tuple[str, ...]


def list_games(
    *, lang: str | None = None, locales: str | PathLike[str] | None = None
) -> tuple[GameFacts, ...]:
    """By number, with titles and skills in that language."""
    words = load_words(lang, locales)[0]
    return tuple(
        GameFacts(
            number=game.number,
            id=game.id,
            title=words(game.title()),
            players=(game.players[0], game.players[-1]),
            dice=dice_text(game.dice),
            age=game.age,
            challenge=game.stars,
            minutes=length_of(game, game.players[-1]).minutes,
            skills=tuple(words(skill.label) for skill in game.skills),
            house_rules=game.house_rules,
        )
        for game in all_games()
    )
