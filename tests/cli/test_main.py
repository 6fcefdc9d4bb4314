"""The command's frame: what goes to which stream, in which language, with which exit status."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import printables
from printables.cli import main


@pytest.fixture(autouse=True)
def english_in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("PYTHONPATH", str(Path(printables.__file__).parent.parent))


def test_json_is_alone_on_standard_output(capsys):
    assert main(["make", "round-the-clock", "--json", "--ink", "color"]) == 0
    out, err = capsys.readouterr()
    assert Path(json.loads(out)["files"][0]["path"]).read_bytes().startswith(b"%PDF")
    assert "--rules target=8" in err


def test_games_lists_all_in_the_language_asked_for(capsys):
    assert main(["games", "--lang", "de", "--json"]) == 0
    games = json.loads(capsys.readouterr().out)["games"]
    assert [game["number"] for game in games] == list(range(1, 22))
    assert (games[1]["title"], games[1]["dice"], games[20]["players"]) == ("Schmetterling", "d6", [2, 6])


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("mak", "Did you mean make?"),
        ("make dots --sed 1", "--seed"),
        ("make dots --seed", "--seed needs a value"),
        ("make dots --blank=1", "--blank takes no value"),
        ("make dots --seed x --lang=de", "ganze Zahl in Ziffern, nicht „x“"),
        ("make --lang es,en ajedrez", "No existe el juego «ajedrez»"),
        ("make dots --lang xx", "no language “xx”"),
        ("make dots --locales nowhere", "nowhere"),
        ("make dots --font nowhere.ttf", "nowhere.ttf"),
        ("make dots -o .", "folder"),
        ("games dots", "no use for “dots”"),
    ],
)
def test_a_mistake_gets_one_sentence_and_status_two(capsys, tmp_path, arguments, said):
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert out == "" and said in err and len(err.splitlines()) == 1
    assert list(tmp_path.iterdir()) == []


def test_ctrl_c_stops_quietly_and_leaves_no_file(capsys, tmp_path, monkeypatch):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    assert main(["make", "dots", "-o", "dots.pdf"]) == 2
    assert capsys.readouterr().err.strip() == "Stopped."
    assert list(tmp_path.iterdir()) == []


def test_a_console_without_our_letters_gets_plain_ones(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp437")
    run = subprocess.run([sys.executable, "-m", "printables", "games", "--lang", "fr"], capture_output=True)
    assert run.returncode == 0
    assert "Six coeurs" in run.stdout.decode("cp437") and b"***" in run.stdout


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe in another way")
def test_a_closed_pipe_ends_the_command_in_silence():
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run(
        [sys.executable, "-m", "printables", "games"], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (run.returncode, run.stderr) == (2, b"")


def test_help_loads_no_job():
    code = (
        "import sys; from printables.cli import main; main(['--help']); print(*sys.modules, file=sys.stderr)"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, encoding="utf-8")
    assert "make" in run.stdout
    assert not {"printables.jobs", "printables.engine", "babel", "reportlab"} & set(run.stderr.split())
