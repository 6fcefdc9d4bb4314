"""The icon and colour that tie each kind of piece to its face of the die."""

from functools import cache

from printables.art.forms import both_sides
from printables.art.geometry import Box
from printables.art.motifs import face
from printables.art.shapes import Group, Picture, Shape, circle, path, place, rect, star
from printables.games.how_tall_am_i import HEIGHTS_CM, KINDS
from printables.message import Message
from printables.sheets.paper.how_tall_am_i.characters.anatomy import hand, mirrored

KIND_HUES = {
    "feet": "orange",
    "body": "green",
    "arms": "blue",
    "head": "pink",
    "hat": "purple",
    "wild": "yellow",
}
FACES = (*KINDS, "wild")
"""Of the parts die, from face 1."""
TALLEST_CM = len(KINDS) * max(HEIGHTS_CM)
_SIDE_MM = 24


def kind_icon(kind: str, box: Box) -> Group:
    """For a kind of piece or for "wild", as large as goes in the box."""
    return _picture(kind).fit(box)


def kind_die(kind: str, box: Box) -> Group:
    """The parts die, showing that face."""
    side = min(box.width, box.height)
    square = box.centred(side, side).inset(side * 0.05)
    return Group(
        (rect(square, f"{KIND_HUES[kind]}-pale", side * 0.19), kind_icon(kind, square.inset(side * 0.1)))
    )


def kind_label(kind: str) -> Message:
    return Message(f"paper-tall.{kind}")


@cache
def _picture(kind: str) -> Picture:
    return Picture(_SIDE_MM, _SIDE_MM, (place(_shapes(kind, KIND_HUES[kind]), _SIDE_MM / 2, _SIDE_MM / 2),))


def _shapes(kind: str, hue: str) -> list[Shape]:
    match kind:
        case "feet":
            leg = rect(Box(2, -10, 4, 12), "white")
            boot = path("M1.2-1H6.8V3Q11.5 3.5 11.5 9H1.2Z", hue)
            return [both_sides(leg, boot, rect(Box(1, 8, 10.7, 2.2), "white", 1))]
        case "body":
            tummy = mirrored("M5-11Q10.5-7 9.5 1", "white")
            return [
                tummy,
                mirrored("M9.5 0L10.5 10L2 11L0 7", hue),
                path("M-9.7 2.5H9.7"),
                circle(0, -4, 0.9, "ink"),
            ]
        case "arms":
            arm = path("M4 0Q7 0 7-4H10.5Q11 5 4 5Z", hue)
            return [both_sides(hand(8.6, -4, "white", 0, 0.85), arm), mirrored("M0 0Q2 0 2.5-2L5-.5V10", hue)]
        case "head":
            hair = path("M-3-9Q-4-12-1-11.5M1-9Q1-12 4-11")
            return [
                both_sides(circle(9.3, 1, 2.3, hue)),
                circle(0, 0.5, 9.5, f"{hue}-light"),
                hair,
                face(0, 1, 17, True),
            ]
        case "hat":
            return [
                mirrored("M7.5-10L6 6", hue),
                mirrored("M6.4 1.5L6 6", "white"),
                rect(Box(-11.5, 5.5, 23, 4), hue, 2),
            ]
    return [star(0, 1, 12.3, hue), face(0, 1, 10, True)]
