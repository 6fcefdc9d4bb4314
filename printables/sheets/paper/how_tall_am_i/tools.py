"""The pages of things to make: the ruler and the parts die."""

from collections.abc import Sequence
from functools import partial

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.nets import die_net
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.ruler import STRIP_WIDTH_MM, ruler_strip, strip_height_mm, strip_spans
from printables.art.shapes import Group, Picture, Shape, place, rect
from printables.message import Message
from printables.sheets.paper.how_tall_am_i.kinds import FACES, KIND_HUES, TALLEST_CM, kind_icon, kind_label
from printables.sheets.paper.how_tall_am_i.picture import character, yardstick
from printables.sheets.parts import Artwork, Part
from printables.sheets.pen import Pen

KEY_MM = 27.0
_RULER_MM = TALLEST_CM * 10
_STRIP_STEP_MM = STRIP_WIDTH_MM + 5
_ZERO_OVERHANG_MM = 2.0
_STEPS_MM = 15.0
_PANEL_MM = 60.0
_LARGEST_NET_MM = (140.0, 170.0)


def ruler_pages(pen: Pen, largest: Box) -> list[Part]:
    spans = strip_spans(_RULER_MM, largest.height - _ZERO_OVERHANG_MM - _STEPS_MM / 2)
    across = max(1, int(largest.width // _STRIP_STEP_MM))
    pages = [spans[first : first + across] for first in range(0, len(spans), across)]
    height = max(strip_height_mm(span, _RULER_MM) for span in spans) + _ZERO_OVERHANG_MM + _STEPS_MM / 2
    width = min(largest.width, len(pages[0]) * _STRIP_STEP_MM + _PANEL_MM)
    return [Part(partial(_ruler, page, pen), (width, height), "table", "ruler", True) for page in pages]


def die_page(pen: Pen) -> Part:
    return Part(partial(_die, pen), (105, 145), "table", "dice")


def die_key(sides: int, heading: Message, pen: Pen, box: Box) -> Group:
    """What each face of a numbered die stands for."""
    title, row = box.cut_top(6, gap=0.5)
    shapes: list[Shape] = [pen.write(heading, title, 12, "bold", "start")]
    for number, (kind, cell) in enumerate(zip(FACES, row.grid(len(FACES), 1, 1.5), strict=True), 1):
        name, pictures = cell.inset(0.8).cut_bottom(5.5)
        pips, part = pictures.grid(2, 1, 0.3)
        shapes += [
            rect(cell, f"{KIND_HUES[kind]}-pale", RADIUS_MM, width=HAIRLINE_MM),
            die(sides, number, pips.inset(pips.width * 0.06)),
            kind_icon(kind, part),
            pen.write(kind_label(kind), name, 11),
        ]
    return Group(tuple(shapes))


def _ruler(spans: Sequence[tuple[int, int]], pen: Pen, box: Box) -> Artwork:
    strips, panel = box.cut_left(len(spans) * _STRIP_STEP_MM, gap=8)
    tallest = max(strip_height_mm(span, _RULER_MM) for span in spans)
    if panel.width >= _PANEL_MM - 8:
        shapes, top = _how_to_measure(pen, panel), box.y
    else:
        shapes = [pen.write(Message("paper-tall.ruler-in-short"), box.cut_top(_STEPS_MM / 2 - 1)[0], 11)]
        strips, top = box.centred(strips.width, box.height), box.y + _STEPS_MM / 2
    units = pen.words("paper-tall.cm"), pen.words("paper-tall.inch")
    for span, slot in zip(spans, strips.grid(len(spans), 1), strict=True):
        shapes.append(ruler_strip(span, _RULER_MM, slot.right - STRIP_WIDTH_MM, top + tallest, units))
    return Artwork(tuple(shapes))


def _how_to_measure(pen: Pen, box: Box) -> list[Shape]:
    steps = {
        "scissors": Message("paper-tall.cut-strips"),
        "glue": Message("paper-tall.glue-strips"),
        "ruler": Message("paper-tall.measure"),
    }
    words, below = box.inset(4).cut_top(len(steps) * 20, gap=4)
    shapes: list[Shape] = [rect(box, "pink-pale", RADIUS_MM, stroke=None)]
    for (name, step), row in zip(steps.items(), words.grid(1, len(steps)), strict=True):
        shapes += _step(name, step, pen, row)
    measured = (place([character((8, 5, 3, 4, 3))], 23, 240), place([yardstick(24)], 49, 240))
    return [*shapes, Picture(64, 240, measured).fit(below)]


def _die(pen: Pen, box: Box) -> Artwork:
    steps, rest = box.cut_top(_STEPS_MM, gap=2)
    key, room = rest.cut_bottom(KEY_MM, gap=2)
    cut, glue = steps.grid(2, 1, 3)

    def face(number: int, square: Box) -> Group:
        kind = FACES[number - 1]
        name, art = square.inset(square.width * 0.08).cut_bottom(square.width * 0.2)
        label = pen.write(kind_label(kind), name, square.width * 0.42, "display")
        return Group((rect(square, f"{KIND_HUES[kind]}-pale", stroke=None), kind_icon(kind, art), label))

    net = room.centred(*map(min, (room.width, room.height), _LARGEST_NET_MM))
    return Artwork(
        (
            *_step("scissors", Message("paper-tall.cut-die"), pen, cut),
            *_step("glue", Message("paper-tall.fold-die"), pen, glue),
            die_net(len(FACES), net, face_art=face),
            die_key(len(FACES), Message("paper-tall.ordinary-die"), pen, key),
        )
    )


def _step(picture: str, sentence: Message, pen: Pen, box: Box) -> list[Shape]:
    left, right = box.cut_left(10, gap=2.5)
    return [icon(picture, left), pen.write(sentence, right, 12, anchor="start")]
