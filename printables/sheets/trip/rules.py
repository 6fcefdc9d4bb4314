"""The top of a game's first page: its title and picture, and rules for the eldest to read aloud."""

from functools import lru_cache
from typing import NamedTuple

from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.motifs import FINE_MM
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Face, Shape, circle, line, place, rect
from printables.errors import PrintablesError
from printables.message import Message
from printables.sheets.card import FLOOR_PT, SHARED_FLOOR_PT
from printables.sheets.card.example import throws, width_in_dice
from printables.sheets.heading import badge, hue_of
from printables.sheets.pen import Pen, line_height_mm
from printables.sheets.rewording import Wording, reworded
from printables.sheets.sheet import paper_of
from printables.sheets.trip.plan import Format, Terms

_TITLE_MM = 24.0
_MARK_MM = 6.0
_PAD_MM = 2.0
_AIR_MM = 0.9
_LEADING = 1.12
_EXAMPLE_DIE_MM = 7.0
_LEAST_COLUMN_MM = 70.0
_RECAP_TITLE_MM = 7.0
_RECAP_LINE_MM = 5.1
_CONTEST_ICONS = ("flag", "trophy")


class _Run(NamedTuple):
    """In a recap: a line's worth of a step, or else the number or icon before it."""

    box: Box
    text: str = ""
    mark: int | str | None = None


class _Line(NamedTuple):
    """`mark` is a step's number, an icon's name, or None for the example's dice."""

    text: Message
    mark: int | str | None
    face: Face = "text"


def rules_height_mm(terms: Terms, book: Format) -> float:
    height = _TITLE_MM + 2 * _PAD_MM + sum(_heights(terms, book))
    if height > book.size.body.height:
        languages = tuple(pen.words("language.name") for pen in book.pens)
        problem = Message("card.too-long", game=terms.game.title(), languages=languages, size=_size_pt(book))
        raise PrintablesError(problem, option="lang")
    return height


def rules(terms: Terms, book: Format, box: Box, minutes: int) -> list[Shape]:
    game, hue = terms.game, hue_of(terms.game)
    band, panel = box.cut_top(_TITLE_MM)
    shapes: list[Shape] = [
        rect(box, f"{hue}-pale", RADIUS_MM, stroke=None),
        *_title(terms, book, band, minutes),
    ]
    rest = panel.inset(_PAD_MM)
    for entry, height in zip(_lines(terms, book), _heights(terms, book), strict=True):
        row, rest = rest.cut_top(height)
        if entry.face == "bold":
            shapes.append(rect(row.inset(-0.8, 0.1), "yellow-light", RADIUS_MM / 2, stroke=None))
        mark, columns = _split(entry, terms, book, row)
        if entry.mark is None:
            shapes.append(line((row.x, row.y + 0.4), (row.right, row.y + 0.4), stroke=hue, width=HAIRLINE_MM))
            shapes.append(throws(game.example(), mark.centred(mark.width, _EXAMPLE_DIE_MM)))
        else:
            shapes += _mark(entry.mark, mark, hue, book.pen)
        size = _size_pt(book)
        shapes += (
            pen.write(entry.text, column, size, entry.face, "start", leading=_LEADING)
            for pen, column in zip(book.pens, columns, strict=True)
        )
    return [*shapes, rect(box, None, RADIUS_MM, stroke=hue)]


def recap_height_mm(terms: Terms, book: Format) -> float:
    return _RECAP_TITLE_MM + _recap_runs(terms, book)[-1].box.bottom + _PAD_MM


def recap(terms: Terms, book: Format, box: Box) -> list[Shape]:
    """The steps again, one after another, for a page from which the rules are out of sight."""
    hue, pen = hue_of(terms.game), book.pen
    band, panel = box.cut_top(_RECAP_TITLE_MM)
    steps: list[Shape] = []
    for at, text, mark in _recap_runs(terms, book):
        at = at._replace(x=at.x + panel.x + _PAD_MM, y=at.y + panel.y + _PAD_MM / 2)
        steps += _mark(mark, at, hue, pen) if mark else [pen.write(text, at, FLOOR_PT, anchor="start")]
    return [
        rect(box, f"{hue}-pale", RADIUS_MM, stroke=None),
        rect(band, f"{hue}-light", RADIUS_MM, stroke=hue, width=HAIRLINE_MM),
        pen.write(terms.game.title(), band.inset(_PAD_MM, 0), 15, "display", "start", leading=1),
        *steps,
        rect(box, None, RADIUS_MM, stroke=hue),
    ]


