"""The pieces and the ruler are measured on the PDF itself, as a child's ruler would find them."""

import io
import math
from collections import Counter
from functools import cache
from itertools import pairwise

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader

from printables.art.fonts import Fonts
from printables.art.geometry import PT_PER_MM, Box
from printables.art.palette import Ink
from printables.art.pdf import PdfPainter
from printables.art.shapes import place
from printables.games.how_tall_am_i import GAME, HEIGHTS_CM, KINDS
from printables.i18n import Words
from printables.sheets.paper.how_tall_am_i import PAPER
from printables.sheets.paper.how_tall_am_i.characters import CHARACTERS
from printables.sheets.paper.how_tall_am_i.characters.anatomy import JOINT_MM, PIECE_WIDTH_MM
from printables.sheets.parts import WRITING_BOX_MM, Setting
from printables.sheets.pen import Pen

A4, LETTER, SMALL = Box(10, 10, 190, 252), Box(10, 10, 196, 234), Box(10, 10, 115, 160)
BOXES = pytest.mark.parametrize("box", [A4, LETTER, SMALL], ids=["a4", "letter", "small"])
FONTS = Fonts()
PAGE_MM = 300
PIXELS_PER_MM = 10
MARGIN_MM = 2


def parts(box, language="en", players=2, **choices):
    return PAPER.parts(GAME, Setting(Pen(Words(language), FONTS), players, 20, **choices), box)


def pdf(pages, width=PAGE_MM, height=PAGE_MM):
    file = io.BytesIO()
    painter = PdfPainter(file, FONTS, Ink("bw"))
    for shapes in pages:
        painter.add_page(width, height, shapes)
    painter.save()
    return file.getvalue()


def read_back(page):
    """The straight-sided outlines that are stroked and the pieces of text, in mm from the lower left."""
    outlines, texts, points = [], [], []

    def on_page(x, y, m):
        return (m[0] * x + m[2] * y + m[4]) / PT_PER_MM, (m[1] * x + m[3] * y + m[5]) / PT_PER_MM

    def visit(operator, operands, matrix, text_matrix):
        if operator in (b"m", b"l"):
            points.append(on_page(*map(float, operands), matrix))
        elif operator == b"S":
            outlines.append(tuple(points))
        if operator not in (b"m", b"l", b"h"):
            points.clear()

    def visit_text(text, matrix, text_matrix, font, size_pt):
        if text.strip():
            x, baseline = on_page(*text_matrix[4:], matrix)
            texts.append((text.strip(), x, baseline + size_pt / PT_PER_MM * 0.355, size_pt))

    page.extract_text(visitor_operand_before=visit, visitor_text=visit_text)
    return outlines, texts


@cache
def printed(box, kind, pencil_only=False):
    pages = [part.draw(box).shapes for part in parts(box, pencil_only=pencil_only) if part.kind == kind]
    return [read_back(page) for page in PdfReader(io.BytesIO(pdf(pages))).pages]


def rectangles(outlines, width):
    """As left, bottom and top."""
    corners = (np.array(outline) for outline in outlines if len(outline) == 4)
    level = (c for c in corners if abs(np.ptp(c[:, 0]) - width) < 0.01 and abs(c[0, 0] - c[3, 0]) < 0.01)
    return [(c[:, 0].min(), c[:, 1].min(), c[:, 1].max()) for c in level]


def marks(outlines, edge, bottom, top):
    """The level of each line that starts at this edge."""
    lines = (line for line in outlines if len(line) == 2 and abs(line[0][1] - line[1][1]) < 0.001)
    return sorted(y for (x, y), _ in lines if abs(x - edge) < 0.01 and bottom - 0.01 < y < top + 0.01)


@cache
def inked(drawing):
    """Where a piece's art is black, with a margin all round."""
    width, height = PIECE_WIDTH_MM + 2 * MARGIN_MM, drawing.height_cm * 10 + 2 * MARGIN_MM
    document = pypdfium2.PdfDocument(pdf([[place(drawing.shapes, width / 2, MARGIN_MM)]], width, height))
    return np.array(document[0].render(PIXELS_PER_MM / PT_PER_MM).to_pil().convert("L")) < 128


def extent_mm(pixels):
    found = np.flatnonzero(pixels) / PIXELS_PER_MM - MARGIN_MM
    return found[0], found[-1]


def test_there_are_thirty_different_pieces_and_each_kind_comes_once_in_each_height():
    for kind in KINDS:
        assert sorted(character[kind].height_cm for character in CHARACTERS) == list(HEIGHTS_CM)
    assert len({drawing.shapes for character in CHARACTERS for drawing in character.values()}) == 30


