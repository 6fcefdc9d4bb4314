"""Checks a scoresheet that was dropped, or typed into a table."""

from collections.abc import Iterator, Sequence

from flask import Blueprint, Response, jsonify, render_template

from printables.errors import PrintablesError
from printables.files.game_names import find_game_named
from printables.files.scoresheet import read_scoresheet
from printables.files.table import Upload
from printables.jobs.check import check
from printables.jobs.check.report import draft_report
from printables.jobs.check.verdicts import Checked, Verdict
from printables.web import form, printing, workshop
from printables.web.language import language, locales, say, words
from printables.web.marked_table import MarkedTable, Note, as_read, notes_of
from printables.web.typed_sheet import TypedSheet

routes = Blueprint("check", __name__)
_MATCHES_SHOWN = 100


@routes.get("/check")
def page() -> str:
    return render_template("check.html")


@routes.post("/check/files")
def dropped() -> Response:
    files, checked = _checked_files()
    shown = list(_with_tables(files, checked))
    faulty = sum(not verdict.valid for verdict in checked.matches)
    return jsonify(html=render_template("parts/verdicts.html", checked=checked, shown=shown, faulty=faulty))


@routes.post("/check/report")
def report() -> Response:
    """Of the typed table, where the form has one."""
    checked = (
        check(TypedSheet().as_file(), lang=language(), locales=locales())
        if form.ticked("rounds")
        else _checked_files()[1]
    )
    with workshop.turn():
        return printing.pdf_download(draft_report(checked, font=form.font()))


@routes.post("/check/table")
def typed() -> Response:
    """Lays the table out, and judges it if that was asked for."""
    sheet, verdict, notes = TypedSheet(), None, {}
    if form.ticked("judge"):
        try:
            verdict = check(sheet.as_file(), lang=language(), locales=locales()).matches[0]
            notes = notes_of(verdict, sheet.players if sheet.by_rounds else ())
        except PrintablesError as error:
            if not any(line.row == error.row for line in sheet.lines):
                raise PrintablesError(error.message, option="table") from error
            notes = {error.row or 0: [Note(None, "slip", say(error.message))]}
    html = render_template("parts/typed_sheet.html", sheet=sheet, table=sheet.table(notes), verdict=verdict)
    return jsonify(html=html)


def _checked_files() -> tuple[list[Upload], Checked]:
    with form.beside("files"):
        files = form.needed_uploads("files")
        return files, check(files, game=form.text("game"), lang=language(), locales=locales())


def _with_tables(files: Sequence[Upload], checked: Checked) -> Iterator[tuple[Verdict, MarkedTable]]:
    """If there are too many to show, those with slips come first. A verdict does not keep its rows."""
    by_need = sorted(range(len(checked.matches)), key=lambda index: checked.matches[index].valid)
    chosen = set(by_need[:_MATCHES_SHOWN])
    game = find_game_named(name, [words()]) if (name := form.text("game")) else None
    records = (record for file in files for record in read_scoresheet(file, [], game, [words()]))
    for index, record in zip(range(max(chosen) + 1), records, strict=False):
        if index in chosen:
            yield checked.matches[index], as_read(record, checked.matches[index])
