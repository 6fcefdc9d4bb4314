"""What is written on a board: signposts, speech bubbles and crosses."""

from printables.art.geometry import PT_PER_MM, Box, Point
from printables.art.motifs import FINE_MM
from printables.art.palette import RADIUS_MM, Colour
from printables.art.shapes import Group, line, polygon, rect
from printables.message import Message
from printables.sheets.pen import Pen

_LARGEST_PT = 22.0


def signpost(pen: Pen, words: Message, board: Box, fill: Colour) -> Group:
    post = Box(board.centre[0] - board.height / 9, board.y, board.height / 4.5, board.height * 1.35)
    return Group((rect(post, "brown", 0.6, width=FINE_MM), rect(board, fill, 2), _said(pen, words, board)))


def speech_bubble(pen: Pen, words: Message, box: Box, speaker: Point) -> Group:
    x, y = box.centre
    towards = complex(speaker[0] - x, speaker[1] - y)
    side = towards / abs(towards) * 1j * min(box.height, box.width) * 0.4
    tail = polygon([(x + side.real, y + side.imag), speaker, (x - side.real, y - side.imag)], "white")
    body = rect(box, "white", RADIUS_MM)
    # Outlines of twice the weight, half covered by the fills, leave no line where the two join.
    outlines = (shape._replace(width=2 * FINE_MM) for shape in (tail, body))
    fills = (shape._replace(stroke=None) for shape in (tail, body))
    return Group((*outlines, *fills, _said(pen, words, box)))


def _said(pen: Pen, words: Message, box: Box) -> Group:
    return pen.write(
        words,
        box.inset(max(1.5, box.width * 0.04), max(0.6, box.height * 0.08)),
        min(_LARGEST_PT, box.height * 0.55 * PT_PER_MM),
        "bold",
    )


def crossed_off(box: Box) -> Group:
    corners = box.centred(box.height, box.height)
    strokes = (
        ((corners.x, corners.y), (corners.right, corners.bottom)),
        ((corners.right, corners.y), (corners.x, corners.bottom)),
    )
    return Group(tuple(line(*ends, stroke="blue-dark", width=0.9) for ends in strokes))
