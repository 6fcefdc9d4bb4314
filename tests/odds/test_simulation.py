"""Simulated play, and the lengths, pars, head starts and workings that come from it."""

import sys
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from printables.engine.setup import rules_text, set_up
from printables.games import all_games, find_game
from printables.odds.evening import head_starts
from printables.odds.lengths import count_matches, length_of, table_key
from printables.odds.levels import Level
from printables.odds.simulation import Start, play_match
from printables.odds.solo import par
from printables.odds.tables.head_starts import HEAD_STARTS
from printables.odds.tables.lengths import COUNTS
from printables.odds.workings import easy_way

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


@every_game
def test_simulated_players_make_only_legal_moves_and_finish(game):
    for players in (1, game.players[-1]):
        played = list(play_match(game, players, Random(3)))
        assert played == list(play_match(game, players, Random(3)))
        assert played[-1].position.finished
        for before, now in pairwise(played):
            assert now.seat in before.position.due
            assert game.refusal(before.position, now.seat, now.turn) is None


@every_game
def test_the_tables_know_every_standard_game(game):
    for rules in ("", game.shorter):
        (ruled,) = set_up([game], rules=rules)
        assert (game.id, rules_text(ruled)) in HEAD_STARTS
        assert all(table_key(ruled, n, level) in COUNTS for n in (1, *game.players) for level in Level)


@every_game
def test_the_table_of_lengths_is_what_the_engine_gives_today(game):
    assert tuple(count_matches(game, 1, "medium", sys.maxsize)) == COUNTS[table_key(game, 1, "medium")]


@pytest.mark.parametrize("game_id", ["bingo-20", "finders-keepers", "six-hearts", "guess-my-number"])
def test_what_is_needed_is_enough_for_nine_fresh_matches_in_ten(game_id):
    game, rng, matches = find_game(game_id), Random(5), 100
    length, enough = length_of(game, 2), Counter()
    for _ in range(matches):
        played = list(play_match(game, 2, rng))
        enough["turns"] += max(Counter(p.seat for p in played).values()) <= length.turns_needed
        enough["throws"] += sum(len(p.turn.throws) for p in played) <= length.throws_needed
    assert min(enough.values()) >= 0.84 * matches


@pytest.mark.parametrize("game", [game for game in all_games() if game.shorter], ids=lambda game: game.id)
def test_the_shorter_rule_is_shorter(game):
    assert length_of(set_up([game], rules=game.shorter)[0], 2).minutes < length_of(game, 2).minutes


def test_a_very_long_game_is_measured_on_a_few_matches():
    length = length_of(set_up([find_game("higher-and-higher")], rules="target=1000")[0], 4)
    assert length.matches < 10
    assert 3500 < length.turns <= length.turns_needed < 4100


def test_a_head_start_sets_a_total_or_gives_turns_before_the_match():
    first = next(play_match(find_game("race-to-100"), 2, Random(1), starts=[Start(total=40)]))
    assert first.total == 40 + first.turn.score
    played = play_match(find_game("butterfly"), 2, Random(1), starts=[Start(), Start(extra_turns=2)])
    assert [next(played).seat for _ in range(5)] == [1, 1, 0, 1, 0]


@pytest.mark.parametrize("game_id", ["countdown", "six-hearts", "three-in-a-row", "three-of-a-kind"])
def test_a_head_start_wins_as_often_as_it_says(game_id):
    game, rng, matches = find_game(game_id), Random(9), 400
    help_ = min(head_starts(game), key=lambda start: abs(start.share - 0.7))
    starts = [Start(help_.total, help_.extra_turns), Start(help_.rival_total)]
    ends = [list(play_match(game, 2, rng, starts=starts))[-1].position for _ in range(matches)]
    share = sum(1 / len(end.winners) for end in ends if 0 in end.winners) / matches
    assert help_.share > head_starts(game)[0].share
    assert share == pytest.approx(help_.share, abs=0.08)


def test_par_is_in_turns_for_a_race_and_in_points_for_rounds():
    assert par(find_game("cross-the-river")) == (pytest.approx(61, abs=3), True)
    assert par(find_game("freeze")) == (pytest.approx(101, abs=7), False)
    assert par(find_game("six-hearts")) is None


@pytest.mark.parametrize("game_id", ["bingo-20", "bingo-60", "bingo-100"])
def test_there_is_an_easy_way_to_just_the_numbers_that_can_be_made(game_id):
    game = find_game(game_id)
    ways = {number: way for number in game.grid_numbers if (way := easy_way(game, number))}
    assert tuple(ways) == game.makeable()
    for number, way in ways.items():
        faces = tuple(way.faces())
        assert way.value == number in game.arithmetic.exactly(faces)
        assert len(faces) <= len(game.dice) and max(faces) <= 6
    assert len(tuple(ways[12].faces())) == 2
