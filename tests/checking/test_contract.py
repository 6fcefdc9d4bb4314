"""What holds for every game, house rule and set of dice. A new game joins these tests at once."""

from functools import cache
from random import Random

import pytest

from printables.checking.replay import check_match
from printables.i18n import LANGUAGES, Words
from tests.checking.playing import changed, play, variants, without

GAMES = dict(variants())
SEEDS = range(3)
GAPS = [
    ("roll",),
    ("move",),
    ("grid",),
    ("score", "total"),
    ("roll", "move"),
    ("roll", "score"),
    ("roll", "total"),
    ("move", "total"),
    ("roll", "move", "grid"),
    ("roll", "move", "score", "total"),
]

every_game = pytest.mark.parametrize("name", GAMES)


@cache
def matches(name):
    return [play(GAMES[name], seed) for seed in SEEDS]


def slips(record):
    return [(finding.row, finding.code.value) for finding in check_match(record).findings]


def some_rows(record, count=3, first=0):
    rows = range(first, len(record.turns))
    return Random(len(rows)).sample(rows, min(count, len(rows)))


@every_game
def test_any_legal_play_is_valid_and_finished(name):
    for record, winners in matches(name):
        for sheet in (record, without(record, "winners")):
            judged = check_match(sheet)
            assert (judged.findings, judged.finished, judged.full_proof) == ((), True, True)
            assert set(judged.winners) == set(winners)


@every_game
def test_a_match_that_stops_early_is_valid_and_not_finished(name):
    for record, _ in matches(name):
        seats = len({turn.player for turn in record.turns})
        for index in some_rows(record, first=seats):
            judged = check_match(record._replace(turns=record.turns[:index]))
            assert (judged.findings, judged.finished, judged.winners) == ((), False, ())


@every_game
def test_a_sheet_with_columns_left_out_is_still_valid(name):
    for record, winners in matches(name):
        for gap in GAPS:
            judged = check_match(without(record, *gap))
            assert judged.findings == (), gap
            assert set(judged.winners) == set(winners) or not winners, gap
            if "roll" in gap:
                assert not judged.full_proof


@every_game
def test_a_few_missing_rolls_are_forgiven(name):
    for record, _ in matches(name):
        for index in some_rows(record, 6):
            if not (record.turns[index].move and record.game.move_without_throw):
                record = changed(record, index, roll=None)
        assert slips(record) == []


@every_game
def test_one_wrong_total_is_one_finding(name):
    for record, _ in matches(name):
        for index in some_rows(record):
            turn = record.turns[index]
            for gap in (1, -1):
                found = check_match(changed(record, index, total=turn.total + gap)).findings
                if record.game.total_tells_move and not turn.move:
                    continue
                assert [(f.row, f.code, f.expected) for f in found] == [(turn.row, "wrong-total", turn.total)]


@every_game
def test_a_wrong_total_that_is_carried_on_is_blamed_once(name):
    for record, _ in matches(name):
        for index in some_rows(record) if not record.game.total_restarts else ():
            slipped, sheet = record.turns[index], record
            for later, turn in enumerate(record.turns[index:], index):
                if turn.player == slipped.player:
                    sheet = changed(sheet, later, total=turn.total + 1)
            assert slips(sheet) == [(slipped.row, "wrong-total")]


@every_game
def test_one_wrong_score_is_one_finding(name):
    for record, _ in matches(name):
        for index in some_rows(record) if record.game.has_score else ():
            turn = record.turns[index]
            found = check_match(changed(record, index, score=turn.score + 1)).findings
            assert [(f.row, f.code, f.expected) for f in found] == [(turn.row, "wrong-score", turn.score)]


@every_game
def test_one_impossible_face_is_one_finding(name):
    for record, _ in matches(name):
        for index in some_rows(record):
            turn = record.turns[index]
            if turn.roll:
                roll = ((21, *turn.roll[0][1:]), *turn.roll[1:])
                assert slips(changed(record, index, roll=roll)) == [(turn.row, "bad-roll")]


@every_game
def test_one_impossible_move_is_one_finding(name):
    for record, _ in matches(name):
        for index in some_rows(record) if record.game.has_moves else ():
            for move in ("101", "hello"):
                assert slips(changed(record, index, move=move)) == [(record.turns[index].row, "bad-move")]


@every_game
def test_a_wrong_name_is_one_finding(name):
    for record, _ in matches(name):
        names = list(dict.fromkeys(turn.player for turn in record.turns))
        for index in some_rows(record, first=len(names)):
            turn = record.turns[index]
            found = slips(changed(record, index, player=names[names.index(turn.player) - 1]))
            if not (record.game.showdown or record.game.total_restarts):
                assert found == [(turn.row, "out-of-turn")]


@every_game
def test_a_missing_row_blames_only_the_next_one(name):
    for record, _ in matches(name):
        seats = len({turn.player for turn in record.turns})
        for index in some_rows(record._replace(turns=record.turns[:-1]), first=seats):
            if not (record.game.showdown or record.game.total_restarts or record.game.face_words):
                sheet = record._replace(turns=record.turns[:index] + record.turns[index + 1 :])
                assert slips(sheet) == [(record.turns[index + 1].row, "out-of-turn")]


@every_game
def test_rows_after_the_end_are_one_finding(name):
    for record, _ in matches(name):
        last = record.turns[-1].row
        more = [turn._replace(row=last + 1 + place, grid=None) for place, turn in enumerate(record.turns[:2])]
        assert slips(record._replace(turns=record.turns + more)) == [(last + 1, "after-end")]


@every_game
def test_the_wrong_winner_is_found(name):
    for record, winners in matches(name):
        for loser in {turn.player for turn in record.turns} - set(winners):
            assert slips(changed(record, -1, winners=(loser,))) == [(record.turns[-1].row, "wrong-winner")]


@every_game
def test_the_card_is_whole_in_every_language(name):
    game = GAMES[name]
    steps = list(game.steps())
    example = game.example()
    assert 3 <= len(steps) <= 7
    for throw in example.throws:
        assert all(1 <= face <= sides for face, sides in zip(throw.faces, throw.dice, strict=True))
    said = (game.title(), game.aim(), *steps, example.caption, game.tip(), game.question(), game.strategy())
    for words in map(Words, LANGUAGES):
        assert not [text for text in map(words, (*said, game.practises())) if "{" in text or not text]
