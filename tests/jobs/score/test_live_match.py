"""A live match writes what `check` passes, and comes back from it, in every game."""

import json
from random import Random

import pytest

from printables.checking.replay import check_match
from printables.errors import PrintablesError
from printables.files.scoresheet import read_scoresheet
from printables.files.table import Upload
from printables.games import all_games
from printables.i18n import Words
from printables.jobs.score import Ask, new_match, resume_match

NAMES = ("Zoë", "=Ben", "李明")
ENGLISH = Words("en")
SETUPS = [(game, game.shorter) for game in all_games()] + [
    (game, f"{game.shorter},{rule}")
    for game in all_games()
    for rule in game.house_rules
    if rule not in ("target", "rounds") and rule != game.shorter
]


def step(match, rng):
    if match.starters and match.underway.starter is None:
        match = match.start(rng.choice(match.starters))
    if match.ask is Ask.MADE:
        return match.answer(rng.random() < 0.8)
    if match.ask in (Ask.CALL, Ask.MOVE):
        return match.choose(match.advice if rng.random() < 0.9 else rng.choice(match.moves))
    if match.ask is Ask.AGAIN and rng.random() < 0.4:
        return match.stop()
    if match.moves and rng.random() < 0.1:
        return match.choose(match.moves[0])
    return match.throw([rng.randint(1, match.dice[0])] if rng.random() < 0.3 else None)


def reopened(match, lang="en", suffix=".csv"):
    data = match.scoresheet(Words(lang), suffix)
    resumed = resume_match(Upload("live", data), seed=match.seed)
    return resumed.carry_on(json.loads(json.dumps(match.underway)))


@pytest.mark.parametrize(("game", "rules"), SETUPS, ids=lambda value: getattr(value, "id", value))
def test_a_match_comes_back_from_its_scoresheet_and_check_passes_it(game, rules):
    rng = Random(game.number)
    match = new_match(game, NAMES[: game.players[-1]], rules=rules, seed=1)
    while match.ask is not Ask.OVER:
        if len(match.played) < 5 or rng.random() < 0.03:
            assert reopened(match) == match
        match = step(match, rng)
    assert reopened(match, "de", ".xlsx") == reopened(match, "fr", ".tsv") == match
    (record,) = read_scoresheet(Upload("live", match.scoresheet(ENGLISH)), [])
    verdict = check_match(record)
    assert (verdict.findings, verdict.full_proof, verdict.finished) == ((), True, True)
    assert verdict.winners == match.winners


def test_undo_takes_back_a_step_and_then_a_turn():
    start = new_match("finders-keepers", "Ana,Ben")
    banked = start.throw([4]).stop()
    assert banked.throw([5]).throw([6]).undo() == banked.throw([5])
    assert banked.undo() == start
    with pytest.raises(PrintablesError, match="nothing to take back"):
        start.undo()


def test_undoing_a_throw_does_not_buy_another():
    thrown = new_match("race-to-100", "Ana,Ben").throw()
    assert thrown.undo().throw() == thrown


def test_a_total_that_waits_is_written_once_the_round_is_settled():
    match = new_match("higher-and-higher", "Ana,Ben").throw([4, 1, 1]).throw([1, 1, 1])
    (record,) = read_scoresheet(Upload("live", match.scoresheet(ENGLISH)), [])
    assert [(row.score, row.total) for row in record.turns] == [(411, 1), (111, 0)]


def test_a_grid_may_be_swapped_until_its_first_turn():
    match = new_match("three-in-a-row", "Ana,Ben").throw([1]).set_grid(range(1, 10))
    assert [cell.number for cell in match.standings[1].cells] == list(range(1, 10))
    assert reopened(match) == match
    with pytest.raises(PrintablesError, match="one grid"):
        match.set_grid(range(1, 10), seat=0)


@pytest.mark.parametrize("players", ["Ana", "A,B,C,D,E", "Ana,ANA", "Ana,-", "Total,Name", ["Ana", "B;C"]])
def test_players_that_a_scoresheet_cannot_hold_are_refused(players):
    with pytest.raises(PrintablesError) as refused:
        new_match("dots", players)
    assert refused.value.option == "players"
