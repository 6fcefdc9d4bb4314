"""The front and back covers, and the two side by side with a spine."""

import math
from collections.abc import Iterator
from dataclasses import replace

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.motifs import sparkle
from printables.art.shapes import Group, Shape, circle, clipped, place, polar, polygon, rect
from printables.booklet.brand.isbn import barcode, isbn_digits
from printables.booklet.brand.logo import logo_proportion
from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage, Element, Figure, Paragraph, fit
from printables.booklet.pages.furniture import OVERRUN_MM, wave, whole_sheet
from printables.engine.game import Game
from printables.message import Message
from printables.sheets.kit.animals import fox, frog, owl, rabbit
from printables.sheets.manifest import Item
from printables.sheets.sheet import paper_of

# The pictures that sell the book best, from the largest place down. Others follow if these are not in it.
_FAVOURITES = (
    "bingo-100",
    "butterfly",
    "freeze",
    "race-to-100",
    "bingo-60",
    "countdown",
    "six-hearts",
    "bingo-20",
)
# Each card's centre as a share of the room, its width on a small page, and its tilt.
_CARDS = (
    (0.5, 0.5, 68, -3),
    (0.2, 0.19, 50, -10),
    (0.8, 0.2, 50, 9),
    (0.21, 0.82, 50, 7),
    (0.79, 0.82, 50, -8),
)
# Each die's sides, face, colour, centre, size and tilt.
_DICE = (
    (6, 5, "red", 0.1, 0.52, 17, -18),
    (8, 7, "yellow", 0.905, 0.52, 19, 14),
    (6, 3, "white", 0.5, 0.93, 16, 17),
    (6, 6, "white", 0.5, 0.085, 13, -14),
)
_SPINES_READ_UPWARD = ("de", "es", "fr", "it")
_SPINE_TEXT_FROM_MM = 5


def front_cover(edition: Edition, as_title_page: bool = False) -> BookPage:
    """As a title page it is paler, for a book whose cover is printed apart."""
    size, pen, unit = edition.size, edition.pen, edition.unit
    plate = Box(12 * unit, 24 * unit, size.width - 24 * unit, 54 * unit)
    foot = Box(12 * unit, size.height - 20 * unit, size.width - 24 * unit, 13 * unit)
    room = Box(5 * unit, plate.bottom + 6 * unit, size.width - 10 * unit, foot.y - plate.bottom - 13 * unit)
    ribbon = Box(plate.x + 7 * unit, plate.bottom - 16 * unit, plate.width - 14 * unit, 11.5 * unit)
    title = Box(
        plate.x + 5 * unit, plate.y + 4 * unit, plate.width - 10 * unit, ribbon.y - plate.y - 5 * unit
    )
    backdrop = (
        *_rays(edition, room.centre, "cover-pale" if as_title_page else "cover", "cover-light"),
        wave(size, foot.y - 4 * unit, 1.2 * unit, size.height + OVERRUN_MM, "white", crests=4),
        *_peeking(plate, unit),
        *_plate(plate, unit),
        rect(ribbon, "accent-light", ribbon.height / 2),
    )
    age, roundel = _age_roundel(
        edition, Box(foot.right - 21 * unit, foot.bottom - 24 * unit, 24 * unit, 24 * unit)
    )
    name = edition.text("title", Message("booklet.title"))
    elements: list[Element] = [
        fit(pen, [Paragraph("title", name)], title, 50 * unit, 12, "center", centred_down=True),
        fit(
            pen,
            [Paragraph("display", edition.subtitle)],
            ribbon.inset(4, 0.6),
            16 * unit,
            7,
            "center",
            centred_down=True,
        ),
        Figure(room, pen.words("booklet.cover-picture"), (*_spread_cards(edition, room), roundel)),
        age,
        *publisher_mark(edition, foot.cut_right(26 * unit)[1]),
    ]
    return BookPage(backdrop, tuple(elements), (Item("title" if as_title_page else "cover"),))


