"""`printables trip`."""

from typing import Any

import click

from printables.cli.options import report, shared_options


@click.command("trip", epilog="Example: printables trip --kids Mia:5,Theo:8 --hours 3")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option("--kids", metavar="NAME:AGE,...", multiple=True, help="One to six children, as Mia:5,Theo:8.")
@click.option("--hours", metavar="H", help="How long the games should last, as 3 or 1.5. Default: 2.")
@click.option("--fold", is_flag=True, help="A half-size book: print on both sides, then fold the pile.")
@shared_options()
def command(games: tuple[str, ...], kids: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Print a small book for a journey, which needs nothing but pencils.

    With no GAME, games are chosen for the children's ages.
    """
    from printables.i18n import load_words
    from printables.jobs.trip import trip

    printed = trip(games, kids=";".join(kids), **options)
    report(printed, load_words(options["lang"], options["locales"])[0], as_json)
