"""Remakes the README's picture and the sample PDFs: python scripts/make_samples.py"""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

import printables

DOCS = Path(__file__).resolve().parent.parent / "docs"
SAMPLES = DOCS / "samples"
SEED = 21
PAGE_WIDTH_PX, GAP_PX, COLUMNS = 300, 22, 5
BACKDROP = "#FFF6DC"


def write_samples() -> None:
    class_list = DOCS / "examples" / "class.csv"
    printables.make(
        ["butterfly", "bingo-20", "cross-the-river"],
        output=SAMPLES / "three-games.pdf",
        lang="en",
        paper="a4",
        seed=SEED,
    )
    printables.make(
        "climb-the-tree", output=SAMPLES / "four-languages.pdf", lang="en,es,fr,de", paper="a4", seed=SEED
    )
    printables.pack(
        "bingo-20",
        output=SAMPLES / "class-pack.pdf",
        roster=class_list,
        per_page=4,
        ink="bw",
        lang="en",
        paper="a4",
        seed=SEED,
    )
    printables.trip(
        output=SAMPLES / "trip.pdf", kids="Mia:5,Theo:8", hours=1, lang="en", paper="a4", seed=SEED
    )


def page(game: str, number: int, lang: str = "en", ink: str = "colour") -> Image.Image:
    return _render(
        printables.draft_games(game, lang=lang, ink=ink, paper="a4", seed=SEED).document.pdf, number
    )


def write_picture() -> None:
    pages = [
        page("butterfly", 0),
        page("bingo-20", 1),
        page("cross-the-river", 1, "fr"),
        page("freeze", 0, "es"),
        page("how-tall-am-i", 1),
        _render((SAMPLES / "trip.pdf").read_bytes(), 0),
        page("round-the-clock", 1, "de"),
        page("bingo-60", 0, "de"),
        page("climb-the-tree", 1, ink="bw"),
        page("race-to-100", 1),
    ]
    across, down = (side + GAP_PX for side in pages[0].size)
    picture = Image.new("RGB", (COLUMNS * across + GAP_PX, len(pages) // COLUMNS * down + GAP_PX), BACKDROP)
    corners = [
        (GAP_PX + index % COLUMNS * across, GAP_PX + index // COLUMNS * down) for index in range(len(pages))
    ]
    for (x, y), sheet in zip(corners, pages, strict=True):
        picture.paste("#C9B98A", (x + 2, y + 3, x + sheet.width + 2, y + sheet.height + 3))
    picture = picture.filter(ImageFilter.GaussianBlur(4))
    for corner, sheet in zip(corners, pages, strict=True):
        picture.paste(sheet, corner)
    picture.quantize(256, dither=Image.Dither.NONE).save(SAMPLES / "pages.png", optimize=True)


def _render(pdf: bytes, number: int) -> Image.Image:
    source = pypdfium2.PdfDocument(pdf)[number]
    large: Image.Image = source.render(scale=3 * PAGE_WIDTH_PX / source.get_width()).to_pil()
    return large.reduce(3).crop((0, 0, PAGE_WIDTH_PX, large.height // 3))


if __name__ == "__main__":
    write_samples()
    write_picture()
