"""`check --report`: checked scoresheets as a PDF, for the teacher and to hand back."""

from collections.abc import Iterable, Sequence
from pathlib import Path, PurePath

from printables.checking.findings import Code
from printables.errors import PrintablesError
from printables.i18n import Words, untranslated_warnings
from printables.jobs.check.verdicts import Checked, Verdict
from printables.jobs.options import AnyPath, resolve
from printables.jobs.results import Draft
from printables.message import Message
from printables.sheets.document import render
from printables.sheets.pen import Pen
from printables.sheets.report import MatchNotes, Note, report_pages

_LONGEST_LABEL = 60


def draft_report(
    checked: Checked,
    *,
    paper: str | None = None,
    ink: str | None = None,
    font: AnyPath | Sequence[AnyPath] | None = None,
) -> Draft:
    """In the language that the scoresheets were checked in."""
    words = checked.words
    printing = resolve(paper=paper, ink=ink, font=font, seed=0)
    pen = Pen(words, printing.pen.fonts)
    pages = report_pages([_notes(match, words) for match in checked.matches], printing.size, pen)
    document = render(pages, pen=pen, ink=printing.ink, seed=printing.seed, title=words("report.title"))
    warnings = tuple(map(words, untranslated_warnings([words])))
    return Draft(document, "report.pdf", printing.seed, warnings)


def write_report(
    checked: Checked,
    output: AnyPath,
    scoresheets: Iterable[AnyPath],
    *,
    paper: str | None = None,
    ink: str | None = None,
    font: AnyPath | Sequence[AnyPath] | None = None,
) -> tuple[str, ...]:
    """Gives the sentences to tell the user. A scoresheet is never written over."""
    path = Path(output)
    is_table = path.suffix.lower() in (".csv", ".tsv", ".xlsx")
    if is_table or path.resolve() in {Path(scoresheet).resolve() for scoresheet in scoresheets}:
        raise PrintablesError(Message("report.over-scoresheet"), file=str(path), option="report")
    printed = draft_report(checked, paper=paper, ink=ink, font=font).save(path)
    return (*printed.warnings, checked.words("report.wrote", file=str(path), count=printed.files[0].pages))


def _notes(match: Verdict, words: Words) -> MatchNotes:
    name = (
        words("check.labelled", game=match.title, label=match.match[:_LONGEST_LABEL])
        if match.match
        else match.title
    )
    notes = tuple(
        Note(remark.player, Code(remark.code), remark.message, name, remark.row, match.turn_of(remark))
        for remark in (*match.findings, *match.hints)
    )
    summary = " ".join((match.outcome, *match.caveats))
    return MatchNotes(name, PurePath(match.file).name, match.players, match.turns, summary, notes)
