"""Working is parsed, never run, and then held against the dice."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables.checking.working_text import parse_claims
from printables.engine.arithmetic import Arithmetic
from printables.message import Message
from tests.checking.sheets import slips

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
GRID = "1 2 3 5 8 12 14 26 36"


def _slips(move, game="bingo-100", roll="6 6 4 2"):
    return slips(game, f'Ana,{roll},"{move}",,,{GRID}')


@pytest.mark.parametrize(
    "move",
    [
        "12=6+6; 2=4-2",
        "6+6=12, 4−2=2",
        "12 = 6 + 6 2 = 4 : 2",
        "26=2+6*4",
        "26 = 6 × 4 + 2",
        "36=6x6;8=4·2",
        "5=(6+4)/2",
        "3=6÷2 6-4",
        "12=6+6 2",
    ],
)
def test_working_is_read_however_it_is_written(move):
    assert _slips(move) == []


@pytest.mark.parametrize(
    "move",
    [
        "14=6+6",
        "12=4+4+4",
        "12=6+6; 3=6/2",
        "12=6+6; 14",
        "2=2-6+6",
        "3=6/4*2",
        "1=6/(6-6)",
        "6**6**6",
        "12=(6+6",
        "=",
        "abs(12)",
    ],
)
def test_wrong_working_is_a_bad_move(move):
    assert _slips(move) == [(2, "bad-move")]


def test_working_keeps_to_the_games_signs():
    assert slips("bingo-20", "Ana,6 6 4 2,12=6*2,,,1 2 3 4 5 6 7 8 12") == [(2, "bad-move")]
    assert slips("guess-my-number", "Ana,6 6 4 2 1 1,16=6+6+4,5") == [(2, "bad-move")]


def test_working_is_checked_with_no_dice_too():
    assert _slips("14=6+6+2", roll="") == []
    assert _slips("14=7+7", roll="") == [(2, "bad-move")]


@seeded
@given(st.text(max_size=250) | st.text("0123456789+-*/:x()=;, ", max_size=250))
def test_any_text_gives_numbers_or_a_message(text):
    claims = parse_claims(text)
    assert isinstance(claims, Message) or all(claim.number >= 0 for claim in claims)


def test_deep_brackets_are_followed_up_to_the_limit():
    assert [claim.number for claim in parse_claims("(" * 99 + "6" + ")" * 99)] == [6]
    assert parse_claims("(" * 9000).key == "check.working-too-long"


@seeded
@given(st.lists(st.integers(1, 8), min_size=1, max_size=4), st.booleans(), st.data())
def test_the_engines_own_working_reads_back(faces, each_once, data):
    rules = Arithmetic("+-*/", each_once)
    number = data.draw(st.sampled_from(sorted(rules.numbers(tuple(faces)))))
    (claim,) = parse_claims(rules.working(number, tuple(faces)).equation())
    assert claim.number == number
    assert claim.working is None or claim.working.value == number


@pytest.mark.parametrize("move", ["12 and 2", "12 y 2", "12=6+6 und 2=4-2"])
def test_numbers_may_be_joined_as_the_card_joins_them(move):
    assert _slips(move) == []
