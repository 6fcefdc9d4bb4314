"""The promises of fair dealing, checked against a plain dynamic programme that asks only the engine."""

import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest

from printables.engine.dice import every_throw
from printables.engine.position import LINES
from printables.engine.setup import set_up
from printables.games import all_games, find_game
from printables.odds.calls import call_chances
from printables.odds.dealing import Dealer
from printables.odds.lengths import length_of
from printables.odds.levels import Level
from printables.odds.pools import pool_of
from printables.odds.rating import rate_family, rate_grid

BINGOS = ("bingo-20", "bingo-60", "bingo-100")
CLASS = 30


def game_of(game_id, dice="", rules=""):
    return set_up([find_game(game_id)], dice, rules)[0]


def deal(game, level, count, seed=1):
    dealer = Dealer(game, level, Random(seed))
    return [dealer.deal() for _ in range(count)]


def plain_rating(game, grid):
    outcomes = Counter()
    for faces, ways in every_throw(game.dice).items():
        outcomes[frozenset(frozenset(move) for move in game.crossings(grid, faces) if move)] += ways

    @cache
    def turns(left):
        if not left:
            return 0
        onward = [
            ([turns(left - move) for move in moves if move <= left], w) for moves, w in outcomes.items()
        ]
        later = sum(min(choices) * ways for choices, ways in onward if choices)
        return (outcomes.total() + later) / sum(ways for choices, ways in onward if choices)

    return turns(frozenset(grid))


@pytest.mark.parametrize("game_id", BINGOS)
@pytest.mark.parametrize(("level", "turns"), [("easy", 8), ("medium", 12), ("hard", 18)])
def test_standard_grids_take_their_levels_turns_and_are_within_a_tenth(game_id, level, turns):
    game = game_of(game_id)
    grids = deal(game, level, CLASS)
    ratings = [rate_grid(game, grid) for grid in grids]
    assert all(map(game.can_finish, grids))
    assert 0.85 * turns <= min(ratings) <= max(ratings) <= 1.15 * turns
    assert max(ratings) <= 1.10 * min(ratings)
    assert ratings[0] == pytest.approx(plain_rating(game, grids[0]), abs=1e-3)


@pytest.mark.parametrize(
    "setting",
    [
        ("bingo-20", "4d4", ""),
        ("bingo-20", "", "one-a-turn"),
        ("bingo-20", "4d10", ""),
        ("bingo-60", "6d4", "one-a-turn"),
        ("bingo-100", "d4,d6,d6,d8", ""),
    ],
    ids=" ".join,
)
def test_other_dice_and_rules_keep_levels_in_order_and_a_class_even(setting):
    game, levels = game_of(*setting), []
    for level in Level:
        grids = deal(game, level, CLASS)
        levels.append([rate_grid(game, grid) for grid in grids])
        assert len(set(map(frozenset, grids))) == CLASS
        assert max(levels[-1]) <= 1.10 * min(levels[-1])
    assert all(max(easier) < min(harder) for easier, harder in pairwise(levels))
    assert levels[-1][0] == pytest.approx(plain_rating(game, grids[0]), abs=1e-3)


def test_a_family_rates_each_grid_as_it_would_be_rated_alone():
    game, numbers = game_of("bingo-100"), (3, 8, 14, 22, 30, 37, 48, 55, 72, 90)
    alone = [rate_grid(game, grid) for grid in combinations(numbers, 9)]
    assert rate_family(game, numbers).tolist() == pytest.approx(alone, abs=2e-3)


@pytest.mark.parametrize(
    ("game_id", "level", "count"),
    [
        *(("bingo-20", level, 3000) for level in Level),
        ("bingo-60", "hard", 50_000),
        ("bingo-100", "easy", 50_000),
    ],
)
def test_a_school_gets_different_grids(game_id, level, count):
    assert len(set(map(frozenset, deal(game_of(game_id), level, count)))) == count


def test_a_set_comes_again_only_once_the_pool_is_used_up():
    game = game_of("bingo-20")
    size = len(pool_of(game, Level.EASY).family(0))
    assert set(Counter(map(frozenset, deal(game, "easy", 2 * size))).values()) == {2}


def test_grids_rated_on_the_spot_stay_different_beyond_a_class():
    assert len(set(map(frozenset, deal(game_of("bingo-100", rules="one-a-turn"), "medium", 1000)))) == 1000


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_seed_repeats_its_deal_and_another_does_not(game):
    first = deal(game, "medium", 3)
    assert first == deal(game, "medium", 3)
    if game.grid_numbers or game.call_numbers:
        assert first != deal(game, "medium", 3, seed=2)
    else:
        assert first == [()] * 3


@pytest.mark.parametrize("die", ["d4", "d6", "d8", "d10", "d20"])
def test_three_in_a_row_gives_everyone_the_same_lines_to_hope_for(die):
    game = game_of("three-in-a-row", die)
    grids = deal(game, "medium", CLASS)
    hopes = {tuple(sorted(sum(grid[at] <= game.dice[0] for at in line) for line in LINES)) for grid in grids}
    assert len(hopes) == 1
    assert len(set(grids)) == CLASS
    assert all(game.can_finish(grid) and len(set(grid)) == 9 for grid in grids)


def test_three_in_a_row_uses_all_ten_sets_before_any_comes_again():
    assert len(set(map(frozenset, deal(game_of("three-in-a-row"), "medium", 10)))) == 10


@pytest.mark.parametrize("dice", ["", "6d4"])
@pytest.mark.parametrize("level", Level)
def test_calls_are_enough_equally_hard_and_never_shared_in_a_round(level, dice):
    game = game_of("guess-my-number", dice)
    lists, chances = deal(game, level, CLASS), call_chances(game)
    assert {len(calls) for calls in lists} == {length_of(game, 2, level).turns_needed}
    for first in range(CLASS - 3):
        assert all(len(set(calls)) == 4 for calls in zip(*lists[first : first + 4], strict=True))
    for rounds in (10, len(lists[0])):
        hopes = [sum(chances[call] for call in calls[:rounds]) for calls in lists]
        assert max(hopes) <= 1.10 * min(hopes)


def test_standard_games_need_no_numpy():
    code = """
import random, sys
from printables.games import all_games
from printables.odds.dealing import Dealer
from printables.odds.lengths import length_of
for game in all_games():
    Dealer(game, "hard", random.Random(0)).deal(), length_of(game, 2)
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
