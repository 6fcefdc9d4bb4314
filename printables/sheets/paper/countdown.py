"""Countdown's sheet: a flight from planet to planet, from the start number down to 0."""

from collections.abc import Iterator
from functools import partial

from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.motifs import sparkle
from printables.art.shapes import Shape, circle, place, star
from printables.engine.game import Game
from printables.message import Message
from printables.sheets.kit.score_sheets import head_start, plaque
from printables.sheets.kit.stops import DICE, Stop, small_pad, tickets
from printables.sheets.kit.trail_sheets import TrailSheet
from printables.sheets.paper.countdown_art import bare_planet, moon, picture, planet, rocket, shuttle, twinkle
from printables.sheets.parts import Paper, Part, Setting
from printables.sheets.pen import Pen

_HUES = ("red", "teal", "orange", "blue", "pink", "green", "yellow")
_PADS = (
    small_pad(7, 5.6, DICE),
    small_pad(19.6, 5.6, Message("paper-grids.taken")),
    small_pad(39.4, 5.6, Message("paper-grids.left"), None),
)


def _parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    flights = [
        Stop(
            55, 20.6, (shuttle(hue), bare_planet(45.4, 10.3, _HUES[index - 3], index % 2 == 0)), _PADS, (3, 2)
        )
        for index, hue in enumerate(_HUES)
    ]
    return TrailSheet(
        setting,
        (flights, tickets(_PADS, _HUES)),
        lambda box, head: framed(box, "purple-pale", ()),
        partial(_launch, setting.pen, game.first_total - head_start(setting)),
        lambda box: 24,
        "down",
        "purple-light",
        (twinkle, partial(sparkle, colour="purple"), twinkle, moon),
        partial(_lift_off, setting.pen),
        tells_head_start=False,
        may_run_out=True,
    ).for_turns(page)


def _launch(pen: Pen, start: int, box: Box) -> Iterator[Shape]:
    """The start number shines over the first stop."""
    size = min(box.height - 3, box.width * 0.24)
    globe, rest = box.inset(3, 1.5).cut_left(size, 2)
    x, y = globe.centre
    yield from (place([star(0, 0, size / 2, "orange")], x, y, turn=turn) for turn in (24, 48, 0))
    yield circle(x, y, size * 0.39, "yellow-light")
    yield pen.write(start, globe.centred(size * 0.7, size * 0.6), size * 1.15, "display")
    sky, middle = rest.cut_right(min(rest.height * 1.25, rest.width * 0.45), 1)
    yield place([place([rocket("red")], 0, -3)], *sky.centre, min(sky.width / 66, sky.height / 54), 62)
    panel, above = middle.cut_bottom(min(middle.height, 22))
    if above.height > 14:
        yield planet(above.x + above.width * 0.66, above.centre[1], above.height * 0.33, "teal")
        yield moon(above.x + above.width * 0.2, above.centre[1], above.height * 0.27)
    yield plaque(panel, "purple")
    yield pen.write(Message("paper-grids.countdown-hint"), panel.inset(2, 1), 14, "display", leading=1.1)


def _lift_off(pen: Pen, box: Box) -> Iterator[Shape]:
    globe = box.centred(box.height, box.height)
    sky = box.cut_right((box.width - globe.width) / 2)[0]
    yield circle(*globe.centre, globe.width * 0.44, "yellow")
    yield pen.write(0, globe, globe.width * 2, "display")
    yield place([place([rocket("blue")], 0, -3)], *sky.centre, min(sky.width / 48, sky.height / 64), 20)


PAPER = Paper(picture, _parts)
