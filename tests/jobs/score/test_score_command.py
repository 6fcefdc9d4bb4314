"""`printables score` from the outside: piped input, files on disk, and a killed process."""

import io
import subprocess
import sys
from pathlib import Path

import pytest

from printables import PrintablesError, check
from printables.cli import main
from printables.games import all_games
from printables.i18n import LANGUAGES, Words
from printables.jobs.score import resume_match
from printables.jobs.score.keeping import keep_score

FILE = Path("live.csv")
PIG = "game,player,roll,score,total\nfinders-keepers,Ana,4 6 3,13,13\n,Ben,5 1,0,0\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def score(monkeypatch, capsys):
    def run(typed, game="finders-keepers", *options):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        status = main(["score", game, "--players", "Ana,Ben", "--lang", "en", *options])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_game_can_be_played_to_its_end_and_check_passes_it(game, score):
    turn = "\n\nyes\n" if game.call_numbers else "\nstop\n" if game.may_stop else "\n"
    lang, file = LANGUAGES[game.number % 4], f"live.{('csv', 'tsv', 'xlsx')[game.number % 3]}"
    options = "-o", file, "--seed", "3", "--rules", game.shorter, "--lang", lang
    status, said = score("?\nrules\n" + turn * 2000, game.id, *options)
    (match,) = check(file).matches
    assert (status, match.valid, match.finished, match.proof) == (0, True, True, "full")
    assert "{" not in said


@pytest.mark.parametrize("turns", [0, 1, 4])
def test_a_killed_game_resumes_with_its_turns_seats_and_dealt_grids(turns):
    command = [sys.executable, "-m", "printables", "score", "3", "--players", "A,B,C", "-o", str(FILE)]
    with subprocess.Popen([*command, "--seed", "5"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"7\n" * turns)
        game.stdin.flush()
        seen = b""
        while seen.count(b"\n> ") <= turns:
            seen += game.stdout.read1()
            assert game.poll() is None
        game.kill()
    unbroken = keep_score("3", "A,B,C", Words("en"), "unbroken.csv", seed=5).match
    for _ in range(turns):
        unbroken = unbroken.throw([7])
    assert keep_score("3", None, Words("en"), FILE, seed=5).match == unbroken
    assert resume_match(FILE).grids == unbroken.grids
    assert not turns or check(FILE).ok


def test_a_refused_line_is_explained_and_play_goes_on(score):
    status, said = score("4 9\n4 6 3\n5 1\nundo\n2 2\nquit\n6 6\n", "20", "-o", str(FILE))
    assert (status, resume_match(FILE).position.totals) == (0, (13, 4))
    assert "cannot show 9" in said


def test_piped_words_are_read_in_any_usual_encoding(score):
    score("\ufeff4 6\r\n5 5\r\n".encode() + "zurück\r\n".encode("cp1252"), "20", "-o", str(FILE))
    assert resume_match(FILE).position.totals == (10, 0)


def test_ctrl_c_ends_cleanly(score, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("printables.cli.score_table._next_line", interrupt)
    status, said = score("")
    assert status == 0
    assert "Saved in" in said


@pytest.mark.parametrize(
    ("text", "options", "advice"),
    [
        (PIG.replace("finders-keepers", "freeze").split("4 6 3")[0], (), "Ask for freeze"),
        (PIG.replace("Ben", "Cy"), (), "match of Ana and Cy"),
        (PIG.replace("13,13", "13,14"), (), "row 2: You had 0"),
        (PIG + "dots,Ana,4,,0\n", (), "several matches"),
        (PIG.replace("total", "total,mood"), (), "of your own"),
        ("Monday\n" + PIG, (), "of your own"),
        (PIG.replace("5 1", ""), (), "row 3: To resume"),
        (PIG, ("--rules", "target=50"), "Leave out --dice and --rules"),
        ("Dear diary\n", (), "live.csv"),
    ],
)
def test_a_file_that_cannot_be_resumed_is_left_as_it_was(text, options, advice, score):
    FILE.write_text(text, encoding="utf-8")
    status, said = score("2 2\n", "finders-keepers", "-o", str(FILE), *options)
    assert (status, FILE.read_text(encoding="utf-8")) == (2, text)
    assert advice in said


def test_a_sheet_typed_by_hand_resumes_and_its_original_is_kept(score):
    FILE.write_text(PIG, encoding="utf-8")
    score("2 2\n", "20", "-o", str(FILE))
    score("3 3\n", "20", "-o", str(FILE))
    assert resume_match(FILE).position.totals == (17, 6)
    assert [path.read_text(encoding="utf-8") for path in Path().glob("live-*")] == [PIG]


def test_a_finished_match_takes_no_more_turns_but_can_be_undone(score):
    options = "20", "-o", str(FILE), "--rules", "target=10"
    score("6 6\n", *options)
    finished = FILE.read_bytes()
    assert "rematch" in score("5 5\n", *options)[1]
    assert FILE.read_bytes() == finished
    score("undo\n2 2\n", *options)
    assert resume_match(FILE).position.totals == (4, 0)


def test_with_no_file_named_a_match_resumes_until_it_is_finished(score):
    for typed in ("2 2\n", "6 6\n", "3 3\n"):
        score(typed, "20", "--rules", "target=10")
    assert {resume_match(path).position.totals for path in Path("output").iterdir()} == {(4, 12), (6, 0)}


def test_a_file_that_was_changed_during_play_is_not_written_over():
    kept = keep_score("20", "Ana,Ben", Words("en"), FILE)
    FILE.write_text(PIG, encoding="utf-8")
    with pytest.raises(PrintablesError, match="Something else"):
        kept.keep(kept.match.throw([1]))
    assert (FILE.read_text(encoding="utf-8"), kept.match.played) == (PIG, ())


def test_own_grids_are_asked_for_and_kept_one_by_one(score):
    score("1 2 3 4 5 6 7 8 9\n", "3", "-o", str(FILE), "--own-grids")
    assert resume_match(FILE).grids == (tuple(range(1, 10)), None)
