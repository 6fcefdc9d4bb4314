"""`printables translate new` and `printables translate check`."""

import click

from printables.cli.options import shared_options

FOUND_FAULTS = 1
_LANG_HELP = "The language of what this command says. Default: the system's."


@click.group("translate")
def command() -> None:
    """Add a language, or reword ours, with a PO file."""


@command.command("new", epilog="Example: printables translate new pl -o locales")
@click.argument("code")
@click.option("-o", "--output", metavar="PATH", help="The PO file, or its folder. Default: output/CODE.po.")
@click.option("--lang", metavar="CODE", help=_LANG_HELP)
def new(code: str, output: str | None, lang: str | None) -> None:
    """Write a PO file to fill in, for a language such as pl.

    A CODE may name a region too, as pt-BR. The entries that a booklet needs come first.
    """
    from printables.i18n import load_words
    from printables.jobs.translate import new_translation

    words = load_words(lang)[0]
    path = new_translation(code, output=output)
    click.echo(words("translate.wrote", file=str(path), folder=str(path.parent)))
    click.echo(words("translate.booklet-first"))


@command.command("check")
@click.argument("file")
@click.option(
    "--booklet", is_flag=True, help="Only the entries that a booklet prints: those marked [booklet]."
)
@click.option("--lang", metavar="CODE", help=_LANG_HELP)
@shared_options("font")
@click.pass_context
def check(context: click.Context, file: str, booklet: bool, lang: str | None, font: tuple[str, ...]) -> None:
    """Name each entry of a PO file that is wrong or missing."""
    from printables.i18n import load_words
    from printables.jobs.translate import check_translation
    from printables.message import Message

    words = load_words(lang)[0]
    faults = check_translation(file, font=font, booklet=booklet)
    for fault in faults:
        named = Message("translate.at-entry", key=fault.key, problem=fault.problem)
        if fault.line:
            click.echo(words("language.in-line", file=file, line=fault.line, problem=named))
        else:
            click.echo(words("language.in-file", file=file, problem=named))
    if faults:
        click.echo(words("translate.to-mend", count=len({fault.key for fault in faults})))
        context.exit(FOUND_FAULTS)
    click.echo(words("translate.sound-for-booklet" if booklet else "translate.sound", file=file))
