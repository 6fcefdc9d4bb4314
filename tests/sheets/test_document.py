"""Sheets share pages and art, and pages become one PDF."""

import io

import pytest
from pypdf import PdfReader

from printables.errors import PrintablesError
from printables.games import find_game
from printables.jobs.options import resolve
from printables.sheets import document
from printables.sheets.layout import most_per_page, page_of
from printables.sheets.pages import MARGIN_MM, PAGE_SIZES, Bookmark, Page, slots
from printables.sheets.parts import Setting
from printables.sheets.sheet import Sheet, designs

PRINTING = resolve(lang="en", paper="a4")
A4 = PRINTING.size


def design_of(game):
    return designs(find_game(game), Setting(PRINTING.pen, 4, 15), A4.body)[0]


def rendered(pages):
    made = document.render(pages, pen=PRINTING.pen, ink=PRINTING.ink, seed=3, title="Test")
    return made, PdfReader(io.BytesIO(made.pdf))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_slots_keep_the_margins_and_stay_clear_of_the_cuts(paper):
    size = PAGE_SIZES[paper]
    for box in slots(size, 4):
        assert min(box.x, box.y, size.width - box.right, size.height - box.bottom) >= MARGIN_MM - 1e-9
        assert not box.x - 4 < size.width / 2 < box.right + 4
        assert not box.y - 4 < size.height / 2 < box.bottom + 4


def test_sheets_share_a_page_in_order_and_fewer_boards_fit_than_grids():
    grid, board = design_of("bingo-20"), design_of("round-the-clock")
    assert (most_per_page(grid, A4), most_per_page(board, A4)) == (4, 2)
    made, _ = rendered([page_of([Sheet(grid, name) for name in names], A4, 4) for names in ("ABCD", "E")])
    places = [(item.player, item.page) for item in made.items]
    assert places == [("A", 1), ("B", 1), ("C", 1), ("D", 1), ("E", 2)]


def test_a_further_sheet_costs_only_its_name_and_numbers():
    design = design_of("bingo-20")

    def size_of(count):
        sheets = (Sheet(design, f"Child {n}", tuple(range(1, 10))) for n in range(count))
        return len(rendered(page_of([sheet], A4, 1) for sheet in sheets)[0].pdf)

    assert size_of(101) - size_of(1) < 100 * 2000


@pytest.mark.parametrize("name", ["<b>Zoë</b> & (Łucja\\", "Anna Maria " * 18])
def test_a_name_is_printed_whole_and_as_text(name):
    _, reader = rendered([page_of([Sheet(design_of("bingo-20"), name)], A4, 1)])
    assert " ".join(name.split()) in " ".join(reader.pages[0].extract_text().split())


def test_a_name_that_cannot_fit_is_refused_and_never_clipped():
    with pytest.raises(PrintablesError, match=r"WWW.* does not fit"):
        rendered([page_of([Sheet(design_of("bingo-20"), "W" * 1000)], A4, 4)])


def test_bookmarks_nest_and_lead_to_their_pages():
    pages = [Page(A4, bookmarks=(Bookmark("Dots"),)), Page(A4), Page(A4, bookmarks=(Bookmark("Table 1", 1),))]
    _, reader = rendered(pages)
    game, (table,) = reader.outline
    assert [(mark.title, reader.get_destination_page_number(mark)) for mark in (game, table)] == [
        ("Dots", 0),
        ("Table 1", 2),
    ]


def test_a_stream_of_pages_is_stopped_at_the_limit(monkeypatch):
    monkeypatch.setattr(document, "MAX_PAGES", 2)
    assert rendered([Page(A4)] * 2)[0].pages == 2
    with pytest.raises(PrintablesError, match="limit of 2 pages"):
        rendered([Page(A4)] * 3)
