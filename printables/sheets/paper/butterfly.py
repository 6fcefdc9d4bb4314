"""Butterfly's sheet: a faint butterfly to trace, and a key from faces to parts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printables.art.dice import die
from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, sun
from printables.art.palette import RADIUS_MM
from printables.art.shapes import Shape, circle, place, rect
from printables.engine.game import Game
from printables.games.butterfly import PARTS
from printables.sheets.kit.outdoors import arrow, flower_bed, hills
from printables.sheets.kit.score_sheets import head_start
from printables.sheets.kit.tracks import won_mark
from printables.sheets.paper.butterfly_art import EXTENT, faint, painted, picture, pieces, sample
from printables.sheets.parts import TICKED_SCALE, Artwork, Paper, Part, Setting

_GAP_MM = 2.0


class Entry(NamedTuple):
    """One line of the key."""

    face: int
    kind: str
    needed: int
    given: int


def _draw(box: Box, sides: int, key: Sequence[Entry]) -> Artwork:
    if box.width > box.height * 1.3:
        panel, garden = box.cut_right(box.width * 0.43, _GAP_MM)
        cells = panel.grid(2, 3, _GAP_MM)
    else:
        panel, garden = box.cut_bottom(min(box.height * 0.3, box.width * 0.38), _GAP_MM)
        cells = panel.grid(3, 2, _GAP_MM)
    shapes: list[Shape] = [framed(garden, "blue-pale", _garden(garden, key))]
    for entry, cell in zip(key, cells, strict=True):
        shapes += _entry(entry, cell, sides, comes_first=entry is key[0])
    return Artwork(tuple(shapes))


def _garden(box: Box, key: Sequence[Entry]) -> Iterator[Shape]:
    scale = min(box.width * 0.96 / EXTENT.width, box.height * 0.95 / EXTENT.height)
    spare = box.height - EXTENT.height * scale
    bed = max(spare * 0.6 + 4 * scale, 14 * scale)
    yield hills(box.cut_bottom(bed)[0])
    if spare > 28 * scale:
        yield sun(box.right - 9 * scale, box.y + 8 * scale, 6.5 * scale)
        yield cloud(box.x + 15 * scale, box.y + 6 * scale, 17 * scale)
        yield flower_bed(Box(box.x + 2, box.bottom - bed, box.width - 4, bed - 2))
    else:
        yield cloud(box.centre[0] - 26 * scale, box.y + 4.5 * scale, 10 * scale)
        yield sun(box.centre[0] + 25 * scale, box.y + 5.5 * scale, 4.4 * scale)
        for left in (box.x + 2 * scale, box.right - 15 * scale):
            yield flower_bed(Box(left, box.bottom - 15 * scale, 13 * scale, 13 * scale))
    given = Counter({entry.kind: entry.given for entry in key})
    drawn = []
    for piece in pieces():
        drawn.append(painted(piece) if given[piece.kind] > 0 else faint(piece))
        given[piece.kind] -= 1
    yield place(drawn, box.centre[0], box.y + spare * 0.4 - EXTENT.y * scale, scale)


def _entry(entry: Entry, cell: Box, sides: int, comes_first: bool) -> Iterator[Shape]:
    """A die, an arrow to its part, and a ring to tick for each one that is needed."""
    fill = "yellow-light" if comes_first else "green-pale"
    yield rect(cell, fill, RADIUS_MM, width=1.1 if comes_first else FINE_MM)
    unit = min(cell.height / 14, cell.width / 24)
    rings, top = cell.centred(cell.width - 3 * unit, min(cell.height - 1.6 * unit, 15 * unit)).cut_bottom(
        3.4 * unit, 0.5 * unit
    )
    face, way, part = top.grid(3, 1)
    yield die(sides, entry.face, face._replace(width=max(face.width, 8.4 * unit)))
    x, y = way.centre
    yield arrow((x - 1.4 * unit, y), (x + 2 * unit, y), 2.6 * unit, "green")
    yield sample(entry.kind, part.centred(part.width, min(part.height, 9 * unit)).inset(0.2 * unit))
    for index, spot in enumerate(
        rings.centred(4.2 * unit * entry.needed, rings.height).grid(entry.needed, 1)
    ):
        yield circle(*spot.centre, 1.6 * unit, "white", width=FINE_MM)
        if index < entry.given:
            yield won_mark(*spot.centre, 5 * unit)


def _parts(game: Game, setting: Setting, page: Box) -> Sequence[Part]:
    key = []
    given = head_start(setting)
    for face, (kind, needed) in enumerate(PARTS.items(), 1):
        key.append(Entry(face, kind, needed, min(needed, given)))
        given -= key[-1].given
    return [
        Part(
            lambda box: _draw(box, game.dice[0], key),
            (85, 98),
            "player",
            best_per_page=2,
            least_scale=TICKED_SCALE,
        )
    ]


PAPER = Paper(picture, _parts)
