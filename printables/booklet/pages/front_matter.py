"""The pages between the cover and the first game, but for the contents."""

from collections import Counter
from collections.abc import Sequence

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.motifs import confetti
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, line, place, rect
from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage, Paragraph, fit
from printables.booklet.pages.cover import publisher_mark
from printables.booklet.pages.furniture import body_box, furniture
from printables.booklet.pages.text_page import TextPage
from printables.message import Message
from printables.sheets.card import Card
from printables.sheets.heading import FAMILY_HUES
from printables.sheets.kit.animals import mouse
from printables.sheets.manifest import Item

_TYPEFACES = ("Andika (SIL International)", "Baloo 2 (Ek Type)", "Noto Sans (Google)")
_DIE_HUES = ("red", "yellow", "teal", "purple", "orange", "blue")


def imprint(edition: Edition, number: int) -> BookPage:
    pen, unit = edition.pen, edition.unit
    upper, lower = body_box(edition.size).inset(3 * unit).cut_top(82 * unit, gap=2 * unit)
    plate = Box(upper.x, upper.y + 34 * unit, upper.width, 36 * unit).inset(12 * unit, 0)
    label, name = plate.inset(7 * unit, 4 * unit).cut_top(10 * unit)
    backdrop: list[Shape] = [
        *furniture(edition, number, "cover", edition.title),
        confetti(upper.inset(2), 34, seed=2),
        rect(plate, "accent-pale", 6 * unit),
        place([mouse()], plate.centre[0], plate.y + unit, 0.9 * unit),
        line((name.x, name.bottom - 2), (name.right, name.bottom - 2), width=HAIRLINE_MM),
    ]
    isbn = edition.text("isbn")
    small_print = [
        *edition.text("imprint").split("\n\n"),
        pen.words("booklet.isbn", isbn=isbn) if isbn else "",
        pen.words("booklet.made-with", seed=str(edition.seed)),
        pen.words("booklet.fonts", fonts=_TYPEFACES),
    ]
    text = [Paragraph("strong", edition.title), *(Paragraph("body", part) for part in small_print if part)]
    block = fit(pen, text, lower.cut_top(14 * unit)[1], 8.5 * unit**0.5, 6)
    at_foot, above = lower.cut_bottom(block.height_mm + 0.1, gap=3 * unit)
    elements = (
        fit(
            pen,
            [Paragraph("display", pen.words("booklet.owner"))],
            label,
            17 * unit,
            8,
            "center",
            centred_down=True,
        ),
        *publisher_mark(edition, above.cut_bottom(10 * unit)[0]),
        fit(pen, text, at_foot, block.size_pt, 6),
    )
    return BookPage(tuple(backdrop), elements, (Item("imprint"),))


def how_to_use(edition: Edition, number: int, cut_outs_page: int | None) -> BookPage:
    page = TextPage(edition, number, "guide", Message("booklet.how-to"))
    topics = []
    if edition.has_rules:
        topics.append(("star", "yellow", Message("booklet.choose"), Message("booklet.choose-text")))
    if edition.is_whole:
        topics.append(("eye", "blue", Message("booklet.read"), Message("booklet.read-text")))
    if edition.has_paper:
        topics.append(("pencil", "green", Message("booklet.again"), Message("booklet.again-text")))
    if cut_outs_page:
        topics.append(
            ("scissors", "pink", Message("booklet.cut"), Message("booklet.cut-text", page=cut_outs_page))
        )
    page.panels(page.room, [(name, hue, _headed(edition, *text)) for name, hue, *text in topics])
    return page.done()


def for_grown_ups(edition: Edition, number: int, cards: Sequence[Card]) -> BookPage:
    page, unit = TextPage(edition, number, "guide", Message("booklet.grown-ups")), edition.unit
    advice, rest = page.room.cut_top(56 * unit, gap=4 * unit)
    page.panels(
        advice, [("bulb", "accent", _headed(edition, Message("booklet.help"), Message("booklet.help-text")))]
    )
    most: Counter[int] = Counter()
    for card in cards:
        most |= Counter(card.game.dice if card.facts.has_dice else ())
    if most:
        dice, rest = rest.cut_top(43 * unit, gap=3 * unit)
        _dice_to_fetch(page, dice, most)
    _families(page, rest.cut_top(min(rest.height, 62 * unit))[0])
    return page.done()


def _headed(edition: Edition, heading: Message, text: Message) -> Sequence[Paragraph]:
    return Paragraph("heading", edition.pen.words(heading)), Paragraph("close", edition.pen.words(text))


def _dice_to_fetch(page: TextPage, box: Box, most: Counter[int]) -> None:
    pen, unit = page.edition.pen, page.edition.unit
    top, row = box.cut_top(10 * unit, gap=unit)
    page.heading(Message("booklet.dice"), top)
    for (sides, count), hue, cell in zip(
        sorted(most.items()), _DIE_HUES, row.grid(max(len(most), 3), 1, 2), strict=False
    ):
        picture, label = cell.cut_top(18 * unit, gap=2 * unit)
        page.backdrop.append(die(sides, sides, picture, f"{hue}-light"))
        text = Paragraph("label", pen.words("booklet.dice-count", count=count, sides=sides))
        page.elements.append(fit(pen, [text], label, 10.5 * unit, 6, "center"))


def _families(page: TextPage, box: Box) -> None:
    pen, unit = page.edition.pen, page.edition.unit
    top, rows = box.cut_top(10 * unit)
    page.heading(Message("booklet.families"), top)
    families = [name for name in FAMILY_HUES if any(game.family == name for game in page.edition.games)]
    for family, row in zip(families, rows.grid(1, len(FAMILY_HUES), 1.2 * unit), strict=False):
        swatch, label = row.cut_left(14 * unit, gap=3 * unit)
        numbers = tuple(game.number for game in page.edition.games if game.family == family)
        if page.edition.ink.mode == "bw":
            label = row
        else:
            page.backdrop.append(rect(swatch.inset(0, 0.5), FAMILY_HUES[family], 2))
        text = pen.words(
            "booklet.family", family=Message(f"booklet.family-{family}"), games=tuple(sorted(numbers))
        )
        page.elements.append(fit(pen, [Paragraph("label", text)], label, 10.5 * unit, 6, centred_down=True))
