"""Times `pack`, beside Typst setting as many pages of fixed art, a name and a ready-made grid."""

import json
import tempfile
from pathlib import Path

from measuring import run_command, side_by_side

from printables import draft_pack
from printables.assets import FONTS
from printables.sheets.manifest import Item

CLASS, SCHOOL = 28, 3000
OPTIONS = ("--lang", "en", "--paper", "a4", "--seed", "1")

# The art is a ready-made PDF, which Typst stores once, as we do. It neither draws nor deals.
TYPST_PAGES = """
#set page(paper: "a4", margin: 0mm, background: image("art.pdf", width: 100%))
#set text(font: "Andika", weight: "bold", size: 15pt)
#for pupil in json("pupils.json") {
  pagebreak(weak: true)
  place(dx: 115mm, dy: 16mm, pupil.name)
  set text(size: 72pt)
  let squares = pupil.grid.map(str)
  place(dx: 48mm, dy: 66mm, grid(columns: (38mm,) * 3, rows: 38mm, align: center + horizon, ..squares))
}
"""
TYPST_RUN = """
import sys, typst
typst.compile(sys.argv[1], output=sys.argv[2], font_paths=[sys.argv[3]], ignore_system_fonts=True)
"""


def write_roster(folder: Path, pupils: int) -> str:
    path = folder / f"roster-{pupils}.txt"
    path.write_text("".join(f"Pupil{number}\n" for number in range(pupils)), encoding="utf-8")
    return str(path)


def write_typst_source(folder: Path, sheets: list[Item], pages: int) -> str:
    art = draft_pack(
        "bingo-20", pupils=2, blank=True, only="sheets", no_guide=True, first_pages=1, paper="a4"
    )
    (folder / "art.pdf").write_bytes(art.document.pdf)
    pupils = [{"name": f"Pupil{page}", "grid": sheets[page % len(sheets)].grid} for page in range(pages)]
    (folder / "pupils.json").write_text(json.dumps(pupils), encoding="utf-8")
    (folder / "pages.typ").write_text(TYPST_PAGES, encoding="utf-8")
    return str(folder / "pages.typ")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        output = str(folder / "out.pdf")
        pack = ("pack", *OPTIONS, "-o", output)
        print(f"{CLASS} pupils, three games: {run_command(*pack, '--roster', write_roster(folder, CLASS))}")

        document = draft_pack("bingo-20", pupils=SCHOOL, lang="en", paper="a4", seed=1).document
        source = write_typst_source(folder, [item for item in document.items if item.grid], document.pages)
        bingo = ("-m", "printables", *pack, "bingo-20")
        typst, school, named, tenfold = side_by_side(
            ("-c", TYPST_RUN, source, output, str(FONTS)),
            (*bingo, "--pupils", str(SCHOOL)),
            (*bingo, "--roster", write_roster(folder, SCHOOL)),
            (*bingo, "--pupils", str(10 * SCHOOL)),
            times=7,
        )
        print(f"Typst, {document.pages} pages: {typst}")
        for label, run in (("pupils", school), ("named pupils", named)):
            print(f"{SCHOOL} {label}: {run}, {typst.seconds / run.seconds:.2f} times Typst's speed")
        print(f"{10 * SCHOOL} pupils: {tenfold}, {tenfold.seconds / school.seconds:.1f} times as long")


if __name__ == "__main__":
    main()
