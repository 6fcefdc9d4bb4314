"""`printables make`."""

from typing import Any

import click

from printables.cli.options import report, scoresheet_option, shared_options


@click.command("make", epilog="Example: printables make butterfly bingo-20 --lang en,es --ink bw")
@click.argument("games", metavar="GAME...", nargs=-1)
@shared_options()
@click.option("--copies", type=int, metavar="N", help="One card, and N sets of paper, each dealt afresh.")
@click.option("--nets", is_flag=True, help="Add the games' dice to fold and glue. With no GAME: all six.")
@scoresheet_option
def command(games: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Print each game's rule card and its paper.

    A GAME is an id, a number or a title in any of the languages, or "all".
    """
    from printables.i18n import load_words
    from printables.jobs.make import make

    printed = make(games, **options)
    report(printed, load_words(options["lang"], options["locales"])[0], as_json)
