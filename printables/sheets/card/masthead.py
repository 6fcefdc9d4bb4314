"""The top of a rule card: badge, title and facts, beside the game's picture."""

from collections.abc import Sequence
from math import ceil

from printables.art.geometry import PT_PER_MM, Box
from printables.art.motifs import sparkle
from printables.art.palette import RADIUS_MM
from printables.art.shapes import Group, Shape, Text, clipped, path, place, polar, polygon, rect
from printables.sheets.card.facts import Facts, strip
from printables.sheets.heading import badge, hue_of
from printables.sheets.pen import Pen
from printables.sheets.sheet import paper_of

_RAYS = 16
_SCALLOPS = 26
_TILT_DEGREES = 2.5
_PICTURE_SHARE = 0.52
_PICTURE_CORNER = 0.085
_TITLE_LEADING = 1.0
_TITLE_PT = 46.0
# A title stays on one line if that leaves it this share of its size.
_ONE_LINE_SHARE = 0.62


def masthead(facts: Facts, box: Box, pens: Sequence[Pen]) -> list[Shape]:
    game, pad = facts.game, box.width / 60
    picture = paper_of(game).picture()
    room = box.inset(pad).cut_bottom(pad * 0.5)[1]
    width = min(room.height * picture.width / picture.height, room.width * _PICTURE_SHARE)
    right, left = room.cut_right(width, gap=pad * 1.2)
    is_tall = left.height > left.width * 0.55
    tiles, top = left.cut_bottom(
        min(left.height * 0.54, left.width * (0.46 if is_tall else 0.17)), gap=pad * 0.6
    )
    rosette, title = top.cut_left(min(top.height, top.width * 0.22), gap=pad * 0.7)
    frame = Box(0, 0, 0, 0).centred(width * 0.97, width * 0.97 * picture.height / picture.width)
    scene = frame.inset(width * 0.022, width * 0.022 * picture.height / picture.width)
    corner = frame.width * _PICTURE_CORNER
    shadow = frame._replace(x=frame.x + pad / 3, y=frame.y + pad / 3)
    photo: list[Shape] = [
        rect(shadow, hue_of(game), corner, stroke=None),
        rect(frame, "white", corner),
        picture.fit(scene),
    ]
    return [
        *_backdrop(box, right, hue_of(game)),
        badge(game, rosette, pens[0]),
        *_titles(facts, title, pens),
        *strip(facts, tiles, pens),
        place(photo, *right.centre, turn=_TILT_DEGREES),
        sparkle(right.x + pad * 0.7, right.centre[1] + frame.y + pad * 0.2, pad * 1.1),
    ]


def _backdrop(box: Box, source: Box, hue: str) -> list[Shape]:
    """Rays from behind the picture, on a band with a scalloped hem."""
    step, (x, y) = box.width / _SCALLOPS, source.centre
    hem = f"M{box.right} {box.bottom - step / 4}" + f"q{-step / 2} {step / 2} {-step} 0" * _SCALLOPS
    band = f"{hem}V{box.y + RADIUS_MM}Q{box.x} {box.y} {box.x + RADIUS_MM} {box.y}H{box.right - RADIUS_MM}"
    outline = path(
        f"{band}Q{box.right} {box.y} {box.right} {box.y + RADIUS_MM}Z", f"{hue}-light", stroke=None
    )
    angle = 360 / _RAYS
    rays = (
        polygon(
            [(x, y), *(polar(x, y, box.width * 1.2, angle * (ray + side)) for side in (0.1, 0.45))],
            f"{hue}-pale",
            stroke=None,
            only="colour",
        )
        for ray in range(_RAYS)
    )
    return [outline, clipped(rays, outline), path(hem, stroke=hue)]


def _titles(facts: Facts, box: Box, pens: Sequence[Pen]) -> list[Shape]:
    """Every language's title at one size, and a title that languages share only once."""
    titles = list(dict.fromkeys(pen.words(facts.game.title()) for pen in pens))
    columns = 2 if len(titles) > 2 and box.width > box.height * 3.6 else 1
    cells = box.grid(columns, ceil(len(titles) / columns))

    def written(size_pt: float) -> list[Group]:
        return [
            pens[0].write(title, cell.cut_right(1)[1], size_pt, "display", "start", leading=_TITLE_LEADING)
            for title, cell in zip(titles, cells, strict=False)
        ]

    size_pt = min(_TITLE_PT, cells[0].height * 0.9 * PT_PER_MM)
    one_line_pt = (cells[0].width - 1) / max(pens[0].fonts.width_mm(title, "display", 1) for title in titles)
    if one_line_pt > size_pt * _ONE_LINE_SHARE:
        size_pt = min(size_pt, one_line_pt * 0.999)
    largest = written(size_pt)
    return [
        *written(min(line.size_pt for title in largest for line in title.shapes if isinstance(line, Text)))
    ]