def back_cover(edition: Edition) -> BookPage:
    size, pen, unit = edition.size, edition.pen, edition.unit
    isbn = edition.text("isbn")
    foot_mm = 29 if isbn else 15 * unit if edition.brand.logo or edition.text("publisher") else 0
    foot = Box(12 * unit, size.height - 9 * unit - foot_mm, size.width - 24 * unit, foot_mm)
    plate = Box(foot.x, 22 * unit, foot.width, 82 * unit)
    room = Box(foot.x, plate.bottom + 9 * unit, foot.width, foot.y - plate.bottom - 19 * unit)
    blurb = edition.text("blurb", Message("booklet.blurb" if edition.is_whole else "booklet.blurb-part"))
    text = [Paragraph("heading", edition.title), *(Paragraph("body", part) for part in blurb.split("\n\n"))]
    shown = _best_games(edition)
    shown = (shown[len(_CARDS) :] + shown[: len(_CARDS)])[:6]
    rows = 2 if len(shown) > 3 else 1
    cells = room.grid(math.ceil(len(shown) / rows), rows, 3 * unit)
    cards = [
        _card(game, *cell.centre, min(cell.width, cell.height * 1.3), tilt)
        for game, cell, tilt in zip(shown, cells, (-5, 3, -3, 4, -4, 5), strict=False)
    ]
    elements: list[Element] = [
        fit(pen, text, plate.inset(8 * unit, 6 * unit), 15 * unit, 8, "center", centred_down=True),
        Figure(room, pen.words("booklet.cover-picture"), tuple(cards)),
    ]
    if isbn:
        label = pen.words("booklet.isbn", isbn=isbn)
        bars = barcode(isbn_digits(isbn) or "", label)
        corner, foot = foot.cut_right(bars.width, gap=4)
        elements.append(Figure(corner, label, (place(bars.shapes, corner.x, corner.y),)))
    backdrop = (
        *_rays(edition, room.centre, "cover", "cover-light"),
        wave(size, foot.y - 4 * unit, 1.2 * unit, size.height + OVERRUN_MM, "white", crests=4),
        *_peeking(plate, unit),
        *_plate(plate, unit),
    )
    mark = publisher_mark(edition, foot.centred(foot.width, 15 * unit))
    return BookPage(backdrop, (*elements, *mark), (Item("cover"),))


def wrap_around(edition: Edition, spine_mm: float) -> BookPage:
    """Back, spine and front, as one page of twice the width and the spine."""
    size, back, front = edition.size, back_cover(edition), front_cover(edition)
    shift = size.width + spine_mm
    left, right = whole_sheet(size).cut_right(OVERRUN_MM)[1], whole_sheet(size).cut_left(OVERRUN_MM)[1]
    spine = Box(size.width, left.y, spine_mm, left.height)
    backdrop: list[Shape] = [
        clipped(back.backdrop, rect(left)),
        place([clipped(front.backdrop, rect(right))], shift),
        rect(spine, "cover-light", stroke=None),
    ]
    if spine_mm >= _SPINE_TEXT_FROM_MM:
        along = Box(15, -spine_mm + 1, size.height - 30, spine_mm - 2)
        title = edition.pen.write(edition.title, along, min(spine_mm * 2, 24), "display", floor_pt=5)
        if edition.language.partition("-")[0] in _SPINES_READ_UPWARD:
            backdrop.append(place([title], spine.right, size.height, turn=-90))
        else:
            backdrop.append(place([title], spine.x, turn=90))
    moved = (_moved(element, shift) for element in front.elements)
    return BookPage(tuple(backdrop), (*moved, *back.elements), (Item("cover"),))


