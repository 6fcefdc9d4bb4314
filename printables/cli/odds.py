"""`printables odds`."""

import sys
from typing import TYPE_CHECKING, Any

import click

from printables.cli.console import print_json
from printables.cli.options import shared_options

if TYPE_CHECKING:
    from printables.jobs.odds.telling import Chart

_LONGEST_BAR = 40


@click.command("odds", epilog="Example: printables odds race-to-100 --players 3 --rules equal-turns")
@click.argument("game")
@click.option("--players", type=int, metavar="N", help="How many play. Default: two.")
@click.option("--lang", metavar="CODE", help="en, es, fr or de. Default: the system's.")
@click.option("--seed", type=int, metavar="N", help="For what is simulated. Default: 1.")
@shared_options("dice", "rules", "level", "locales", "as_json")
def command(game: str, as_json: bool, **options: Any) -> None:
    """Show a game's chances, its length of play and how often each seat wins."""
    from printables.i18n import load_words
    from printables.jobs.odds import work_out_odds
    from printables.jobs.odds.telling import tell_odds

    odds = work_out_odds(game, **options)
    if as_json:
        print_json(odds.as_json())
        return
    words = load_words(options["lang"], options["locales"])[0]
    sections = ("\n".join(map(_as_text, section)) for section in tell_odds(odds, words))
    click.echo("\n\n".join(sections))


def _as_text(part: "str | Chart") -> str:
    if isinstance(part, str):
        return part
    label_width, figure_width = max(len(bar.label) for bar in part), max(len(bar.figure) for bar in part)
    lines = (
        f"  {label:>{label_width}}  {figure:>{figure_width}}  {_block() * round(_LONGEST_BAR * length)}"
        for label, figure, length in part
    )
    return "\n".join(map(str.rstrip, lines))


def _block() -> str:
    block = "\N{FULL BLOCK}"
    return block if block.encode(sys.stdout.encoding or "ascii", "ignore") else "#"
