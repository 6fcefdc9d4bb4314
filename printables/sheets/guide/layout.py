"""Puts the guide's sections in order, on as few pages as will hold them."""

from collections.abc import Iterator
from math import ceil
from operator import itemgetter

from printables.art.geometry import Box
from printables.art.shapes import place
from printables.message import Message
from printables.sheets.blocks import Block, paginated
from printables.sheets.guide.answers import answers
from printables.sheets.guide.contents import Contents
from printables.sheets.guide.games import game_panel
from printables.sheets.guide.groups import groups
from printables.sheets.guide.preparing import preparing, title_band
from printables.sheets.guide.style import bullets, section
from printables.sheets.manifest import Item
from printables.sheets.pages import Bookmark, Page, PageSize
from printables.sheets.pen import Pen

# A class's guide is set a little smaller where that saves a page, which would hold only a last table.
_SCALES = (1.0, 0.95, 0.9)
_MOST_PAGES_TIGHTENED = 4
_GAP_MM = 2.0


class Guide:
    """It knows its length before a page is drawn. For both sides of the paper, that is even."""

    def __init__(self, contents: Contents, pen: Pen, size: PageSize) -> None:
        self._contents, self._pen, self._size = contents, pen, size
        # Page numbers have places of a fixed size, so they cannot change the length.
        self.length = 0
        self._scale, written = 1.0, len(self._laid_out(1.0))
        if 1 < written <= _MOST_PAGES_TIGHTENED:
            lengths = {scale: len(self._laid_out(scale)) for scale in _SCALES}
            self._scale, written = min(lengths.items(), key=itemgetter(1))
        self.length = written + (written % 2 if contents.duplex else 0)

    def pages(self) -> Iterator[Page]:
        title, body = self._pen.words("guide.title"), self._size.body
        pages = self._laid_out(self._scale)
        for page in pages:
            placed = place(page.draw(self._room(self._scale)), body.x, body.y, self._scale)
            bookmarks = (Bookmark(title),) if page is pages[0] else ()
            yield Page(self._size, (placed,), (Item("guide"),), title, bookmarks)
        if len(pages) < self.length:
            yield Page(self._size)

    def _laid_out(self, scale: float) -> list[Block]:
        room = self._room(scale)
        return list(paginated(self._blocks(room.width), room.height, _GAP_MM))

    def _room(self, scale: float) -> Box:
        return Box(0, 0, self._size.body.width / scale, self._size.body.height / scale)

    def _blocks(self, width: float) -> Iterator[Block]:
        contents, pen = self._contents, self._pen
        yield title_band(contents, ceil((self.length + contents.pages) / (1 + contents.duplex)), pen)
        yield from preparing(contents, pen, width)
        yield section(pen, Message("guide.the-games", count=len(contents.games)))
        yield from (game_panel(entry, self.length, pen, width) for entry in contents.games)
        yield from bullets((Message("guide.afterwards"), Message("guide.suggestions")), pen, width)
        for seating in contents.seatings:
            yield from groups(seating, seating is contents.seatings[0], pen, width)
        for entry in contents.games:
            yield from answers(entry.game, pen)
