"""Sheets with gaps and slips, whatever the game."""

import json

import pytest

from printables import check
from printables.cli import main
from printables.files.table import Upload
from tests.checking.sheets import rounds, slips, verdict

FIGURES = "player,score,total,winner"


def test_a_score_that_no_throw_gives_is_found_without_dice():
    match = verdict("race-to-100", "Ana,35,35|Ben,10,10|Ana,20,55", FIGURES)
    assert (match.proof, [(f.row, f.code, f.found) for f in match.findings]) == (
        "partial",
        [(2, "wrong-score", 35)],
    )


def test_a_wrong_total_is_explained_with_its_sum():
    (finding,) = verdict("race-to-100", "Ana,30,30|Ben,10,10|Ana,15,40", FIGURES, lang="de").findings
    assert (finding.expected, finding.found) == (45, 40)
    assert "Du hattest 30" in finding.message
    assert "30 + 15 = 45" in finding.message


@pytest.mark.parametrize(("later", "more"), [(50, []), (55, []), (60, [(6, "wrong-total")])])
def test_after_a_wrong_total_the_carried_or_the_true_figure_may_follow(later, more):
    rows = f"Ana,30,30|Ben,10,10|Ana,15,40|Ben,0,10|Ana,10,{later}"
    assert slips("race-to-100", rows, FIGURES) == [(4, "wrong-total"), *more]


def test_a_row_gets_only_its_first_fault():
    assert slips("race-to-100", "Ana,1 2 3 4 5 7,,35,40,,Ben") == [(2, "bad-roll")]


def test_two_swapped_rows_are_one_slip():
    rows = "Ana,10,10|Ben,15,15|Ana,10,20|Ana,10,30|Ben,15,30|Ben,15,45|Ana,0,30"
    assert slips("race-to-100", rows, FIGURES) == [(5, "out-of-turn")]


def test_a_misspelt_name_is_blamed_on_its_own_row():
    rows = rounds("Ana,0", "Ben,0", times=2) + "|Anna,10,10|Ben,0|Ana,10,20"
    assert slips("race-to-100", rows, FIGURES) == [(6, "out-of-turn")]


def test_names_match_whatever_their_case():
    assert verdict("race-to-100", "Zoë,0|Ben,0|ZOË,0|ben ,0", FIGURES).players == ("Zoë", "Ben")


def test_too_many_players_is_said_once():
    assert slips("race-to-100", rounds(*(f"{name},0" for name in "ABCDEF"), times=2), FIGURES) == [
        (6, "bad-players")
    ]


def test_a_crowd_is_refused_and_the_rest_goes_unchecked():
    match = verdict("race-to-100", "|".join(f"P{number},0" for number in range(500)), FIGURES)
    assert [finding.code for finding in match.findings] == ["bad-players"]
    assert any(str(match.unchecked_from) in caveat for caveat in match.caveats)


def test_a_winner_is_wrong_while_nobody_has_won():
    assert slips("race-to-100", "Ana,30,30|Ben,10,10,Ana", FIGURES) == [(3, "wrong-winner")]


def test_a_possible_winner_is_accepted_where_it_cannot_be_known():
    columns = "player,total,winner"
    assert verdict("three-in-a-row", "Ana,1|Ben,0|Ana,2|Ben,1|Ana,3,Ana", columns).winners == ("Ana",)
    assert slips("three-in-a-row", "Ana,1|Ben,0|Ana,2,Ana", columns) == [(4, "wrong-winner")]


@pytest.mark.parametrize(("total", "found"), [(1, []), (2, []), (3, [(4, "wrong-total")])])
def test_in_an_unfinished_round_either_total_passes(total, found):
    assert slips("higher-and-higher", f"Ana,342,1|Ben,111,0|Ana,222,{total}", FIGURES) == found


def test_a_point_given_to_the_wrong_player_is_one_slip():
    rows = "Ana,342,0|Ben,111,1|Ana,342,1|Ben,111,1"
    assert slips("higher-and-higher", rows, FIGURES) == [(2, "wrong-total")]


def test_totals_stand_for_moves_only_as_far_as_the_dice_allow():
    assert slips("shut-the-box", "Ana,3 4,2|Ben,3 3,2", "player,roll,total") == [(3, "wrong-total")]


