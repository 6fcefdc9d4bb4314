"""Scoresheets are read as they are written, and what we write reads back."""

import csv
import io
from datetime import date

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables.checking.records import MatchRecord, TurnRecord
from printables.engine.setup import set_up
from printables.errors import PrintablesError
from printables.files.game_names import find_game_named
from printables.files.scoresheet import BlankMatch, blank_scoresheet, played_scoresheet, read_scoresheet
from printables.files.table import Upload
from printables.games import all_games
from printables.i18n import LANGUAGES, Words
from tests.files.saving import every_format, text_file, workbook

GRID = tuple(range(1, 10))


def read(source, game=None, notes=None, **options):
    source = text_file(source) if isinstance(source, str) else source
    return list(
        read_scoresheet(source, [] if notes is None else notes, game and find_game_named(game), **options)
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_game_is_found_by_title_id_and_number(language):
    for game in all_games():
        title = Words(language)(game.title())
        assert {find_game_named(name) for name in (title.upper(), game.id, f"{game.number}.0")} == {game}


def test_a_near_miss_gets_a_suggestion():
    with pytest.raises(PrintablesError, match="Did you mean butterfly"):
        find_game_named("Papilon")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_on_the_cards_are_understood(language):
    for game in all_games():
        for word in game.move_words:
            said = Words(language)(f"rules.word-{word}")
            assert read(f"player,move\nAna,{said}", game.id)[0].turns[0].move == word


def test_a_french_sheet_gives_numbers_and_english_words():
    notes = []
    text = "Lundi\n\nJEU;Prénom;Lancer;Coup;Total;Humeur\n"
    text += "combien je mesure;Zoé;Tête;TETE 7 cm;7,0;\n; ZOÉ ;nez;;7.0;"
    (match,) = read(text, notes=notes)
    assert match.turns == [
        TurnRecord(4, "Zoé", ((4,),), "head 7", total=7),
        TurnRecord(5, "Zoé", ((0,),), total=7),
    ]
    assert "Row 1" in Words("en")(notes[0]) and "Humeur" in Words("en")(notes[1])


def test_a_change_of_game_or_match_starts_a_match_without_the_old_rules():
    matches = read(
        "game,match,player,score,rules\nfreeze,1,A,5,rounds=2\nWürfelstarre,1.0,B,5,rounds=2\n,2,A,5,\n"
        "game,match,player,score,rules\nrace-to-100,,A,0,"
    )
    assert [(match.game.id, match.label, len(match.turns)) for match in matches] == [
        ("freeze", "1", 2),
        ("freeze", "2", 1),
        ("race-to-100", "2", 1),
    ]
    assert [match.game.rounds for match in matches[:2]] == [2, 3]


@pytest.mark.parametrize(
    ("cell", "roll"),
    [
        ("4, 6,3", ((4, 6, 3),)),
        ("4 6 / 3", ((4, 6), (3,))),
        ("4.0", ((4,),)),
        ("-", None),
        ("3/4", ((3,), (4,))),
    ],
)
def test_a_roll_is_parted_only_at_slashes(cell, roll):
    assert read(f"player;roll;score\nAna;{cell};0", "freeze")[0].turns[0].roll == roll


@pytest.mark.parametrize("cell", ["ben; ANA", "Ben und Ana", "Ben, Ana"])
def test_winners_are_spelt_as_the_players_are(cell):
    assert read(f"player|score|winner\nAna|1|\nBen|1|{cell}", "freeze")[0].turns[1].winners == ("Ben", "Ana")


def test_a_bare_row_is_a_turn_unless_it_ends_the_match():
    (match,) = read("player,total\nAna,\nBen,1\nCy,\nAna,", "butterfly")
    assert ([turn.player for turn in match.turns], match.seated) == (["Ana", "Ben"], ("Ana", "Ben", "Cy"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game,player,score\nfreeze,Ana,1o", "row 2: “1o” is not a whole number"),
        ("game,player,score\nfreeze,Ana,2.5", "not a whole number"),
        ("game,player,score\nfreeze,Ana,1\n,,2", "row 3: This turn has no player"),
        ("game,player,score\nchess,Ana,1", "row 2: There is no game"),
        ("player,score\nAna,1", "which game"),
        ("game,player,score,rules\nfreeze,Ana,1,speedy", "row 2: .*speedy"),
        ("game,player,score,rules\nfreeze,Ana,1,\n,Ben,1,rounds=9", "row 3: .*middle of a match"),
        ("game,player,roll\nfreeze,Ana,04-Mar", "into a date"),
        ("game,player,roll\nfreeze,Ana,4.1", "decimal"),
        ("game,player,roll\nfreeze,Ana,4,6", "more cells"),
        ("game,player,move\nbingo-20,Ana," + "(" * 9000, "limit of 200"),
        ("game,player,score,points\nfreeze,Ana,1,1", "mean the same"),
        ("game,roll,score\nfreeze,1,1", "No column is headed"),
        ("game,player,score\nfreeze,Ana,", "no turns"),
        ("game,round,Ana,Ben\ndots,1,2,3", "not scored in points"),
    ],
    ids=range(15),
)
def test_an_unreadable_sheet_names_the_row_and_cause(text, cause):
    with pytest.raises(PrintablesError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("cell", "cause"), [(date(2025, 3, 4), "into a date"), ("=3+4", "without its result")]
)
def test_what_a_spreadsheet_made_of_a_cell_is_refused(cell, cause):
    with pytest.raises(PrintablesError, match=f"row 2: .*{cause}"):
        read(workbook(One=[["player", "move"], ["Ana", cell]]), "bingo-20")


def test_every_worksheet_is_read_or_named():
    notes = []
    rows = [["player", "score"], ["Ana", 5]]
    matches = read(workbook(Freeze=rows, Help=[["Good luck"]], Punkte=rows), notes=notes)
    assert [(match.game.id, match.file) for match in matches] == [
        ("freeze", "list.xlsx (Freeze)"),
        ("dots", "list.xlsx (Punkte)"),
    ]
    assert "(Help)" in Words("en")(notes[0])


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Runde;Ana;Ben\n1;20;30\n2;25;10\n3;30;\n4;;\nSumme;75;40", [75, 40]),
        ("Name,Ana,Ben\nRound 1,20,30\nRound 2,25,10\nRound 3,30,\n,70,40", [70, 40]),
        (",Ana,Ben,Notes\n1,20,30,fun\n2,25,10\n3,30", []),
        ("Ana,Ben\n20,30\n25,10\n30,\n75,41", [75, 41]),
        ("Monday\nAna,Ben\n20,30\n25,10\n30,", []),
    ],
)
def test_a_sheet_shaped_like_the_paper_gives_turns_in_seat_order(text, totals):
    (match,) = read(text, "race-to-100")
    scores = [(turn.player, turn.score) for turn in match.turns]
    assert scores == [("Ana", 20), ("Ben", 30), ("Ana", 25), ("Ben", 10), ("Ana", 30)]
    assert match.by_rounds and [turn.total for turn in match.final_totals] == totals


