"""Every page, game and language, without a browser."""

import io
import json
import re
import secrets
from html import unescape
from zipfile import ZipFile

import pytest

from printables.files.table import Upload
from printables.games import all_games
from printables.i18n import LANGUAGES, Words
from printables.jobs.check import check
from printables.web.marked_table import TURN_COLUMNS
from tests.web.serving import page_texts, say

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
PAGES = ("/", "/pack", "/trip", "/booklet", "/check", "/score", "/share", "/translate", "/games/bingo-20")


def marked(html):
    """The column and text of each cell that has a slip."""
    return re.findall(r'<td class="is-slip" data-column="(\w+)">\s*(?:<input.*? value=")?([^<"]*)', html)


def dropped(client, text, **fields):
    return client.post("/check/files", data={"files": (io.BytesIO(text.encode()), "m.csv"), **fields}).json


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_speaks_the_browsers_language(client, language):
    for path in PAGES:
        response = client.get(path, headers={"Accept-Language": f"pl, {language}-CH;q=0.8, en;q=0.5"})
        assert (response.status_code, path) == (200, path)
        assert Words(language)("web.private") in response.text


def test_an_unknown_address_gets_a_page_of_ours(client):
    for path in ("/games/chess", "/art/chess.svg", "/fonts/other.ttf"):
        response = client.get(path)
        assert (response.status_code, say("web.not-found") in response.text) == (404, True)


@GAMES
def test_every_game_is_played_to_its_end_with_the_buttons_and_boards_on_the_page(client, game, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda limit: 7)
    fields = {"game": game.id, "players": ["Ana", "Ben"], "rules": game.shorter}
    shown = client.post("/score/new", data=fields).json
    boards = set()
    while 'data-ask="over"' not in shown["html"]:
        steps = re.findall(r'name="step" value="([^"]*)"', shown["html"])
        # Throwing for ever would never bank a point, and nor would an empty sum.
        wanted = ("stop", "made", "throw") if "throw" in steps or "made" in steps else ()
        step = next((step for step in wanted if step in steps), None) or next(
            s for s in steps if s != "write"
        )
        answer = client.post("/score/step", data={"kept": shown["kept"], "step": step}).json
        assert "error" not in answer, (step, answer)
        shown = answer
        boards.add(tuple(re.findall(r'<div class="board.*?</div>', shown["html"], re.DOTALL)))
    assert {len(pair) for pair in boards} == {2}
    assert len(boards) > 2
    sheet = client.post("/score/scoresheet", data={"kept": shown["kept"]}).data
    (verdict,) = check(Upload("live.csv", sheet)).matches
    assert (verdict.valid, verdict.finished, verdict.proof) == (True, True, "full")


def test_children_type_in_the_grids_that_they_have_on_paper(client):
    shown = client.post(
        "/score/new", data={"game": "bingo-20", "players": ["A", "B"], "own_grids": "on"}
    ).json
    step = {"kept": shown["kept"], "step": "grid"}
    assert client.post("/score/step", data={**step, "typed": "1 2 x"}).json["field"] == "step"
    shown = client.post("/score/step", data={**step, "typed": "9,8,7 6 5 4 3 2 1"}).json
    assert "9 8 7 6 5 4 3 2 1" in json.loads(shown["kept"])["scoresheet"]
    assert say("web.ask-grid", player="B") in shown["html"]


@pytest.mark.parametrize("kept", ["", "null", "[]", '{"scoresheet": 3}'])
def test_a_spoilt_match_in_the_browser_gets_a_way_out(client, kept):
    assert client.post("/score/step", data={"kept": kept}).json["error"] == say("web.match-unreadable")


@GAMES
def test_every_game_has_a_table_in_which_a_wrong_throw_is_marked(client, game):
    fields = {
        "game": game.id,
        "players": ["=Ana", "Ben"],
        "with_dice": "on",
        "judge": "",
        "turn-2-roll": "77",
    }
    assert marked(client.post("/check/table", data=fields).json["html"]) == [("roll", "77")]


@pytest.mark.parametrize(
    ("column", "rows"),
    {
        "player": "race-to-100,Ana,,1 1 1 1 1 1,,0,0\n,Ben,,1 1 1 1 1 1,,0,0\n,Ben,,1 1 1 1 1 1,,0,0",
        "grid": "three-in-a-row,Ana,1 1 1 1 1 1 1 1 1,1",
        "roll": "butterfly,Ana,,9",
        "move": "countdown,Ana,,1 2,9",
        "score": "race-to-100,Ana,,1 1 1 1 1 1,,10",
        "total": "butterfly,Ana,,1,,,3",
        "winner": "butterfly,Ana,,1,,,1,Ana",
    }.items(),
)
def test_each_kind_of_slip_is_marked_in_its_own_column(client, column, rows):
    html = dropped(client, f"game,{','.join(TURN_COLUMNS)}\n{rows}")["html"]
    assert [found for found, _ in marked(html)] == [column]


def test_a_file_shaped_like_the_paper_is_shown_in_that_shape(client):
    html = dropped(client, "Round,Ana,Ben\n1,10,35\n2,20,0\nTotal,40,35", game="race-to-100")["html"]
    assert marked(html) == [("1", "35"), ("0", "40")]


def test_a_slip_among_very_many_matches_is_still_shown(client):
    sound = "".join(f"butterfly,{match},Ana,1,1\n" for match in range(150))
    html = dropped(client, f"game,match,player,roll,total\n{sound}butterfly,last,Ana,1,5")["html"]
    assert (marked(html), html.count("<details")) == ([("total", "5")], 100)


def test_a_typed_figure_that_is_no_number_is_explained_under_its_row(client):
    fields = {"game": "freeze", "players": ["Ana", "Ben"], "judge": "", "round-2-0": "10", "round-3-1": "1o"}
    html = unescape(client.post("/check/table", data=fields).json["html"])
    assert re.search(r'id="notes-typed-3".*“1o”', html, re.DOTALL)
    assert 'value="1o"' in html


def test_an_empty_table_is_not_called_correct(client):
    answer = client.post("/check/table", data={"game": "freeze", "players": ["Ana", "Ben"], "judge": ""}).json
    assert answer["field"] == "table"


def test_a_typed_grid_is_checked_and_marked(client):
    fields = {"game": "three-in-a-row", "players": ["Ana", "Ben"], "judge": "", "grid-1": "1 2 3"}
    html = client.post("/check/table", data={**fields, "turn-2-roll": "1", "turn-3-roll": "1"}).json["html"]
    assert re.findall(r'name="([\w-]+)"[^>]*aria-invalid', html) == ["grid-1"]


def test_a_po_file_to_fill_in_names_its_language(client):
    assert '"Language: pt' in client.post("/translate/new", data={"code": "pt-br"}).text
    assert client.post("/translate/new", data={"code": "../x"}).json["field"] == "code"


@pytest.mark.usefixtures("pango")
def test_an_uploaded_language_gets_a_book_of_its_own(client):
    po = 'msgid ""\nmsgstr "Language: de-AT\\n"\n\n'
    po += 'msgctxt "butterfly.title"\nmsgid "Butterfly"\nmsgstr "Falter"\n'
    fields = {"games": "butterfly", "lang": "en", "locales": (io.BytesIO(po.encode()), "ours.po")}
    with ZipFile(io.BytesIO(client.post("/booklet/pdf", data=fields).data)) as archive:
        books = ["".join(page_texts(archive.read(name))) for name in archive.namelist()]
    assert [("Falter" in book, "Butterfly" in book) for book in books] == [(True, False), (False, True)]
