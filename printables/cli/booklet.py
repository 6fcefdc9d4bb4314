"""`printables booklet`."""

from typing import Any

import click

from printables.cli.console import progress_bar
from printables.cli.options import report, shared_options


@click.command(
    "booklet", epilog="Example: printables booklet --lang en,es --press --brand house.toml -o books"
)
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option("-o", "--output", metavar="DIR", help="The folder to write into. Default: output/.")
@click.option("--lang", metavar="CODES", help="en, es, fr or de; several, as en,es, get a book each.")
@click.option(
    "--size", metavar="SIZE", help="a5, a4, letter or half-letter. Default: half of the region's paper."
)
@click.option("--press", is_flag=True, help="For a print shop: bleed, CMYK and a preflight.")
@click.option("--impose", is_flag=True, help="Pages ordered to fold and staple at home.")
@click.option("--brand", metavar="FILE", help="A TOML file with your titles, logo, ISBN, colours and fonts.")
@shared_options(without=("output", "lang", "paper"))
def command(games: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Make a finished book, one file for each language.

    With no GAME, it holds them all.
    """
    from printables.i18n import load_words
    from printables.jobs.booklet import make_booklet

    words = load_words(options["lang"], options["locales"])[0]
    with progress_bar(words("booklet.progress")) as show:
        printed = make_booklet(games, progress=show, **options)
    report(printed, words, as_json)
