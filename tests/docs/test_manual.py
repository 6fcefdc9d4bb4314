"""The manual's commands run, its Python runs, and its links lead somewhere."""

import csv
import io
import re
import shlex
import shutil
from pathlib import Path

import openpyxl
import pytest
from babel.messages.pofile import read_po, write_po

import printables
from printables.cli import COMMANDS, main
from printables.cli.serve import command as serve
from printables.games import all_games

ROOT = Path(__file__).parents[2]
PAGES = {page.name: page for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(
    r"^(?:\$ )?(?:printf '(.*)' \| )?(?:printables|python scripts/run\.py) (.*)$", re.MULTILINE
)


def text_of(name):
    return PAGES[name].read_text(encoding="utf-8")


def blocks(name, *kinds):
    return [body for kind, body in BLOCK.findall(text_of(name)) if kind in kinds]


def commands(name):
    return [found for body in blocks(name, "sh", "console") for found in COMMAND.findall(body)]


def fill_in_what_was_written():
    """What a reader does between two commands: plays a turn, or translates."""
    for path in Path().glob("monday.xlsx"):
        book = openpyxl.load_workbook(path)
        book.active.cell(2, [cell.value for cell in book.active[1]].index("total") + 1, "0")
        book.save(path)
    for path in Path().glob("locales/*.po"):
        catalogue = read_po(io.BytesIO(path.read_bytes()))
        for entry in filter(lambda entry: entry.id, catalogue):
            plurals = catalogue.num_plurals - 1
            entry.string = (entry.id[0], *entry.id[1:] * plurals) if entry.pluralizable else entry.id
        with path.open("wb") as file:
            write_po(file, catalogue)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A reader's working directory, with the examples and a class list of their own."""
    shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    book = openpyxl.Workbook()
    for row in csv.reader((ROOT / "docs/examples/class.csv").read_text(encoding="utf-8").splitlines()):
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", [name for name in PAGES if commands(name)])
def test_the_commands_of_a_page_run(name, folder, monkeypatch, request):
    for typed, line in commands(name):
        arguments = shlex.split(line, comments=True)
        if arguments[0] == "serve":
            # It would never return; the browser tests start it.
            assert serve.make_context("serve", arguments[1:]).params
            continue
        if arguments[0] == "booklet":
            request.getfixturevalue("pango")
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.replace("\\n", "\n").encode())))
        assert main(arguments) == 0, line
        fill_in_what_was_written()


@pytest.mark.parametrize("name", [name for name in PAGES if blocks(name, "python")])
def test_the_python_of_a_page_runs(name, folder, request, capsys):
    for body in blocks(name, "python"):
        if "booklet" in body:
            request.getfixturevalue("pango")
        exec(body, {})
    assert capsys.readouterr().out or list(Path().glob("*.pdf"))


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_to_a_file_and_heading(name):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(name)):
        path = PAGES[name].parent / target if target else PAGES[name]
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


def test_the_manual_names_every_page_command_game_rule_and_public_name():
    assert [
        name for name in PAGES if name != "README.md" and f"docs/{name}" not in text_of("README.md")
    ] == []
    assert [name for name in COMMANDS if f"`{name}" not in text_of("commands.md")] == []
    named = [name for game in all_games() for name in (game.id, *game.house_rules)]
    assert [name for name in named if f"`{name}" not in text_of("games.md")] == []
    assert [name for name in printables.__all__ if f"`{name}" not in text_of("python.md")] == []
