"""Pages that can be lost: the backs of cut-outs, and squared paper to round the book off."""

from functools import cache

from printables.art.dice import die
from printables.art.forms import tinted
from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Group, circle, line, place
from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage, Paragraph, fit
from printables.booklet.pages.furniture import body_box, furniture
from printables.booklet.pages.text_page import TextPage
from printables.message import Message
from printables.sheets.manifest import Item

_SQUARE_MM = 7
_DOT_SPACING_MM = 12


def back_of_leaf(edition: Edition, number: int) -> BookPage:
    """A pattern that looks right on any piece that is cut from it."""
    pen, body = edition.pen, body_box(edition.size)
    note = body.centred(72, 24)
    corner, text = note.inset(4, 2).cut_left(12, gap=4)
    backdrop = (
        *furniture(edition, number, "cover", edition.title),
        _dots(body),
        *tinted(note, "cover-pale"),
        place([die(6, 5, Box(-5.5, -5.5, 11, 11))], *corner.centre, turn=-12),
    )
    words = Paragraph("label", pen.words("booklet.back-of-leaf"))
    return BookPage(backdrop, (fit(pen, [words], text, 10, 6, centred_down=True),), (Item("blank"),))


@cache
def _dots(box: Box) -> Group:
    cells = box.grid(round(box.width / _DOT_SPACING_MM), round(box.height / _DOT_SPACING_MM))
    dots = tuple(
        circle(*cell.centre, 1.3, ("cover-light", "accent-light")[index % 2], stroke=None, only="colour")
        for index, cell in enumerate(cells)
    )
    return Group(dots, repeats=True)


def squared_paper(edition: Edition, number: int) -> BookPage:
    page = TextPage(edition, number, "notes", Message("booklet.working"))
    across, down = int(page.room.width // _SQUARE_MM), int(page.room.height // _SQUARE_MM)
    grid = page.room.centred(across * _SQUARE_MM, down * _SQUARE_MM)
    xs = (grid.x + step * _SQUARE_MM for step in range(across + 1))
    ys = (grid.y + step * _SQUARE_MM for step in range(down + 1))
    ends = [*(((x, grid.y), (x, grid.bottom)) for x in xs), *(((grid.x, y), (grid.right, y)) for y in ys)]
    page.backdrop += (line(*pair, stroke="cover-light", width=HAIRLINE_MM) for pair in ends)
    return page.done()
