"""What every template may call."""

from collections.abc import Mapping

from printables.engine.setup import LARGEST
from printables.files.limits import MAX_FILE_MB, MEGABYTE
from printables.games import all_games
from printables.jobs.options import DEFAULT_LEVEL, INKS, LEVELS, PAPERS, default_paper
from printables.sheets.heading import hue_of
from printables.web import pictures
from printables.web.language import language, languages, say
from printables.web.typed_sheet import is_in_points


def language_names() -> dict[str, str]:
    return {code: words("language.name") for code, words in languages().items()}


def labels(topic: str, values: tuple[str, ...]) -> dict[str, str]:
    """For the choices of one field."""
    return {value: say(f"web.{topic}-{value}") for value in values}


def numbers(least: int, most: int) -> dict[str, int]:
    return {str(number): number for number in range(least, most + 1)}


def game_titles() -> dict[str, str]:
    return {game.id: say(game.title()) for game in all_games()}


def house_rules() -> dict[str, list[str]]:
    """The games that know each rule."""
    names = dict.fromkeys(rule for game in all_games() for rule in game.house_rules)
    return {rule: [game.id for game in all_games() if rule in game.house_rules] for rule in names}


NAMES: Mapping[str, object] = {
    "DEFAULT_LEVEL": DEFAULT_LEVEL,
    "INKS": INKS,
    "LEVELS": LEVELS,
    "MAX_FILE_MB": MAX_FILE_MB,
    "MEGABYTE": MEGABYTE,
    "NUMBERED_RULES": LARGEST,
    "PAPERS": PAPERS,
    "all_games": all_games,
    "dealt_games": lambda: [game for game in all_games() if game.grid_numbers or game.call_numbers],
    "default_paper": default_paper,
    "die": pictures.inline_die,
    "game_picture": pictures.inline_picture,
    "game_titles": game_titles,
    "house_rules": house_rules,
    "hue_of": hue_of,
    "labels": labels,
    "language": language,
    "language_names": language_names,
    "most_players": lambda: max(game.players[-1] for game in all_games()),
    "numbers": numbers,
    "points_games": lambda: filter(is_in_points, all_games()),
    "say": say,
}
