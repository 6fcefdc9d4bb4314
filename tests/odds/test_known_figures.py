"""Figures that were computed apart from the product, derived here from the engine."""

from collections import Counter
from functools import cache
from math import comb
from random import Random

import numpy as np
import pytest

from printables.engine.dice import every_throw
from printables.engine.position import Turn
from printables.games import find_game
from printables.odds.calls import call_chances
from printables.odds.matches import play_matches, win_shares
from printables.odds.rating import rate_grid


@cache
def ways_to_make(game_id):
    game, ways = find_game(game_id), Counter()
    wanted = game.grid_numbers or game.call_numbers
    for faces, count in every_throw(game.dice).items():
        ways.update(dict.fromkeys(game.arithmetic.numbers(faces).intersection(wanted), count))
    return ways


def test_19_and_20_are_rare_in_20_bingo():
    assert (ways_to_make("bingo-20")[19], ways_to_make("bingo-20")[20]) == (56, 35)


def test_60_bingo_can_make_26_numbers_and_27_least_often():
    ways = ways_to_make("bingo-60")
    assert len(ways) == len(find_game("bingo-60").makeable()) == 26
    assert round(100 * comb(len(ways), 9) / comb(60, 9), 3) == 0.021
    hardest, count = ways.most_common()[-1]
    assert (hardest, round(100 * count / 6**6, 1)) == (27, 6.2)


def test_hundred_bingo_can_make_everything_and_83_least_often():
    ways = ways_to_make("bingo-100")
    assert (len(ways), ways[83], min(ways.values())) == (100, 12, 12)


def test_every_call_can_be_made_and_56_least_often():
    ways = ways_to_make("guess-my-number")
    hardest, count = ways.most_common()[-1]
    assert (len(ways), hardest, round(100 * count / 6**6, 1)) == (60, 56, 15.7)
    shipped = call_chances(find_game("guess-my-number"))
    assert shipped == pytest.approx({call: count / 6**6 for call, count in ways.items()}, abs=1e-5)


@pytest.mark.parametrize(
    ("game_id", "grid", "turns"),
    [
        ("bingo-20", (2, 3, 5, 8, 9, 11, 12, 14, 17), 10.059),
        ("bingo-60", (3, 4, 8, 10, 12, 18, 25, 36, 45), 9.452),
        ("bingo-100", (6, 14, 21, 30, 37, 48, 55, 72, 90), 9.709),
    ],
)
def test_mean_turns_to_clear_a_grid(game_id, grid, turns):
    assert rate_grid(find_game(game_id), grid) == pytest.approx(turns, abs=5e-4)


@pytest.mark.parametrize(("game_id", "expected"), [("cross-the-river", 64), ("round-the-clock", 100.58)])
def test_mean_turns_of_one_player_who_must_take_each_step_in_order(game_id, expected):
    game = find_game(game_id)
    throws, position, turns = every_throw(game.dice), game.start(1), 0.0
    while not position.finished:
        onward = Counter()
        for faces, ways in throws.items():
            onward[game.play(position, 0, Turn((faces,), game.choose(position, 0, (faces,))))] += ways
        del onward[position]
        ((position, ways),) = onward.items()
        turns += sum(throws.values()) / ways
    assert round(turns, 2) == expected


def test_a_turn_of_freeze_scores_35_on_average():
    game = find_game("freeze")

    @cache
    def mean(dice):
        points = changes = 0
        for faces, ways in every_throw(dice).items():
            left = game.again(dice, faces, 1)
            points += ways * (game.score((faces,)) + (mean(left) if left and left != dice else 0))
            changes += ways * (left != dice)
        return points / changes

    assert mean(game.dice) == pytest.approx(35)


@pytest.mark.parametrize(
    ("game_id", "expected"),
    [
        ("three-of-a-kind", {0: 29_520, 3: 14_400, 6: 2_550, 12: 186}),
        ("race-to-100", {0: 2_786, 10: 8_160, 15: 6_120, 20: 12_150, 25: 10_200, 30: 7_240}),
    ],
)
def test_how_many_throws_give_each_score(game_id, expected):
    game, scores = find_game(game_id), Counter()
    for faces, ways in every_throw(game.dice).items():
        scores[game.score((faces,))] += ways
    assert scores == expected


def test_the_starter_wins_about_64_percent_of_race_to_100():
    matches = list(play_matches(find_game("race-to-100"), ["medium"] * 2, Random(1), 6000, 10**9))
    assert win_shares(matches)[0] == pytest.approx(0.64, abs=0.02)


def test_stopping_at_20_banks_8_1418_a_turn():
    game = find_game("finders-keepers")
    start, (sides,), known = game.start(2), game.dice, {}

    def mean(throws):
        held = game.score(throws)
        if not (game.again(game.dice, throws[-1], len(throws)) and game.dares(start, 0, throws)):
            return held
        if held not in known:
            known[held] = sum(mean((*throws, (face,))) for face in range(1, sides + 1)) / sides
        return known[held]

    assert round(sum(mean(((face,),)) for face in range(1, sides + 1)) / sides, 4) == 8.1418


def test_with_best_play_the_starter_wins_53_06_percent_of_finders_keepers():
    game = find_game("finders-keepers")
    target, (sides,) = game.target, game.dice
    gains = [game.score(((face,),)) for face in range(1, sides + 1) if game.again(game.dice, (face,), 1)]
    busts = sides - len(gains)
    # wins[mine, theirs] is the chance of the player whose turn begins.
    wins = np.full((target, target), 0.5)
    for _ in range(500):
        holding = np.ones((target + sides, target, target))
        for held in range(target - 1, -1, -1):
            open_ = target - held
            onward = sum(holding[held + gain, :open_] for gain in gains)
            throwing = (busts * (1 - wins[:, :open_].T) + onward) / sides
            banking = 1 - wins[:, held:].T if held else 0
            holding[held, :open_] = np.maximum(throwing, banking)
        change = np.abs(holding[0] - wins).max()
        wins = holding[0]
        if change < 1e-7:
            break
    assert round(100 * wins[0, 0], 2) == 53.06