def test_new_names_on_the_paper_start_a_new_match():
    matches = read("Round,Ana,Ben\n1,3,0\nTotal,3,0\n\nRound,Cy,Di\n1,6,0", "three-of-a-kind")
    assert [match.seated for match in matches] == [("Ana", "Ben"), ("Cy", "Di")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sheet_to_fill_in_is_text_and_reads_back(language):
    (game,) = set_up([find_game_named("bingo-20")], "4d8", "one-a-turn")
    tables = [BlankMatch(game, ["=Ana", "-Ben"], [GRID, GRID], "red", rounds=3)] * 2
    data = blank_scoresheet(tables, Words(language))
    book = openpyxl.load_workbook(io.BytesIO(data))
    cells = [cell for row in book.active.iter_rows() for cell in row]
    assert book.active.max_row == 13
    assert all(cell.number_format == "@" and cell.data_type != "f" for cell in cells)
    first, second = read(Upload("x", data), keep_unplayed=True)
    assert first.game == second.game == game
    assert first.turns[:3] == [
        TurnRecord(2, "=Ana", grid=GRID),
        TurnRecord(3, "-Ben", grid=GRID),
        TurnRecord(4, "=Ana"),
    ]
    with pytest.raises(PrintablesError, match="no turns"):
        read(Upload("x", data))


def test_the_same_matches_give_the_same_bytes(monkeypatch):
    tables = [BlankMatch(game, ["Ana", "Ben"]) for game in all_games()]
    before = blank_scoresheet(tables, Words("en"))
    monkeypatch.setattr("time.time", lambda: 2e9)
    assert blank_scoresheet(tables, Words("en")) == before


PLAYER = st.sampled_from(["=Ana", "+1", "-", "@Cy", "'=Di", "Zoë", 'a,"b";c', "_x0041_", "<b>&", "Name"])
THROW = st.tuples(st.integers(1, 6), st.integers(1, 6))
TURN = st.builds(
    TurnRecord,
    st.just(0),
    PLAYER,
    st.lists(THROW, min_size=1, max_size=2).map(tuple),
    st.sampled_from(["", "3 4", "12=6+6; 3=4-1"]),
    st.none() | st.integers(-5, 99),
    st.none() | st.integers(0, 99),
    st.sampled_from([None, GRID]),
    st.just(()),
)


@settings(derandomize=True, deadline=None, max_examples=30, database=None)
@given(st.lists(TURN, min_size=1, max_size=6), st.sampled_from(LANGUAGES))
def test_a_played_match_reads_back_the_same_in_every_format(turns, language):
    turns[-1] = turns[-1]._replace(winners=(turns[0].player,))
    turns = [turn._replace(row=row) for row, turn in enumerate(turns, 2)]
    match = MatchRecord(find_game_named("shut-the-box"), turns)
    ours = [
        Upload("x", played_scoresheet([match], Words(language), end)) for end in (".csv", ".tsv", ".xlsx")
    ]
    rows = list(csv.reader(io.StringIO(ours[0].data.decode("utf-8-sig"))))
    assert not any(row[2].startswith(tuple("=+-@")) for row in rows)
    for source in (*ours, *every_format(rows)):
        assert [found._replace(file="") for found in read(source)] == [match]
