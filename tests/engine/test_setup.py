"""Other dice and house rules."""

import pytest

from printables import PrintablesError
from printables.engine.setup import other_dice_text, rules_text, set_up
from printables.games import all_games, find_game


def _set_up(name, dice="", rules=""):
    return set_up([find_game(name)], dice, rules)[0]


def test_games_are_numbered_without_a_gap():
    assert [game.number for game in all_games()] == list(range(1, len(all_games()) + 1))


def test_each_rule_goes_to_the_games_that_know_it():
    games = set_up(
        [find_game("bingo-20"), find_game("countdown"), find_game("dots")], rules="one-a-turn, target = 50"
    )
    assert [rules_text(game) for game in games] == ["one-a-turn", "target=50", ""]


def test_a_house_rule_may_change_the_standard_dice():
    assert _set_up("shut-the-box", rules="three-dice").dice == (6, 6, 6)
    assert other_dice_text(_set_up("higher-and-higher", "d10,D8", "two-dice")) == "d10,d8"


def test_every_shorter_rule_is_one_that_its_game_knows():
    assert all(rules_text(set_up([game], rules=game.shorter)[0]) == game.shorter for game in all_games())


@pytest.mark.parametrize(
    ("name", "dice", "rules", "said"),
    [
        ("round-the-clock", "2d4", "", "never make 9"),
        ("round-the-clock", "", "target=13", "never make 13"),
        ("shut-the-box", "d4,d4", "", "never make 9"),
        ("butterfly", "d4", "", "needs a 6"),
        ("three-in-a-row", "d8", "full-house", "needs a 9"),
        ("bingo-20", "3d8", "", "4 dice"),
        ("bingo-20", "4d7", "", "4d7"),
        ("bingo-20", "", "one-a-trun", "Did you mean one-a-turn"),
        ("bingo-20", "", "target=5", "Use one-a-turn"),
        ("bingo-20", "", "one-a-turn=2", "takes no number"),
        ("dots", "", "target=5", "no house rules"),
        ("freeze", "", "rounds=0", "from 1 to"),
        ("freeze", "", "rounds", "rounds=5"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(name, dice, rules, said):
    with pytest.raises(PrintablesError, match=said):
        _set_up(name, dice, rules)
