"""The options and the report that the commands which write PDFs share. Their jobs hold the defaults."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from printables.cli.console import print_json

if TYPE_CHECKING:
    from printables.i18n import Words
    from printables.jobs.results import Printed

_Command = TypeVar("_Command", bound=Callable[..., object])

# Each option's flags, what stands for its value, and its help.
_OPTIONS: dict[str, tuple[tuple[str, ...], str | None, str]] = {
    "output": (("-o", "--output"), "PATH", "The PDF to write. Default: a telling name under output/."),
    "lang": (
        ("--lang",),
        "CODES",
        "en, es, fr or de; several, as en,es, share a card. Default: the system's.",
    ),
    "locales": (("--locales",), "DIR", "More PO files: a new language, or your own wording."),
    "font": (("--font",), "FILE", "A further font, for letters that ours lack."),
    "paper": (("--paper",), "a4|letter", "Default: by the system's region, else A4."),
    "ink": (("--ink",), "colour|bw", "bw is pure black line art for a copier. Default: colour."),
    "dice": (
        ("--dice",),
        "SET",
        "standard; d6 (only ordinary dice); none (printed throws); or a list, as d8,d8.",
    ),
    "rules": (("--rules",), "LIST", "House rules, as one-a-turn,target=50."),
    "level": (("--level",), "easy|medium|hard", "How hard the dealt grids are. Default: medium."),
    "blank": (("--blank",), None, "Empty grids for children to fill."),
    "only": (("--only",), "cards|sheets", "Leave the other part out."),
    "seed": (("--seed",), "N", "The same seed gives the same pages. Default: a new one, in the footer."),
    "as_json": (("--json",), None, "Print the result as JSON, and nothing else."),
}


def shared_options(*names: str, without: tuple[str, ...] = ()) -> Callable[[_Command], _Command]:
    """Adds the options of these names; with none, all but those in `without`."""

    def decorate(function: _Command) -> _Command:
        for name in reversed([name for name in names or _OPTIONS if name not in without]):
            function = _option(name)(function)
        return function

    return decorate


def _option(name: str) -> Callable[[_Command], _Command]:
    flags, value, text = _OPTIONS[name]
    if value is None:
        return click.option(*flags, name, is_flag=True, help=text)
    kind = {"seed": int, "locales": Path}.get(name, str)
    return click.option(*flags, name, metavar=value, type=kind, multiple=name == "font", help=text)


scoresheet_option = click.option(
    "--scoresheet", metavar="FILE.xlsx", help="Also write a scoresheet to fill in."
)


def report(printed: "Printed", words: "Words", as_json: bool) -> None:
    for warning in printed.warnings:
        click.echo(warning, err=True)
    if as_json:
        print_json(printed.manifest)
    else:
        for file in printed.files:
            click.echo(words("make.wrote", file=str(file.path), count=file.pages, seed=str(printed.seed)))
        if printed.scoresheet:
            click.echo(words("pack.wrote-scoresheet", file=str(printed.scoresheet)))
    for sentence in printed.summary:
        click.echo(sentence, err=as_json)
