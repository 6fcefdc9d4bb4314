"""A live board shows where its own player stands."""

import pytest

from printables.art.shapes import Text
from printables.games import find_game
from printables.jobs.score import LiveMatch, new_match
from printables.web.boards import board_of


def numerals(picture):
    return [shape.text for shape in picture.shapes if isinstance(shape, Text)]


@pytest.mark.parametrize(
    ("game", "faces", "move"),
    [
        ("butterfly", [1], None),
        ("cross-the-river", [1], None),
        ("round-the-clock", [1, 4], (1,)),
        ("how-tall-am-i", [5], (5, 7)),
        ("countdown", [2, 3], (5,)),
        ("three-of-a-kind", [2, 2, 2, 1, 3, 4], None),
    ],
)
def test_a_turn_changes_only_its_own_players_board(game, faces, move):
    before = new_match(game, ["Ana", "Ben"])
    after = before.throw(faces).choose(move) if move else before.throw(faces)
    assert [board_of(after, seat) == board_of(before, seat) for seat in (0, 1)] == [False, True]


def test_a_board_follows_the_dice_and_house_rules():
    river = new_match("cross-the-river", ["Ana", "Ben"], dice="d12")
    clock = new_match("round-the-clock", ["Ana", "Ben"], rules="target=8")
    assert (numerals(board_of(river, 0))[-1], numerals(board_of(clock, 0))[-1]) == ("12", "8")


def test_a_game_that_the_page_has_never_heard_of_gets_its_turns_scores():
    rules = type(find_game("cross-the-river"))
    borrowed = {name: value for name, value in vars(rules).items() if not name.startswith("_")}
    stranger = type("Stranger", (rules.__base__,), borrowed)(dice=(8,))
    match = LiveMatch(stranger, ("Ana", "Ben"), (None, None), 1, "medium").throw([1]).throw([5]).throw([7])
    assert numerals(board_of(match, 0)) == ["1", "0"]
