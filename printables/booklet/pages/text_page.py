"""A page under a title, which the pages before and after the games are built on."""

from collections.abc import Sequence

from printables.art.forms import tinted
from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.shapes import Shape
from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage, Element, Paragraph, fit, height_mm
from printables.booklet.pages.furniture import body_box, furniture
from printables.message import Message
from printables.sheets.manifest import Item

_BODY_FLOOR_PT = 8.0


class TextPage:
    """Gathers a page's backdrop and elements. `room` is what is left under the title."""

    def __init__(self, edition: Edition, number: int, kind: str, title: Message) -> None:
        self.edition = edition
        self._kind = kind
        unit, name = edition.unit, edition.pen.words(title)
        top, self.room = body_box(edition.size).inset(3 * unit, 2 * unit).cut_top(15 * unit, gap=3 * unit)
        self.backdrop: list[Shape] = furniture(edition, number, "cover", name)
        self.elements: list[Element] = [
            fit(edition.pen, [Paragraph("title", name)], top, 26 * unit, 12, centred_down=True)
        ]

    def panels(self, box: Box, panels: Sequence[tuple[str, str, Sequence[Paragraph]]]) -> None:
        """Each is an icon's name, a hue and text. They share the box by their needs, in one size of type."""
        pen, unit = self.edition.pen, self.edition.unit
        pad, gap, icon_mm = 3.5 * unit, 3.5 * unit, 14 * unit
        width = box.width - icon_mm - 3 * pad
        free = box.height - gap * (len(panels) - 1) - 2 * pad * len(panels)
        size_pt = min(12.5 * unit, 17)
        while sum(needs := [height_mm(pen, text, width, size_pt) for *_, text in panels]) > free:
            if size_pt <= _BODY_FLOOR_PT:
                needs = [free / len(panels)] * len(panels)
                break
            size_pt -= 0.25
        spare = (free - sum(needs)) / len(panels)
        for (name, hue, text), need in zip(panels, needs, strict=True):
            panel, box = box.cut_top(need + spare + 2 * pad, gap)
            corner, inside = panel.inset(pad, pad - 0.1).cut_left(icon_mm, gap=pad)
            self.backdrop += [*tinted(panel, f"{hue}-pale"), icon(name, corner)]
            self.elements.append(fit(pen, text, inside, size_pt, _BODY_FLOOR_PT, centred_down=True))

    def heading(self, text: Message, box: Box) -> None:
        paragraph = Paragraph("heading", self.edition.pen.words(text))
        self.elements.append(
            fit(self.edition.pen, [paragraph], box, 12 * self.edition.unit, 6, centred_down=True)
        )

    def done(self) -> BookPage:
        return BookPage(tuple(self.backdrop), tuple(self.elements), (Item(self._kind),))
