"""`printables pack`."""

from typing import Any

import click

from printables.cli.console import progress_bar
from printables.cli.options import report, scoresheet_option, shared_options


@click.command("pack", epilog="Example: printables pack bingo-20 --roster class.xlsx --per-page 4 --ink bw")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option("--roster", metavar="FILE", help="The class list: CSV, TSV, XLSX, or one name a line.")
@click.option("--pupils", type=int, metavar="N", help="A class of so many, without names.")
@click.option("--class", "school_class", metavar="NAME", help="One class of a whole school's list.")
@click.option(
    "--group-size", type=int, metavar="N", help="Pupils at a table. Default: the list's groups, else 4."
)
@click.option(
    "--per-page", type=int, metavar="1|2|4", help="Pupils' sheets on a page, to cut apart. Default: 1."
)
@click.option("--duplex", is_flag=True, help="For printing on both sides: two games share their leaves.")
@click.option("--spares", type=int, metavar="N", help="More sheets of each game, with no name.")
@click.option("--reprint", metavar="NAME", help="Only this pupil's sheets. Needs the first pack's --seed.")
@click.option("--large-print", is_flag=True, help="Larger type on cards and sheets.")
@click.option("--no-guide", is_flag=True, help="Leave out the teacher's guide.")
@scoresheet_option
@shared_options()
def command(games: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Print a class pack: a teacher's guide, and fair sheets for every group and pupil.

    With no GAME, it chooses three that fill a lesson.
    """
    from printables.i18n import load_words
    from printables.jobs.pack import pack

    words = load_words(options["lang"], options["locales"])[0]
    with progress_bar(words("pack.progress"), least_steps=200) as show:
        printed = pack(games, progress=show, **options)
    report(printed, words, as_json)
