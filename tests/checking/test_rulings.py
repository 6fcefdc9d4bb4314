"""Each ruling, on a small match written out by the rules and not by the engine."""

import pytest

from tests.checking.sheets import rounds, slips, verdict

GRID = "1 2 3 4 5 7 9 11 20"
MOVES = "player,roll,move"
SCORES = "player,roll,score"


@pytest.mark.parametrize(
    ("game", "roll", "move", "grid", "legal"),
    [
        ("bingo-20", "5 4 3 1", "9 2", GRID, True),
        ("bingo-20", "1 2 3 4", "1 2 3 4", GRID, True),
        ("bingo-20", "5 4 6 6", "9 1", GRID, False),
        ("bingo-20", "5 4 1 1", "20", GRID, False),
        ("bingo-20", "6 6 6 6", "6", GRID, False),
        ("bingo-20", "5 5 5 5", "20", GRID, True),
        ("bingo-60", "3 4 5 5 2 1", "12 50", "1 2 3 4 5 7 9 12 50", True),
        ("bingo-60", "3 4 5 5 2 1", "7", "1 2 3 4 5 7 9 12 50", False),
        ("bingo-100", "6 6 2 3", "75", "1 2 3 4 5 7 9 24 75", True),
        # 6 / (1 - 3 / 4) passes through a fraction.
        ("bingo-100", "1 3 4 6", "24=6/(1-3/4)", "1 2 3 4 5 7 9 24 75", False),
    ],
)
def test_a_die_serves_one_number_by_the_games_own_signs(game, roll, move, grid, legal):
    assert slips(game, f"Ana,{roll},{move},,,{grid}") == ([] if legal else [(2, "bad-move")])


def test_one_a_turn_crosses_one_number():
    assert slips("bingo-20", f"Ana,5 4 3 1,9 2,,,{GRID}", rules="one-a-turn") == [(2, "bad-move")]


def test_a_call_uses_each_sign_once():
    columns = "player,roll,move,score"
    assert slips("guess-my-number", "Ana,1 1 1 1 1 1,2,5", columns) == []
    assert slips("guess-my-number", "Ana,1 1 1 1 1 1,3,5", columns) == [(2, "bad-move")]
    assert slips("guess-my-number", "Ana,1 1 1 1 1 1,3,0", columns) == []


def test_a_call_comes_once_in_a_round():
    rows = "Ana,,7,5|Ben,,8,0|Ana,,8,5|Ben,,8,0"
    assert slips("guess-my-number", rows, "player,roll,move,score") == [(5, "bad-move")]


def test_a_calls_score_is_read_from_the_total():
    assert slips("guess-my-number", "Ana,1 1 1 1 1 1,59,5", "player,roll,move,total") == [(2, "bad-move")]


@pytest.mark.parametrize(
    ("move", "legal"), [("5 3", 1), ("5", 1), ("8", 1), ("2", 1), ("", 1), ("8 2", 0), ("5 2", 0)]
)
def test_a_pair_gives_its_faces_or_sum_or_difference(move, legal):
    assert bool(slips("shut-the-box", f"Ana,5 3,{move}", MOVES)) != legal


def _shut_by(winner, *others):
    throws = ("1 2,1 2", "3 4,3 4", "5 6,5 6", "6 1,7", "6 2,8", "6 3,9", "6 4,10")
    turns = [[f"{winner},{throw}", *(f"{other},1 1," for other in others)] for throw in throws]
    return "|".join([row for turn in turns[:-1] for row in turn] + turns[-1][:1])


def test_two_games_take_the_box_and_anyone_starts_the_next():
    match = verdict("shut-the-box", "|".join([_shut_by("Ana", "Ben")] * 2), MOVES)
    assert (match.valid, match.winners) == (True, ("Ana",))
    assert verdict("shut-the-box", _shut_by("Ana", "Ben"), MOVES, rules="one-game").finished


def test_three_winners_share_the_box():
    games = _shut_by("Ana", "Ben", "Cy"), _shut_by("Cy", "Ana", "Ben"), _shut_by("Ben", "Cy", "Ana")
    assert verdict("shut-the-box", "|".join(games), MOVES).winners == ("Ana", "Ben", "Cy")


def test_three_dice_group_by_plus_and_minus():
    assert slips("shut-the-box", "Ana,6 3 1,9 1|Ben,6 3 1,8", MOVES, rules="three-dice") == []


