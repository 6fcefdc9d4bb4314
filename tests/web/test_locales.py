"""`serve --locales` brings a user's PO files to the page and to its jobs."""

import io

from pypdf import PdfReader

from printables.web.app import create_app

DUTCH = """msgid ""
msgstr "Language: nl\\nContent-Type: text/plain; charset=UTF-8\\n"

msgctxt "butterfly.title"
msgid "Butterfly"
msgstr "Vlinder"
"""


def test_a_fifth_language_is_offered_and_printed(tmp_path):
    (tmp_path / "nl.po").write_text(DUTCH, encoding="utf-8")
    client = create_app(locales=tmp_path).test_client()
    assert "Vlinder" in client.get("/", headers={"Accept-Language": "nl"}).text
    answer = client.post(
        "/make/pdf", data={"games": "butterfly", "lang": "nl"}, headers={"Origin": "http://localhost"}
    )
    assert "Vlinder" in PdfReader(io.BytesIO(answer.data)).pages[0].extract_text()


def test_a_dropped_scoresheet_may_name_its_game_in_that_language(tmp_path):
    (tmp_path / "nl.po").write_text(DUTCH, encoding="utf-8")
    client = create_app(locales=tmp_path).test_client()
    sheet = io.BytesIO(b"game,player,roll,total\nVlinder,Ana,1,1\n,Ben,4,0\n"), "maandag.csv"
    headers = {"Origin": "http://localhost", "Accept-Language": "nl"}
    answer = client.post("/check/files", data={"files": sheet}, headers=headers)
    assert answer.status_code == 200, answer.text
    assert "Vlinder" in answer.json["html"]