def publisher_mark(edition: Edition, box: Box) -> Iterator[Element]:
    """The logo, and the publisher's name beside it."""
    publisher = edition.text("publisher")
    if edition.brand.logo:
        proportion = logo_proportion(edition.brand.logo.data)
        width = min(box.height * proportion, box.width / 2)
        place_, box = box.cut_left(width, gap=3)
        alt = publisher or edition.pen.words("booklet.logo")
        yield Figure(place_.centred(width, width / proportion), alt, None)
    if publisher:
        yield fit(
            edition.pen,
            [Paragraph("display", publisher)],
            box,
            13 * edition.unit,
            7,
            "start",
            centred_down=True,
        )


def _moved(element: Element, across: float) -> Element:
    box = element.box._replace(x=element.box.x + across)
    if isinstance(element, Figure) and element.shapes:
        return replace(element, box=box, shapes=(place(element.shapes, across),))
    return replace(element, box=box)


def _rays(edition: Edition, centre: tuple[float, float], ground: str, ray: str) -> Iterator[Shape]:
    sheet, reach = whole_sheet(edition.size), 2 * edition.size.height
    yield rect(sheet, ground, stroke=None)
    for angle in range(0, 360, 20):
        yield polygon(
            [centre, polar(*centre, reach, angle - 1.6), polar(*centre, reach, angle + 1.6)], ray, stroke=None
        )


def _plate(box: Box, unit: float) -> Iterator[Shape]:
    yield rect(box._replace(x=box.x + 1.5 * unit, y=box.y + 2 * unit), "cover-dark", 9 * unit, stroke=None)
    yield rect(box, "white", 9 * unit)


def _peeking(plate: Box, unit: float) -> Iterator[Shape]:
    for animal, share, tilt in ((frog, 0.17, -9), (rabbit, 0.39, 5), (fox, 0.61, -5), (owl, 0.83, 9)):
        yield place([animal()], plate.x + plate.width * share, plate.y - 5.6 * unit, 1.05 * unit, tilt)
    for share, rise in ((0.02, 9), (0.28, 14), (0.72, 15), (0.98, 8)):
        yield sparkle(plate.x + plate.width * share, plate.y - rise * unit, 2.6 * unit, "accent")


def _best_games(edition: Edition) -> list[Game]:
    rank = {name: place_ for place_, name in enumerate(_FAVOURITES)}
    return sorted(edition.games, key=lambda game: rank.get(game.id, len(rank)))


def _spread_cards(edition: Edition, room: Box) -> Iterator[Shape]:
    unit, games = edition.unit, _best_games(edition)
    # With too few for the four corners, one picture has the room to itself.
    cards = _CARDS if len(games) >= len(_CARDS) else ((0.5, 0.5, 98, -3),)
    for game, (across, down, width, tilt) in reversed(list(zip(games, cards, strict=False))):
        yield _card(game, room.x + room.width * across, room.y + room.height * down, width * unit, tilt)
    for sides, face, colour, across, down, width, tilt in _DICE:
        drawn = die(sides, face, Box(0, 0, 0, 0).centred(width * unit, width * unit), colour)
        yield place([drawn], room.x + room.width * across, room.y + room.height * down, turn=tilt)


def _card(game: Game, x: float, y: float, width: float, tilt: float) -> Group:
    box, radius = Box(0, 0, 0, 0).centred(width, width * 0.77), width * 0.09
    shadow = box._replace(x=box.x + width * 0.02, y=box.y + width * 0.03)
    shapes: list[Shape] = [
        rect(shadow, "cover-dark", radius, stroke=None),
        rect(box, "white", radius),
        paper_of(game).picture().fit(box.inset(width * 0.035)),
    ]
    return place(shapes, x, y, turn=tilt)


def _age_roundel(edition: Edition, box: Box) -> tuple[Element, Shape]:
    text = edition.pen.words("booklet.from-age", age=min(game.age for game in edition.games))
    label = fit(
        edition.pen,
        [Paragraph("display", text)],
        box.inset(box.width * 0.19),
        13 * edition.unit,
        6,
        "center",
        centred_down=True,
    )
    return label, Group(
        (
            circle(*box.centre, box.width / 2, "accent"),
            circle(*box.centre, box.width * 0.42, "accent-pale", stroke=None),
        )
    )
