"""One line may be a face or a whole turn, and is taken whole or not at all."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables.errors import PrintablesError
from printables.files.table import Upload
from printables.files.vocabulary import spellings
from printables.games import all_games
from printables.i18n import Words
from printables.jobs.score import Ask, new_match, resume_match
from printables.jobs.score.typed import WORDS, LineReader

READER = LineReader()
GRID = "grid 9 2 12 3 4 5 6 7 8"


def after(game, lines, players="Ana,Ben"):
    match = new_match(game, players, seed=1)
    for line in lines.split("|"):
        match = READER.apply(match, line)
    return match


@pytest.mark.parametrize(
    ("game", "total", "ways"),
    [
        ("finders-keepers", 13, ["4 6 3", "4,6,3", "4|6|3|stop", "4 / 6 / 3 bank", "4|6|5|undo|3|me planto"]),
        ("finders-keepers", 0, ["5 1", "5|1", "5 1 stop"]),
        ("race-to-100", 20, ["1 2 2 3 5 5", "122355", "1|2|2|3|5|5", "Ana: 1 2 2|3 5 5"]),
        ("freeze", 8, ["2 4 5 3 2 / 2 1 / 2", "2 4 5 3 2|2 1|2", "2 4 5 3 2 2 1 2"]),
        ("bingo-20", 2, [f"{GRID}|5 4 3 1 : 9 2", f"{GRID}|5 4 3 1|2, 9", f"{GRID}|5431:9=5+4; 3-1=2"]),
        ("bingo-100", 1, [f"{GRID}|6 2 1 1 : 3 = 6 : 2"]),
        ("countdown", 100, ["3 4 pass", "3 4|paso", "3 4 : je passe", "3 4|-"]),
        ("its-close", 4, ["4", "4 stick", "4 : Stopp"]),
        ("how-tall-am-i", 7, ["hat 7", "Hut 7 cm", "5 : 7", "chapeau|7", "comodín sombrero 7", "6|hat 7"]),
        (
            "guess-my-number",
            5,
            ["19|4 3 2 4 1 1|ja", "19 : 432411 : 4*4+3", "4 3 2 4 1 1 : 19 : oui", "432411 : 19=4x4+3"],
        ),
        ("guess-my-number", 0, ["19|4 3 2 4 1 1|no", "59|1 1 1 1 1 1"]),
    ],
)
def test_a_turn_can_be_typed_in_many_ways(game, total, ways):
    for lines in ways:
        match = after(game, lines)
        assert (len(match.played), match.position.totals[0], match.player) == (1, total, "Ben"), lines


@pytest.mark.parametrize(
    ("game", "lines", "reason"),
    [
        ("finders-keepers", "4 1 3", "turn was over after 1"),
        ("finders-keepers", "7", "6 sides cannot show 7"),
        ("finders-keepers", "stop", "throw first"),
        ("finders-keepers", "Ben: 4", "Ana’s turn"),
        ("finders-keepers", "-4", "not understood"),
        ("race-to-100", "1 2 3 4 5 6 1", "needs 6 dice, not 7"),
        ("race-to-100", "1 2 3 4 5 6 : 30", "not needed"),
        ("freeze", "2 4 5 3 / 2 2 1", "needs 5 dice, not 4"),
        ("countdown", "3 4 7", "colon"),
        ("countdown", "3 4 : 8", "cannot make 8"),
        ("round-the-clock", "3 3 : 1", "cannot make 1"),
        ("bingo-20", f"{GRID}|5 4 3 1 : 9=5+3", "not 9"),
        ("bingo-60", "grid 1 2 3 4 5 6 8 9 59", "never make 59"),
        ("guess-my-number", "7 : 432411 : no|7", "7"),
        ("guess-my-number", "59 : 111111 : yes", "cannot make 59"),
        ("guess-my-number", "19 : 432411 : 7=4+3", "You called 19"),
        ("how-tall-am-i", "hat 7|hat 7", "taken"),
        ("how-tall-am-i", "hat|hat", "not a whole move"),
    ],
)
def test_a_refusal_says_why(game, lines, reason):
    *earlier, last = lines.split("|")
    match = after(game, "|".join(earlier)) if earlier else new_match(game, "Ana,Ben")
    with pytest.raises(PrintablesError, match=reason):
        READER.apply(match, last)


def test_anyone_may_start_a_new_round_by_name():
    match = after("six-hearts", "3 4 stop|5 5 stop")
    assert (match.player, READER.apply(match, "ANA").player) == ("Ben", "Ana")


def test_a_player_may_share_a_name_with_a_word():
    assert after("how-tall-am-i", "hat 7|Hat : 6", "Ana,Hat").position.totals == (7, 6)
    assert after("finders-keepers", "4|stop|Stop: 5", "Ana,Stop").ask is Ask.AGAIN


def test_no_word_has_two_meanings():
    words = [word for key in (*WORDS.values(), "scoresheet-words.pass") for word in spellings(key)]
    assert len(words) == len(set(words))
    assert {READER.word(word) for word in spellings("scoresheet-words.stick")} == {"stop"}


PARTS = [
    *"0123456789:/=+-*(),;²٣",
    " ",
    " ",
    "12",
    "hat",
    "wild",
    "stop",
    "pass",
    "yes",
    "undo",
    "grid",
    "Ben",
]
LINES = st.lists(st.sampled_from(PARTS), max_size=8).map(" ".join) | st.text(max_size=6) | st.just("")


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(all_games()), st.lists(LINES, min_size=6, max_size=20))
def test_any_lines_give_a_refusal_or_a_match_that_resumes(game, lines):
    match = new_match(game, "Ana,Ben", seed=1)
    for line in lines:
        try:
            match = READER.apply(match, line)
        except PrintablesError as error:
            assert "{" not in str(error) or "{" in line
    resumed = resume_match(Upload("live", match.scoresheet(Words("en"))), seed=1)
    assert resumed.carry_on(match.underway) == match
