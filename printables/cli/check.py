"""`printables check`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printables.cli.console import print_json
from printables.cli.options import shared_options

if TYPE_CHECKING:
    from printables.i18n import Words
    from printables.jobs.check.verdicts import Checked, Remark, Verdict

FAULTS_FOUND = 1


@click.command("check", epilog="Example: printables check monday.xlsx --lang de")
@click.argument("files", metavar="FILE...", nargs=-1)
@click.option("--game", metavar="GAME", help="The game, where the sheet does not name one.")
@click.option("--lang", metavar="CODE", help="The language of the findings: en, es, fr or de.")
@click.option("--locales", type=Path, metavar="DIR", help="A folder of further PO files.")
@click.option("--json", "as_json", is_flag=True, help="Print the verdicts as JSON.")
@click.option("--report", metavar="FILE.pdf", help="Also write a page for you, and a note for each child.")
@shared_options("paper", "ink", "font")
@click.pass_context
def command(
    context: click.Context,
    /,
    files: tuple[str, ...],
    game: str | None,
    lang: str | None,
    locales: Path | None,
    as_json: bool,
    report: str | None,
    **printing: Any,
) -> None:
    """Check scoresheets against the rules.

    A FILE is CSV, TSV or XLSX. The exit status is 1 if any match has a fault.
    """
    from printables.jobs.check import check

    checked = check(files, game=game, lang=lang, locales=locales)
    for note in checked.notes:
        click.echo(note, err=True)
    if as_json:
        print_json(checked.as_json())
    else:
        click.echo("\n".join(_lines(checked, checked.words)))
    if report is not None:
        from printables.jobs.check.report import write_report

        for line in write_report(checked, report, files, **printing):
            click.echo(line, err=as_json)
    context.exit(0 if checked.ok else FAULTS_FOUND)


def _lines(checked: "Checked", words: "Words") -> Iterator[str]:
    file = None
    for match in checked.matches:
        if match.file != file:
            yield click.style(file := match.file, bold=True)
        yield from _match_lines(match, words)
    faulty = sum(not match.valid for match in checked.matches)
    yield ""
    if faulty:
        yield words("check.summary-faults", count=faulty, matches=len(checked.matches))
    else:
        yield words("check.summary-valid", count=len(checked.matches))


def _match_lines(match: "Verdict", words: "Words") -> Iterator[str]:
    name = words("check.labelled", game=match.title, label=match.match) if match.match else match.title
    if match.valid:
        verdict = words("check.valid", match=name, players=match.players)
    else:
        verdict = words("check.invalid", match=name, players=match.players, count=len(match.findings))
    yield f"  {click.style(verdict, fg='green' if match.valid else 'red')} {match.outcome}"
    yield from (f"    {_remark('check.finding', finding, words)}" for finding in match.findings)
    yield from (f"    {_remark('check.hint', hint, words)}" for hint in match.hints)
    yield from (f"    {caveat}" for caveat in match.caveats)


def _remark(key: str, remark: "Remark", words: "Words") -> str:
    return words(key, row=remark.row, player=remark.player, text=remark.message)
