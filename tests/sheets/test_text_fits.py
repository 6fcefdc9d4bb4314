"""No text leaves its box or the margins, or runs into other text: every game, language and paper."""

import math
from dataclasses import replace
from itertools import combinations

import pytest

from printables.art.geometry import PT_PER_MM, Box
from printables.art.shapes import IDENTITY, Group, Text
from printables.errors import PrintablesError
from printables.games import all_games, find_game
from printables.i18n import LANGUAGES, Words
from printables.jobs.options import resolve
from printables.message import Message
from printables.sheets.card import Card, Note
from printables.sheets.layout import page_of
from printables.sheets.pages import MARGIN_MM, PAGE_SIZES, PER_PAGE, slots
from printables.sheets.parts import Setting
from printables.sheets.pen import Pen
from printables.sheets.sheet import Sheet, designs

PENS = dict(zip(LANGUAGES, resolve(lang=LANGUAGES).pens, strict=True))
FONTS = PENS["en"].fonts
SLACK_MM = 0.05
NAME = "Maximiliane-Charlotte Nguyễn"
every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def placed_text(shapes, matrix=IDENTITY):
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape, matrix
        elif isinstance(shape, Group):
            a, b, c, d, x, y = shape.matrix
            turned = (*moved((*matrix[:4], 0, 0), a, b), *moved((*matrix[:4], 0, 0), c, d))
            yield from placed_text(shape.shapes, (*turned, *moved(matrix, x, y)))


def moved(matrix, x, y):
    return matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]


def letters(text):
    """From the baseline to the height of a capital."""
    width, height = FONTS.width_mm(text.text, text.face, text.size_pt), 0.62 * text.size_pt / PT_PER_MM
    left = text.x - width * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
    return Box(left, text.y - height, width, height)


def on_page(box, matrix):
    corners = [moved(matrix, x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
    xs, ys = zip(*corners, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def holds(outer, inner):
    room = outer.inset(-SLACK_MM)
    return (
        room.x <= inner.x and room.y <= inner.y and inner.right <= room.right and inner.bottom <= room.bottom
    )


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > SLACK_MM and min(one.bottom, other.bottom) - max(one.y, other.y) > SLACK_MM


def faults(shapes, size):
    lines = list(placed_text(shapes))
    boxes = [(text.text, on_page(letters(text), matrix)) for text, matrix in lines]
    inside = Box(0, 0, *size).inset(MARGIN_MM)
    return [
        *(
            f"{text.text} leaves its box"
            for text, _ in lines
            if text.box and not holds(text.box, letters(text))
        ),
        *(f"{text} is in the margin" for text, box in boxes if not holds(inside, box)),
        *(f"{a} runs into {b}" for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)),
    ]


def size_of(sentence, page):
    first_word = sentence.split(" ")[0]
    lines = (text for text, _ in placed_text(page.shapes) if text.face == "text")
    return min(text.size_pt for text in lines if text.text.startswith(first_word) and text.text in sentence)


def test_the_check_sees_text_that_collides_or_strays():
    shapes = [
        Text("one", 20, 20, 12),
        Text("two", 22, 21, 12, box=Box(22, 10, 2, 20)),
        Text("out", 2, 50, 12),
    ]
    assert faults(shapes, (210, 297)) == ["two leaves its box", "out is in the margin", "one runs into two"]


@every_game
def test_cards_hold_their_text_at_a_readable_size(game):
    alone = [((language,), paper, 12) for language in LANGUAGES for paper in PAGE_SIZES]
    shared = [
        (("fr", "de"), "letter", 12),
        (("en", "es"), "a4", 12),
        (LANGUAGES, "a4", 9),
        (LANGUAGES, "letter", 9),
    ]
    for languages, paper, floor_pt in alone + shared:
        pens = tuple(PENS[language] for language in languages)
        page = Card(game, pens, 15).page(PAGE_SIZES[paper])
        assert faults(page.shapes, page.size) == [], (languages, paper)
        sizes = {size_of(pen.words(step), page) for pen in pens for step in game.steps()}
        assert len(sizes) == 1 and min(sizes) >= floor_pt, (languages, paper)


@every_game
def test_sheets_hold_their_text_at_every_share_of_a_page(game):
    players = game.players[-1]
    for pen in PENS.values():
        for size in (PAGE_SIZES["a4"], PAGE_SIZES["letter"]):
            for design in designs(game, Setting(pen, players, 15), size.body):
                sheet = Sheet(design, NAME, tuple(range(40, 100)), (NAME,) * players, label="Table 12")
                if design.part.owner == "table":
                    sheet = replace(sheet, name=None)
                assert design.fits(size.body)
                for count in (count for count in PER_PAGE if design.fits(slots(size, count)[0])):
                    found = faults(page_of([sheet], size, count).shapes, size)
                    assert found == [], (pen.words.language, size, count)


class Wordier(Words):
    """English, with each sentence of a game made longer by repeating its words."""

    def __init__(self, share):
        super().__init__("en")
        self.share = share

    def __call__(self, message, /, **values):
        text = super().__call__(message, **values)
        if not text.endswith((".", "!", "?")):
            return text
        return (f"{text} " * 40)[: math.ceil(len(text) * self.share)]


@every_game
def test_cards_hold_text_a_third_longer_than_english(game):
    pen = Pen(Wordier(4 / 3), FONTS)
    for paper, size in PAGE_SIZES.items():
        for count in (1, 2, 4) if paper in ("a4", "letter") else (1,):
            assert Card(game, (pen,) * count, 15).fits(size.body), (paper, count)


@every_game
def test_large_print_is_sixteen_point_or_more(game):
    page = Card(game, (PENS["de"],), 15, large_print=True).page(PAGE_SIZES["letter"])
    assert faults(page.shapes, page.size) == []
    assert size_of(PENS["de"].words(game.tip()), page) >= 16


def test_a_card_that_cannot_hold_its_text_is_refused_by_name():
    card = Card(find_game("freeze"), (Pen(Wordier(20), FONTS),), 15)
    with pytest.raises(PrintablesError, match="Freeze"):
        card.page(PAGE_SIZES["a4"])


def test_languages_that_cannot_share_a_card_get_several():
    cards = Card(find_game("six-hearts"), tuple(PENS.values()), 15).split_to_fit(PAGE_SIZES["a5"].body)
    assert len(cards) > 1
    assert ",".join(card.item().lang for card in cards) == "en,es,fr,de"


def test_a_note_is_printed_in_each_language():
    card = Card(find_game("dots"), (PENS["en"], PENS["de"]), 15, notes=(Note(Message("usage.stopped")),))
    printed = {text.text for text, _ in placed_text(card.page(PAGE_SIZES["a4"]).shapes)}
    assert {"Stopped.", "Abgebrochen."} <= printed
