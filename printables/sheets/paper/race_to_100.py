"""Race to 100's paper: a winding road for each player, in squares to colour on the way to the flag."""

from collections.abc import Iterator
from functools import partial

from printables.art.geometry import Box
from printables.art.motifs import flower, grass
from printables.art.palette import HAIRLINE_MM, LINE_MM, RADIUS_MM
from printables.art.shapes import Face, Shape, polygon, rect
from printables.engine.game import Game
from printables.games.race_to_100 import POINTS_A_DIE, RaceTo100
from printables.message import Message
from printables.sheets.kit.roads import Road
from printables.sheets.kit.score_sheets import head_start, plaque, smallest_share
from printables.sheets.kit.seats import NAME_MM, SEAT_HUES, name_line
from printables.sheets.kit.tracks import won_mark
from printables.sheets.paper.race_to_100_art import car, cone, picture, tree
from printables.sheets.parts import WRITING_BOX_MM, Artwork, Paper, Part, Setting

_HINT_MM = 6.0
_GAP_MM = 2.0
_NAME_PLATE_MM = 62.0
_NARROWEST_FIELD_MM = 55.0
_LEAST_SQUARE_MM = 7.5
_CAR_WIDTHS = 1.5
_FLAG_WIDTHS = 0.7
"""The stretches of road that the car and the flag stand on, in widths of the road."""


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    """The race is on one page, unless its roads are so long that each player needs their own."""
    assert isinstance(game, RaceTo100)
    totals = range(POINTS_A_DIE, game.target + POINTS_A_DIE, POINTS_A_DIE)

    def square_mm(box: Box, players: int) -> float:
        return _square_mm(_road(_fields(box, players, len(totals))[0], len(totals)), len(totals))

    is_shared = setting.players == 1 or square_mm(page, setting.players) >= _LEAST_SQUARE_MM
    players = setting.players if is_shared else 1
    smallest = smallest_share(page, lambda box: square_mm(box, players) >= WRITING_BOX_MM - 1)
    return [Part(partial(_draw, totals, setting, is_shared), smallest, "table" if is_shared else "player")]


def _draw(totals: range, setting: Setting, is_shared: bool, box: Box) -> Artwork:
    pen = setting.pen
    shapes: list[Shape] = [
        pen.write(Message("paper.race-hint", count=totals.step), box.cut_top(_HINT_MM - 1)[0], 14, "display")
    ]
    names = []
    for seat, field in enumerate(_fields(box, setting.players if is_shared else 1, len(totals))):
        top, road = field.inset(1.5).cut_top(NAME_MM)[0], _road(field, len(totals))
        shapes.append(rect(field, "green-light", RADIUS_MM, stroke="green-dark", width=HAIRLINE_MM))
        if is_shared:
            plate, top = top.cut_left(min(_NAME_PLATE_MM, top.width), 2)
            badge, name = name_line(pen, seat, plate)
            shapes += [plaque(plate, "green"), *badge]
            names.append(name)
        for index, verge in enumerate([top, *road.verges()]):
            shapes += _scenery(verge, seat + index * 2)
        shapes += _race(road, totals, setting, seat)
    return Artwork(tuple(shapes), name_boxes=tuple(names))


def _fields(box: Box, players: int, squares: int) -> list[Box]:
    """A field for each player, side by side or one under another, whichever gives larger squares."""
    room = box.cut_top(_HINT_MM)[1]
    layouts = [
        room.grid(across, players // across, _GAP_MM)
        for across in range(1, players + 1)
        if players % across == 0 and (across == 1 or room.width / across >= _NARROWEST_FIELD_MM)
    ]
    return max(layouts, key=lambda fields: _square_mm(_road(fields[0], squares), squares))


def _road(field: Box, squares: int) -> Road:
    room = field.inset(2.2).cut_top(NAME_MM + 0.6)[1]
    roads = [Road(room, rows) for rows in range(2, 24)]
    return max(roads, key=lambda road: _square_mm(road, squares) if road.straight > 0 else 0)


def _step_mm(road: Road, squares: int) -> float:
    return (road.length - (_CAR_WIDTHS + _FLAG_WIDTHS) * road.width) / squares


def _square_mm(road: Road, squares: int) -> float:
    return min(road.width, _step_mm(road, squares))


def _race(road: Road, totals: range, setting: Setting, seat: int) -> Iterator[Shape]:
    hue, start = SEAT_HUES[seat], _CAR_WIDTHS * road.width
    step, size = _step_mm(road, len(totals)), _square_mm(road, len(totals))
    face: Face = "display" if size >= WRITING_BOX_MM - 2 else "text"
    tarmac = road.stretch(0, road.length)
    kerb_mm = min(2.4, road.width / 7)
    yield polygon(tarmac, stroke="white", width=kerb_mm, only="colour")
    yield polygon(tarmac, stroke=hue, width=kerb_mm, dash=(kerb_mm, kerb_mm * 2.4), only="colour")
    yield polygon(tarmac, "grey-light", stroke=None)
    for index, total in enumerate(totals):
        near = start + index * step
        is_won, (x, y) = total <= head_start(setting, seat), road.at(near + step / 2)
        fill = (
            hue
            if is_won
            else "yellow-light"
            if total == totals[-1]
            else f"{hue}-pale"
            if index % 2
            else "white"
        )
        yield polygon(road.stretch(near, near + step), fill, width=0.2)
        room = Box(x, y, 0, 0).centred(size * 0.86, size * 0.86)
        yield (
            won_mark(x, y, size) if is_won else setting.pen.write(total, room, size * 1.25, face, floor_pt=5)
        )
    # A small road has so much edge that the full line would be too much ink for a copier.
    yield polygon(tarmac, width=min(LINE_MM, road.width / 32))
    x, y = road.at(start / 2)
    yield car(hue).fit(Box(x, y - road.width * 0.04, 0, 0).centred(start * 0.94, road.width * 1.06))
    yield from _chequers(road)


def _chequers(road: Road) -> Iterator[Shape]:
    length = _FLAG_WIDTHS * road.width
    x, y = road.at(road.length - length / 2)
    for index, check in enumerate(Box(x, y, 0, 0).centred(length, road.width).grid(3, 4)):
        yield rect(check, "white" if index % 2 else "ink", width=0.2)


def _scenery(verge: Box, offset: int) -> Iterator[Shape]:
    room = verge.inset(0, min(1.8, verge.height / 10))
    size = min(room.height, 20)
    if size < 5 or room.width < size:
        return
    for index, plot in enumerate(room.grid(max(1, int(room.width / size / 1.15)), 1), offset):
        spot = plot.centred(size, size)
        x, y = spot.centre
        yield (
            tree().fit(spot),
            flower(x, y - size * 0.18, size * 0.2, "white", size * 0.55),
            cone().fit(spot.inset(size * 0.18)),
            grass(x, y + size * 0.25, size * 0.4),
            flower(x, y - size * 0.18, size * 0.2, "pink", size * 0.55),
        )[index % 5]


PAPER = Paper(picture, parts)