def test_the_way_down_opens_on_the_turn_after_the_top():
    up = "Ana,1 2,1 2|Ben,1 1,|Ana,3 4,3 4|Ben,1 1,|Ana,5 5,5|Ben,1 1,|"
    assert slips("climb-the-tree", up + "Ana,6 1,6 1", MOVES) == [(8, "bad-move")]
    assert slips("climb-the-tree", up + "Ana,6 1,6|Ben,1 1,|Ana,6 1,6 1", MOVES) == []


def test_the_clock_moves_one_hour_a_turn():
    assert slips("round-the-clock", "Ana,1 2,1 2", MOVES) == [(2, "bad-move")]
    assert verdict("round-the-clock", "Ana,4 3,1|Ben,2 2,|Ana,1 1,2", MOVES, rules="target=2").winners == (
        "Ana",
    )


def test_countdown_never_goes_below_zero():
    assert slips("countdown", "Ana,6 5,11", MOVES, rules="target=10") == [(2, "bad-move")]
    assert slips("countdown", "Ana,6 5,1", MOVES) == [(2, "bad-move")]


def test_countdown_takes_either_the_move_or_the_total():
    match = verdict(
        "countdown", "Ana,6 4,6,|Ben,1 2,,7|Ana,4 4,,0", "player,roll,move,total", rules="target=10"
    )
    assert (match.valid, match.winners, match.proof) == (True, ("Ana",), "full")


