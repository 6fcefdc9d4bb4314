"""Who sits with whom."""

from hypothesis import given, settings
from hypothesis import strategies as st

from printables.files.roster import Pupil
from printables.jobs.pack.seating import seat

TWO, TWO_TO_FOUR, TWO_TO_SIX = range(2, 3), range(2, 5), range(2, 7)


def in_groups(*groups):
    return [Pupil(f"P{place}", group=group) for place, group in enumerate(groups)]


def sizes(tables):
    return [len(table.members) for table in tables]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from(["", "", "1", "2", "Red", "red", "7"]), min_size=2, max_size=40),
    st.sampled_from([TWO, TWO_TO_FOUR, TWO_TO_SIX]),
    st.sampled_from([None, 2, 3, 4, 6]),
)
def test_everyone_has_one_place_at_a_table_of_a_legal_size(groups, players, size):
    tables = seat(in_groups(*groups), players, size)
    assert sorted(place for table in tables for place in table.members) == list(range(len(groups)))
    assert len({table.number for table in tables}) == len(tables)
    for table in tables:
        assert table.seats in players
        assert len(table.members) == table.seats or (players, len(table.members)) == (TWO, 3)


def test_a_class_is_shared_out_evenly():
    assert sizes(seat(in_groups(*[""] * 29), TWO_TO_FOUR)) == [4, 4, 4, 4, 4, 3, 3, 3]


def test_an_odd_pupil_in_a_game_for_two_shares_a_seat():
    assert [table.sharing for table in seat(in_groups(*[""] * 5), TWO)] == [(1, 2), ()]


def test_an_odd_pupil_among_pairs_makes_a_three_where_the_game_allows():
    assert [table.seats for table in seat(in_groups(*[""] * 5), TWO_TO_FOUR, 2)] == [3, 2]


def test_the_rosters_groups_are_kept_with_their_numbers():
    tables = seat(in_groups("5", "2", "5", "2", "2"), TWO_TO_FOUR)
    assert [(table.number, table.members) for table in tables] == [(2, (1, 3, 4)), (5, (0, 2))]


def test_a_group_of_nine_is_split_into_threes():
    assert sizes(seat(in_groups(*["Red"] * 9), TWO_TO_FOUR)) == [3, 3, 3]


def test_a_pupil_with_no_group_joins_the_smallest():
    assert [table.members for table in seat(in_groups(*"AAABB", ""), TWO_TO_FOUR)] == [(0, 1, 2), (3, 4, 5)]


def test_like_levels_sit_together():
    pupils = [Pupil(str(place), level=("hard", "easy")[place % 2]) for place in range(8)]
    assert [table.members for table in seat(pupils, TWO_TO_FOUR)] == [(0, 2, 4, 6), (1, 3, 5, 7)]


def test_classes_are_never_mixed():
    pupils = [Pupil(str(place), group="1", class_index=place % 2) for place in range(4)]
    assert [(table.number, table.members) for table in seat(pupils, TWO_TO_FOUR)] == [
        (1, (0, 2)),
        (2, (1, 3)),
    ]
