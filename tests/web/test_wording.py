"""Nobody on the page is told to type an option."""

import re

import pytest

from printables.i18n import LANGUAGES, Words
from printables.i18n.catalogue import PLACEHOLDER, bundled_entries
from printables.message import Message
from printables.web.wording import for_the_page
from tests.web.serving import say

ENGLISH = bundled_entries("en")
TERMINAL_TALK = re.compile(r"--[a-z]|printables (games|make|check|translate)|\{option\}")
# They are said only by a command, or refuse what no form can send.
NOT_ON_THE_PAGE = (
    *("cli.", "help.", "usage.", "guide.reprint", "booklet.press-or-impose", "check.no-files"),
    *(
        "language.unknown",
        "language.stand-ins",
        "make.no-games",
        "odds.players",
        "pack.both",
        "pack.not-xlsx",
    ),
    *("report.over-scoresheet", "score.no-players", "score.other-rules", "translate.wrote"),
    *("translate.booklet-first", "trip.no-dice", "trip.whole-book", "web.port-", "web.no-network"),
)


def on_the_page(key, language="en"):
    values = dict.fromkeys(PLACEHOLDER.findall(" ".join(ENGLISH[key].source)), 2) | {"rules": "target=8"}
    return Words(language)(for_the_page(Message(key, **values | {"option": "--flag"})))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_message_that_names_an_option_has_whole_words_for_the_page(language):
    keys = (key for key, entry in ENGLISH.items() if TERMINAL_TALK.search(" ".join(entry.source)))
    said = {key: on_the_page(key, language) for key in keys if not key.startswith(NOT_ON_THE_PAGE)}
    assert len(said) > 10
    assert [key for key, text in said.items() if TERMINAL_TALK.search(text) or "{" in text] == []


def test_each_of_the_pages_own_wordings_stands_for_a_message():
    twins = {
        for_the_page(Message(key, rules="one-game")).key for key in ENGLISH if not key.startswith("web.")
    }
    assert {key for key in ENGLISH if key.startswith("web.instead-")} <= twins


def test_a_warning_names_the_field_that_shortens_a_game(client):
    (warning,) = client.post("/make/preview", data={"games": "round-the-clock"}).json["warnings"]
    assert f"{say('web.rule-target')}: 8" in warning
    assert "--" not in warning


def test_a_refusal_is_reworded_only_while_the_page_answers(client):
    answer = client.post("/pack/preview", data={"pupils": "2", "spares": "-1"}).json
    assert (answer["field"], "--" in answer["error"]) == ("spares", False)
    assert "--spares" in say("usage.out-of-range", option="--spares")
