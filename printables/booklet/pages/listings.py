"""The pages that lead to others: the contents, the indexes and the list of cut-outs."""

import math
from collections.abc import Mapping, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from printables.art.forms import tinted
from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.shapes import Shape, circle
from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage, Entry, Listing, Paragraph, fit
from printables.booklet.pages.text_page import TextPage
from printables.engine.facts import Skill
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.message import Message
from printables.sheets.heading import hue_of
from printables.sheets.sheet import paper_of

_FLOOR_PT = 5.5
_LEAST_PICTURE_MM = 55
_PAGE_NUMBER_ROOM = " . 000"


class Line(NamedTuple):
    """A heading has no page. `mark` is a game, for its badge, or an icon's name."""

    text: Message
    page: int | None = None
    mark: Game | str | None = None


def contents(edition: Edition, number: int, lines: Sequence[Line]) -> BookPage:
    page, unit = TextPage(edition, number, "contents", Message("booklet.contents")), edition.unit
    pictures, column = page.room.cut_right(30 * unit, gap=6 * unit)
    _column(page, lines, column, min(11 * unit, column.height / len(lines)))
    cells = pictures.grid(1, 6, 2 * unit)
    shown = edition.games[:: math.ceil(len(edition.games) / len(cells))]
    page.backdrop += (paper_of(game).picture().fit(cell) for game, cell in zip(shown, cells, strict=False))
    return page.done()


def index_by_skill(edition: Edition, number: int, starts: Mapping[Game, int]) -> BookPage:
    groups = [(skill.label, [game for game in starts if skill in game.skills]) for skill in Skill]
    return _index(TextPage(edition, number, "index", Message("booklet.by-skill")), groups, starts, columns=2)


def index_by_age(edition: Edition, number: int, starts: Mapping[Game, int]) -> BookPage:
    ages = sorted({game.age for game in starts})
    groups = [
        (Message("booklet.from-age", age=age), [game for game in starts if game.age == age]) for age in ages
    ]
    return _index(TextPage(edition, number, "index", Message("booklet.by-age")), groups, starts, columns=1)


def cut_outs_list(edition: Edition, number: int, starts: Mapping[Game, Sequence[int]]) -> BookPage:
    page, unit = TextPage(edition, number, "contents", Message("booklet.cut-outs")), edition.unit
    advice, rest = page.room.cut_top(40 * unit, gap=5 * unit)
    page.panels(
        advice, [("scissors", "accent", [Paragraph("body", edition.pen.words("booklet.cut-outs-text"))])]
    )
    lines = [Line(game.title(), start, game) for game, pages in starts.items() for start in pages]
    row_mm = min(10 * unit, rest.height / len(lines))
    _column(page, sorted(lines, key=lambda line: line.page or 0), rest, row_mm)
    _fill_with_picture(page, rest.cut_top(row_mm * len(lines))[1], list(starts)[-1])
    return page.done()


def _fill_with_picture(page: TextPage, spare: Box, game: Game) -> None:
    if spare.height > _LEAST_PICTURE_MM:
        page.backdrop.append(paper_of(game).picture().fit(spare.inset(8 * page.edition.unit)))


def _index(
    page: TextPage, groups: Sequence[tuple[Message, Sequence[Game]]], starts: Mapping[Game, int], columns: int
) -> BookPage:
    lines = [
        [Line(heading), *(Line(game.title(), starts[game], game) for game in games)]
        for heading, games in groups
        if games
    ]

    def parted(cut: int) -> list[list[Line]]:
        return [list(chain(*lines[:cut])), list(chain(*lines[cut:]))][:columns]

    # Two columns part between headings, where that makes them most alike.
    cuts = range(len(lines), 0, -1) if columns > 1 else [len(lines)]
    parts = min(map(parted, cuts), key=lambda split: max(map(len, split)))
    rows = max(map(len, parts))
    row_mm = min(9 * page.edition.unit, page.room.height / rows)
    for part, box in zip(parts, page.room.grid(columns, 1, 6 * page.edition.unit), strict=True):
        _column(page, part, box, row_mm)
    _fill_with_picture(page, page.room.cut_top(rows * row_mm)[1], list(starts)[-columns % len(starts)])
    return page.done()


def _column(page: TextPage, lines: Sequence[Line], box: Box, row_mm: float) -> None:
    pen = page.edition.pen
    size_pt = min(row_mm * 1.62, 14, box.width / 6)
    for is_heading, run in groupby(lines, lambda line: line.page is None):
        entries = list(run)
        rows, box = box.cut_top(row_mm * len(entries))
        if is_heading:
            page.backdrop += tinted(rows.inset(0, row_mm * 0.06), "cover-light")
            text = Paragraph("heading", pen.words(entries[0].text))
            page.elements.append(
                fit(pen, [text], rows.inset(2.5, 0), size_pt * 0.95, _FLOOR_PT, centred_down=True)
            )
            continue
        marks, texts = rows.cut_left(row_mm, gap=row_mm * 0.25)
        for line, cell in zip(entries, marks.grid(1, len(entries)), strict=True):
            page.backdrop += _mark(page.edition, line, cell.inset(row_mm * 0.04))
        fitted = tuple(_entry(page.edition, line, texts.width, size_pt) for line in entries)
        page.elements.append(Listing(texts, row_mm, fitted))


def _mark(edition: Edition, line: Line, box: Box) -> list[Shape]:
    if isinstance(line.mark, Game):
        disc = circle(
            *box.centre, box.width * 0.46, f"{hue_of(line.mark)}-light", stroke=hue_of(line.mark), width=0.3
        )
        return [
            disc,
            edition.pen.write(
                line.mark.number, box.inset(box.width * 0.12), box.width * 1.6, "display", floor_pt=4
            ),
        ]
    return [icon(line.mark, box.inset(box.width * 0.08))] if line.mark else []


def _entry(edition: Edition, line: Line, width_mm: float, size_pt: float) -> Entry:
    text = edition.pen.words(line.text)
    size_pt = min(size_pt, width_mm / edition.pen.fonts.width_mm(text + _PAGE_NUMBER_ROOM, "text", 1))
    if size_pt < _FLOOR_PT:
        raise PrintablesError(Message("fonts.does-not-fit", text=text, size=_FLOOR_PT))
    return Entry(text, line.page or 0, size_pt)
