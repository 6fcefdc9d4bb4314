"""A slip in the names is one finding, and does not unseat everyone for the rest of the match."""

import pytest

from tests.checking.sheets import slips, verdict


def tens(names, standing_in=""):
    """Each letter is a player who scores 10. A "?" is a misspelling of `standing_in`."""
    owners = names.replace("?", standing_in or "?")
    return "|".join(
        f"{name.replace('?', 'Typo')},10,{10 * owners[: index + 1].count(owners[index])}"
        for index, name in enumerate(names)
    )


def found(rows):
    match = verdict("race-to-100", rows, "player,score,total")
    return [(finding.row, finding.code, finding.expected) for finding in match.findings]


@pytest.mark.parametrize(
    ("names", "meant"), [("?BABAB", "A"), ("A?CABCABC", "B"), ("AB?BAB", "A"), ("ABA?ABAB", "B")]
)
def test_a_name_misspelt_in_the_first_rounds_takes_no_seat(names, meant):
    assert found(tens(names, meant)) == [(2 + names.index("?"), "out-of-turn", meant)]


def test_a_player_with_one_row_keeps_the_seat_if_one_lost_row_explains_it():
    assert found(tens("ABCABA")) == [(7, "out-of-turn", "C")]


def test_a_player_whose_first_turn_is_missing_sits_where_later_rounds_show():
    assert found(tens("ACABCABC")) == [(3, "out-of-turn", "B")]


@pytest.mark.parametrize("names", ["ABCDEABCDA", "ABCDEABCDABCDABCD", "ABCDEABCDEABCDABCD"])
def test_nobody_is_blamed_for_not_waiting_for_a_player_too_many(names):
    assert found(tens(names)) == [(6, "bad-players", None)]


def test_a_doubled_row_is_one_finding_where_the_other_player_might_have_stuck():
    rows = "A,4,4|B,3,3|A,5,9|B,6,9|B,6,9|A,2,11|B,1,10|A,2,13"
    assert [row for row, _ in slips("its-close", rows, "player,roll,total")] == [6]


def test_rows_after_a_match_of_one_round_unseat_nobody():
    rows = "|".join(f"{name},0" for name in "ABCBCBC")
    assert slips("three-of-a-kind", rows, "player,score", rules="rounds=1") == [(5, "after-end")]