@pytest.mark.parametrize("grid", ["1 2 3 4 5 6 7 8", "1 2 3 4 5 6 7 8 8", "1 2 3 4 5 6 7 8 21"])
def test_a_grid_is_nine_different_numbers_in_range(grid):
    assert slips("bingo-20", f"Ana,1 2 3 4,10,,1,{grid}") == [(2, "bad-grid")]


def test_hints_never_make_a_match_invalid():
    match = verdict("bingo-60", "Ana,3 4 1 1 1 1,,,0,12 7 8 9 10 15 16 18 20", lang="de")
    assert match.valid
    assert {hint.code: hint.message for hint in match.hints}["missed"].count("4\xa0·\xa03\xa0=\xa012") == 1
    assert [hint.found for hint in match.hints if hint.code == "unwinnable-grid"] == ["7"]


def test_a_forced_pass_gets_no_hint():
    assert verdict("round-the-clock", "Ana,6 4,,,0|Ben,2 1,1,,1").hints == ()


def test_a_table_shaped_like_the_paper_has_its_totals_checked(tmp_path, capsys):
    sheet = tmp_path / "freeze.csv"
    sheet.write_text("Round,Ana,Ben\n1,30,20\n2,10,25\n3,5,40\nTotal,45,80\n", encoding="utf-8")
    assert main(["check", str(sheet), "--game", "freeze", "--json"]) == 1
    (match,) = json.loads(capsys.readouterr().out)["matches"]
    assert (match["winners"], match["proof"], match["verdict"]) == (["Ben"], "partial", "invalid")
    assert [(f["row"], f["player"], f["expected"], f["found"]) for f in match["findings"]] == [
        (5, "Ben", 85, 80)
    ]


def test_the_readable_report_names_row_child_and_figure(tmp_path, capsys):
    sheet = tmp_path / "monday.csv"
    sheet.write_text("game,player,roll,score,mood\n20,Ana,4 6,11,glad\n", encoding="utf-8")
    assert main(["check", str(sheet), "--lang", "en"]) == 1
    printed = capsys.readouterr()
    assert "Row 2, Ana" in printed.out
    assert "write 10, not 11" in printed.out
    assert "mood" in printed.err


def test_a_sheet_that_is_wrong_throughout_is_still_checked_to_its_end():
    rows = "|".join(f"{'AB'[turn % 2]},1,0" for turn in range(60))
    match = verdict("finders-keepers", rows, "player,score,total")
    assert [(f.row, f.code) for f in match.findings] == [(row, "wrong-score") for row in range(2, 62)]
    assert match.unchecked_from is None


@pytest.mark.parametrize("move", ["12=66", "24=6(4)"])
def test_two_different_numbers_with_no_sign_are_not_taken_for_a_sum(move):
    (finding,) = verdict("bingo-100", f"Ana,6 6 4 4,{move}").findings
    assert finding.code == "bad-move"
    assert f"“{move}” cannot be read" in finding.message


@pytest.mark.parametrize(
    ("game", "table", "winners"),
    [
        ("higher-and-higher", "412,233|" * 10 + "10,0", ("Ana",)),
        ("six-hearts", "12,93|" * 6 + "0,6", ("Ben",)),
        ("its-close", "30,33|" * 5 + "0,5", ("Ben",)),
        ("six-hearts", "12,93|3,5", ()),
    ],
)
def test_a_last_row_of_points_or_hearts_needs_no_label(game, table, winners):
    sheet = Upload("paper.csv", f"Ana,Ben|{table}".replace("|", "\n").encode())
    (match,) = check(sheet, game=game).matches
    assert (tuple(match.findings), tuple(match.winners)) == ((), winners)


def test_checking_goes_on_after_a_total_below_zero():
    rows = "Ana,3,-9|Ben,2,0|Ana,4,1|Ben,1,0"
    assert slips("dots-extreme", rows, "player,roll,total") == [(2, "wrong-total"), (4, "wrong-total")]


def test_faces_that_run_together_are_explained_and_never_guessed_at():
    (finding,) = verdict("bingo-20", "Ana,6543", "player,roll").findings
    assert finding.code == "bad-roll"
    assert "6 5 4 3" in finding.message
