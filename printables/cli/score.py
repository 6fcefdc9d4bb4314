"""`printables score`."""

from pathlib import Path
from typing import Any

import click

from printables.cli.options import shared_options


@click.command("score", epilog="Example: printables score finders-keepers --players Ana,Ben -o monday.csv")
@click.argument("game", metavar="GAME")
@click.option("--players", metavar="A,B", help="The names, in seat order. Not needed to resume a file.")
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="The scoresheet: CSV, TSV or XLSX. If it exists, play resumes. Default: a name under output/.",
)
@shared_options("dice", "rules", "level", "locales")
@click.option("--own-grids", "--blank", is_flag=True, help="Ask for each player's grid, and deal none.")
@click.option("--lang", metavar="CODE", help="en, es, fr or de. Default: the system's.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same grids and throws.")
def command(
    game: str, players: str | None, output: str | None, lang: str | None, locales: Path | None, **options: Any
) -> None:
    """Keep score while you play, with real dice or ours.

    Every turn is saved at once. Type help at any prompt. Input can be piped.
    """
    from printables.cli.score_table import play
    from printables.i18n import load_words
    from printables.jobs.score.keeping import keep_score

    play(keep_score(game, players, load_words(lang, locales)[0], output, **options))
