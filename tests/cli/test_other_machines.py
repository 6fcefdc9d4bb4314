"""What differs on other people's computers, as far as it can be simulated."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from printables.cli import main

ROOT = Path(__file__).parents[2]
NOT_UTF_8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "cp1252"}


def test_a_path_may_have_spaces_and_accents(tmp_path, monkeypatch, capsys):
    folder = tmp_path / "Mes élèves & Co"
    folder.mkdir()
    (folder / "CE1 été.txt").write_text("Zoë\nŁucja\n", encoding="utf-8")
    monkeypatch.chdir(folder)
    assert main(["pack", "dots", "--roster", "CE1 été.txt", "-o", "für Montag/pâquet 1.pdf", "--json"]) == 0
    assert Path(json.loads(capsys.readouterr().out)["files"][0]["path"]).read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    "line",
    [
        "pack dots --roster {examples}/class.csv --lang de --scoresheet s.xlsx",
        "trip --kids Mia:5 --hours 0.5 --lang fr",
        "check {examples}/monday.csv --lang fr --report r.pdf",
        "odds dots --lang es",
        "translate new de",
    ],
)
def test_nothing_leans_on_the_systems_encoding(line, tmp_path):
    arguments = [part.format(examples=ROOT / "docs/examples") for part in line.split()]
    run = subprocess.run(
        [sys.executable, "-X", "warn_default_encoding", "-m", "printables", *arguments],
        cwd=tmp_path,
        env={**os.environ, **NOT_UTF_8, "PYTHONPATH": str(ROOT)},
        capture_output=True,
    )
    assert run.returncode == 0, run.stderr
    assert b"EncodingWarning" not in run.stderr


def test_a_read_only_working_directory_is_explained(tmp_path, monkeypatch, capsys):
    # Permissions do not hold back root, so the refusal is played.
    def refuse(*arguments, **options):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "mkdir", refuse)
    assert main(["make", "dots", "--lang", "en"]) == 2
    said = capsys.readouterr().err
    assert "output" in said
    assert "-o" in said
