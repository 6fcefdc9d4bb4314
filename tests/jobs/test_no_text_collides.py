"""On the finished pages of every job, no text runs into other text or off the page."""

import io
from itertools import combinations
from pathlib import Path

import pypdfium2
import pytest

import printables
from printables.art.fonts import Fonts
from printables.art.palette import Ink
from printables.art.pdf.painter import PdfPainter
from printables.art.shapes import Text
from printables.files.table import Upload

CLASS_LIST = Path(__file__).parents[2] / "docs/examples/class.csv"
SLIPS = "game,player,roll,score\n20,Maximiliane-Charlotte,4 6,11\n,Nguyễn,7,0\n10,Ben,1 2 3 4 5 6,35\n"
# Lines that are set close let a descender pass an ascender.
SLACK_PT = 1.5


def _report(lang, paper, seed):
    return printables.draft_report(printables.check(Upload("a.csv", SLIPS.encode()), lang=lang), paper=paper)


JOBS = {
    "printed throws": lambda **options: printables.draft_games("all", dice="none", **options),
    "spinners and nets": lambda **options: printables.draft_games([3, 6], dice="d6", nets=True, **options),
    "pack": lambda **options: printables.draft_pack(
        [1, 11, 12, 14, 21], roster=CLASS_LIST, per_page=4, **options
    ),
    "trip": lambda **options: printables.draft_trip(kids="Maximiliane:7,Theo:10", hours=3, **options),
    "folded trip": lambda **options: printables.draft_trip(kids="A:4,B:6,C:8", hours=1, fold=True, **options),
    "report": _report,
}


def collisions(pdf):
    found = []
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        text, (width, height) = page.get_textpage(), page.get_size()
        runs = [text.get_rect(index) for index in range(text.count_rects())]
        strays = [run for run in runs if min(run) < 0 or run[2] > width or run[3] > height]
        strays += [one for one, other in combinations(runs, 2) if _overlap(one, other)]
        found += [(number, text.get_text_bounded(*run)) for run in strays]
    return found


def _overlap(one, other):
    across = min(one[2], other[2]) - max(one[0], other[0])
    return across > SLACK_PT and min(one[3], other[3]) - max(one[1], other[1]) > SLACK_PT


def test_the_check_sees_a_collision():
    file = io.BytesIO()
    painter = PdfPainter(file, Fonts(), Ink())
    painter.add_page(100, 100, [Text("Butterfly", 10, 20, 12), Text("Dots", 14, 21, 12, "bold")])
    painter.save()
    assert collisions(file.getvalue())


@pytest.mark.parametrize(("lang", "paper"), [("de", "letter"), ("fr", "a4")])
@pytest.mark.parametrize("job", JOBS)
def test_no_text_collides(job, lang, paper):
    assert collisions(JOBS[job](lang=lang, paper=paper, seed=1).document.pdf) == []


def test_no_text_collides_in_a_booklet(pango):
    (book,) = printables.draft_booklets(lang="de", size="half-letter", seed=1)
    assert collisions(book.document.pdf) == []