def test_a_butterfly_needs_its_body_first_and_has_no_use_for_spares():
    faces = [6, 1, 1, 2, 2, 4, 4, 4, 5, 5, 3, 3, 3, 3, 6, 6, 6, 6]
    totals = [0, 1, 1, 2, 2, 3, 4, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
    rows = "|Ben,2,0|".join(f"Ana,{face},{total}" for face, total in zip(faces, totals, strict=True))
    match = verdict("butterfly", rows, "player,roll,total")
    assert (match.valid, match.winners) == (True, ("Ana",))


@pytest.mark.parametrize(("faces", "wins"), [((1, 2, 3), True), ((3, 6, 0), True), ((1, 5, 0), False)])
def test_a_line_is_never_a_diagonal_and_a_d10s_zero_is_ten(faces, wins):
    grid = "1 2 3 4 5 6 7 8 10"
    rows = f"|Ben,9,{grid}|".join(f"Ana,{face},{grid}" for face in faces)
    assert verdict("three-in-a-row", rows, "player,roll,grid").finished == wins
    assert not verdict("three-in-a-row", rows, "player,roll,grid", rules="full-house").finished


def test_the_river_has_as_many_stones_as_the_die_has_faces():
    rows = "|Ben,2|".join(f"Ana,{face}" for face in (1, 3, 2, 3, 4))
    assert verdict("cross-the-river", rows, "player,roll", dice="d4").winners == ("Ana",)
    assert not verdict("cross-the-river", rows, "player,roll").finished


def test_no_square_holds_more_than_six_dots():
    assert slips("dots", "Ana,4,1|Ben,1,|Ana,3,1", MOVES) == [(4, "bad-move")]


def test_two_lines_of_fifteen_may_cross():
    rows = "|Ben,1,,0|".join(
        f"Ana,5,{square},{total}" for square, total in ((1, 0), (2, 0), (3, 1), (4, 1), (7, 2))
    )
    match = verdict("dots-extreme", rows, "player,roll,move,total")
    assert (match.valid, match.winners) == (True, ("Ana",))


def test_a_line_past_fifteen_no_longer_counts():
    rows = "|Ben,1,,0|".join(("Ana,5,1,0", "Ana,5,2,0", "Ana,5,3,1", "Ana,1,3,0"))
    assert slips("dots-extreme", rows, "player,roll,move,total") == []


def test_dots_extreme_can_end_with_no_winner():
    match = verdict("dots-extreme", "|".join(f"Ana,6,{n}|Ben,6,{n}" for n in range(1, 10)), MOVES)
    assert (match.valid, match.finished, match.winners) == (True, True, ())


def test_everyone_tied_for_highest_takes_a_point():
    rows = "Ana,3 4 2,342,1|Ben,3 4 2,342,1|Cy,3 1 8,318,0"
    match = verdict("higher-and-higher", rows, "player,roll,score,total", rules="target=1")
    assert (match.valid, match.winners) == (True, ("Ana", "Ben"))


def test_the_places_are_fixed():
    assert slips("higher-and-higher", "Ana,6 4 2,642", SCORES) == [(2, "bad-roll")]
    assert slips("higher-and-higher", "Ana,6 8,68", SCORES, rules="two-dice") == []


def test_a_second_throw_replaces_the_first_and_a_d10s_ten_is_zero():
    assert slips("six-hearts", "Ana,9 8 / 10 3,3|Ben,0 4,4", SCORES) == []
    assert slips("six-hearts", "Ana,9 8 1 3 4 4,44", SCORES) == [(2, "bad-roll")]


def test_a_tie_never_puts_everyone_out():
    ties = "|".join(f"Ana,1 1,{hearts}|Ben,1 1,{hearts}" for hearts in (5, 4, 3, 2, 1, 1))
    match = verdict("six-hearts", ties + "|Ben,2 1,1|Ana,1 1,0", "player,roll,total")
    assert (match.valid, match.winners) == (True, ("Ben",))


def test_freeze_throws_until_every_die_is_frozen():
    assert slips("freeze", "Ana,2 5 2 4 3 / 5 6 / 2,13", SCORES) == []
    assert slips("freeze", "Ana,2 5 2 4 3 / 5 6,13", SCORES) == [(2, "bad-roll")]
    assert slips("freeze", "Ana,2 5 2 4 / 3 5 6 / 2,13", SCORES) == [(2, "bad-roll")]


def test_hitting_36_stops_only_that_player_and_ties_share_the_point():
    rows = rounds("Ana,6,", "Ben,5,", times=6) + "|Ben,6,"
    assert verdict("its-close", rows, MOVES, rules="rounds=1").winners == ("Ana", "Ben")


def test_sticking_stands_beside_a_throw_or_alone():
    match = verdict("its-close", "Ana,6,stick|Ben,5,|Ben,,stick", MOVES, rules="rounds=1")
    assert (match.valid, match.winners, match.proof) == (True, ("Ana",), "full")


def test_nobody_takes_the_point_if_all_go_over():
    rows = rounds("Ana,5,", "Ben,5,", times=8) + "|Ben,2,stick|Ana,1,stick"
    assert verdict("its-close", rows, MOVES, rules="rounds=2").winners == ("Ben",)


@pytest.mark.parametrize(
    ("roll", "score", "longest"),
    [("1 2 2 3 5 5", 20, 15), ("1 2 3 4 5 6", 30, 30), ("1 1 3 3 5 5", 0, 0), ("1 2 2 3 4 4", 25, 20)],
)
def test_the_best_split_into_runs_counts(roll, score, longest):
    assert slips("race-to-100", f"Ana,{roll},{score}", SCORES) == []
    assert slips("race-to-100", f"Ana,{roll},{longest}", SCORES, rules="longest-run") == []


@pytest.mark.parametrize(("roll", "score"), [("4 4 4 4 4 4", 12), ("4 4 4 2 2 2", 6), ("4 4 4 4 2 2", 6)])
def test_six_alike_and_two_sets(roll, score):
    assert slips("three-of-a-kind", f"Ana,{roll},{score}", SCORES) == []


def test_a_one_never_costs_banked_points():
    assert slips("finders-keepers", "Ana,4 6,10|Ben,1,0|Ana,5 1,10", "player,roll,total") == []
    assert slips("finders-keepers", "Ana,4 1 6,0", SCORES) == [(2, "bad-roll")]


def test_equal_turns_plays_the_last_round_out():
    rows = "Ana,6 6|Ben,6 6 2"
    assert slips("finders-keepers", rows, "player,roll", rules="target=10") == [(3, "after-end")]
    assert verdict("finders-keepers", rows, "player,roll", rules="target=10,equal-turns").winners == ("Ben",)


def test_a_piece_that_is_due_must_be_taken_and_exists_once():
    assert slips("how-tall-am-i", "Ana,hat,|Ben,1,feet 3", MOVES) == [(2, "bad-move")]
    assert slips("how-tall-am-i", "Ana,hat,hat 7|Ben,wild,hat 7", MOVES) == [(3, "bad-move")]
    assert slips("how-tall-am-i", "Ana,5,hat 7|Ben,1,feet 3|Ana,5,hat 8", MOVES) == [(4, "bad-move")]


def test_among_equal_heights_the_first_finished_wins():
    ana = ["Ana,1,feet 3", "Ana,1,", "Ana,2,body 4", "Ana,3,arms 3", "Ana,4,head 4", "Ana,5,hat 6"]
    ben = ["Ben,1,feet 4", "Ben,2,body 3", "Ben,3,arms 5", "Ben,4,head 3", "Ben,5,hat 5"]
    rows = "|".join([row for pair in zip(ana, ben, strict=False) for row in pair] + ana[-1:])
    assert verdict("how-tall-am-i", rows, MOVES).winners == ("Ben",)