def test_no_character_has_all_the_tall_pieces():
    heights = [sum(drawing.height_cm for drawing in character.values()) for character in CHARACTERS]
    assert max(heights) - min(heights) <= 5


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("character", range(len(CHARACTERS)))
def test_the_art_fills_its_height_and_its_joints_have_one_width_in_the_middle(character, kind):
    drawing = CHARACTERS[character][kind]
    ink, height = inked(drawing), drawing.height_cm * 10
    assert extent_mm(ink.any(axis=1)) == pytest.approx((0, height), abs=0.6)
    left, right = extent_mm(ink.any(axis=0))
    assert left > -0.1 and right < PIECE_WIDTH_MM + 0.1
    joint = ((PIECE_WIDTH_MM - JOINT_MM) / 2, (PIECE_WIDTH_MM + JOINT_MM) / 2)
    for level in [-0.2] * (kind != KINDS[-1]) + [height + 0.15] * (kind != KINDS[0]):
        row = ink[round((MARGIN_MM + level) * PIXELS_PER_MM)]
        assert extent_mm(row) == pytest.approx(joint, abs=1)


@BOXES
@pytest.mark.parametrize("pencil_only", [False, True])
def test_printed_pieces_have_their_true_heights_and_lie_apart_within_the_box(box, pencil_only):
    heights = Counter()
    for outlines, _ in printed(box, "sheet" if pencil_only else "cutouts", pencil_only)[pencil_only:]:
        pieces = sorted(rectangles(outlines, PIECE_WIDTH_MM))
        heights.update(round(top - bottom, 2) for _, bottom, top in pieces)
        for left, bottom, top in pieces:
            assert box.x - 0.01 < left < box.right - PIECE_WIDTH_MM + 0.01
            assert box.y < PAGE_MM - top < PAGE_MM - bottom < box.bottom + 0.01
        for (left, _, top), (next_left, bottom, _) in pairwise(pieces):
            assert next_left - left > PIECE_WIDTH_MM - 0.01 or bottom > top - 0.01
    assert heights == {cm * 10: len(KINDS) for cm in (HEIGHTS_CM[:3] if pencil_only else HEIGHTS_CM)}


@BOXES
def test_cut_outs_show_no_numbers_and_take_the_fewest_pages(box):
    pages = printed(box, "cutouts")
    assert not any(letter.isdigit() for _, texts in pages for text, *_ in texts for letter in text)
    columns = math.ceil(len(KINDS) * sum(HEIGHTS_CM) * 10 / box.height)
    assert len(pages) == math.ceil(columns / (box.width // PIECE_WIDTH_MM))


@BOXES
def test_the_glued_ruler_runs_from_zero_at_its_end_to_forty_with_numerals_on_their_marks(box):
    glued, millimetres, numerals = 0, set(), {}
    for outlines, texts in printed(box, "ruler"):
        for left, bottom, top in sorted(rectangles(outlines, 30)):
            assert box.y < PAGE_MM - top < PAGE_MM - bottom < box.bottom
            millimetres |= {round(glued + y - bottom, 2) for y in marks(outlines, left, bottom, top)}
            for text, x, y, _ in texts:
                if text.isdigit() and left - 5 < x < left + 28:
                    numerals[int(text), 25.4 if x > left + 15 else 10] = glued + y - bottom
            glued += top - bottom
    assert millimetres == set(range(401))
    expected = {(n, unit): n * unit for unit, ns in ((10, range(41)), (25.4, range(1, 16))) for n in ns}
    assert numerals == pytest.approx(expected, abs=0.05)


@BOXES
def test_without_scissors_each_piece_has_its_own_ruler_and_nothing_is_to_be_made(box):
    assert {part.kind for part in parts(box, pencil_only=True)} == {"sheet"}
    _, *pages_of_pieces = printed(box, "sheet", True)
    assert pages_of_pieces
    for outlines, _ in pages_of_pieces:
        for left, bottom, top in rectangles(outlines, PIECE_WIDTH_MM):
            levels = [y - bottom for y in marks(outlines, left + PIECE_WIDTH_MM, bottom, top)]
            assert levels == pytest.approx(list(range(round(top - bottom) + 1)), abs=0.01)


@BOXES
@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_every_part_fits_its_page_and_can_be_drawn_at_its_smallest(box, language):
    for choices in ({}, {"pencil_only": True, "head_starts": (3, 0, 0, 0, 0, 0)}):
        for index, part in enumerate(parts(box, language, 6, **choices)):
            width, height = part.smallest_mm
            assert width <= box.width and height <= box.height
            assert part.draw(Box(0, 0, width, height)).shapes and part.draw(box).shapes
            assert part.true_scale == (index > 0 if choices else part.kind in ("cutouts", "ruler"))


@pytest.mark.parametrize("players", GAME.players)
def test_the_record_has_a_column_to_write_in_for_every_player(players):
    record = parts(SMALL, players=players)[-1]
    names = record.draw(Box(0, 0, *record.smallest_mm)).name_boxes
    assert len(names) >= players
    assert min(min(name.inset(-0.8)[2:]) for name in names) > WRITING_BOX_MM - 0.001


@pytest.mark.parametrize(("box", "page"), [(A4, (210, 297)), (LETTER, (216, 279))], ids=["a4", "letter"])
def test_the_colouring_pages_are_light_enough_for_a_copier(box, page):
    for sheet in pypdfium2.PdfDocument(pdf([part.draw(box).shapes for part in parts(box)], *page)):
        assert 1 - np.array(sheet.render(3).to_pil().convert("L")).mean() / 255 < 0.115