@lru_cache(128)
def _recap_runs(terms: Terms, book: Format) -> list[_Run]:
    pen, width = book.pen, book.size.body.width - 2 * _PAD_MM
    marked: list[tuple[Message, int | str]] = [
        (reworded(step, _wordings(terms)), number) for number, step in enumerate(terms.game.steps(), 1)
    ]
    marked += ((text, name) for text, name in terms.notes if name in _CONTEST_ICONS)
    runs: list[_Run] = []
    x = y = 0.0
    for step, mark in marked:
        text = pen.words(step)
        if x + _MARK_MM + pen.fonts.width_mm(text.partition(" ")[0], "text", FLOOR_PT) > width:
            x, y = 0, y + _RECAP_LINE_MM
        runs.append(_Run(Box(x, y, _MARK_MM - 1, _RECAP_LINE_MM), mark=mark))
        first = pen.wrap(text, width - x - _MARK_MM, "text", FLOOR_PT)[0]
        x += _MARK_MM
        for index, part in enumerate((first, *pen.wrap(text[len(first) :], width, "text", FLOOR_PT))):
            x, y = (0, y + _RECAP_LINE_MM) if index else (x, y)
            room = Box(x, y, pen.fonts.width_mm(part, "text", FLOOR_PT) + 0.01, _RECAP_LINE_MM)
            runs.append(_Run(room, text=part))
        x = room.right + _PAD_MM
    return runs


def _wordings(terms: Terms) -> tuple[Wording, ...]:
    by_seats: dict[int, tuple[Wording, ...]] = {1: ("solo",), 2: ("pair",)}
    return (*by_seats.get(len(terms.seats), ()), "pencil", "printed")


def _lines(terms: Terms, book: Format) -> list[_Line]:
    game, wordings = terms.game, _wordings(terms)
    steps = [reworded(step, wordings) for step in game.steps()]
    is_solo = len(terms.seats) == 1
    aim = [_Line(game.aim(), "trophy", "bold")] if len(book.pens) > 1 and not is_solo else []
    return [
        *aim,
        *(_Line(step, number) for number, step in enumerate(steps, 1)),
        *(_Line(text, name, "bold" if name in _CONTEST_ICONS else "text") for text, name in terms.notes),
        _Line(reworded(game.example().caption, wordings), None),
    ]


def _size_pt(book: Format) -> float:
    return FLOOR_PT if book.size.body.width / len(book.pens) > 90 else SHARED_FLOOR_PT


def _split(entry: _Line, terms: Terms, book: Format, row: Box) -> tuple[Box, list[Box]]:
    """The mark's box, then a column for each language. Dice that would crowd the words stand above them."""
    width = _MARK_MM if entry.mark is not None else width_in_dice(terms.game.example()) * _EXAMPLE_DIE_MM
    mark, text = row.cut_left(width, gap=1.5)
    if entry.mark is None and text.width / len(book.pens) < _LEAST_COLUMN_MM:
        mark, text = row.cut_top(_EXAMPLE_DIE_MM + 2)
    return mark, text.grid(len(book.pens), 1, 3)


@lru_cache(128)
def _heights(terms: Terms, book: Format) -> tuple[float, ...]:
    size, heights = _size_pt(book), []
    for entry in _lines(terms, book):
        _, columns = _split(entry, terms, book, Box(0, 0, book.size.body.width - 2 * _PAD_MM, 0))
        lines = max(
            len(pen.wrap(pen.words(entry.text), columns[0].width, entry.face, size)) for pen in book.pens
        )
        text = columns[0].y + lines * line_height_mm(size, _LEADING) + _AIR_MM
        heights.append(
            max(text, _MARK_MM - 0.5) if entry.mark is not None else max(text, _EXAMPLE_DIE_MM) + 2
        )
    return tuple(heights)


def _mark(mark: int | str, box: Box, hue: str, pen: Pen) -> list[Shape]:
    square = box.centred(5, 5)
    if isinstance(mark, str):
        return [icon(mark, square)]
    return [circle(*square.centre, 2.4, hue, width=FINE_MM), pen.write(mark, square, 11, "display")]


def _title(terms: Terms, book: Format, band: Box, minutes: int) -> list[Shape]:
    game, pen, hue = terms.game, book.pen, hue_of(terms.game)
    photo, left = band.inset(1.5).cut_right((band.height - 1) * 4 / 3, gap=2)
    frame = Box(0, 0, 0, 0).centred(photo.width, photo.width * 0.75)
    rosette, words = left.cut_left(min(17, left.width * 0.14), gap=2)
    has_aim = len(book.pens) == 1 and len(terms.seats) > 1
    title, aim = words.cut_top(11.5 if has_aim else words.height)
    time, title = title.cut_right(13, gap=1)
    dial, figure = time.centred(13, 11).cut_top(7)
    known = list(dict.fromkeys(each.words(game.title()) for each in book.pens))
    # Several titles break only between one another.
    titles = " · ".join(each.replace(" ", "\N{NO-BREAK SPACE}") if known[1:] else each for each in known)
    snapshot: list[Shape] = [rect(frame, "white", 2.6), paper_of(game).picture().fit(frame.inset(0.8, 0.6))]
    return [
        rect(band, f"{hue}-light", RADIUS_MM, stroke=hue, width=HAIRLINE_MM),
        badge(game, rosette, pen),
        pen.write(titles, title, 29, "display", "start", leading=1),
        *([pen.write(game.aim(), aim, FLOOR_PT, "bold", "start", leading=1.05)] if has_aim else []),
        icon("clock", dial),
        pen.write(Message("card.minutes", minutes=minutes), figure, 9, "bold", floor_pt=5),
        place(snapshot, photo.centre[0], photo.centre[1], turn=3),
    ]
