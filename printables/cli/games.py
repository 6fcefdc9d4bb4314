"""`printables games`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from printables.cli.console import print_json
from printables.cli.options import shared_options


@click.command("games")
@click.option("--lang", metavar="CODE", help="en, es, fr or de. Default: the system's.")
@shared_options("locales", "as_json")
def command(lang: str | None, locales: Path | None, as_json: bool) -> None:
    """List the games: players, dice, age, challenge, minutes and skills."""
    from printables.i18n import load_words
    from printables.jobs.games import LIST_FORMAT, list_games

    games = list_games(lang=lang, locales=locales)
    if as_json:
        print_json({"format": LIST_FORMAT, "games": [asdict(game) for game in games]})
        return
    words = load_words(lang, locales)[0]
    headings = (
        "make.column-id",
        "make.column-title",
        "make.column-players",
        "make.column-dice",
        "make.column-age",
        "card.challenge",
        "make.column-minutes",
        "make.column-skills",
    )
    rows = [
        (
            str(game.number).rjust(2),
            game.id,
            game.title,
            "–".join(map(str, dict.fromkeys(game.players))),
            game.dice,
            f"{game.age}+",
            "★" * game.challenge,
            str(game.minutes),
            ", ".join(game.skills),
        )
        for game in games
    ]
    _print_table([("", *map(words, headings)), *rows])


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
