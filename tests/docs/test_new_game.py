"""The manual's example of a 22nd game, added to a copy of the package, turns up everywhere."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

ROOT = Path(__file__).parents[2]
GALLERY = """
from printables.web.app import create_app
print(create_app().test_client().get("/", follow_redirects=True).text.count("Even Steven"))
"""


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scratch")
    for part in ("printables", "fonts", "templates"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copytree(ROOT / "docs/examples/new-game", folder / "printables", dirs_exist_ok=True)
    return folder


def python(scratch, *arguments, typed=""):
    environment = {**os.environ, "LC_ALL": "C", "LANGUAGE": "en", "PYTHONUTF8": "1"}
    run = subprocess.run(
        [sys.executable, *arguments],
        cwd=scratch,
        env=environment,
        input=typed,
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stderr
    return run.stdout


def printables(scratch, line, typed=""):
    return python(scratch, "-m", "printables", *line.split(), typed=typed)


@pytest.mark.parametrize(
    "line", ["make 22 --dice none", "pack even-steven --pupils 5", "trip 22 --kids Mia:6,Theo:8 --hours 0.5"]
)
def test_it_is_printed(scratch, line):
    printables(scratch, f"{line} --lang de -o new.pdf")
    assert any("Alles gerade" in page.extract_text() for page in PdfReader(scratch / "new.pdf").pages[:4])


def test_it_goes_into_a_booklet(scratch, pango):
    printables(scratch, "booklet even-steven --lang fr -o books")
    (book,) = (scratch / "books").iterdir()
    assert any("Tout est pair" in page.extract_text() for page in PdfReader(book).pages)


def test_it_is_listed_with_its_odds(scratch):
    assert "even-steven" in printables(scratch, "games")
    assert "Even Steven" in printables(scratch, "odds 22")
    assert int(python(scratch, "-c", GALLERY))


def test_it_is_scored_live_and_checked(scratch):
    printables(scratch, "score 22 --players Ana,Ben --rules target=12 -o live.csv", typed="4 3 2\n6 6 1\n")
    assert '"winners": ["Ben"]' in printables(scratch, "check live.csv --json")
