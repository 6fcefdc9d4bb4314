"""The teacher's guide that opens a class pack."""

from collections.abc import Iterator
from math import ceil

from printables.message import Message
from printables.sheets.guide.answers import answers
from printables.sheets.guide.contents import Contents, GameEntry, GroupEntry, Member, Seating
from printables.sheets.guide.flow import Block, paginate, section
from printables.sheets.guide.games import game_panel
from printables.sheets.guide.groups import groups
from printables.sheets.guide.preparing import bullets, preparing, title_band
from printables.sheets.manifest import Item
from printables.sheets.pages import Bookmark, Page, PageSize
from printables.sheets.pen import Pen

__all__ = ["Contents", "GameEntry", "GroupEntry", "Guide", "Member", "Seating"]


class Guide:
    """It knows its length before a page is drawn. For both sides of the paper, that is even."""

    def __init__(self, contents: Contents, pen: Pen, size: PageSize) -> None:
        self._contents, self._pen, self._size = contents, pen, size
        self._closing = list(self._closing_blocks())
        # Page numbers have places of a fixed size, so they cannot change the length.
        self.length = 0
        written = len(paginate(self._blocks(), size.body))
        self.length = written + (written % 2 if contents.duplex else 0)

    def pages(self) -> Iterator[Page]:
        title = self._pen.words("guide.title")
        pages = paginate(self._blocks(), self._size.body)
        for page in pages:
            shapes = tuple(shape for block, box in page for shape in block.draw(box))
            bookmarks = (Bookmark(title),) if page is pages[0] else ()
            yield Page(self._size, shapes, (Item("guide"),), title, bookmarks)
        if len(pages) < self.length:
            yield Page(self._size)

    def _blocks(self) -> Iterator[Block]:
        contents, pen, width = self._contents, self._pen, self._size.body.width
        yield title_band(contents, ceil((self.length + contents.pages) / (1 + contents.duplex)), pen)
        yield from preparing(contents, pen, width)
        yield section(pen, Message("guide.the-games", count=len(contents.games)))
        yield from (game_panel(entry, self.length, pen, width) for entry in contents.games)
        yield from self._closing

    def _closing_blocks(self) -> Iterator[Block]:
        contents, pen, width = self._contents, self._pen, self._size.body.width
        yield from bullets((Message("guide.afterwards"), Message("guide.suggestions")), pen, width)
        for seating in contents.seatings:
            yield from groups(seating, seating is contents.seatings[0], pen, width)
        for entry in contents.games:
            yield from answers(entry.game, pen)
